"""Types at run time. A type lists its values, prints them, and carries its classes' operations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import count, islice
from random import Random
from typing import Any
from weakref import WeakValueDictionary

from .operations import Operations
from .traits import TRAITS, UNKNOWN, Traits
from .values import Undecided, Unsupported, Value, check_items
from .work import counted, uncounted

TIER_UNITS = 20
"""The work of starting a tier. Those of some types are all empty from one size on."""
FREE_VALUES = 256
"""A type this small is listed for nothing, as a table that outlives the statement may list it."""
LISTED: WeakValueDictionary[int, LeanType] = WeakValueDictionary()
"""The types that have paid for their `values` or tiers, and keep them until `library.forget`."""


class LeanType(Operations):
    """A Lean type with its arguments filled in, such as `List (Fin 3)`.

    A subclass gives `head`, `finite`, `tier` and `show`, and overrides those of `Operations` that
    the type has.
    """

    head: str
    """The Lean constant that names the type; `Pi` for functions and `Prop` for propositions."""
    args: tuple[Any, ...] = ()
    """Its arguments, as run-time values."""
    owners: LeanType | None = None
    """If its values are the members of one value of a `set_like` type, that type."""
    lasts = True
    """Whether its head and arguments mean the same in every input. A user's type does not."""
    checks_laws = False
    """Whether it has any class whose laws its operations obey, and not just those of the tables."""

    @property
    def traits(self) -> Traits:
        """What `declare_type` promised of every type with this head."""
        return TRAITS.get(self.head, UNKNOWN)

    @property
    def finite(self) -> bool:
        """True only if the type is known to be finite. Then `elements` ends and misses none."""
        return False

    @property
    def infinite(self) -> bool:
        """True only if the type is known to be infinite. A subtype of ℕ may be neither."""
        return False

    @property
    def listable(self) -> bool:
        """Whether `tier` reaches every value in the end: true of ℚ, false of ℝ and `ℕ → ℕ`."""
        return self.finite

    def tier(self, size: int) -> Iterable[Value]:
        """The finitely many values of one size, always in the same order. Each value has one size.

        Edge cases come first: size 0 holds 0, the empty list and the like.
        """
        raise Unsupported(f"values of type {self} cannot be listed")

    def elements(self) -> Iterator[Value]:
        """The values, without repeats: in Lean's order if finite, otherwise smallest first.

        A finite type overrides this, and may then give all of them as tier 0.
        """
        for size in counted(count(), TIER_UNITS):
            yield from self.tier(size)

    @cached_property
    def values(self) -> tuple[Value, ...]:
        """All the values of a finite type."""
        if not self.finite:
            raise Undecided(f"{self} is not known to be finite")
        count = self.cardinality()
        if count <= FREE_VALUES:
            with uncounted():
                return tuple(self.elements())
        check_items(count)
        LISTED[id(self)] = self
        return tuple(self.elements())

    def cardinality(self) -> int:
        """The number of values of a finite type. Override it where a formula is known."""
        if not self.finite:
            raise Undecided(f"{self} is not known to be finite")
        return sum(1 for _ in counted(self.elements(), 5))

    def sample(self, random: Random, size: int) -> Value:
        """A random value of about that size. Raises `Undecided` if it finds none."""
        pool = list(islice(self.elements(), 8 * size + 1))
        if not pool:
            raise Undecided(f"{self} has no values")
        return random.choice(pool)

    def shrink(self, value: Value) -> Iterable[Value]:
        """Values that are a little smaller than this one, the boldest first."""
        return ()

    def show(self, value: Value) -> str:
        """The value as Lean text."""
        return str(value)

    def declares(self, name: str, scalars: LeanType | None = None, /) -> bool:
        """Whether it has a class that the tables do not give it: `Group`, or `Module scalars`."""
        return False

    @property
    def scalars(self) -> LeanType:
        """The type as whose values these act: a subgroup acts as the whole group does."""
        return self

    def applies_to(self, type: LeanType, /) -> bool:
        """Whether the values are maps of that type to itself, which act on it by application."""
        return False

    def smul(self, scalar: Value, value: Value, scalar_type: LeanType, /) -> Value:
        """`scalar • value`. On every type, its own values multiply and its own maps are applied."""
        if scalar_type.scalars.applies_to(self):
            return scalar(value)
        if self in (scalar_type, scalar_type.scalars):
            return self.mul(scalar, value)
        return self.scale(scalar, value, scalar_type)

    def unit_inverse(self, a: Value, /) -> tuple[Value] | None:
        """The two-sided inverse in a monoid, as an option."""
        if self.traits.divisible:
            return None if a == self.of_nat(0) else (self.inv(a),)
        if self.traits.whole:
            return (a,) if abs(a) == 1 else None
        if not self.finite:
            raise Undecided(f"the units of {self} are not known")
        one = self.of_nat(1)
        return next(((b,) for b in self.values if self.mul(a, b) == one == self.mul(b, a)), None)

    def coprime(self, a: Value, b: Value, /) -> bool:
        """Whether `x * a + y * b = 1` for some `x` and `y`."""
        if not self.finite:
            raise Undecided(f"`IsCoprime` cannot be decided in {self}")
        values, one = self.values, self.of_nat(1)
        return any(self.add(self.mul(x, a), self.mul(y, b)) == one for x in values for y in values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LeanType) and (self.head, self.args) == (other.head, other.args)

    def __hash__(self) -> int:
        return hash((self.head, self.args))

    def __str__(self) -> str:
        shown = (str(arg) if isinstance(arg, LeanType | int) else "…" for arg in self.args)
        return " ".join([self.head, *(f"({text})" if " " in text else text for text in shown)])
