"""The types of a library constant's parameters, for one that is passed as a function."""

from __future__ import annotations

import re
from collections.abc import Collection

from ...library.base import LeanType
from ...library.values import Undecided
from ...spec.terms import INT, NAT, PROP, RAT, REAL, TYPE, Binder, Const, Num, Pi, Term, Var, apply
from .symbols import Symbols, embedded

_SPELLINGS = {"ℕ": NAT, "ℤ": INT, "ℚ": RAT, "ℝ": REAL, "Prop": PROP, "Type": TYPE}
_OPERATORS = ("→", "×", "+")
"""Loosest first."""


class _UnknownType(LeanType):
    """The domain of a function that can be applied, but neither compared nor hashed."""

    head = "?"

    @property
    def finite(self) -> bool:
        raise Undecided("the domain of a function is not known")


UNKNOWN_TYPE = embedded(_UnknownType(), "unknown_type")


class _Unreadable(Exception):
    pass


def read_type(symbols: Symbols, text: str, variables: Collection[str]) -> Term:
    """A type that is as simple as `List α`, `α × β` or `Fin (n + 1)`. Any other is unknown."""
    words = re.findall(r"[()]|[^\s()]+", text)[::-1]

    def chain(level: int) -> Term:
        if level == len(_OPERATORS):
            return application()
        left = chain(level + 1)
        if words[-1:] != [_OPERATORS[level]]:
            return left
        match words.pop(), chain(level):
            case "→", right:
                return Pi(Binder("_", left), right)
            case "×", right:
                return apply("Prod", left, right)
            case _, right:
                return apply("Add.add", NAT, left, right)

    def application() -> Term:
        parts = []
        while words and words[-1] not in (")", *_OPERATORS):
            parts.append(atom(words.pop()))
        if isinstance(parts[0], Const) and symbols.arity(parts[0].name) != len(parts) - 1:
            raise _Unreadable
        return apply(*parts)

    def atom(word: str) -> Term:
        if word == "(":
            inner = chain(0)
            words.pop()
            return inner
        if word in variables or word in _SPELLINGS:
            return Var(word) if word in variables else _SPELLINGS[word]
        if word.isdecimal():
            return Num(int(word), NAT)
        constant = symbols.library.get(word) if symbols.is_library(word) else None
        if constant is None or constant.meaning is None or not constant.signature.endswith("Type"):
            raise _Unreadable
        return Const(word)

    try:
        return chain(0)
    except (_Unreadable, IndexError):
        return UNKNOWN_TYPE
