"""The one unfolder: it looks through definitions at the form of a term."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace

from ...spec.document import Spec
from ...spec.terms import (
    App,
    Binder,
    Forall,
    Lam,
    Let,
    Num,
    Pi,
    Term,
    Var,
    apply,
    head,
    spine,
)
from ...spec.traverse import beta, free_variables, fresh_name, map_children, substitute
from .callgraph import CallGraph
from .connectives import implies

MAX_UNFOLDINGS = 12
"""Definitions are followed this deep. A form that lies deeper is rare, and is tested whole."""


class Unfolder:
    """Unfolds a spec's definitions, except recursive ones and those that are `opaque`."""

    def __init__(self, spec: Spec, opaque: Collection[str] = ()) -> None:
        self.spec = spec
        self.graph = CallGraph(spec, opaque)
        self._values: dict[str, Term] = {}

    def call(self, term: Term) -> Term | None:
        """A call to a definition, replaced by its value."""
        name, args = spine(term)
        value = self.graph.body(name)
        if name is None or value is None or self.graph.is_recursive(name):
            return None
        if name not in self._values:
            self._values[name] = _without_spans(value)
        return beta(self._values[name], args)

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
            case _:
                return self.call(term)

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
        return self.until(
            term, lambda found: ("∀" if isinstance(found, Forall) else head(found)) in heads
        )

    def arrow(self, type: Term) -> Pi | None:
        """The type as a function type, if it is one."""
        found = self.until(type, lambda found: isinstance(found, Pi))
        return found if isinstance(found, Pi) else None


def _without_spans(term: Term) -> Term:
    """Spans point into one declaration's text, and would mislead in another."""
    term = map_children(term, _without_spans)
    return replace(term, span=None) if isinstance(term, App | Num) else term
