"""The user's `notation`, `infix` and macros: rows for the operator table, or tokens to refuse."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from . import macros
from .expansion import Home, Template
from .lexer import STRING, text_value, tokenize
from .operators import (
    BUILT_IN,
    LEAD,
    RESERVED,
    Operator,
    Quantifier,
    Rewrite,
    Table,
    applied,
    default_table,
)
from .outline import Item
from .shapes import Operand, Shape, read_shape
from .tree import (
    Binder,
    Binding,
    Ident,
    Infix,
    Notation,
    OverloadedBrackets,
    Paren,
    Syntax,
    SyntaxProblem,
)

NOTATIONS = frozenset(["notation", "notation3", "infix", "infixl", "infixr", "prefix", "postfix"])
MACROS = frozenset(["syntax", "macro", "elab", "macro_rules", "elab_rules", "binder_predicate"])

_OPERAND_LEVELS = {
    "infix": (1, 1),
    "infixl": (0, 1),
    "infixr": (1, 0),
    "prefix": (None, 0),
    "postfix": (0, None),
}
"""What each command adds to its own level for its left and its right operand."""

_TERM_CATEGORY = re.compile(r":\s*(?:term|binderPred)\s*(?:=>|<=|$)")
_QUOTED_PATTERN = re.compile(
    r"\|\s*`\((?!\s*(?!term\b)[\w.]+\s*\|)(?:term\s*\|)?(.{0,500}?)\)\s*=>", re.DOTALL
)
_ANTIQUOTATION = re.compile(r"%?\$(?:\[[^\]]*\]|\([^)]*\)|[\w'₀-₉]+)(?::\w+)?(?:[,;]?[*?])?")


@dataclass(frozen=True)
class Refusal:
    """A token whose meaning the user has changed beyond what we follow; empty for every term.

    That of a `syntax` command has its `shape`, and holds until `macro_rules` gives it a meaning.
    """

    token: str
    reason: str
    shape: Shape | None = None


Extension = Operator | Quantifier | Rewrite | macros.Rule | Refusal


def extensions(item: Item, home: Home, where: str) -> list[Extension]:
    """What a command of `NOTATIONS` or `MACROS` does to terms. `where` is its file and line."""
    shape = None
    try:
        if item.keyword == "macro_rules":
            return [*macros.rules(item, home, home.table().shapes)]
        if item.keyword in (*NOTATIONS, "macro", "syntax"):
            shape = read_shape(item)
            if item.keyword != "syntax" and "answer(" not in shape.tokens:
                return _meaning(item, shape, home)
    except (SyntaxProblem, IndexError):  # the latter for a command that breaks off
        shape = None
    if item.keyword.endswith("_rules"):
        groups = [_pattern_tokens(pattern) for pattern in _QUOTED_PATTERN.findall(item.bare)]
    elif item.keyword in (*NOTATIONS, "binder_predicate") or _TERM_CATEGORY.search(item.bare):
        groups = [_literals(item)]
    else:
        return []
    refusals: list[Extension] = []
    for tokens in groups:
        token = next((token for token in tokens if token not in BUILT_IN), "".join(tokens[:1]))
        what = f"`{token}`" if token else "every term"
        if "answer(" not in tokens:  # the Formal Conjectures project declares it so
            reason = f"{what} is affected by the `{item.keyword}` at {where}"
            is_new = shape is not None and shape.tokens[0] not in RESERVED
            refusals.append(Refusal(token, reason, shape if is_new else None))
    return refusals


def table_of(scopes: frozenset[str], declared: Iterable[Extension]) -> Table:
    declared = list(declared)
    ruled = {each.shape: each.operator for each in declared if isinstance(each, macros.Rule)}
    refusals = [each for each in declared if isinstance(each, Refusal)]
    operators = [each for each in declared if isinstance(each, Operator)]
    refused = {each.token: each.reason for each in refusals if each.shape not in ruled}
    table = Table(scopes, [*operators, *ruled.values()], refused)
    table.shapes = [each.shape for each in refusals if each.shape]
    table.rewrites = [each for each in reversed(declared) if isinstance(each, Rewrite)]
    table.add_quantifiers([each for each in declared if isinstance(each, Quantifier)])
    return table


def _literals(item: Item) -> list[str]:
    head = item.bare.partition("=>")[0]
    spans = [
        (item.rest + found.start(), item.rest + found.end()) for found in re.finditer(STRING, head)
    ]
    return [word for start, end in spans for word in text_value(item.text[start:end]).split()]


def _pattern_tokens(pattern: str) -> list[str]:
    try:
        tokens = tokenize(_ANTIQUOTATION.sub(" ", pattern), default_table().symbols)
    except SyntaxProblem:
        return []
    words: list[str] = []
    for before, token in zip([None, *tokens], tokens[:-1], strict=False):
        # The pattern's own tokens are unknown to this lexer, which has taken them apart.
        if before and not token.spaced and (before.kind == "name" or before.text not in BUILT_IN):
            words[-1] += token.text
        else:
            words.append(token.text)
    return [word for word in words if word not in "()" and not word.isdigit()] or words


def _meaning(item: Item, shape: Shape, home: Home) -> list[Extension]:
    """Raises `SyntaxProblem` for what has no place in the table."""
    first = shape.tokens[0]
    if first in RESERVED and (first != "⟨" or item.keyword == "macro"):
        raise SyntaxProblem("a token of the grammar's own")
    if item.keyword == "macro":
        return [macros.macro(item, shape, home)]
    names = tuple(each.name for each in shape.operands if each.kind != "binders")
    template = Template(item.text[shape.end :], names, home, first)
    if item.keyword in _OPERAND_LEVELS:
        return [_plain_operator(item.keyword, shape, template)]
    if any(each.kind in ("binders", "scoped") for each in shape.operands):
        return [_quantifier(shape, template)]
    if first == "⟨":
        return [_second_reading(shape, template)]
    found: list[Extension] = [shape.operator(_builder(shape.operands, template))]
    if lists := [each for each in shape.operands if each.separator]:
        empty = replace(shape, parts=tuple(part for part in shape.parts if part not in lists))
        found.append(empty.operator(_builder(shape.operands, template)))
    return found


def _plain_operator(keyword: str, shape: Shape, template: Template) -> Operator:
    level = shape.level
    if level is None or len(shape.parts) != 1:
        raise SyntaxProblem("expected a level and one token")
    left, right = (None if more is None else level + more for more in _OPERAND_LEVELS[keyword])

    def call(*args: Syntax) -> Syntax:
        return Paren(applied(template.bare({}), *args))

    return Operator(shape.tokens, level, left, right, call, priority=shape.priority)


def _builder(operands: Sequence[Operand], template: Template) -> Callable[..., Syntax]:
    """At most one operand is a list, and it takes all the terms that the others leave over."""
    plain = tuple(each.name for each in operands if not each.separator)
    listed = next((each for each in operands if each.separator), None)
    if listed is None:
        return lambda *args: template.filled(dict(zip(plain, args, strict=True)))
    start = replace(template, text=listed.start, parameters=plain)
    step = replace(template, text=listed.step, parameters=(*plain, *listed.variables))
    first = operands.index(listed)

    def build(*args: Syntax) -> Syntax:
        last = first + len(args) - len(plain)
        given = dict(zip(plain, (*args[:first], *args[last:]), strict=True))
        total = start.filled(given)
        for item in args[first:last][:: 1 if listed.kind == "foldl" else -1]:
            pair = (total, item) if listed.kind == "foldl" else (item, total)
            total = step.filled(given | dict(zip(listed.variables, pair, strict=True)))
        return template.filled(given | {listed.name: total})

    return build


def _quantifier(shape: Shape, template: Template) -> Quantifier:
    """`"Q" (...) ", " r:(scoped f => …)`, with perhaps a word and an operand before the comma."""
    match shape.parts:
        case [str(), Operand(kind="binders"), ",", Operand(kind="scoped") as body]:
            word, others = "", ()
        case [
            str(),
            Operand(kind="binders"),
            str(word),
            Operand(kind="term") as other,
            ",",
            Operand(kind="scoped") as body,
        ]:
            others = (other.name,)
        case _:
            raise SyntaxProblem("binders in an unusual place")
    step = replace(template, text=body.step, parameters=(*others, *body.variables))

    def build(binders: Sequence[Binder], after_word: Syntax | None, inner: Syntax) -> Syntax:
        if bool(others) != (after_word is not None):
            raise SyntaxProblem(f"notation `{shape.tokens[0]}` in this form", -1, "unsupported")
        given = dict(zip(others, filter(None, [after_word]), strict=True))
        for binder in reversed([part for each in binders for part in _with_proof(each)]):
            function = Binding("fun", (binder,), inner, span=inner.span)
            inner = step.filled(given | {body.variables[0]: function})
        return template.filled(given | {body.name: inner})

    level = LEAD if shape.level is None else shape.level
    return Quantifier(shape.tokens[0], word, level, body.level, build)


def _with_proof(binder: Binder) -> list[Binder]:
    """`x ∈ s` binds `x`, and then a proof of `x ∈ s`."""
    if binder.predicate is None:
        return [binder]
    name = "x✝bound" if binder.name == "_" else binder.name
    bound = Infix(binder.predicate[0], Ident(name), binder.predicate[1], span=binder.span)
    return [replace(binder, name=name, predicate=None), Binder("_", bound)]


def _second_reading(shape: Shape, template: Template) -> Rewrite:
    """`"⟨" X ", " Y "⟩"`, which stands beside the anonymous constructor."""
    count = len(shape.operands)
    is_plain = all(each.kind == "term" for each in shape.operands) and shape.priority == 1000
    tokens = ("⟨", *[","] * (count - 1), "⟩")
    if not is_plain or shape.parts[::2] != tokens or len(shape.parts) != 2 * count + 1:
        raise SyntaxProblem("a token of the grammar's own")
    build = _builder(shape.operands, template)

    def change(node: Syntax) -> Syntax | None:
        if type(node) is Notation and node.op == "⟨⟩" and len(node.args) == count:
            other = replace(build(*node.args), span=node.span)
            return OverloadedBrackets(node.op, node.args, other, span=node.span)
        return None

    return Rewrite(change)
