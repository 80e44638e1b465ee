"""Lean's tokens. The longest one wins, and a symbol wins over a name of the same length."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from .tree import SyntaxProblem

MAX_DIGITS = 4000
"""The longest numeral, and the largest decimal exponent."""

MAX_INTERPOLATED = 20_000
"""How far the end of an interpolated string is sought, so that many open ones cost little."""

TAB_WIDTH = 8
"""Lean refuses tabs. Taking them as wide keeps the order of indentations that once were spaces."""

LETTER = "A-Za-z_α-κμ-ωΑ-ΟΡΤ-Ωϊ-ϻἀ-῾℀-⅏\U0001d49c-\U0001d59fÀ-ÖØ-öø-ſ"  # all Greek but λ, Π and Σ
NAME_CHARACTER = LETTER + "0-9'!?₀-₉ₐ-ₜᵢ-ᵪⱼ"
_COMPONENT = f"(?:[{LETTER}][{NAME_CHARACTER}]*+|«[^«»\n]*+»)"
NAME = rf"{_COMPONENT}(?:\.{_COMPONENT}){{0,49}}+"
"""Components beyond the fiftieth are read as fields."""
ANY_NAME = re.compile(NAME)
SHORT_NAME = re.compile(r"[^\W\d_][0-9'_₀-₉ₐ-ₜᵢ-ᵪⱼ]*")
"""One letter, then any digits, primes and subscripts: a name that Lean is sure to auto-bind."""
STRING = r'"(?:[^"\\]++|\\.)*+"'

_DIGITS = "[0-9][0-9_]*+"
_TOKEN = re.compile(
    rf"""(?P<space>[\s\u200b\ufeff]*+)(?:
      (?P<comment>--[^\n]*+|/-)
    | (?P<raw>r(?P<hashes>\#*+)".*?(?:"(?P=hashes)|\Z))
    | (?P<name>{NAME})
    | (?P<number>0[xX][0-9a-fA-F_]++|0[bB][01_]++|0[oO][0-7_]++
        |{_DIGITS}(?:\.{_DIGITS}|\.(?![.{LETTER}]))?(?:[eE][+-]?[0-9]++)?)
    | (?P<dot>\.(?:{NAME}|[0-9]++))
    | (?P<universes>\.\{{[^{{}}]*+\}})
    | (?P<string>{STRING})
    | (?P<char>'(?:\\(?:x..|u....|.)|[^'\\\n])')
    | (?P<symbol>.)
    )?""",
    re.VERBOSE | re.DOTALL,
)
_COMMENT_EDGE = re.compile("/-|-/")
_INTERPOLATES = re.compile(
    r"\b(?:[smf]!|println!|panic!|dbg_trace|throwError|throwErrorAt \S+|trace\[[\w.]+\])\s*\Z"
)
_IN_STRING = re.compile(r'\\.|["{]', re.DOTALL)
_IN_BRACES = re.compile(rf"""\b[smf]!"|{STRING}|'(?:\\.|[^'\\])'|[{{}}]""", re.DOTALL)
_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|\n\s*|.)", re.DOTALL)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r"}

Kind = Literal["name", "number", "dot", "string", "raw", "char", "symbol", "tree", "end"]


@dataclass(slots=True)
class Token:
    """A keyword is a `symbol`. The layout pass sets `type` and `value`, for the grammar.

    A `tree` stands for text that has been read already, and has the result as its `value`.
    """

    kind: Kind
    text: str
    start: int
    end: int
    column: int
    spaced: bool
    """Whether white space or a comment comes before it."""
    first: bool
    """Whether it starts its line."""
    type: str = ""
    value: Any = None


class Symbols:
    """A set of symbols and keywords, indexed for finding the longest at a position."""

    def __init__(self, symbols: Iterable[str], base: Symbols | None = None) -> None:
        self._by_start: dict[str, list[str]] = dict(base._by_start) if base else {}
        added: dict[str, set[str]] = {}
        for symbol in symbols:
            added.setdefault(symbol[0], set()).add(symbol)
        for start, group in added.items():
            group.update(self._by_start.get(start, ()))
            self._by_start[start] = sorted(group, key=len, reverse=True)

    def longest(self, text: str, position: int, at_least: int) -> str | None:
        for symbol in self._by_start.get(text[position], ()):
            if len(symbol) < at_least:
                break
            if text.startswith(symbol, position):
                return symbol
        return None


def tokenize(text: str, symbols: Symbols, start: int = 0, column: int = 0) -> list[Token]:
    """The tokens from `start` on, then one of kind `end`. `text` itself begins at `column`."""
    tokens: list[Token] = []
    line_start = text.rfind("\n", 0, start) + 1 or -column
    position = previous_end = start
    while True:
        match = _TOKEN.match(text, position)
        assert match is not None  # every part of the pattern is optional
        kind: Any = match.lastgroup
        begin, position = match.end("space"), match.end()
        if kind == "space":
            tokens.append(Token("end", "", previous_end, previous_end, -1, True, True))
            return tokens
        if kind == "comment":
            if match["comment"] == "/-":
                position = comment_end(text, begin)
                if position < 0:
                    raise SyntaxProblem("this comment is never closed", begin)
            continue
        if text[begin] == '"' and (closed := interpolated_end(text, begin)):
            kind, position = "string", closed
        if kind == "universes" and begin == previous_end:
            previous_end = position
            continue
        if symbol := symbols.longest(text, begin, position - begin):
            kind, position = "symbol", begin + len(symbol)
        elif kind == "universes":
            kind, position = "symbol", begin + 1
        newline = text.rfind("\n", previous_end, begin)
        if newline >= 0:
            line_start = newline + 1 - (TAB_WIDTH - 1) * text.count("\t", newline, begin)
        spaced = begin > previous_end
        word = text[begin:position]
        tokens.append(Token(kind, word, begin, position, begin - line_start, spaced, newline >= 0))
        previous_end = position


def comment_end(text: str, start: int) -> int:
    """The offset after the block comment that opens at `start`, or -1. Such comments nest."""
    depth = 1
    for edge in _COMMENT_EDGE.finditer(text, start + 3):
        depth += 1 if edge[0] == "/-" else -1
        if depth == 0:
            return edge.end()
    return -1


def interpolated_end(text: str, start: int) -> int | None:
    """The offset after the string at `start`, if it is one like `s!"a {f "b"}"` and is closed."""
    if not _INTERPOLATES.search(text, max(start - 30, 0), start):
        return None
    position, stack = start + 1, ['"']
    while stack:
        part = _IN_STRING if stack[-1] == '"' else _IN_BRACES
        found = part.search(text, position, start + MAX_INTERPOLATED)
        if found is None:
            return None
        position = found.end()
        if found[0] == {'"': '"', "{": "}"}[stack[-1]]:
            stack.pop()
        elif found[0] == "{" or found[0].endswith('!"'):
            stack.append(found[0][-1])
    return position


def plain_name(written: str) -> str:
    """A name without `«»`. A dot inside them becomes a look-alike, so that it splits nothing."""
    if "«" not in written:
        return written
    return re.sub("«([^»]*)»", lambda quoted: quoted[1].replace(".", "․") or "«»", written)


def number_value(token: Token) -> int | Fraction:
    digits = token.text.replace("_", "").lower()
    based = digits[:2] in ("0x", "0b", "0o")
    exponent = "" if based else digits.partition("e")[2].lstrip("+-")
    size = len(digits) * 5 // 4 if based else len(digits)
    if size > MAX_DIGITS or size + int(exponent or 0) > MAX_DIGITS:
        message = f"a numeral beyond the limit of {MAX_DIGITS} digits"
        raise SyntaxProblem(message, token.start, "unsupported")
    if based and len(digits) == 2:
        raise SyntaxProblem("this numeral has no digits", token.start)
    if based:
        return int(digits, 0)
    return int(digits) if digits.isdigit() else Fraction(digits)


def text_value(literal: str) -> str:
    """What a string or character literal stands for."""
    if literal.startswith("r"):
        return literal[1:].strip("#")[1:-1]
    return _ESCAPE.sub(_unescape, literal[1:-1])


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    if code[0] == "\n":
        return ""
    if len(code) == 1:
        return _ESCAPED.get(code, code)
    point = int(code[1:], 16)
    return "\0" if 0xD800 <= point <= 0xDFFF else chr(point)
