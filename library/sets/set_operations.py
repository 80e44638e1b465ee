"""Building sets, and measuring them."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain, islice, product

from ..base import LeanType
from ..core.types import ProdType
from ..core.types.scalars import as_type
from ..finiteness import true_when_finite
from ..registry import define, export, inline
from ..sources import KEEPERS
from ..values import PROBES, Function, Undecided, Value, check_items
from .finsets import powerset
from .set_algebra import both, bounded_members, everything, image, image2, interleave, intersection
from .set_type import SetType
from .set_values import LeanSet


@define("setOf {α : Type} (p : α → Prop) : Set α")
def set_of(α: LeanType, p: Function) -> LeanSet:
    return p if isinstance(p, LeanSet) else LeanSet(α, p)


export("setOf", "Set.ofPred")
inline("protected Set.Mem {α : Type} (s : Set α) (a : α) : Prop", "{s}.contains({a})")


@define("Set.univ {α : Type} : Set α")
def univ(α: LeanType) -> LeanSet:
    return everything(α)


@define("Set.image {α β : Type} (f : α → β) (s : Set α) : Set β")
def set_image(β: LeanType, f: Function, s: LeanSet) -> LeanSet:
    return image(β, f, s)


@define("Set.image2 {α β γ : Type} (f : α → β → γ) (s : Set α) (t : Set β) : Set γ")
def set_image2(γ: LeanType, f: Function, s: LeanSet, t: LeanSet) -> LeanSet:
    return image2(γ, lambda x, y: f(x)(y), s, t)


@define("Set.range {α : Type} {ι : Sort*} (f : ι → α) : Set α")
def set_range(α: LeanType, ι: LeanType | bool, f: Function) -> LeanSet:
    return image(α, f, everything(as_type(ι))).shaped("range", as_type(ι), f)


KEEPERS.add("Set.range")


@define("Set.preimage {α β : Type} (f : α → β) (s : Set β) : Set α")
def preimage(α: LeanType, f: Function, s: LeanSet) -> LeanSet:
    return LeanSet(α, lambda x: s.contains(f(x)))


@define("Set.prod {α β : Type} (s : Set α) (t : Set β) : Set (α × β)")
def pairs(α: LeanType, β: LeanType, s: LeanSet, t: LeanSet) -> LeanSet:
    def candidates() -> Iterable[Value] | None:
        left, right = bounded_members(s), bounded_members(t)
        if left is None or right is None:
            return () if frozenset() in (left, right) else None
        check_items(len(left) * len(right))
        return product(left, right)

    return LeanSet(
        ProdType(α, β),
        both(lambda pair: s.contains(pair[0]), lambda pair: t.contains(pair[1])),
        candidates,
        stream=lambda: product(s.first_members(PROBES), t.first_members(PROBES)),
    )


@define("Set.offDiag {α : Type} (s : Set α) : Set (α × α)")
def off_diagonal(α: LeanType, s: LeanSet) -> LeanSet:
    return intersection(pairs(α, α, s, s), LeanSet(ProdType(α, α), lambda p: p[0] != p[1]))


@define("Set.powerset {α : Type} (s : Set α) : Set (Set α)")
def set_powerset(α: LeanType, s: LeanSet) -> LeanSet:
    def candidates() -> Iterable[Value]:
        return (LeanSet.of(α, members) for members in powerset(s.members()))

    return LeanSet(SetType(α), lambda t: t.subset(s), candidates)


@define("Set.sUnion {α : Type} (S : Set (Set α)) : Set α")
def union_of_all(α: LeanType, S: LeanSet) -> LeanSet:
    return union_over(α, S, lambda s: s)


@define("Set.sInter {α : Type} (S : Set (Set α)) : Set α")
def intersection_of_all(α: LeanType, S: LeanSet) -> LeanSet:
    return intersection_over(α, S, lambda s: s)


@define("Set.iUnion {α : Type} {ι : Sort*} (s : ι → Set α) : Set α")
def indexed_union(α: LeanType, ι: LeanType | bool, s: Function) -> LeanSet:
    return union_over(α, everything(as_type(ι)), s)


@define("Set.iInter {α : Type} {ι : Sort*} (s : ι → Set α) : Set α")
def indexed_intersection(α: LeanType, ι: LeanType | bool, s: Function) -> LeanSet:
    return intersection_over(α, everything(as_type(ι)), s)


def union_over(α: LeanType, indices: LeanSet, family: Function) -> LeanSet:
    def candidates() -> Iterable[Value] | None:
        parts = [family(index).candidates() for index in indices.members()]
        return None if any(part is None for part in parts) else chain.from_iterable(parts)

    def stream() -> Iterable[Value]:
        return interleave(*(family(index).probes() for index in indices.first_members(PROBES)))

    return LeanSet(
        α,
        lambda x: indices.some(lambda index: family(index).contains(x)),
        candidates,
        stream=stream,
    )


def intersection_over(α: LeanType, indices: LeanSet, family: Function) -> LeanSet:
    def candidates() -> Iterable[Value] | None:
        bounds = (family(index).candidates() for index in islice(indices.known_members(), PROBES))
        return next((bound for bound in bounds if bound is not None), None)

    return LeanSet(α, lambda x: indices.every(lambda index: family(index).contains(x)), candidates)


@define("protected Set.Finite {α : Type} (s : Set α) : Prop", undecidable=True)
def is_finite(s: LeanSet) -> bool:
    return s.is_finite()


@define("protected Set.Infinite {α : Type} (s : Set α) : Prop", undecidable=True)
def is_infinite(s: LeanSet) -> bool:
    return not s.is_finite()


@define("protected Set.Countable {α : Type} (s : Set α) : Prop", undecidable=True)
def is_countable(α: LeanType, s: LeanSet) -> bool:
    if α.listable or s.candidates() is not None:
        return True
    raise Undecided(f"a set of {α} may or may not be countable")


true_when_finite("Countable Set.Countable")


@define("protected Set.Nonempty {α : Type} (s : Set α) : Prop", undecidable=True)
def is_nonempty(s: LeanSet) -> bool:
    return s.nonempty()


@define("protected Set.Nontrivial {α : Type} (s : Set α) : Prop", undecidable=True)
def is_nontrivial(s: LeanSet) -> bool:
    return len(s.first_members(2)) == 2 or not s.is_finite() or len(s.members()) > 1


@define("protected Set.Subsingleton {α : Type} (s : Set α) : Prop", undecidable=True)
def is_subsingleton(s: LeanSet) -> bool:
    return not is_nontrivial(s)


@define("Set.ncard {α : Type} (s : Set α) : ℕ", undecidable=True)
def size_or_zero(s: LeanSet) -> int:
    return len(s.members()) if s.is_finite() else 0


@define("Set.encard {α : Type} (s : Set α) : ENat", undecidable=True)
def extended_size(s: LeanSet) -> tuple[int] | None:
    return (len(s.members()),) if s.is_finite() else None


@define("Set.toFinset {α : Type} (s : Set α) : Finset α", undecidable=True)
@define(
    "protected Set.Finite.toFinset {α : Type} {s : Set α} (h : Set.Finite s) : Finset α",
    undecidable=True,
)
def to_finset(s: LeanSet) -> frozenset[Value]:
    return s.members()


@define("Set.indicator {α M : Type} [Zero M] (s : Set α) (f : α → M) (x : α) : M")
def indicator(M: LeanType, s: LeanSet, f: Function, x: Value) -> Value:
    return f(x) if s.contains(x) else M.of_nat(0)


@define("Set.piecewise {α β : Type} (s : Set α) (f g : α → β) (i : α) : β")
def piecewise(s: LeanSet, f: Function, g: Function, i: Value) -> Value:
    return f(i) if s.contains(i) else g(i)
