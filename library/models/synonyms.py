"""`Multiplicative`, `Additive` and `OrderDual`: a type with its operations renamed."""

from __future__ import annotations

from collections.abc import Mapping

from ..base import LeanType
from ..classes import inherit, instance, small_type
from ..core.types import INT
from ..core.types.tiers import atom
from ..registry import define
from ..sets.equivs import Bijection
from ..traits import Size, Traits, declare_type
from ..values import Value
from .equipped import Equipped, Operation
from .laws import operation

_ARITHMETIC = {"mul": "add", "one": "zero", "inv": "neg", "div": "sub"}
_ORDER = {name: name for name in ("le", "lt", "max", "min", "top", "bot")}
_DUAL = {"max": "min", "min": "max", "top": "bot", "bot": "top"}


class Synonym(Equipped):
    def __init__(
        self, head: str, α: LeanType, renamed: Mapping[str, str], wrap: str, **own: Operation
    ) -> None:
        """`renamed` gives, for each of its operations but the `own`, the one of `α` that it is."""
        operations = {name: operation(α, original) for name, original in renamed.items()} | own
        name = f"{head} {atom(str(α))}"
        super().__init__(α, operations, name=name, show=lambda x: f"{wrap} {atom(α.show(x))}")
        self.head, self.args = head, (α,)


def multiplicative(α: LeanType) -> LeanType:
    return Synonym("Multiplicative", α, _ARITHMETIC | _ORDER, "ofAdd")


def additive(α: LeanType) -> LeanType:
    return Synonym("Additive", α, {b: a for a, b in _ARITHMETIC.items()} | _ORDER, "ofMul")


def dual(α: LeanType) -> LeanType:
    kept = {name: name for pair in _ARITHMETIC.items() for name in pair}
    reversed_order = {"le": lambda a, b: α.le(b, a), "lt": lambda a, b: α.lt(b, a)}
    return Synonym("OrderDual", α, kept | _DUAL, "toDual", **reversed_order)


def _relabelling(source: LeanType, target: LeanType) -> Value:
    return Bijection.between(source, target, lambda x: x, lambda x: x)


for _head, _make, _into, _back in (
    ("Multiplicative", multiplicative, "ofAdd", "toAdd"),
    ("Additive", additive, "ofMul", "toMul"),
    ("OrderDual", dual, "toDual", "ofDual"),
):
    declare_type(f"{_head} (α : Type)", _make, traits=Traits(Size.LIKE_PARTS))
    define(f"{_head}.{_into} {{α : Type}} : α ≃ {_head} α", positional=True)(
        lambda α, make=_make: _relabelling(α, make(α))
    )
    define(f"{_head}.{_back} {{α : Type}} : {_head} α ≃ α", positional=True)(
        lambda α, make=_make: _relabelling(make(α), α)
    )

for _times, _plus in (
    *((name, f"Add{name}") for name in ("Semigroup", "Monoid", "Group")),
    *((f"Comm{name}", f"AddComm{name}") for name in ("Semigroup", "Monoid", "Group")),
    ("Mul", "Add"),
    ("MulOneClass", "AddZeroClass"),
    ("IsOrderedMonoid", "IsOrderedAddMonoid"),
    ("IsOrderedCancelMonoid", "IsOrderedCancelAddMonoid"),
):
    instance("Multiplicative α", _times, given=f"{_plus} α")
    instance("Additive α", _plus, given=f"{_times} α")
for _head in ("Multiplicative", "Additive"):
    for _order in ("Preorder", "PartialOrder", "Lattice", "LinearOrder"):
        instance(f"{_head} α", _order, given=f"{_order} α")
for _order in (
    "LE",
    "LT",
    "Preorder",
    "PartialOrder",
    "Lattice",
    "DistribLattice",
    "LinearOrder",
    "BoundedOrder",
):
    instance("OrderDual α", _order, given=f"{_order} α")
for _pair in (("SemilatticeSup", "SemilatticeInf"), ("OrderTop", "OrderBot")):
    for _one, _other in (_pair, _pair[::-1]):
        instance("OrderDual α", _one, given=f"{_other} α")
inherit("OrderDual α", "CommGroup AddCommGroup", source="α")
small_type(lambda: multiplicative(INT), rank=50, needing="Group")
