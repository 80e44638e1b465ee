"""Both sides of an asymptotic claim at a few places, for a reader to judge by eye."""

from __future__ import annotations

from contextlib import suppress
from fractions import Fraction
from math import isfinite

from ...spec.terms import Lam, spine
from ..base import LeanType
from ..values import Function, Undecided, Value
from ..work import Work
from ._exact import Sum, guessed_ball
from .growth.ends import End
from .numerics import Row

SECONDS = 0.5
"""The work that may go into the whole table."""

STEPS = tuple(digit * 10**k for k in range(1, 7) for digit in (1, 3))

_COMPARISONS = ("Eq", "Ne", "LT.lt", "LE.le", "GT.gt", "GE.ge")


def trend(domain: LeanType, end: End, left: Function, right: Function | None) -> list[Row]:
    """The place and the two values. It stops where they cannot be had."""
    rows: list[Row] = []

    def fill() -> None:
        with suppress(Undecided):
            for step in STEPS:
                x = step * end.side if end.point is None else end.point + Fraction(end.side, step)
                x = Fraction(step * end.side) if domain.head == "Real" and end.point is None else x
                row = _float(x), _float(left(x)), _float(right(x)) if right else None
                if not all(isfinite(value or 0) for value in row):
                    break
                rows.append(row)

    if domain.head in ("Nat", "Int", "Real"):
        Work.of_seconds(SECONDS).attempt(fill)
    return rows


def _float(value: Value) -> float:
    if not isinstance(value, int | Fraction | Sum):
        raise Undecided("a side is no real number")
    return float(guessed_ball(value if isinstance(value, Sum) else Fraction(value)))


def comparison_sides(p: Function) -> tuple[Function, Function] | None:
    """The two sides of `fun x => a ≤ b`, as functions."""
    source = getattr(p, "source", None)
    if source is None or not isinstance(source.term, Lam):
        return None
    variable, (name, args) = source.term.binder.name, spine(source.term.body)
    if name not in _COMPARISONS or not source.evaluator.is_library(name):
        return None
    evaluate, values = source.evaluator.value, source.values
    left, right = (lambda x, s=side: evaluate(s, {**values, variable: x}) for side in args[1:])
    return left, right
