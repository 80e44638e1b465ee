"""Products of sines and cosines, written as sums: `sin x * cos 2x` is `(sin 3x + sin (-x)) / 2`."""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction
from typing import TypeAlias

from ..formulas import nodes
from ..formulas.algebra import linear
from ..formulas.nodes import ZERO, Formula, Op

MAX_WAVES = 200
"""Each factor may double their number. This allows `cos x * cos 2x * … * cos 19x`."""

Waves: TypeAlias = dict[tuple[str, Formula], Fraction]
"""The weight of each `sin` or `cos`, by its name and its angle."""

_HALVES = {
    ("cos", "cos"): ("cos", 1, 1),
    ("sin", "sin"): ("cos", -1, 1),
    ("sin", "cos"): ("sin", 1, 1),
    ("cos", "sin"): ("sin", 1, -1),
}
"""Twice the product is this function of the sum and of the difference, with these two signs."""


def as_sum_of_waves(f: Formula, x: Formula) -> Formula:
    """An equal formula. Only factors whose angle is linear in `x` are combined."""
    return nodes.total((_of_term(term, x), weight) for term, weight in nodes.summands(f))


def _of_term(term: Formula, x: Formula) -> Formula:
    waves: Waves = {("cos", ZERO): Fraction(1)}
    others = []
    for factor, times in nodes.factors(term):
        is_wave = factor.op is Op.FUNCTION and factor.data in ("sin", "cos")
        if not (is_wave and times > 0 and linear(factor.args[0], x)):
            others.append((factor, times))
            continue
        for _ in range(times):
            waves = _times(waves, factor.data, factor.args[0])
            if len(waves) > MAX_WAVES:
                return term
    rest = nodes.product(others)
    return nodes.total((nodes.function(*wave) * rest, weight) for wave, weight in waves.items())


def _times(waves: Waves, name: str, angle: Formula) -> Waves:
    found: Waves = defaultdict(Fraction)
    for (first, other), weight in waves.items():
        kind, of_sum, of_difference = _HALVES[first, name]
        found[kind, other + angle] += weight * of_sum / 2
        found[kind, other - angle] += weight * of_difference / 2
    return found
