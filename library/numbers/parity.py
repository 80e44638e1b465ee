"""`Even` and `Odd`."""

from __future__ import annotations

from ..base import LeanType
from ..registry import define
from ..values import Undecided, Value, for_some


def _has_parity(α: LeanType, a: Value, remainder: int) -> bool:
    if α.traits.euclidean:
        return a % 2 == remainder
    if α.traits.field:
        return True
    if α.head == "ZMod":
        return α.args[0] % 2 == 1 or a % 2 == remainder
    if α.head == "WithTop":  # ⊤ + ⊤ and 2 * ⊤ + 1 are both ⊤
        return a is None or _has_parity(α.args[0], a[0], remainder)
    if not α.finite:
        raise Undecided(f"parity in {α} is not known")
    if remainder:
        return for_some(α.values, lambda half: α.add(α.add(half, half), α.of_nat(1)) == a)
    return for_some(α.values, lambda half: α.add(half, half) == a)


@define("Even {α : Type} [Add α] (a : α) : Prop")
def is_even(α: LeanType, a: Value) -> bool:
    return _has_parity(α, a, 0)


@define("Odd {α : Type} [Semiring α] (a : α) : Prop")
def is_odd(α: LeanType, a: Value) -> bool:
    return _has_parity(α, a, 1)
