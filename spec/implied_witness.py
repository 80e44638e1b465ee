"""The slip `∃ x, P x → Q`, which the parser reports, a repair mends and format 1 did not store."""

from __future__ import annotations

from .terms import App, Forall, Lam, Term, spine
from .traverse import free_variables


def implied_witness(term: Term) -> Forall | None:
    """The implication, if the term is `∃ x, P x → Q`, with any number of variables."""
    names: set[str] = set()
    while isinstance(term, App) and spine(term)[0] == "Exists":
        function = term.args[-1]
        if not isinstance(function, Lam):
            break
        names.add(function.binder.name)
        term = function.body
    if isinstance(term, Forall) and term.binder.role == "proof":
        return term if names & free_variables(term.binder.type) else None
    return None


def implied_witness_message(whole: str, premise: str) -> str:
    return f"{whole} holds for any value that fails {premise}; was `∧` meant, not `→`?"
