"""`WithTop`, `WithBot` and ℕ∞. As for `Option`, the added end is None and a value `a` is `(a,)`."""

from __future__ import annotations

from collections.abc import Iterable

from ..base import LeanType
from ..classes import coercion, inherit, instance, rule, small_type
from ..core.types import NAT, OptionType
from ..core.types.algebra import Algebraic, Ordered
from ..core.types.sizes import Carried
from ..registry import Matcher, alias, define, inline, internal
from ..sets.finsets import greatest_or_bottom, least_or_top
from ..traits import Equality, Size, Traits, declare_type
from ..values import Undecided, Value


class _Extended(Carried, Ordered, Algebraic):
    symbol: str

    def __init__(self, item: LeanType) -> None:
        self.item = item
        self.args = (item,)
        self.carrier = OptionType(item)

    def tier(self, size: int) -> Iterable[Value]:
        yield from zip(self.item.tier(size), strict=True)
        if size == 0:
            yield None

    def shrink(self, value: Value) -> Iterable[Value]:
        return zip(self.item.shrink(value[0]), strict=True) if value else ()

    def show(self, value: Value) -> str:
        return self.item.show(value[0]) if value else self.symbol

    def default(self) -> Value:
        return None

    def of_nat(self, n: int) -> Value:
        return (self.item.of_nat(n),)

    def cast(self, value: Value, source_type: LeanType) -> Value:
        return (value if source_type == self.item else self.item.cast(value, source_type),)

    def add(self, a: Value, b: Value) -> Value:
        return a and b and (self.item.add(a[0], b[0]),)

    def mul(self, a: Value, b: Value) -> Value:
        if a and b:
            return (self.item.mul(a[0], b[0]),)
        zero = self.of_nat(0)
        return zero if zero in (a, b) else None

    def dvd(self, a: Value, b: Value) -> bool:
        if a and b:
            return self.item.dvd(a[0], b[0])
        zero = self.of_nat(0)
        return b == zero or (b is None and a != zero)


class WithTopType(_Extended):
    head = "WithTop"
    symbol = "⊤"

    def top(self) -> Value:
        return None

    def bot(self) -> Value:
        return (self.item.bot(),)

    def default(self) -> Value:
        if self.item.head == "Nat":
            raise Undecided("the default value of ℕ∞ depends on the version of Mathlib")
        return None

    def le(self, a: Value, b: Value) -> bool:
        return self.item.le(a[0], b[0]) if a and b else not b

    def lt(self, a: Value, b: Value) -> bool:
        return self.item.lt(a[0], b[0]) if a and b else bool(a)

    def max(self, a: Value, b: Value) -> Value:
        return a and b and (self.item.max(a[0], b[0]),)

    def min(self, a: Value, b: Value) -> Value:
        return (self.item.min(a[0], b[0]),) if a and b else a or b

    def sub(self, a: Value, b: Value) -> Value:
        return a and (self.item.sub(a[0], b[0]),) if b else self.bot()

    def pow(self, base: Value, exponent: Value, exponent_type: LeanType) -> Value:
        if exponent_type.head == "WithTop":
            if exponent is None:
                return base if base in ((0,), (1,)) else None
            exponent, exponent_type = exponent[0], exponent_type.args[0]
        return super().pow(base, exponent, exponent_type)

    def __str__(self) -> str:
        return "ℕ∞" if self.item.head == "Nat" else super().__str__()


class WithBotType(_Extended):
    head = "WithBot"
    symbol = "⊥"

    def top(self) -> Value:
        return (self.item.top(),)

    def bot(self) -> Value:
        return None

    def le(self, a: Value, b: Value) -> bool:
        return self.carrier.le(a, b)

    def lt(self, a: Value, b: Value) -> bool:
        return self.carrier.lt(a, b)

    def max(self, a: Value, b: Value) -> Value:
        return self.carrier.max(a, b)

    def min(self, a: Value, b: Value) -> Value:
        return self.carrier.min(a, b)


declare_type(
    "WithTop (α : Type)",
    WithTopType,
    traits=Traits(Size.LIKE_PARTS, inhabited=True, equality=Equality.PLAIN),
)
declare_type(
    "WithBot (α : Type)",
    WithBotType,
    traits=Traits(Size.LIKE_PARTS, inhabited=True, equality=Equality.PLAIN),
)
alias("ENat : Type", "WithTop ℕ")

for _name, _own, _other, _end in (
    ("WithTop", "Top", "Bot", "top"),
    ("WithBot", "Bot", "Top", "bot"),
):
    _shape = f"{_name} α"
    instance(_shape, f"Order{_own}")
    inherit(_shape, f"Order{_other} AddCommMonoidWithOne LinearOrder Countable", source="α")
    instance(_shape, "Mul", given="MulZeroClass α")
    coercion("α", _shape)
    inline(
        f"{_name}.some {{α : Type}} (a : α) : {_shape}",
        "({a},)",
        matcher=Matcher("{0} is not None", ("{0}[0]",)),
    )
    inline(f"{_name}.un{_end}D {{α : Type}} (d : α) (x : {_shape}) : α", "({x} or ({d},))[0]")
    inline(f"{_name}.getD {{α : Type}} (x : {_shape}) (d : α) : α", "({x} or ({d},))[0]")
    inline(
        f"{_name}.map {{α β : Type}} (f : α → β) (x : {_shape}) : {_name} β",
        "({x} and ({f}({x}[0]),))",
    )
instance(
    "WithTop Nat",
    """CommSemiring CompleteLinearOrder Sub OrderedSub CanonicallyOrderedAdd IsOrderedRing CharZero
    WellFoundedLT""",
)
instance("WithBot Nat", "CommSemiring")
rule("Pow (WithTop Nat) (WithTop Nat)")

small_type(lambda: WithTopType(NAT), rank=25, needing="Add Top")

inline("ENat.toNat (n : ENat) : ℕ", "({n} or (0,))[0]")


@define("WithTop.untop {α : Type} (x : WithTop α) (h : x ≠ ⊤) : α")
@define("WithBot.unbot {α : Type} (x : WithBot α) (h : x ≠ ⊥) : α")
@define("ENat.lift (x : ENat) (h : x < ⊤) : ℕ")
def ordinary_value(x: Value) -> Value:
    if x is None:
        raise Undecided("an infinite value is said to be finite")
    return x[0]


@define("List.maximum {α : Type} [LinearOrder α] (l : List α) : WithBot α")
def maximum(α: LeanType, l: Value) -> Value:
    return greatest_or_bottom(α, l)


@define("List.minimum {α : Type} [LinearOrder α] (l : List α) : WithTop α")
def minimum(α: LeanType, l: Value) -> Value:
    return least_or_top(α, l)


internal("WithTop.getD", "WithBot.getD", after_a_dot=True)
