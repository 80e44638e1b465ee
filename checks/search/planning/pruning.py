"""What the hypotheses demand of every part of a list, a finite set or a graph.

If `l.Nodup ∧ l.sum = 9`, then every prefix of `l` has no duplicates and a sum of at most 9. Such
facts are only ever necessary: the hypotheses are still tested.
"""

from __future__ import annotations

from ....spec.terms import NAT, Binder, Forall, Lam, Term, Var, apply, head, spine
from ....spec.traverse import free_variables
from ...logic.comparisons import inequality
from ...logic.connectives import junction
from ...logic.monotonicity import Monotonicity

_HEREDITARY = {
    **dict.fromkeys(("List.Nodup", "List.Pairwise", "List.IsChain"), -1),
    **{f"List.Sorted{order}": -1 for order in ("LE", "LT", "GE", "GT")},
    **dict.fromkeys(("List.Sublist", "List.Subperm", "List.IsPrefix", "HasSubset.Subset"), 1),
    **dict.fromkeys(("Set.Pairwise", "Set.InjOn"), None),
    **{f"SimpleGraph.{name}": 1 for name in ("CliqueFree", "IsAcyclic", "Colorable")},
    "SimpleGraph.IsBipartite": 1,
}
"""Predicates that pass to the parts of the argument at this position; of any, for None."""


class Pruning:
    """Reads conditions on one collection."""

    def __init__(self, collection: Binder) -> None:
        self._name = collection.name
        self._itself = Var(collection.name)
        self._trend = Monotonicity([collection.name])

    def _has(self, term: Term) -> bool:
        return self._name in free_variables(term)

    def _is(self, term: Term) -> bool:
        name, args = spine(term)
        as_set = name == "Coe.coe" and head(args[1]) == "Set" and args[2] == self._itself
        return as_set or term == self._itself

    def of_parts(self, condition: Term) -> Term | None:
        """A consequence that also holds of each prefix or subset, if one is known."""
        weaker = self._weakened(condition)
        return weaker if self._shrinks_well(weaker, True) else None

    def _weakened(self, term: Term) -> Term:
        if isinstance(term, Forall):
            return Forall(term.binder, self._weakened(term.body))
        match spine(term):
            case "Eq", (kind, left, right) if kind == NAT:
                small, large = (left, right) if self._has(left) else (right, left)
                return apply("LE.le", NAT, small, large)
            case "List.Perm", (kind, left, right):
                small, large = (left, right) if self._has(left) else (right, left)
                return apply("List.Subperm", kind, small, large)
            case "SimpleGraph.IsTree", args:
                return apply("SimpleGraph.IsAcyclic", *args)
        return term

    def _shrinks_well(self, term: Term, truth: bool) -> bool:
        """Whether the term keeps this truth value when the collection loses its last item."""
        if not self._has(term):
            return True
        if joined := junction(term, truth):
            return all(self._shrinks_well(*part) for part in joined.parts)
        if isinstance(term, Forall):
            return not self._has(term.binder.type) and self._shrinks_well(term.body, truth)
        if (order := inequality(term, truth)) and order.type == NAT:
            return not self._has(order.right) and self._trend.never_falls(order.left)
        name, args = spine(term)
        holders = [index for index, arg in enumerate(args) if self._has(arg)]
        if len(holders) != 1:
            return False
        (at,) = holders
        if name == "Exists" and isinstance(predicate := args[at], Lam):
            return self._shrinks_well(predicate.body, truth)
        if (name, at) in (("Membership.mem", 2), ("SimpleGraph.Adj", 1)):
            return not truth and self._is(args[at])
        if name in _HEREDITARY and truth and self._is(args[at]):
            position = _HEREDITARY[name]
            return position is None or position % len(args) == at
        return False
