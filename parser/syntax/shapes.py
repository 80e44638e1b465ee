"""The left side of a `notation`, `macro` or `syntax` command: its tokens and its operands.

    notation3:max "d[" X " ; " μ " # " Y "]" => …      d[  X  ;  μ  #  Y  ]
    macro "twice " x:term:70 : term => …               twice  x
    notation3 "Σ! " (...) ", " r:(scoped f => g f)     Σ!  binders  ,  r

Whatever else Lean allows there raises `SyntaxProblem`.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from .blocks import bracket_end
from .lexer import Token, text_value, tokenize
from .operators import ARGUMENT, LEAD, MAX, Operator, default_table
from .outline import Item
from .tree import Syntax, SyntaxProblem

_LEVELS = {"max": MAX, "arg": ARGUMENT, "lead": LEAD, "min": 10, "min1": 11}
_PRIORITIES = {"low": 100, "mid": 500, "default": 1000, "high": 10000}
_SPACING = frozenset(["noWs", "ws", "ppSpace", "ppLine", "ppHardSpace", "colGt"])
"""These say where white space may stand, and change nothing in text that Lean has accepted."""
_CATEGORIES = {"term": 0, "ident": MAX, "num": MAX}

_SCOPED = re.compile(r"\(\s*scoped\s+(\S+)\s*=>(.*)\)", re.DOTALL)
_FOLD = re.compile(r'\(\s*(\w+)\s*"([^"]*)"\*\s*=>\s*(foldl|foldr)\s*(\(.*)\)', re.DOTALL)


@dataclass(frozen=True)
class Operand:
    """One operand of a notation. The last four fields are for those of `notation3`.

    `(x", "* => foldr (a b => cons a b) nil)` has the `separator` `,`, the `variables` `a` and `b`,
    the `step` `cons a b` and the `start` `nil`. `(scoped f => g f)` has one variable and a step.
    """

    name: str
    level: int = 0
    kind: Literal["term", "binders", "scoped", "foldl", "foldr"] = "term"
    variables: tuple[str, ...] = ()
    step: str = ""
    start: str = ""
    separator: str = ""


@dataclass(frozen=True)
class Shape:
    parts: tuple[str | Operand, ...]
    level: int | None
    priority: int
    end: int
    """Where in the command's text the left side has ended, after any `=>`."""

    @property
    def tokens(self) -> tuple[str, ...]:
        return tuple(part for part in self.parts if isinstance(part, str))

    @property
    def operands(self) -> tuple[Operand, ...]:
        return tuple(part for part in self.parts if isinstance(part, Operand))

    def operator(self, build: Callable[..., Syntax]) -> Operator:
        """The table's row. `build` gets the operands in order, the items of a list one by one."""
        first, last = self.parts[0], self.parts[-1]
        left = first.level if isinstance(first, Operand) else None
        right = last.level if isinstance(last, Operand) else None
        level = MAX if left is None and right is None else LEAD
        seen, gaps, repeats = 0, set(), None
        for part, following in pairwise(self.parts):
            seen += isinstance(part, str)
            if isinstance(part, Operand) and isinstance(following, Operand):
                raise SyntaxProblem("two operands with no token between them")
            if isinstance(part, str) and isinstance(following, str):
                gaps.add(seen)
            if isinstance(part, Operand) and part.separator and seen:
                repeats = (seen, part.separator)
        if sum(bool(operand.separator) for operand in self.operands) != bool(repeats):
            raise SyntaxProblem("a list that stands between no two tokens")
        level = level if self.level is None else self.level
        return Operator(
            self.tokens, level, left, right, build, "", self.priority, frozenset(gaps), repeats
        )


def read_shape(item: Item) -> Shape:
    tokens = tokenize(item.text, default_table().symbols, item.rest)
    level, index = _level(tokens, 0)
    priority = _PRIORITIES["default"]
    while [token.text for token in tokens[index : index + 3 : 2]] == ["(", ":="]:
        end = bracket_end(tokens, index)
        if tokens[index + 1].text == "priority":
            priority = _number("".join(t.text for t in tokens[index + 3 : end - 1]), _PRIORITIES)
        index = end
    has_categories = item.keyword in ("macro", "syntax")
    parts: list[str | Operand] = []
    while (token := tokens[index]).text != (":" if has_categories else "=>"):
        if token.kind == "string":
            parts += text_value(token.text).split()
            index += 1
        elif has_categories and token.text in _SPACING:
            index += 1
        elif has_categories:
            operand, index = _of_category(tokens, index, f"${len(parts)}")
            parts.append(operand)
        else:
            operand, index = _operand(item.text, tokens, index)
            parts.append(operand)
    if has_categories:
        ending = [token.text for token in tokens[index + 1 : index + 3]]
        if ending != ["term", "=>" if item.keyword == "macro" else ""]:
            raise SyntaxProblem("not the syntax of a term")
        token = tokens[index + 2]
    shape = Shape(tuple(parts), level, priority, token.end)
    if not shape.tokens or len({each.name for each in shape.operands}) < len(shape.operands):
        raise SyntaxProblem("no token, or a repeated operand")
    return shape


def _of_category(tokens: list[Token], index: int, unnamed: str) -> tuple[Operand, int]:
    """`x:term:70`, `term:max` or `n:num`. The name is spelt as it is in a quotation, `$x`."""
    name = unnamed
    if tokens[index].kind == "name" and _has_suffix(tokens, index + 1):
        has_name = tokens[index + 2].text in _CATEGORIES
        name, index = (f"${tokens[index].text}", index + 2) if has_name else (name, index)
    if tokens[index].text not in _CATEGORIES:
        raise SyntaxProblem("an operand that is no term")
    level = _CATEGORIES[tokens[index].text]
    written, index = _level(tokens, index + 1) if _has_suffix(tokens, index + 1) else (0, index + 1)
    return Operand(name, written or level), index


def _has_suffix(tokens: list[Token], index: int) -> bool:
    colon = tokens[index]
    return colon.text == ":" and not colon.spaced and not tokens[index + 1].spaced


def _operand(text: str, tokens: list[Token], index: int) -> tuple[Operand, int]:
    token = tokens[index]
    if token.text == "(":
        end = bracket_end(tokens, index)
        written = text[token.start : tokens[end - 1].end]
        return Operand("...", kind="binders") if written == "(...)" else _fold(written), end
    if token.kind != "name":
        raise SyntaxProblem("expected a token or an operand")
    level, index = None, index + 1
    if tokens[index].text == ":" and tokens[index + 1].text != "(":
        level, index = _level(tokens, index)
    if tokens[index].text != ":":
        return Operand(token.text, level or 0), index
    end = bracket_end(tokens, index + 1)
    if not (scoped := _SCOPED.fullmatch(text, tokens[index + 1].start, tokens[end - 1].end)):
        raise SyntaxProblem("expected `scoped`")
    return Operand(token.text, level or 0, "scoped", (scoped[1],), scoped[2]), end


def _fold(written: str) -> Operand:
    """`(x", "* => foldr (a b => step) start)`."""
    if not (found := _FOLD.fullmatch(written)):
        raise SyntaxProblem("expected a fold")
    tokens = tokenize(found[4], default_table().symbols)
    closer = tokens[bracket_end(tokens, 0) - 1]
    if len(tokens) < 7 or tokens[3].text != "=>" or not found[2].strip():
        raise SyntaxProblem("expected two names and a step")
    step, start = found[4][tokens[3].end : closer.start], found[4][closer.end :]
    kind = "foldl" if found[3] == "foldl" else "foldr"
    names = (tokens[1].text, tokens[2].text)
    return Operand(found[1], 0, kind, names, step, start, found[2].strip())


def _level(tokens: list[Token], index: int) -> tuple[int | None, int]:
    """The `:70` at `index`, if there is one, and the index after it."""
    if tokens[index].text != ":":
        return None, index
    return _number(tokens[index + 1].text, _LEVELS), index + 2


def _number(written: str, named: dict[str, int]) -> int:
    if written not in named and not re.fullmatch("[0-9]{1,9}", written):
        raise SyntaxProblem("not a plain number")
    return named.get(written) or int(written)
