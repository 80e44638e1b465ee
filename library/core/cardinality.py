"""How many values a type has: `Finite`, `Nonempty`, `Fintype.card` and their kin."""

from __future__ import annotations

from itertools import islice

from ..base import LeanType
from ..classes import computed_class
from ..registry import define
from ..values import Undecided

SEARCH_SIZE = 24
"""How many tiers of a type of unknown size are searched for its first values."""


def has_at_least(α: LeanType, wanted: int) -> bool:
    if α.infinite:
        return True
    if α.finite:
        return len(list(islice(α.elements(), wanted))) == wanted
    found = (value for size in range(SEARCH_SIZE) for value in α.tier(size))
    if len(list(islice(found, wanted))) == wanted:
        return True
    raise Undecided(f"the number of values of {α} is not known")


@computed_class("Finite (α : Type) : Prop")
def is_finite(α: LeanType) -> bool:
    if α.finite or α.infinite:
        return α.finite
    raise Undecided(f"{α} is not known to be finite or infinite")


@computed_class("Nonempty (α : Type) : Prop")
def is_nonempty(α: LeanType | bool) -> bool:
    """A class such as `Unique α` arrives as whether it has an instance."""
    return has_at_least(α, 1) if isinstance(α, LeanType) else α


@computed_class("Inhabited (α : Type) : Type")
def _is_inhabited(α: LeanType) -> bool:
    return is_nonempty(α)


computed_class("Fintype (α : Type) : Type")(is_finite)
computed_class("Infinite (α : Type) : Prop")(lambda α: not is_finite(α))
computed_class("IsEmpty (α : Type) : Prop")(lambda α: not is_nonempty(α))
computed_class("Nontrivial (α : Type) : Prop")(lambda α: has_at_least(α, 2))
computed_class("Subsingleton (α : Type) : Prop")(lambda α: not has_at_least(α, 2))
computed_class("Unique (α : Type) : Type")(lambda α: is_nonempty(α) and not has_at_least(α, 2))


@define("Fintype.card (α : Type) [Fintype α] : ℕ")
def card_of_finite(α: LeanType) -> int:
    return α.cardinality()


@define("protected Nat.card (α : Type) : ℕ", undecidable=True)
def card_or_zero(α: LeanType) -> int:
    return 0 if α.infinite else α.cardinality()


@define("ENat.card (α : Type) : ENat", undecidable=True)
def extended_card(α: LeanType) -> tuple[int] | None:
    return None if α.infinite else (α.cardinality(),)
