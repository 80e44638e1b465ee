"""A value's core term as text that Lean accepts. It needs no Mathlib where the type needs none."""

from __future__ import annotations

from ...checks.logic.written import as_written
from ...spec.display import show_term
from ...spec.document import Spec
from ...spec.terms import INT, NAT, PROOF, RAT, Const, Term, Var
from ...spec.traverse import map_children


def lean_text(spec: Spec, term: Term) -> str:
    """For a place where Lean knows the type. Each proof is left to the certificate's tactic."""
    return show_term(_for_core(as_written(spec, term)))


def _for_core(term: Term) -> Term:
    """Spells ℕ, ℤ, ℚ and proofs without Mathlib. A `Var` is shown as it is, so it holds text."""
    if term == PROOF:
        return Var("(by evaluate)")
    if isinstance(term, Const) and term in (NAT, INT, RAT):
        return Var(term.name)
    return map_children(term, _for_core)
