"""Where a declaration's signature ends, and its value or proof begins.

In `theorem t : let k := 2; k = 2 := rfl` that is the second `:=`, since the `let` owns the first.
In a `do` block, an assignment `s := s + 1` owns one too.
"""

from __future__ import annotations

import re

from .blocks import BEFORE_BLOCK, LETS, block_end, bracket_end, depth_change, outer
from .lexer import Token, tokenize
from .margins import opened
from .masking import mask
from .operators import default_table
from .tree import SyntaxProblem

_NEEDS_TOKENS = re.compile(r"\||\b(?:let|have|letI|haveI|let_fun|by|where)\b")
"""With none of these before it, the first `:=` outside brackets is the one."""


def value_start(text: str, rest: int, column: int) -> int:
    """The offset of the `:=`, `where` or `|` that ends a declaration's signature; else the end."""
    code = mask(text).code
    first = _first_assignment(code, rest)
    if not _NEEDS_TOKENS.search(code, rest, first):
        return first
    try:
        tokens = tokenize(code, default_table().symbols, rest, column)
    except SyntaxProblem:
        return first
    token = _value_token(tokens)
    if token.kind != "end":
        return token.start
    return first if opened(code[rest:]) > 0 else len(text)


def _first_assignment(code: str, start: int) -> int:
    """The first `:=` outside brackets. If the brackets never close, the last of all."""
    depth, position = 0, start
    while (found := code.find(":=", position)) >= 0:
        depth += opened(code[position:found])
        if depth <= 0:
            return found
        position = found + 2
    unclosed = position > start and depth + opened(code[position:]) > 0
    return code.rfind(":=") if unclosed else len(code)


def _value_token(tokens: list[Token]) -> Token:
    depth = lets = index = 0
    # The leftmost column at which the alternatives of a `match` have begun.
    arms: int | None = None
    mutable: set[str] = set()
    bars = _bars_of_alternatives(tokens)
    while (token := tokens[index]).kind != "end":
        text = token.text
        if depth == 0 and mutable and _is_an_assignment(tokens, index, mutable):
            lets += 1
        index += 1
        depth += depth_change(token)
        if depth > 0:
            continue
        if text == "by":
            index = block_end(tokens, index - 1)
        elif text in LETS or text == "let_fun":
            lets += 1
        elif text == "mut":
            declared = tokens[index : bracket_end(tokens, index)]
            mutable |= {each.text for each in declared if each.kind == "name"}
        elif text in (":=", "←", "<-") and lets:
            lets -= 1
        elif text in (":=", "where"):
            return token
        elif index - 1 not in bars:
            continue
        elif tokens[index - 2].text in ("with", "fun", "λ"):
            arms = token.column if arms is None else min(arms, token.column)
        elif token.spaced and tokens[index].spaced:
            if lets and arms is None:
                lets, arms = lets - 1, token.column
            elif arms is None or token.column < arms:
                return token
    return token


def _bars_of_alternatives(tokens: list[Token]) -> set[int]:
    """The places of the bars that a pattern and its `=>` follow.

    Any other is that of `n matches 0 | 1`, or a slip for `∣` which the parser will point out.
    """
    found: set[int] = set()
    waiting: list[int] = []
    for index, token in outer(tokens):
        if token.text == "|":
            waiting.append(index)
        elif token.text in ("=>", "↦"):
            found.update(waiting)
            waiting = []
        elif token.text in (":=", "fun", "λ", "match"):
            waiting = []
    return found


def _is_an_assignment(tokens: list[Token], start: int, mutable: set[str]) -> bool:
    """Whether a line of a `do` block such as `s := s + 1` or `(a, b) := (b, a)` starts here."""
    before = tokens[start - 1].text
    if not (tokens[start].first or before in BEFORE_BLOCK or before == ";"):
        return False
    end = bracket_end(tokens, start)
    return tokens[end].text in (":=", ":") and any(t.text in mutable for t in tokens[start:end])
