"""`ℚ≥0`, the type of densities and of doubling constants."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from random import Random

from ..classes import coercion, instance
from ..core.types.numbers import RatType
from ..registry import alias, inline
from ..traits import Equality, Size, Traits, declare_type


class NonNegativeRatType(RatType):
    head = "NNRat"

    def tier(self, size: int) -> Iterable[Fraction]:
        return (value for value in super().tier(size) if value >= 0)

    def sample(self, random: Random, size: int) -> Fraction:
        return abs(super().sample(random, size))

    def sub(self, a: Fraction, b: Fraction) -> Fraction:
        return max(a - b, Fraction(0))

    def bot(self) -> Fraction:
        return Fraction(0)

    def __str__(self) -> str:
        return "ℚ≥0"


declare_type(
    "NNRat",
    NonNegativeRatType(),
    traits=Traits(Size.INFINITE, inhabited=True, equality=Equality.PLAIN, degenerate=(0, "0")),
)
instance(
    "NNRat",
    """Semifield LinearOrderedSemiring IsStrictOrderedRing Archimedean DenselyOrdered Countable Sub
    OrderedSub ExistsAddOfLE CanonicallyOrderedAdd OrderBot OfScientific""",
)
for _target in ("Rat", "Real", "NNReal"):
    coercion("NNRat", _target)

inline("NNRat.num (q : NNRat) : ℕ", "{q}.numerator")
inline("NNRat.den (q : NNRat) : ℕ", "{q}.denominator")
inline("Rat.toNNRat (q : ℚ) : NNRat", "max({q}, {q} * 0)")
alias(
    "Finset.dens {α : Type} [Fintype α] (s : Finset α) : NNRat",
    "(Finset.card s : NNRat) / (Fintype.card α : NNRat)",
)
