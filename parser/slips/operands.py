"""Operands that were copied and not changed, or that group otherwise than they look."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...library.traits import traits_of
from ...spec.document import Finding
from ...spec.terms import spine
from ..syntax import tree
from .subject import Subject, bare, chain, is_numeral

_ONE_SUFFICES = ("∧", "∨", "∪", "∩", "⊔", "⊓")
_WITH_ITSELF = {
    **dict.fromkeys(["=", "≤", "≥", "↔", "→", "∣", "⊆"], "always true"),
    **dict.fromkeys(["≠", "<", ">", "⊂"], "never true"),
    **dict.fromkeys(["-", "%"], "always 0"),
    "/": "1, or 0",
    "\\": "empty",
}
_RELATIONS = frozenset("=≠<≤>≥∣∈∉⊆⊂")
_CONSTANTS = {"dist": "always 0", "max": "that operand", "min": "that operand"}


def same_operands(subject: Subject) -> Iterator[Finding]:
    by_reflexivity = set(map(id, _proved_by_reflexivity(subject)))
    for node, operand, effect in _repeats(subject):
        if id(node) in by_reflexivity:
            continue
        message = f"{subject.quote(node)} has {subject.quote(operand)} twice, so it is {effect}"
        yield subject.finding("same-operand", node, message, _is_the_point(subject, node, operand))
    hypotheses = [b.type for b in subject.outline.binders if _is_relation(b.type)]
    distinct = list({id(each): each for each in hypotheses if each}.values())
    names = [binder.name for binder in subject.outline.binders if binder.name != "_"]
    if len(set(names)) == len(names) and (twice := _repeated(subject, distinct)):
        message = f"the hypothesis {subject.quote(twice)} is there twice, and says nothing new"
        yield subject.finding("same-operand", twice, message)


def _proved_by_reflexivity(subject: Subject) -> Iterator[tree.Syntax | None]:
    """The types in `(rfl : n = n)` and `(h : n = n := rfl)`."""
    for node in subject.nodes:
        match node:
            case tree.Ascribe(tree.Ident("rfl")) | tree.Binder(default=tree.Ident("rfl")):
                yield node.type


def _repeats(subject: Subject) -> Iterator[tuple[tree.Syntax, tree.Syntax, str]]:
    """Each term with a repeated operand, that operand, and what the term then is."""
    chained: set[int] = set()
    for node in subject.infixes:
        if node.op in _ONE_SUFFICES:
            is_whole = id(node) not in chained
            chained.update(id(bare(side)) for side in (node.left, node.right) if _is(side, node.op))
            if is_whole and (twice := _repeated(subject, list(chain(node, node.op)))):
                yield node, twice, "the same without one of them"
        elif node.op in _WITH_ITSELF:
            twice = _repeated(subject, [node.left, node.right])
            if twice and _is_idle(subject, node, twice):
                yield node, twice, _WITH_ITSELF[node.op]
    for node in subject.nodes:
        if type(node) is tree.If and (twice := _repeated(subject, [node.then, node.otherwise])):
            yield node, twice, "the same whatever the condition"
        elif type(node) is tree.Apply and len(node.args) == 2 and node.span:
            effect = _CONSTANTS.get(getattr(node.function, "name", ""))
            if effect and (twice := _repeated(subject, node.args)):
                yield node, twice, effect


def _is_idle(subject: Subject, node: tree.Infix, operand: tree.Syntax) -> bool:
    """`α → α` is a type of functions, and `A - A` may be a set of differences."""
    if node.op in "-/%":
        args = spine(term)[1] if (term := subject.term_at(node)) else ()
        return bool(args) and traits_of(args[0]).number is not None
    return node.op != "→" or _is_relation(operand)


def _is(node: tree.Syntax, op: str) -> bool:
    node = bare(node)
    return isinstance(node, tree.Infix) and node.op == op


def _is_relation(node: tree.Syntax | None) -> bool:
    return isinstance(node, tree.Infix) and node.op in _RELATIONS


def _repeated(subject: Subject, operands: Sequence[tree.Syntax]) -> tree.Syntax | None:
    """An operand that is written like an earlier one. With a hole or a cast, they may differ."""
    seen: dict[str, tree.Syntax] = {}
    for operand in map(bare, operands):
        text = subject.text(operand)
        earlier = seen.setdefault(text, operand)
        is_repeat = earlier.span != operand.span and earlier == operand
        if is_repeat and not (is_numeral(operand) or _is_open_to_inference(text)):
            return operand
    return None


def _is_open_to_inference(text: str) -> bool:
    return "↑" in text or any(word.strip("()⟨⟩,") in ("_", "·", "sorry") for word in text.split())


def _is_the_point(subject: Subject, node: tree.Syntax, operand: tree.Syntax) -> bool:
    """Whether the statement is a law about a repeated operand, such as `a - a = 0`."""
    conclusion = subject.outline.conclusion
    if not subject.is_statement:
        return False
    if node is conclusion and getattr(node, "op", "") in ("=", "↔", "≤", "≥", "∣"):
        # Such a statement is reported as `trivial` once it is confirmed.
        return subject.declaration.problem is None or isinstance(operand, tree.Ident)
    sides = [conclusion]
    for _ in range(2):  # as deep as `¬ a < a`, or `a ≤ a ↔ True`
        sides += [bare(part) for side in sides for part in _operands(side)]
    is_simple = not isinstance(operand, tree.Infix)
    return is_simple and any(node is side for side in sides)


def _operands(node: tree.Syntax) -> tuple[tree.Syntax, ...]:
    if isinstance(node, tree.Infix) and node.op in ("=", "↔"):
        return node.left, node.right
    return (node.operand,) if isinstance(node, tree.Prefix) and node.op == "¬" else ()


def negated_powers(subject: Subject) -> Iterator[Finding]:
    """`-1 ^ k`."""
    for node in subject.nodes:
        match node:
            case tree.Prefix("-", tree.Infix("^", tree.Number(1), exponent)) if node.span:
                power = subject.text(exponent)
                message = (
                    f"Lean reads {subject.quote(node)} as `-(1 ^ {power})`, which is always -1;"
                    f" was `(-1) ^ {power}` meant?"
                )
                yield subject.finding("negated-power", node, message)
