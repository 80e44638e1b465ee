"""What the hypotheses demand of every part of a list, a finite set or a graph.

If `l.Nodup ∧ l.sum = 9`, then every prefix of `l` has no duplicates and a sum of at most 9, and
each item is at most 9. Such facts are only ever necessary: the hypotheses are still tested.
"""

from __future__ import annotations

from collections.abc import Iterator

from ....spec.terms import NAT, App, Binder, Forall, Lam, Term, Var, apply, head, spine
from ....spec.traverse import free_variables, map_children, substitute

_HEREDITARY = {
    **dict.fromkeys(("List.Nodup", "List.Pairwise", "List.IsChain"), -1),
    **{f"List.Sorted{order}": -1 for order in ("LE", "LT", "GE", "GT")},
    **dict.fromkeys(("List.Sublist", "List.Subperm", "List.IsPrefix", "HasSubset.Subset"), 1),
    **dict.fromkeys(("Set.Pairwise", "Set.InjOn"), None),
    **{f"SimpleGraph.{name}": 1 for name in ("CliqueFree", "IsAcyclic", "Colorable")},
    "SimpleGraph.IsBipartite": 1,
}
"""Predicates that pass to the parts of the argument at this position; of any, for None."""

_GROWING = {
    *("List.length", "List.count", "Finset.card", "SimpleGraph.degree", "SimpleGraph.maxDegree"),
    *("SimpleGraph.edgeFinset", "SimpleGraph.neighborFinset", "Finset.filter", "List.filter"),
}
"""Functions whose value can only grow with the collection."""

_SIZES = ("List.length", "Finset.card")


class Pruning:
    """Reads conditions on one collection."""

    def __init__(self, collection: Binder) -> None:
        self._name = collection.name
        self._itself = Var(collection.name)
        self._type = collection.type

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
        if isinstance(term, Forall):
            kind, is_premise = term.binder.type, term.binder.role == "proof"
            outer = self._shrinks_well(kind, not truth) if is_premise else not self._has(kind)
            return outer and self._shrinks_well(term.body, truth)
        name, args = spine(term)
        holders = [index for index, arg in enumerate(args) if self._has(arg)]
        if name in ("And", "Or", "Not"):
            return all(self._shrinks_well(arg, truth != (name == "Not")) for arg in args)
        if len(holders) != 1:
            return False
        (at,) = holders
        if name == "Exists" and isinstance(predicate := args[at], Lam):
            return self._shrinks_well(predicate.body, truth)
        if name in ("LE.le", "LT.lt", "GE.ge", "GT.gt") and args[0] == NAT:
            is_smaller_side = (at == 1) == (name in ("LE.le", "LT.lt"))
            return is_smaller_side == truth and self._grows(args[at])
        if (name, at) in (("Membership.mem", 2), ("SimpleGraph.Adj", 1)):
            return not truth and self._is(args[at])
        if name in _HEREDITARY and truth and self._is(args[at]):
            position = _HEREDITARY[name]
            return position is None or position % len(args) == at
        return False

    def _grows(self, term: Term) -> bool:
        if term == self._itself or not self._has(term):
            return True
        name, args = spine(term)
        if name in ("Add.add", "Mul.mul") and args[0] == NAT:
            return all(map(self._grows, args[1:]))
        if name == "List.sum":
            return args == (NAT, self._itself)
        if name == "Finset.sum":
            return args[1:3] == (NAT, self._itself) and not self._has(args[3])
        others = [arg for arg in args if self._has(arg)]
        return name in _GROWING and len(others) == 1 and self._grows(others[0])

    def of_length(self, condition: Term, length: Var) -> Term | None:
        """The condition as one on the length, if it speaks of the collection in no other way."""

        def change(term: Term) -> Term:
            if head(term) in _SIZES and spine(term)[1][-1:] == (self._itself,):
                return length
            return map_children(term, change) if isinstance(term, App) else term

        changed = change(condition)
        return None if self._has(changed) else changed

    def of_items(self, condition: Term, item: Binder) -> Iterator[Term]:
        """What the condition says about each item."""
        each = Var(item.name)
        match condition:
            case Forall(
                Binder(name, role="data"), Forall(Binder(type=premise, role="proof"), body)
            ):
                member = apply("Membership.mem", item.type, self._type, self._itself, Var(name))
                if premise == member and not self._has(body):
                    yield substitute(body, {name: each})
        match spine(self._weakened(condition)):
            case (("List.Subperm" | "List.Sublist" | "HasSubset.Subset"), (_, small, large)):
                if small == self._itself and not self._has(large):
                    yield apply("Membership.mem", item.type, self._type, large, each)
            case "LE.le", (_, total, bound) if not self._has(bound):
                if total == apply("List.sum", NAT, self._itself):
                    yield apply("LE.le", NAT, each, bound)
