"""The parts of a theorem's text, found by brackets alone."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from .lexer import Symbols, Token, tokenize
from .tree import SyntaxProblem

_OPENERS = ("(", "[", "{", "⦃", "⟨", "@[", "#[")
_CLOSERS = (")", "]", "}", "⦄", "⟩")
_SYMBOLS = Symbols([":=", "::", "@[", "#["])
_MODIFIERS = {"private", "protected", "public", "noncomputable", "nonrec", "unsafe", "meta"}


class NotLean(Exception):
    """The text of a declaration is none, as can happen in a spec that was edited."""


@dataclass(frozen=True)
class Group:
    """A token, or all from a bracket to its match."""

    tokens: list[Token]
    text: str


@dataclass(frozen=True)
class Header:
    binders: list[Group]
    colon: int
    """The offset of the colon that ends the binders."""
    proposition: str


def header(text: str) -> Header:
    parts = list(groups(text))
    while parts and (parts[0].text in _MODIFIERS or parts[0].text.startswith("@[")):
        del parts[0]
    index = next((index for index, part in enumerate(parts[:-1]) if part.text == ":"), None)
    if index is None:
        raise NotLean("its text has no statement")
    colon = parts[index].tokens[0].start
    binders = parts[1 if parts[0].text == "example" else 2 : index]
    return Header(binders, colon, text[colon + 1 : parts[-1].tokens[-1].end].strip(" "))


def tokens_of(text: str) -> list[Token]:
    try:
        return tokenize(text, _SYMBOLS)[:-1]
    except SyntaxProblem:
        raise NotLean("its text is not Lean") from None


def groups(text: str) -> Iterator[Group]:
    tokens: list[Token] = []
    depth = 0
    for token in tokens_of(text):
        tokens.append(token)
        depth += (token.text in _OPENERS) - (token.text in _CLOSERS)
        if depth <= 0:
            yield Group(tokens, text[tokens[0].start : token.end])
            tokens, depth = [], 0
