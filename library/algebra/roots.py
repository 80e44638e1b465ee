"""The roots of a polynomial, and whether it is a product of linear factors."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..analysis._exact import Sum, key_of
from ..analysis._roots import complex_roots, rational_roots, real_roots
from ..base import LeanType
from ..core.types import INT
from ..registry import define, internal
from ..values import Undecided, Value
from ..work import spend
from ._coefficients import Coefficients, divided


@define("Polynomial.rootList {R : Type} [CommRing R] (p : Polynomial R) : List R", undecidable=True)
def root_list(R: LeanType, p: Coefficients) -> tuple[Value, ...]:
    """The roots with their multiplicities. It is our own name, on which `roots` is defined."""
    found = []
    for root in _distinct_roots(R, p) if len(p) > 1 else ():
        rest = p
        while not (step := divided(R, rest, (R.neg(root), R.of_nat(1))))[1]:
            spend(60)
            rest = step[0]
            found.append(root)
    return tuple(found)


def _distinct_roots(R: LeanType, p: Coefficients) -> Iterable[Value]:
    if R.finite:
        return R.values
    found: Sequence[Value] | None = None
    if R.head in ("Int", "Rat"):
        found = rational = rational_roots(p)
        if R == INT and rational is not None:
            found = [int(root) for root in rational if root.denominator == 1]
    elif R.head == "Real" and not any(isinstance(x, Sum) for x in p):
        found = real_roots(p)
    elif R.head == "Complex" and all(not isinstance(re, Sum) and key_of(im) == 0 for re, im in p):
        found = complex_roots([re for re, _ in p])
    if found is None:
        raise Undecided(f"the roots of this polynomial over {R}")
    return found


@define("Polynomial.Splits {R : Type} [Semiring R] (f : Polynomial R) : Prop", undecidable=True)
def splits(R: LeanType, f: Coefficients) -> bool:
    if len(f) <= 1 or R.head == "Complex":
        return True
    # Counting roots is right only where there are no zero divisors.
    if not (R.traits.signed and R.traits.ordered):
        raise Undecided(f"whether a polynomial over {R} splits")
    return len(root_list(R, f)) == len(f) - 1


internal("Polynomial.rootList")
