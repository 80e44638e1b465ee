"""Floor, ceiling and rounding, on every type of numbers."""

from __future__ import annotations

from fractions import Fraction
from math import ceil, floor

from ..registry import define
from ..values import Value

_RING = "{α : Type} [FloorRing α] (a : α)"
_SEMIRING = "{α : Type} [FloorSemiring α] (a : α)"

define(f"Int.floor {_RING} : ℤ", undecidable=True)(lambda a: floor(a))
define(f"Int.ceil {_RING} : ℤ", undecidable=True)(lambda a: ceil(a))
define(f"Int.fract {_RING} : α", undecidable=True)(lambda a: a - floor(a))
define(f"Nat.floor {_SEMIRING} : ℕ", undecidable=True)(lambda a: max(floor(a), 0))
define(f"Nat.ceil {_SEMIRING} : ℕ", undecidable=True)(lambda a: max(ceil(a), 0))


@define(f"round {_RING} : ℤ", undecidable=True)
def nearest(a: Value) -> int:
    """A half goes up."""
    return floor(a + Fraction(1, 2))
