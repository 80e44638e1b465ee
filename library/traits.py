"""What is true of a type whatever its arguments are, declared beside the type.

    declare_type(
        "PNat", PNAT, traits=Traits(Size.INFINITE, inhabited=True, number=integers(least=1))
    )

A later stage asks, and keeps no list of types:

    traits_of(term).integral       # True for ℕ, ℤ, ℕ+ and `Fin n`
    is_finite(term)                # True for `Finset (Fin n × Bool)`

A trait is a promise, and its absence promises nothing. A type variable, a user's type and a type
that declares no traits all have `UNKNOWN`, with which every stage takes its general path.
"""

from __future__ import annotations

from collections.abc import Callable, Container
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import TYPE_CHECKING, Any

from ..spec.terms import TYPE, Num, Pi, Sort, Term, spine
from .registry import CONSTANTS, define

if TYPE_CHECKING:
    from .base import LeanType


class Size(Enum):
    """When a type is finite. Its *parts* are those of its arguments that are types."""

    UNKNOWN = auto()
    FINITE = auto()
    INFINITE = auto()
    """But for degenerate parts, as in `List Empty`. It guides a search, and proves nothing."""
    LIKE_PARTS = auto()
    """Finite if its parts are, and as a rule infinite otherwise: `α × β`."""
    WITHIN_PARTS = auto()
    """Finite if its parts are, and often otherwise too: a subtype."""
    UNLESS_ZERO = auto()
    """Finite unless its argument is 0: `ZMod n`."""


class Equality(Enum):
    """What `==` can do with the values."""

    UNKNOWN = auto()
    PLAIN = auto()
    """They are data with no function inside, if those of the parts are: cheap and safe as keys."""
    INEXACT = auto()
    """It may raise `Undecided`, whatever the parts are."""


class System(IntEnum):
    """Where numbers lie. Each system is inside the next."""

    INTEGERS = 1
    """Each value is an `int`."""
    RATIONALS = 2
    """Each value is a `Fraction`."""
    REALS = 3
    COMPLEXES = 4


@dataclass(frozen=True)
class Number:
    """A type of numbers: all those of a system, from `least` on."""

    system: System
    least: int | None = None
    modular: bool = False
    """The type's argument is a modulus, at which the values stop and arithmetic wraps around."""
    ordered: bool = True
    """`≤` is that of the real numbers."""


def integers(least: int | None = None, *, modular: bool = False, ordered: bool = True) -> Number:
    return Number(System.INTEGERS, least, modular, ordered)


@dataclass(frozen=True)
class Collection:
    """A type whose values hold members of its first part."""

    ordered: bool = False
    repeats: bool = False
    iterable: bool = True
    """A value is a finite Python collection of its members. A `Set` is not."""
    any_size: bool = True
    """The type does not fix the number of members, as `Sym2 α` does."""


@dataclass(frozen=True)
class Traits:
    size: Size = Size.UNKNOWN
    inhabited: bool = False
    """It has a value whatever its arguments are."""
    equality: Equality = Equality.UNKNOWN
    number: Number | None = None
    collection: Collection | None = None
    callable: bool = False
    """A value is itself the function to which it coerces."""
    degenerate: tuple[Any, str] | None = None
    """The value at which statements tend to hold for no good reason, and its Lean text."""

    @property
    def ordered(self) -> bool:
        """Real numbers in their order: ℕ, ℤ, ℕ+, `Fin n`, ℚ, ℝ, ℝ≥0."""
        return self.number is not None and self.number.ordered

    @property
    def modular(self) -> bool:
        """`Fin n`, `ZMod n`."""
        return self.number is not None and self.number.modular

    @property
    def faithful(self) -> bool:
        """Numbers with the `+` and `*` of ℂ: all but the modular ones."""
        return self.number is not None and not self.number.modular

    @property
    def system(self) -> System | None:
        return self.number.system if self.number else None

    @property
    def least(self) -> int | None:
        """0 for ℕ, `Fin n` and ℝ≥0, and 1 for ℕ+. Subtraction there is not that of ℂ."""
        return self.number.least if self.number else None

    @property
    def integral(self) -> bool:
        """Python's integers, in Python's order: ℕ, ℤ, ℕ+, `Fin n`."""
        return self.ordered and self.system is System.INTEGERS

    @property
    def whole(self) -> bool:
        """Integers with no upper end: ℕ, ℤ, ℕ+."""
        return self.integral and self.faithful

    @property
    def natural(self) -> bool:
        """Integers with a lower end only: ℕ, ℕ+."""
        return self.whole and self.least is not None

    @property
    def euclidean(self) -> bool:
        """Integers that hold 0, and have `/` and `%` with a remainder: ℕ, ℤ."""
        return self.whole and not self.least

    @property
    def rational(self) -> bool:
        """Numbers that hold 0, on which Python's `+` and `*` are exact: ℕ, ℤ, ℚ."""
        return self.euclidean or self.system is System.RATIONALS

    @property
    def signed(self) -> bool:
        """Numbers with the `-` of ℂ: ℤ, ℚ, ℝ, ℂ."""
        return self.faithful and self.least is None

    @property
    def divisible(self) -> bool:
        """Numbers with the `/` of ℂ: ℚ, ℝ, ℂ, ℝ≥0."""
        return self.faithful and self.system is not System.INTEGERS

    @property
    def field(self) -> bool:
        """ℚ, ℝ, ℂ."""
        return self.signed and self.divisible

    @property
    def ordered_field(self) -> bool:
        """ℚ, ℝ."""
        return self.field and self.ordered

    @property
    def continuum(self) -> bool:
        """Numbers that no listing reaches all of: ℝ, ℝ≥0, ℂ."""
        return self.system in (System.REALS, System.COMPLEXES)

    @property
    def iterable(self) -> bool:
        """`List`, `Array`, `Finset`, `Multiset`, `Sym2`, `Sym`."""
        return self.collection is not None and self.collection.iterable


UNKNOWN = Traits()

TRAITS: dict[str, Traits] = {
    "Prop": Traits(Size.FINITE, inhabited=True, equality=Equality.PLAIN),
    "Pi": Traits(Size.LIKE_PARTS, callable=True),
}
"""By the type's head. These two are sorts of term, and so have no declaration to stand beside."""


def declare_type(
    declaration: str, make: LeanType | Callable[..., LeanType], *, traits: Traits = UNKNOWN
) -> None:
    """Declares a type by its name and binders, such as `ZMod (n : ℕ)`.

    `make` takes every argument in order, and may be the class. A type with no arguments is given
    as its one object.
    """
    TRAITS[declaration.split()[0]] = traits
    define(f"{declaration} : Type", positional=True)(make if callable(make) else lambda: make)


def traits_of(type: Term | str | None, hidden: Container[str] = ()) -> Traits:
    """The traits of a type, or of a type's head. A run-time type has them as `traits`.

    `hidden` holds the names that a spec declares, which hide the library's.
    """
    from . import constants

    constants()
    name = type_head(type) if isinstance(type, Term) else type
    return UNKNOWN if name is None or name in hidden else TRAITS.get(name, UNKNOWN)


def parts(type: Term) -> list[Term]:
    """The arguments of a library type that are types: `[α]` for `Sym α n`."""
    if isinstance(type, Pi):
        return [type.binder.type, type.body]
    name, args = spine(type)
    declared = CONSTANTS[name].binders if name in CONSTANTS else ()
    return [arg for arg, each in zip(args, declared, strict=False) if each.type == TYPE]


def is_finite(type: Term, hidden: Container[str] = ()) -> bool:
    """Whether the type is finite whatever its variables are."""
    match traits_of(type, hidden).size, spine(type)[1]:
        case Size.LIKE_PARTS | Size.WITHIN_PARTS, _:
            return all(is_finite(part, hidden) for part in parts(type))
        case Size.UNLESS_ZERO, (Num(modulus),):
            return modulus > 0
        case size, _:
            return size is Size.FINITE


def may_be_finite(type: Term, hidden: Container[str] = ()) -> bool:
    """Whether the type is finite for some values of its variables, by the look of it."""
    size = traits_of(type, hidden).size
    if size is Size.LIKE_PARTS:
        return all(may_be_finite(part, hidden) for part in parts(type))
    return size is not Size.INFINITE


def type_head(type: Term) -> str | None:
    """What the run-time type has as its `head`. None for a variable."""
    if isinstance(type, Pi):
        return "Pi"
    return type.name if isinstance(type, Sort) else spine(type)[0]
