"""The definitions that `@[to_dual]` makes: the same terms, with each variable's order reversed.

A constant that uses such an order needs a dual. It is taken only from the tables here, or from a
definition that `to_dual` itself has made, since Mathlib may reorder the arguments of any other.
"""

from __future__ import annotations

from collections.abc import Sequence

from ...library.classes import CLASSES
from ...spec.terms import App, Lam, Num, Pi, Sort, Term, Var, spine
from .additive import Translation
from .known import Known

_PAIRS = """
    Top.top:Bot.bot Max.max:Min.min SupSet.sSup:InfSet.sInf iSup:iInf Finset.sup:Finset.inf
    Finset.sup':Finset.inf' Finset.max':Finset.min' Set.Ioi:Set.Iio Set.Ici:Set.Iic
    upperBounds:lowerBounds IsGreatest:IsLeast IsLUB:IsGLB BddAbove:BddBelow IsMax:IsMin IsTop:IsBot
    Maximal:Minimal Codisjoint:Disjoint IsUpperSet:IsLowerSet LE.le:GE.ge LT.lt:GT.gt
    Top:Bot Max:Min SupSet:InfSet OrderTop:OrderBot SemilatticeSup:SemilatticeInf
    NoMaxOrder:NoMinOrder WellFoundedGT:WellFoundedLT
"""
_SELF_DUAL = """
    LE LT Preorder PartialOrder LinearOrder Lattice DistribLattice BoundedOrder CompleteLattice
    CompleteLinearOrder ConditionallyCompleteLattice ConditionallyCompleteLinearOrder Monotone
    Antitone StrictMono StrictAnti MonotoneOn AntitoneOn
"""
_DUALS = {name: name for name in _SELF_DUAL.split()} | {
    one: other
    for pair in _PAIRS.split()
    for one, other in (pair.split(":"), reversed(pair.split(":")))
}
_ORDER = frozenset(["LE", "LT", "Max", "Min", "Top", "Bot", "SupSet", "InfSet"])


class Reversal(Translation):
    attribute = "to_dual"

    def term(self, term: Term) -> Term:
        return term if isinstance(term, Num) else super().term(term)

    def _head(self, key: str, args: Sequence[Term]) -> tuple[str, Sequence[Term]]:
        is_arithmetic = key in ("HPow.hPow", "HSMul.hSMul")
        return (key, args) if is_arithmetic else super()._head(key, args)

    def _twin_name(self, known: Known) -> str | None:
        return _DUALS.get(known.name) or self._environment.dual_name(known.name)

    def _twin(self, known: Known) -> Known | None:
        twin = super()._twin(known)
        if known.name in _DUALS or twin is None:
            return twin
        entries = [each.entry for each in (known, twin) if each.entry is not None]
        is_made = len(entries) == 2 and any(a.twin is b for a, b in (entries, entries[::-1]))
        return twin if is_made else None

    def _is_affected(self, name: str) -> bool:
        if name in CLASSES:
            return bool(CLASSES[name] & _ORDER) or name in _DUALS
        return self._world.known(name).is_class

    def _is_translated(self, type: Term, operation: str | None) -> bool:
        if isinstance(type, Pi | Lam):
            return self._is_translated(type.body, operation)
        if isinstance(type.function if isinstance(type, App) else type, Var):
            return True
        if isinstance(type, Sort) or not spine(type)[1]:
            return False
        raise self._declined(f"meets `{operation}` on a type made by `{spine(type)[0]}`")
