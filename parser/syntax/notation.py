"""The user's `notation`, `infix` and macros: rows for the operator table, or tokens to refuse."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Protocol

from .blocks import bracket_end
from .lexer import STRING, Token, text_value, tokenize
from .operators import (
    ARGUMENT,
    BUILT_IN,
    LEAD,
    MAX,
    RESERVED,
    Operator,
    Table,
    applied,
    default_table,
)
from .outline import Item
from .parsing import parse_term
from .tree import Alternative, Binder, Definition, Ident, If, Let, Paren, Syntax, SyntaxProblem
from .walking import rewrite, walk, without_spans

MAX_EXPANSION = 5000
"""The most nodes that one use of a notation may expand to."""

NOTATIONS = frozenset(["notation", "notation3", "infix", "infixl", "infixr", "prefix", "postfix"])
MACROS = frozenset(["syntax", "macro", "elab", "macro_rules", "elab_rules", "binder_predicate"])

_LEVELS = {"max": MAX, "arg": ARGUMENT, "lead": LEAD, "min": 10, "min1": 11}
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


class Home(Protocol):
    """The place at which a notation is declared, where its right side has its meaning."""

    def table(self) -> Table: ...

    def qualified(self, name: str) -> str:
        """A spelling of the name that means the same anywhere, if there is one."""
        ...


@dataclass(frozen=True)
class Refusal:
    """A token whose meaning the user has changed beyond what we follow; empty for every term."""

    token: str
    reason: str


Extension = Operator | Refusal


def extensions(item: Item, home: Home, where: str) -> list[Extension]:
    """What a command of `NOTATIONS` or `MACROS` does to terms. `where` is its file and line."""
    if item.keyword in NOTATIONS:
        try:
            return [_operator(item, home)]
        except SyntaxProblem:
            groups = [_literals(item)]
    elif item.keyword.endswith("_rules"):
        groups = [_pattern_tokens(pattern) for pattern in _QUOTED_PATTERN.findall(item.bare)]
    elif item.keyword == "binder_predicate" or _TERM_CATEGORY.search(item.bare):
        groups = [_literals(item)]
    else:
        return []
    refusals: list[Extension] = []
    for tokens in groups:
        token = next((token for token in tokens if token not in BUILT_IN), "".join(tokens[:1]))
        what = f"`{token}`" if token else "every term"
        if "answer(" not in tokens:  # the Formal Conjectures project declares it so
            refusals.append(
                Refusal(token, f"{what} is affected by the `{item.keyword}` at {where}")
            )
    return refusals


def table_of(scopes: frozenset[str], declared: Iterable[Extension]) -> Table:
    declared = list(declared)
    refused = {each.token: each.reason for each in declared if isinstance(each, Refusal)}
    return Table(scopes, [each for each in declared if isinstance(each, Operator)], refused)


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
    return [word for word in words if word not in "()"] or words


def _operator(item: Item, home: Home) -> Operator:
    """Raises `SyntaxProblem` for all but tokens that alternate with operands."""
    tokens = tokenize(item.text, default_table().symbols, item.rest)
    level, index = _level(tokens, 0)
    while tokens[index].text == "(" and tokens[index + 1].kind == "name":
        index = bracket_end(tokens, index)
    words: list[str] = []
    operands: dict[str, int] = {}
    shape = ""
    while (token := tokens[index]).text != "=>":
        index += 1
        if token.kind == "string" and len(text_value(token.text).split()) == 1:
            words.append(text_value(token.text).strip())
            shape += "t"
        elif token.kind == "name" and token.text not in operands:
            least, index = _level(tokens, index)
            operands[token.text] = least or 0
            shape += "o"
        else:
            raise SyntaxProblem("not simple notation")
    if not words or "tt" in shape or "oo" in shape or words[0] in RESERVED:
        raise SyntaxProblem("not simple notation")
    expansion = _Expansion(item.text[token.end :], tuple(operands), home, words[0])
    if item.keyword in _OPERAND_LEVELS:
        if level is None or shape != "t":
            raise SyntaxProblem("not simple notation")
        left, right = (
            None if more is None else level + more for more in _OPERAND_LEVELS[item.keyword]
        )
        return Operator(tuple(words), level, left, right, expansion.call)
    levels = list(operands.values())
    left = levels[0] if shape[0] == "o" else None
    right = levels[-1] if shape[-1] == "o" else None
    if level is None:
        level = MAX if left is None and right is None else LEAD
    return Operator(tuple(words), level, left, right, expansion.substitute)


def _level(tokens: list[Token], index: int) -> tuple[int | None, int]:
    """The `:70` at `index`, if there is one, and the index after it."""
    if tokens[index].text != ":":
        return None, index
    written = tokens[index + 1].text
    if written not in _LEVELS and not re.fullmatch("[0-9]{1,9}", written):
        raise SyntaxProblem("not a plain precedence")
    return _LEVELS.get(written) or int(written), index + 2


@dataclass
class _Expansion:
    """The right side of a notation, read when it is first used."""

    text: str
    parameters: tuple[str, ...]
    home: Home
    token: str

    def call(self, *args: Syntax) -> Syntax:
        return Paren(applied(self._instance({}), *args))

    def substitute(self, *args: Syntax) -> Syntax:
        result = self._instance(dict(zip(self.parameters, args, strict=True)))
        return replace(result) if isinstance(result, Ident) else Paren(result)

    def _instance(self, args: dict[str, Syntax]) -> Syntax:
        template = self._template
        if isinstance(template, str):
            raise SyntaxProblem(f"notation `{self.token}`: {template}", -1, "unsupported")

        def fill(node: Syntax) -> Syntax:
            return args.get(node.name, node) if isinstance(node, Ident) else node

        result = rewrite(template, fill)
        if next(islice(walk(result), MAX_EXPANSION, None), None):
            message = f"notation `{self.token}` expands beyond the limit of {MAX_EXPANSION} nodes"
            raise SyntaxProblem(message, -1, "unsupported")
        return result

    @cached_property
    def _template(self) -> Syntax | str:
        """The tree, in which no name can capture another or be captured; or why there is none."""
        try:
            tree = parse_term(self.text, self.home.table())
        except SyntaxProblem as problem:
            return problem.message
        bound = _bound_names(tree, self.home.qualified)
        dotted = (node.name for node in walk(tree) if isinstance(node, Ident) and "." in node.name)
        if (bound | {name.partition(".")[0] for name in dotted}) & set(self.parameters):
            return "it binds one of its operands"

        def protect(node: Syntax) -> Syntax:
            if isinstance(node, Ident) and node.name not in self.parameters:
                first, dot, rest = node.name.partition(".")
                name = f"{first}✝{dot}{rest}" if first in bound else self.home.qualified(node.name)
                return replace(node, name=name)
            if isinstance(node, Binder | Let | Definition) and node.name in bound:
                return replace(node, name=f"{node.name}✝")
            if isinstance(node, If) and node.hypothesis in bound:
                return replace(node, hypothesis=f"{node.hypothesis}✝")
            return node

        return without_spans(rewrite(tree, protect))


def _bound_names(tree: Syntax, qualified: Callable[[str], str]) -> set[str]:
    bound = set()
    for node in walk(tree):
        if isinstance(node, Binder | Let | Definition):
            bound.add(node.name)
        elif isinstance(node, If) and node.hypothesis:
            bound.add(node.hypothesis)
        elif isinstance(node, Alternative):
            names = (
                part.name for p in node.patterns for part in walk(p) if isinstance(part, Ident)
            )
            bound.update(name for name in names if "." not in name and qualified(name) == name)
    return bound - {"_"}
