"""SMT-LIB expressions. A literal stays a Python value, so that constants fold away."""

from __future__ import annotations

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import TypeAlias

Expr: TypeAlias = bool | int | Fraction | str
"""A literal of the sort `Bool`, `Int` or `Real`, or else SMT-LIB text."""
Tree: TypeAlias = "str | list[Tree]"

PRELUDE = """\
(define-fun ediv ((a Int) (b Int)) Int (ite (= b 0) 0 (div a b)))
(define-fun emod ((a Int) (b Int)) Int (ite (= b 0) a (mod a b)))
(define-fun rdiv ((a Real) (b Real)) Real (ite (= b 0.0) 0.0 (/ a b)))
(define-fun maxInt ((a Int) (b Int)) Int (ite (< a b) b a))
(define-fun minInt ((a Int) (b Int)) Int (ite (< a b) a b))
(define-fun maxReal ((a Real) (b Real)) Real (ite (< a b) b a))
(define-fun minReal ((a Real) (b Real)) Real (ite (< a b) a b))
"""
"""Lean's operations, junk values included. Each is a macro, so an argument is written once."""


def text(value: Expr) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if value < 0:
        return f"(- {text(-value)})"
    if isinstance(value, int):
        return str(Decimal(value))  # `str` refuses a number of more than 4,300 digits
    top = f"{text(value.numerator)}.0"
    return top if value.denominator == 1 else f"(/ {top} {text(value.denominator)}.0)"


def call(function: str, *args: Expr) -> str:
    return f"({function} {' '.join(map(text, args))})" if args else function


def negated(claim: Expr) -> Expr:
    return not claim if isinstance(claim, bool) else call("not", claim)


def every(claims: Iterable[Expr]) -> Expr:
    return _joined("and", True, claims)


def some(claims: Iterable[Expr]) -> Expr:
    return _joined("or", False, claims)


def _joined(word: str, neutral: bool, claims: Iterable[Expr]) -> Expr:
    """It stops at a part that settles the whole, so what a false guard protects is never read."""
    kept: list[Expr] = []
    for claim in claims:
        if claim is (not neutral):
            return claim
        if claim is not neutral:
            kept.append(claim)
    return call(word, *kept) if len(kept) > 1 else kept[0] if kept else neutral


def equal(left: Expr, right: Expr) -> Expr:
    if left == right or not (isinstance(left, str) or isinstance(right, str)):
        return left == right
    return call("=", left, right)


def choice(test: Expr, yes: Expr, no: Expr) -> Expr:
    return (yes if test else no) if isinstance(test, bool) else call("ite", test, yes, no)


def parsed(source: str) -> list[Tree]:
    """The expressions in the solver's answer."""
    stack: list[list[Tree]] = [[]]
    for token in re.findall(r"[()]|[^\s()]+", source):
        if token == "(":
            stack.append([])
        elif token == ")":
            finished = stack.pop()
            stack[-1].append(finished)
        else:
            stack[-1].append(token)
    return stack[0]
