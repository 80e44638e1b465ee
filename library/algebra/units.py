"""The group of units `Mˣ`. A unit is represented by its value in the monoid."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..base import LeanType
from ..classes import coercion, instance, rule, small_type
from ..core.types.algebra import Algebraic
from ..numbers.modular import ZModType
from ..registry import define, inline
from ..traits import Equality, Size, Traits, declare_type
from ..values import Undecided, Unsupported, Value


class UnitsType(Algebraic):
    head = "Units"

    def __init__(self, monoid: LeanType) -> None:
        self.monoid = monoid
        self.args = (monoid,)
        self._integral = monoid.traits.whole

    @property
    def finite(self) -> bool:
        return self._integral or self.monoid.finite

    @property
    def scalars(self) -> LeanType:
        return self.monoid.scalars

    def _units(self, values: Iterable[Value]) -> Iterator[Value]:
        return (a for a in values if self.monoid.unit_inverse(a))

    def tier(self, size: int) -> Iterable[Value]:
        return self._units(self.monoid.tier(size))

    def elements(self) -> Iterator[Value]:
        if self._integral:
            return iter((1,) if self.monoid.traits.natural else (1, -1))
        return self._units(self.monoid.elements())

    def show(self, value: Value) -> str:
        return self.monoid.show(value)

    def of_nat(self, n: int) -> Value:
        if n != 1:
            raise Unsupported(f"a numeral in {self}")
        return self.monoid.of_nat(1)

    def mul(self, a: Value, b: Value) -> Value:
        return self.monoid.mul(a, b)

    def neg(self, a: Value) -> Value:
        return self.monoid.neg(a)

    def unit_inverse(self, a: Value) -> tuple[Value]:
        return (self.inv(a),)

    def inv(self, a: Value) -> Value:
        found = self.monoid.unit_inverse(a)
        if found is None:
            raise Undecided(f"{self.show(a)} is said to be a unit")
        return found[0]


declare_type(
    "Units (α : Type) [Operations α]",
    UnitsType,
    traits=Traits(Size.WITHIN_PARTS, inhabited=True, equality=Equality.PLAIN),
)
instance("Units α", "Group")
instance("Units α", "CommGroup", given="CommMonoid α")
instance("Units α", "InvolutiveNeg", given="Ring α")
rule("SMul (Units M) α", given="SMul M α")
coercion("Units α", "α")
inline("Units.val {α : Type} (self : Units α) : α", "{self}")
small_type(lambda: UnitsType(ZModType(5)), rank=35, needing="Inv")
small_type(lambda: UnitsType(ZModType(8)), rank=36, needing="Inv")

inline("Units.mk0 {G : Type} [Zero G] (a : G) (ha : a ≠ 0) : Units G", "{a}")
inline("Units.mkOfMulEqOne {α : Type} [Monoid α] (a b : α) (hab : a * b = 1) : Units α", "{a}")


@define("Units.inv {α : Type} [Monoid α] (self : Units α) : α", undecidable=True)
def inverse_of_unit(α: LeanType, self: Value) -> Value:
    return UnitsType(α).inv(self)


@define("Ring.inverse {M : Type} [MonoidWithZero M] (x : M) : M", undecidable=True)
def inverse_or_zero(M: LeanType, x: Value) -> Value:
    found = M.unit_inverse(x)
    return M.of_nat(0) if found is None else found[0]
