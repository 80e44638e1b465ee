"""Whether a term speaks of limits, sums, derivatives or integrals."""

from __future__ import annotations

from ...library.sources import SYMBOLIC
from ...spec.document import Spec
from ...spec.terms import App, Binder, Const, Forall, Lam, Term, head, spine
from ...spec.traverse import constants, subterms


def is_analytic(term: Term, spec: Spec) -> bool:
    """Itself, or through a definition."""
    named = constants(term)
    used = spec.closure(sorted(named & spec.by_key.keys()))
    values = [found.value for found in used if found.value]
    if not SYMBOLIC.isdisjoint(named.union(*map(constants, values)) - spec.by_key.keys()):
        return True
    return any(_is_written_limit(part) for each in (term, *values) for part in subterms(each))


def _is_written_limit(term: Term) -> bool:
    """Whether it begins as `∀ ε > 0, ∃ δ, ∀ x, …` does."""
    match term:
        case Forall(Binder(type=Const("Real")), Forall(_, App(Const("Exists"), (_, Lam(_, body))))):
            return isinstance(spine(body)[1][1] if head(body) == "And" else body, Forall)
        case _:
            return False
