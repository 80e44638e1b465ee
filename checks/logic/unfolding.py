"""Looking through definitions at the logical form of a proposition."""

from __future__ import annotations

from collections.abc import Callable, Collection

from ...spec.document import Spec
from ...spec.terms import PROP, App, Binder, Forall, Lam, Let, Term, Var, apply, spine
from ...spec.traverse import beta, free_variables, fresh_name, substitute

MAX_UNFOLDINGS = 12
"""Definitions are followed this deep, which also ends any cycle among them."""


class Unfolder:
    """Unfolds a spec's definitions, except recursive ones and those that are `opaque`."""

    def __init__(self, spec: Spec, opaque: Collection[str] = ()) -> None:
        self._spec = spec
        self._opaque = opaque

    def step(self, term: Term) -> Term | None:
        """The same term with its head unfolded once, if that can be done."""
        if isinstance(term, Let):
            return substitute(term.body, {term.binder.name: term.value})
        if isinstance(term, App) and isinstance(term.function, Lam):
            return beta(term.function, term.args)
        match spine(term):
            case "Membership.mem", (_, kind, members, item) if spine(kind)[0] == "Set":
                builder = self.until(members, lambda found: spine(found)[0] == "setOf")
                return builder and beta(spine(builder)[1][1], [item])
            case "HasSubset.Subset", (kind, small, large) if spine(kind)[0] == "Set":
                element = spine(kind)[1][0]
                item = Var(fresh_name("x", free_variables(term)))
                inside = apply("Membership.mem", element, kind, small, item)
                outside = apply("Membership.mem", element, kind, large, item)
                return Forall(Binder(item.name, element), implies(inside, outside))
            case name, args if name is not None and name not in self._opaque:
                found = self._spec.by_key.get(name)
                if found and found.value and not found.problem and name not in found.uses:
                    return beta(found.value, args)
        return None

    def until(self, term: Term, wanted: Callable[[Term], bool]) -> Term | None:
        """The first unfolding, from the term itself on, that has the wanted form."""
        current: Term | None = term
        for _ in range(MAX_UNFOLDINGS):
            if current is None or wanted(current):
                return current
            current = self.step(current)
        return None

    def to(self, term: Term, *heads: str) -> Term | None:
        """The first unfolding with one of these constants, or `∀`, at its head."""
        return self.until(term, lambda found: head(found) in heads)


def head(term: Term) -> str | None:
    return "∀" if isinstance(term, Forall) else spine(term)[0]


def implies(premise: Term, conclusion: Term) -> Term:
    return Forall(Binder("_", premise, "proof"), conclusion)


def negation(term: Term) -> Term:
    name, args = spine(term)
    return args[0] if name == "Not" else apply("Not", term)


def conjunction(terms: list[Term]) -> Term:
    if not terms:
        return apply("True")
    return terms[0] if len(terms) == 1 else apply("And", terms[0], conjunction(terms[1:]))


def conjuncts(term: Term) -> list[Term]:
    name, args = spine(term)
    return [part for arg in args for part in conjuncts(arg)] if name == "And" else [term]


def equation(term: Term) -> tuple[Term, Term, Term] | None:
    """The type and both sides of `=`, or of `↔`, which is equality of propositions."""
    match spine(term):
        case "Eq", (kind, left, right):
            return kind, left, right
        case "Iff", (left, right):
            return PROP, left, right
    return None


def open_binder(binder: Binder, body: Term, taken: Collection[str]) -> tuple[Binder, Term]:
    """The binder under a name that is not taken, and its body to match."""
    name = fresh_name("x" if binder.name == "_" else binder.name, taken)
    if name == binder.name:
        return binder, body
    name = fresh_name(name, {*taken, *free_variables(body)})
    renamed = Binder(name, binder.type, binder.role, binder.brackets, binder.span)
    return renamed, substitute(body, {binder.name: Var(name)})


def open_exists(term: Term, taken: Collection[str]) -> tuple[Binder, Term]:
    """The variable and body of an `∃`. Over a proposition, the binder is a proof."""
    kind, predicate = spine(term)[1]
    if not isinstance(predicate, Lam):
        name = fresh_name("x", {*taken, *free_variables(predicate)})
        return Binder(name, kind), apply(predicate, Var(name))
    if predicate.binder.role in ("proof", "instance"):
        return predicate.binder, predicate.body
    return open_binder(predicate.binder, predicate.body, taken)
