"""Terms that evaluate only some of their parts: connectives, `if`, `match` and `let`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ....library.kleene import both, either, no_arm_matches
from ....spec.terms import (
    App,
    Arm,
    Bind,
    Binder,
    Const,
    Construct,
    Equal,
    Lam,
    Let,
    Match,
    Named,
    Offset,
    Pattern,
    Term,
    Var,
    spine,
)
from ....spec.traverse import children
from ...logic.callgraph import CONDITIONALS
from ...logic.symbols import Symbols
from ..code import Block, negated
from ..errors import CannotEvaluate
from ..prices import METHOD
from .functions import closure, lasting
from .table import form

if TYPE_CHECKING:
    from ..emitter import Emitter


@form("Not", "Bool.not")
def negation(emitter: Emitter, claim: Term) -> str:
    name, args = emitter.symbols.spine(claim)
    return emitter.expression(args[0]) if name == "Not" else negated(emitter.expression(claim))


@form("And", "Bool.and")
def conjunction(emitter: Emitter, first: Term, second: Term) -> str:
    return _connective(emitter, "and", first, second)


@form("Or", "Bool.or")
def disjunction(emitter: Emitter, first: Term, second: Term) -> str:
    return _connective(emitter, "or", first, second)


def _connective(emitter: Emitter, word: str, first: Term, second: Term) -> str:
    # Python's own operator is Kleene's, unless the first operand is unknown.
    if emitter.facts(first).doubtful:
        emitter.block.units += METHOD
        operands = closure(emitter, [], first), closure(emitter, [], second)
        return emitter.call(both if word == "and" else either, *operands)
    left = emitter.expression(first)
    with emitter.nested() as block:
        right = emitter.expression(second)
    if not block.lines:
        return f"({left} {word} {right})"
    name = emitter.fresh("holds")
    emitter.block.add(f"{name} = {left}")
    block.add(f"{name} = {right}")
    emitter.block.nest(f"if {name}:" if word == "and" else f"if not {name}:", block)
    return name


@form(*CONDITIONALS)
def conditional(emitter: Emitter, _: Term, condition: Term, then: Term, otherwise: Term) -> str:
    test = emitter.expression(condition)
    with emitter.nested() as first:
        yes = emitter.expression(then)
    with emitter.nested() as second:
        no = emitter.expression(otherwise)
    if not first.lines and not second.lines:
        return f"({yes} if {test} else {no})"
    name = emitter.fresh("chosen")
    first.add(f"{name} = {yes}")
    second.add(f"{name} = {no}")
    emitter.block.nest(f"if {test}:", first)
    emitter.block.nest("else:", second)
    return name


def into(emitter: Emitter, term: Term, sink: str) -> bool:
    """Writes a term that is best written as statements. Returns False for any other."""
    name, args = spine(term)
    if isinstance(term, Let):
        with emitter.scoped():
            let(emitter, term)
            emitter.result(term.body, sink)
    elif isinstance(term, Match):
        match(emitter, term, sink)
    elif sink != "return ":
        return False
    elif emitter.symbols.spine(term)[0] in CONDITIONALS and len(args) == 4:
        test = emitter.expression(args[1])
        with emitter.nested() as block:
            emitter.result(args[2], sink)
        emitter.block.nest(f"if {test}:", block)
        emitter.result(args[3], sink)
    elif emitter.symbols.spine(term)[0] in ("And", "Or") and not emitter.facts(args[0]).doubtful:
        _returned_connective(emitter, str(name).lower(), *args)
    elif emitter.looping and name == emitter.inside:
        emitter.block.add(f"{', '.join(emitter.looping)}, = {emitter.tuple(args)}")
        emitter.block.add("continue")
    else:
        return False
    return True


def _returned_connective(emitter: Emitter, word: str, first: Term, second: Term) -> None:
    left = emitter.expression(first)
    with emitter.nested() as block:
        emitter.result(second, "return ")
    if len(block.lines) == 1:
        emitter.block.add(f"return ({left} {word} {block.lines[0].removeprefix('return ')})")
        return
    early = Block(lines=[f"return {word == 'or'}"])
    emitter.block.nest(f"if {left if word == 'or' else negated(left)}:", early)
    emitter.block.lines += block.lines


def let(emitter: Emitter, term: Let) -> None:
    """Binds the variable, in the current scope."""
    binder = term.binder
    if binder.role != "data":
        return
    value, wants = term.value, emitter.linker.quoter.wants
    # A function that is only applied needs no domain, unless analysis may read its formula.
    if isinstance(value, Lam) and not wants(value) and _is_only_applied(binder.name, term.body):
        code = lasting(emitter, value)
    elif binder.name in emitter.facts(term.body).free:
        code = emitter.expression(value)
    else:
        return
    emitter.bind(binder, emitter.named(code, binder.name))


def _is_only_applied(name: str, term: Term) -> bool:
    if isinstance(term, Var):
        return term.name != name
    parts = term.args if isinstance(term, App) and term.function == Var(name) else children(term)
    return all(_is_only_applied(name, part) for part in parts)


def match(emitter: Emitter, term: Match, sink: str) -> None:
    values = [emitter.atom(value) for value in term.values]
    branches: list[tuple[str, Block]] = []
    for arm in term.arms:
        tests, found = _analyse(emitter, arm, values)
        with emitter.nested(chance=1 / len(term.arms)) as block:
            for binder in arm.binders:
                if binder.name in found and binder.role != "proof":
                    emitter.bind(binder, emitter.named(found[binder.name], binder.name))
            emitter.result(arm.body, sink)
        branches.append((" and ".join(tests), block))
        if not tests:
            break
    else:
        branches.append(("", Block(lines=[sink + emitter.call(no_arm_matches)])))
    *tested, (_, last) = branches
    for index, (test, block) in enumerate(tested):
        emitter.block.nest(f"{'elif' if index and sink != 'return ' else 'if'} {test}:", block)
    if tested and sink != "return ":
        emitter.block.nest("else:", last)
    else:
        emitter.block.lines += last.lines


def _analyse(emitter: Emitter, arm: Arm, values: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    """The tests that an arm's patterns make, and the code for each name that they bind."""
    tests: list[str] = []
    found: dict[str, str] = {}

    def visit(pattern: Pattern, code: str) -> None:
        match pattern:
            case Bind(name):
                found[name] = code
            case Named(name, inner):
                found[name] = code
                visit(inner, code)
            case Equal(value):
                tests.append(f"{code} == {emitter.expression(value)}")
            case Offset(inner, amount):
                tests.append(f"{code} >= {int(amount)}")
                visit(inner, f"({code} - {int(amount)})")
            case Construct(constructor, patterns):
                test, fields = _matcher(emitter.symbols, constructor, code, len(patterns))
                tests.extend([f"({test})"] * (test != "True"))
                for inner, field in zip(patterns, fields, strict=False):
                    visit(inner, f"({field})")

    for pattern, value in zip(arm.patterns, values, strict=False):
        visit(pattern, value if value.isidentifier() else f"({value})")
    return tests, found


def _matcher(symbols: Symbols, name: str, code: str, count: int) -> tuple[str, list[str]]:
    if name in symbols.constructors:
        alone = len(symbols.constructors[name][0].constructors) == 1
        fields = [f"{code}.fields[{index}]" for index in range(count)]
        return "True" if alone else f"{code}.constructor == {str(name)!r}", fields
    constant = symbols.library.get(name)
    if constant is None or constant.matcher is None:
        raise CannotEvaluate(f"`{name}` cannot be matched")
    return constant.matcher.test.format(code), [f.format(code) for f in constant.matcher.fields]


def only_tail_calls(symbols: Symbols, key: str, binders: Sequence[Binder], body: Term) -> bool:
    """Whether a recursive definition can run as a loop that assigns to its parameters."""
    calls = symbols.graph.tail_calls(key, len(binders), body) if binders else None
    # A closure passed on would see the assignments of later rounds.
    return calls is not None and all(
        _is_inert(symbols, binder, arg, body)
        for args in calls
        for binder, arg in zip(binders, args, strict=True)
    )


def _is_inert(symbols: Symbols, binder: Binder, arg: Term, body: Term) -> bool:
    if binder.role == "proof" or symbols.is_plain(binder.type) or isinstance(arg, Const):
        return True
    return arg == Var(binder.name) and not _rebinds(symbols, binder.name, body)


def _rebinds(symbols: Symbols, name: str, term: Term) -> bool:
    if isinstance(term, Let) and term.binder.name == name:
        return True
    if isinstance(term, Match) and any(b.name == name for a in term.arms for b in a.binders):
        return True
    return any(_rebinds(symbols, name, part) for part in children(term))
