"""Whether a term speaks of limits, sums, derivatives or integrals."""

from __future__ import annotations

from ...library.sources import SYMBOLIC
from ...spec.document import Spec
from ...spec.terms import Term
from ...spec.traverse import constants


def is_analytic(term: Term, spec: Spec) -> bool:
    """Itself, or through a definition."""
    named = constants(term)
    used = spec.closure(sorted(named & spec.by_key.keys()))
    named = named.union(*(constants(found.value) for found in used if found.value))
    return not SYMBOLIC.isdisjoint(named - spec.by_key.keys())
