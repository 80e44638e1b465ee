"""Rational and real variables between the bounds that the hypotheses give them.

With `2 < x` and `x ≤ 3` the values are 2, 3, 5/2, 7/3, …: the bounds first, then simple fractions
of the way between them. Under `Irrational x` the fractions are `√2 - 1`, `√3 - 1`, … instead.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, count
from random import Random

from ....library.analysis.reals import REAL
from ....library.core.types import RAT
from ....library.traits import traits_of
from ....library.values import Undecided, Value
from ....library.work import spend
from ....spec.terms import Term, Var, apply, spine
from ...logic.comparisons import interval
from ...logic.guards import solved_end
from .domains import GAP, Domain
from .pointwise import Env, Predicate
from .protocol import NOTHING, Place, Request

SCALES = (1, 10, 1000, 10**6)
"""An irrational bound is rounded to each of these in turn, until the gap spans four steps."""
INSIDE_CHANCE = 0.7
"""The other samples are left to the type, which also has irrational values."""
WIDE, NEAR_SIZES = 10**6, 4
"""In a wider range, the first sizes stay near the lower end: `π x` costs more as `x` grows."""
FRACTION_UNITS = 50
"""The work of making one value."""


@dataclass
class Between:
    """Each bound is a function of the earlier variables, and is taken as inclusive."""

    lows: Sequence[Predicate]
    highs: Sequence[Predicate]
    is_irrational: bool
    covers = True
    """Over ℚ. Over ℝ the walk sees for itself that the type cannot be listed."""
    noun = ""

    @staticmethod
    def planned(request: Request) -> Between | None:
        variable, compile = request.variable, request.plan.compile
        if not traits_of(variable.type).ordered_field:
            return None
        guards = (guard for term in request.terms for guard in _as_inequalities(term))
        bounds = [found for guard in guards if (found := solved_end(variable, guard))]
        lows, highs = (
            [compile(end.term) for end in bounds if end.upper == side] for side in (0, 1)
        )
        is_irrational = apply("Irrational", Var(variable.name)) in request.terms
        return Between(lows, highs, is_irrational) if bounds else None

    def _ends(self, env: Env) -> tuple[Fraction | None, Fraction | None]:
        """Irrational bounds are rounded outwards, finely enough to keep most values inside."""
        spend(FRACTION_UNITS)
        low = high = None
        for scale in SCALES:
            low = max(_rounded(self.lows, env, scale, 0), default=None)
            high = min(_rounded(self.highs, env, scale, 1), default=None)
            if low is None or high is None or low >= high or (high - low) * scale >= 4:
                break
        return low, high

    def enumerate(self, place: Place) -> Domain | None:
        """Every rational between the bounds, the simplest offsets first."""
        if place.is_listed:
            return None
        low, high = self._ends(place.env)
        if low is not None and high is not None and low >= high:
            return Domain(iter([(0, low)] * (low == high)), False)
        if low is None and high is None:
            return None
        inside = _between(low, high, _irrationals if self.is_irrational else RAT.tier)
        return Domain(chain(self._irrational_ends(place.env), inside), True)

    def _irrational_ends(self, env: Env) -> Iterator[tuple[int, Value]]:
        """A strict inequality that should not be fails only there."""
        for bound in (*self.lows, *self.highs):
            with suppress(Undecided):
                if not isinstance(value := bound(*env), int | Fraction):
                    yield 0, value

    def sample(self, place: Place, random: Random, size: int) -> Value:
        if place.is_listed or random.random() >= INSIDE_CHANCE:
            return NOTHING
        low, high = self._ends(place.env)
        offset = RAT.sample(random, size)
        if low is not None and high is not None:
            parts = random.randint(1, size + 1)
            return low + (high - low) * Fraction(random.randint(0, parts), parts)
        if low is not None:
            return low + abs(offset)
        return offset if high is None else high - abs(offset)


def _as_inequalities(term: Term) -> list[Term]:
    """`x ∈ Set.Ioc a b` as `a < x` and `x ≤ b`. Anything else stays as it is."""
    name, args = spine(term)
    if name != "Membership.mem":
        return [term]
    return interval(*spine(args[2]), args[3]) or [term]


def _rounded(bounds: Sequence[Predicate], env: Env, scale: int, up: int) -> Iterator[Fraction]:
    for bound in bounds:
        with suppress(Undecided):
            value = bound(*env)
            exact = isinstance(value, int | Fraction)
            yield Fraction(value) if exact else Fraction(math.floor(value * scale) + up, scale)


def _irrationals(size: int) -> list[Value]:
    """A square root, its fractional part, and a like number: 5 gives the golden ratio less 1."""
    root = REAL.pow(Fraction(size + 2), Fraction(1, 2), REAL)
    if isinstance(root, Fraction):
        return []
    half = REAL.div(root + 1, Fraction(2))
    return [root - math.floor(root), half - math.floor(half), root]


def _between(
    low: Fraction | None, high: Fraction | None, tier: Callable[[int], Iterable[Value]]
) -> Iterator[tuple[int, Value]]:
    for size in count():
        offsets = [offset for offset in tier(size) if offset >= 0]
        spend(FRACTION_UNITS * (1 + len(offsets)))
        if low is None:
            assert high is not None
            values = [high - offset for offset in offsets]
        elif high is None:
            values = [low + offset for offset in offsets]
        else:
            is_wide = high - low > WIDE
            values = [low + offset for offset in offsets if is_wide]
            shares = tier(size - NEAR_SIZES) if is_wide and size > NEAR_SIZES else ()
            values += [
                low + (high - low) * s for s in (shares if is_wide else offsets) if 0 <= s <= 1
            ]
        yield from ((size, value) for value in values or [GAP])
