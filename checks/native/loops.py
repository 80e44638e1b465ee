"""Which terms hold a loop, judged from their text alone."""

from __future__ import annotations

from ...spec.document import Spec
from ...spec.terms import Const, Forall, Term
from ...spec.traverse import constants, subterms
from ..logic.callgraph import CallGraph

LOOPS = frozenset(
    """Exists ExistsUnique Nat.card Fintype.card Set.ncard Finset.card Finset.Nonempty Finset.sum
    Finset.prod Finset.sup Finset.sup' Finset.inf' Finset.max' Finset.min' Multiset.card
    Multiset.sum Multiset.prod Multiset.count List.sum List.prod List.all List.any List.count
    List.countP List.length List.foldl List.foldr List.Nodup Fin.foldl Nat.fold Nat.iterate Nat.all
    Nat.any Nat.count Nat.find Nat.findGreatest InfSet.sInf SupSet.sSup""".split()  # noqa: SIM905
)
"""Constants that run through a collection or a range, and give one value."""
BUILT_SETS = {"Finset.filter": 0, "Finset.image": 1, "Finset.biUnion": 1}
"""Constants that build a set by a loop, each with the position of its members' type."""


def is_quantifier(term: Term) -> bool:
    return isinstance(term, Forall) and term.binder.role == "data"


class Loops:
    def __init__(self, spec: Spec) -> None:
        self.graph = CallGraph(spec)
        self._found: dict[str, bool] = {}

    def reaches(self, key: str, other: str) -> bool:
        """Whether a definition is the other one, or uses it."""
        return other in self.graph.reached([key])

    def in_term(self, term: Term, around: str) -> bool:
        """Whether a quantifier in the term has the named definition in its body."""
        return any(is_quantifier(t) and Const(around) in subterms(t) for t in subterms(term))

    def in_definition(self, key: str) -> bool:
        """Whether a definition, or one that it uses, is recursive or has a loop."""
        if key not in self._found:
            self._found[key] = any(map(self._has_own, self.graph.reached([key])))
        return self._found[key]

    def _has_own(self, key: str) -> bool:
        value = self.graph.body(key)
        if value is None:
            return False
        if self.graph.is_recursive(key) or constants(value) & {*LOOPS, *BUILT_SETS}:
            return True
        return any(map(is_quantifier, subterms(value)))
