"""Whether a polynomial is a product of linear factors: over ℝ, whether all its roots are real."""

from __future__ import annotations

from ..base import LeanType
from ..registry import define
from ..values import Undecided
from ._coefficients import Coefficients
from .polynomials import root_list


@define("Polynomial.Splits {R : Type} [Semiring R] (f : Polynomial R) : Prop", undecidable=True)
def splits(R: LeanType, f: Coefficients) -> bool:
    if len(f) <= 1 or R.head == "Complex":
        return True
    # Counting roots is right only where there are no zero divisors.
    if not (R.traits.signed and R.traits.ordered):
        raise Undecided(f"whether a polynomial over {R} splits")
    return len(root_list(R, f)) == len(f) - 1
