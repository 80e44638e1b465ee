"""`G ⧸ H`, `R ⧸ I` and `M ⧸ N`: left cosets, with the operations of the whole."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import product

from ..base import LeanType
from ..classes import coercion, holds, instance, rule
from ..core.types.algebra import Algebraic
from ..core.types.tiers import atom
from ..registry import alias, define, internal
from ..sets.quotients import QuotientType
from ..traits import Size, Traits, declare_type
from ..values import Function, Unsupported, Value, check_items
from ..work import spend
from ._coefficients import trimmed
from ._spans import Closed, is_principal


def coset_leaders(
    T: LeanType, combine: Callable[[Value, Value], Value], part: frozenset[Value]
) -> dict[Value, Value]:
    """For each `x` of a finite type, the first member of `x * part`."""
    first: dict[Value, Value] = {}
    for x in T.values:
        if x not in first:
            first.update({combine(x, member): x for member in part})
    return first


class CosetType(QuotientType, Algebraic):
    head = "HasQuotient.Quotient"
    checks_laws = True

    def __init__(self, whole: LeanType, kind: LeanType, part: Closed) -> None:
        if kind.head not in ("Subgroup", "Sylow", "AddSubgroup", "Submodule"):
            raise Unsupported(f"a quotient by a value of {kind}")
        super().__init__(whole, self._differ_by_member, kind, part)
        self.part = part
        self._is_additive = part.theory.binary == ("add",)
        spanning = None if whole.finite or not is_principal(whole, part.theory) else part.generators
        has_remainders = whole.traits.euclidean or whole.head == "Polynomial"
        self._modulus = spanning[0] if spanning and has_remainders else None
        """In ℤ and `K[X]`, a coset is represented by its remainder on division by this."""

    def _differ_by_member(self, a: Value, b: Value) -> bool:
        T = self.carrier
        return self.part.contains(T.add(T.neg(a), b) if self._is_additive else T.mul(T.inv(a), b))

    @cached_property
    def firsts(self) -> dict[Value, Value]:
        T = self.carrier
        spend(4 * T.cardinality())
        return coset_leaders(T, T.add if self._is_additive else T.mul, self.part.members())

    def of(self, member: Value) -> Value:
        if self._modulus is None:
            return super().of(member)
        return self.carrier.mod(member, self._modulus)

    @property
    def finite(self) -> bool:
        if self._modulus is None:
            return self.carrier.finite
        return self.carrier.traits.euclidean or self.carrier.args[0].finite

    @property
    def infinite(self) -> bool:
        return self.carrier.infinite and self.part.listed

    def elements(self) -> Iterator[Value]:
        if self._modulus is None or not self.finite:
            return super().elements()
        if self.carrier.traits.euclidean:
            return iter(range(abs(self._modulus)))
        K, degree = self.carrier.args[0], len(self._modulus) - 1
        check_items(K.cardinality() ** degree)
        return (trimmed(K, each[::-1]) for each in product(K.values, repeat=degree))

    def show(self, value: Value) -> str:
        return f"↑{atom(self.carrier.show(self.member(value)))}"

    def of_nat(self, n: int) -> Value:
        return self.of(self.carrier.of_nat(n))

    def add(self, a: Value, b: Value) -> Value:
        return self.of(self.carrier.add(self.member(a), self.member(b)))

    def mul(self, a: Value, b: Value) -> Value:
        return self.of(self.carrier.mul(self.member(a), self.member(b)))

    def neg(self, a: Value) -> Value:
        return self.of(self.carrier.neg(self.member(a)))

    def inv(self, a: Value) -> Value:
        if self._is_additive:
            return (self.unit_inverse(a) or (a,))[0]
        return self.of(self.carrier.inv(self.member(a)))

    def scale(self, scalar: Value, value: Value, scalar_type: LeanType) -> Value:
        if scalar_type.scalars.head == self.head:
            return self.mul(scalar, value)
        return self.of(self.carrier.smul(scalar, self.member(value), scalar_type))

    def vadd(self, scalar: Value, value: Value, scalar_type: LeanType) -> Value:
        if scalar_type.scalars.head == self.head:
            return self.add(scalar, value)
        return self.of(self.carrier.vadd(scalar, self.member(value), scalar_type))

    def cast(self, value: Value, source_type: LeanType) -> Value:
        is_member = source_type.scalars == self.carrier.scalars
        return self.of(value if is_member else self.carrier.cast(value, source_type))

    def __str__(self) -> str:
        return f"{atom(str(self.carrier))} ⧸ {self.args[1].show(self.part)}"


def cosets(A: LeanType, B: LeanType, b: Closed) -> CosetType:
    if "cosets" not in vars(b) or vars(b)["cosets"].args[1].head != B.head:
        vars(b)["cosets"] = CosetType(A, B, b)
    return vars(b)["cosets"]


def _is_normal(type: CosetType) -> bool:
    from ._group import Group  # it is built on cosets

    return Group(type.carrier, type.part.theory).is_normal(type.part)


_OF = "{A B : Type} [Membership A B]"

# The member type of `B` must be `A`. That settles what `ℤ ⧸ Ideal.span {2}` means.
declare_type(
    "HasQuotient.Quotient (A : Type) {B : Type} [Membership A B] (b : B)",
    cosets,
    traits=Traits(Size.WITHIN_PARTS),
)
coercion("A", "HasQuotient.Quotient A B b")
for _prefix, _action in (("", "MulAction"), ("Add", "AddAction")):
    _type = f"HasQuotient.Quotient G ({_prefix}Subgroup G) N"
    instance(_type, f"{_prefix}Group", when=_is_normal)
    instance(_type, f"{_prefix}CommGroup", given=f"{_prefix}CommGroup G")
    rule(f"{_action} G ({_type})")
    rule(f"{_action} (Members ({_prefix}Subgroup G)) ({_type})")
instance("HasQuotient.Quotient M (Submodule R M) N", "AddCommGroup")
rule("Module R (HasQuotient.Quotient M (Submodule R M) N)")
instance(
    "HasQuotient.Quotient R (Submodule R R) I",
    "Ring",
    when=lambda type: holds("CommRing", type.carrier),
)
instance("HasQuotient.Quotient R (Submodule R R) I", "CommRing", given="CommRing R")
rule("Algebra S (HasQuotient.Quotient R (Submodule R R) I)", given="Algebra S R")


@define(f"HasQuotient.mk {_OF} (b : B) (a : A) : HasQuotient.Quotient A b", undecidable=True)
def coset_of(A: LeanType, B: LeanType, b: Closed, a: Value) -> Value:
    """Our own name, on which Mathlib's several are defined."""
    return cosets(A, B, b).of(a)


@define(
    f"HasQuotient.lift {_OF} {{C : Type}} (b : B) (f : A → C) (q : HasQuotient.Quotient A b) : C"
)
def lift(A: LeanType, B: LeanType, b: Closed, f: Function, q: Value) -> Value:
    return f(cosets(A, B, b).member(q))


for _space, _kind, _hom in (
    ("QuotientGroup", "Subgroup", "MonoidHom"),
    ("QuotientAddGroup", "AddSubgroup", "AddMonoidHom"),
):
    _cosets = "(HasQuotient.Quotient G N)"
    alias(f"{_space}.mk {{G : Type}} {{N : {_kind} G}} (a : G) : {_cosets}", "HasQuotient.mk N a")
    alias(
        f"{_space}.mk' {{G : Type}} (N : {_kind} G) : {_hom} G {_cosets}",
        "⟨fun a => HasQuotient.mk N a, trivial⟩",
    )
    alias(
        f"{_space}.lift {{G M : Type}} (N : {_kind} G) (φ : {_hom} G M) (h : True)"
        f" : {_hom} {_cosets} M",
        "⟨fun q => HasQuotient.lift N φ q, trivial⟩",
    )

internal("HasQuotient.mk", "HasQuotient.lift")
