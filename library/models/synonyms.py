"""Types that are another type with its operations renamed, and Mathlib's named finite models."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import product

from ..base import LeanType
from ..classes import CLASSES, inherit, instance, rule, small_type
from ..core.types import INT, ProdType
from ..core.types.scalars import BOOL
from ..core.types.tiers import atom
from ..numbers.modular import ZModType
from ..registry import Matcher, define, inline
from ..sets.equivs import Bijection
from ..traits import Size, Traits, declare_type
from ..values import TooLarge, Value
from .equipped import Action, Equipped
from .groups import dihedral_product
from .laws import operation
from .rings import LARGEST_FIELD, galois_field

_ARITHMETIC = {"mul": "add", "one": "zero", "inv": "neg", "div": "sub"}
_ORDER = {name: name for name in ("le", "lt", "max", "min", "top", "bot")}
_DUAL = {"max": "min", "min": "max", "top": "bot", "bot": "top"}
_ORDERS = "LinearOrder BoundedOrder"


class Synonym(Equipped):
    def __init__(self, head: str, α: LeanType, renamed: Mapping[str, str], wrap: str) -> None:
        """`renamed` gives, for each of its operations, the one of `α` that it is."""
        operations = {name: operation(α, original) for name, original in renamed.items()}
        name = f"{head} {atom(str(α))}"
        super().__init__(α, operations, name=name, show=lambda x: f"{wrap} {atom(α.show(x))}")
        self.head, self.args = head, (α,)


def multiplicative(α: LeanType) -> LeanType:
    return Synonym("Multiplicative", α, _ARITHMETIC | _ORDER, "ofAdd")


def additive(α: LeanType) -> LeanType:
    return Synonym("Additive", α, {b: a for a, b in _ARITHMETIC.items()} | _ORDER, "ofMul")


def dual(α: LeanType) -> LeanType:
    kept = {name: name for pair in _ARITHMETIC.items() for name in pair}
    made = Synonym("OrderDual", α, kept | _DUAL, "toDual")
    reversed_order = {"le": lambda a, b: α.le(b, a), "lt": lambda a, b: α.lt(b, a)}
    made.operations |= reversed_order
    vars(made).update(reversed_order)
    return made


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
    *((name, f"Add{name}") for name in ["Semigroup", "CommSemigroup", "Monoid", "CommMonoid"]),
    *((name, f"Add{name}") for name in ("Group", "CommGroup")),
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


class _Dihedral(Equipped):
    """`(False, i)` is a rotation and `(True, i)` the other kind of element."""

    def __init__(self, head: str, n: int, turns: int, twist: int, letters: tuple[str, str]) -> None:
        def inverse(a: Value) -> Value:
            turn = a[1] + twist if a[0] else -a[1]
            return a[0], turn % turns if turns else turn

        operations = {
            "mul": lambda a, b: dihedral_product(turns, a, b, twist),
            "inv": inverse,
            "one": lambda: (False, 0),
        }
        super().__init__(
            ProdType(BOOL, ZModType(turns)),
            operations,
            name=f"{head} {n}",
            show=lambda a: f"{letters[a[0]]} {atom(str(a[1]))}",
        )
        self.head, self.args = head, (n,)

    def tier(self, size: int) -> Iterable[Value]:
        return product((False, True), self.carrier.args[1].tier(size))

    def elements(self) -> Iterator[Value]:
        return self.carrier.elements() if self.finite else LeanType.elements(self)


for _head, _make, _turns, _letters in (
    ("DihedralGroup", lambda n: (n, 0), "n", ("r", "sr")),
    ("QuaternionGroup", lambda n: (2 * n, n), "(2 * n)", ("a", "xa")),
):
    declare_type(
        f"{_head} (n : ℕ)",
        lambda n, head=_head, make=_make, letters=_letters: _Dihedral(head, n, *make(n), letters),
        traits=Traits(Size.UNLESS_ZERO, inhabited=True),
    )
    instance(f"{_head} n", "Group")
    for _flag, _letter in zip((False, True), _letters, strict=True):
        inline(
            f"{_head}.{_letter} {{n : ℕ}} (i : ZMod {_turns}) : {_head} n",
            f"({_flag}, {{i}})",
            matcher=Matcher(f"{{0}}[0] == {_flag}", ("{0}[1]",)),
        )


def _galois_field(p: int, n: int) -> LeanType:
    if n > 1 and (n > LARGEST_FIELD or p**n > LARGEST_FIELD):
        raise TooLarge(f"a finite field of more than {LARGEST_FIELD} elements")
    K = galois_field(p, max(n, 1))
    if not isinstance(K, Equipped):
        return K
    # The constant polynomials come first, so the residue `r` is element number `r`.
    return K.changed(actions={("smul", ZModType(p)): Action(K.mul, CLASSES["Algebra"])})


declare_type(
    "GaloisField (p : ℕ) [Fact (Nat.Prime p)] (n : ℕ)", _galois_field, traits=Traits(Size.FINITE)
)
instance("GaloisField p n", "Field")
rule("Algebra (ZMod p) (GaloisField q n)")
