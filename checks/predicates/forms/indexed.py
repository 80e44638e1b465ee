"""`⨆ i ∈ s, f i` and its kin. The guard becomes a set-builder, and so gets its bounds."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ....library.base import LeanType
from ....library.sets.big_operators import product, total
from ....library.sets.set_operations import intersection_over, union_over
from ....library.sets.set_values import LeanSet
from ....library.sets.suprema import guarded_infimum, guarded_supremum, infimum_of_rising
from ....library.values import Function, Value
from ....spec.terms import NAT, Binder, Lam, Term, Var, apply
from .functions import closure
from .table import form

if TYPE_CHECKING:
    from ..emitter import Emitter


def sum_over(type: LeanType, indices: LeanSet, term: Function) -> Value:
    return total(type, map(term, indices.members()))


def product_over(type: LeanType, indices: LeanSet, term: Function) -> Value:
    return product(type, map(term, indices.members()))


_OVER_A_SET: dict[str, Callable[[LeanType, LeanSet, Function], Value]] = {
    "iSup": guarded_supremum,
    "iInf": guarded_infimum,
    "Set.iUnion": union_over,
    "Set.iInter": intersection_over,
    "finsum": sum_over,
    "finprod": product_over,
}


def _guarded(name: str, emitter: Emitter, type: Term, index: Term, family: Term) -> str | None:
    if not isinstance(family, Lam) or emitter.is_proposition(index):
        return None
    match emitter.symbols.spine(family.body):
        case inner, (_, guard, Lam(proof, body)) if inner == name and proof.role == "proof":
            indices = emitter.expression(apply("setOf", index, Lam(family.binder, guard)))
            function = closure(emitter, [family.binder], body)
            is_least = name == "iInf" and index == NAT and _is_cast(emitter, family.binder, body)
            over = infimum_of_rising if is_least else _OVER_A_SET[name]
            return emitter.call(over, emitter.type(type), indices, function)
    return None


def _is_cast(emitter: Emitter, binder: Binder, term: Term) -> bool:
    name, args = emitter.symbols.spine(term)
    return name in ("Coe.coe", "Nat.cast", "WithTop.some") and args[-1] == Var(binder.name)


for _name in _OVER_A_SET:
    form(_name)(partial(_guarded, _name))
