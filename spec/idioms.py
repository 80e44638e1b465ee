"""Ways of writing that several stages look for."""

from __future__ import annotations

import re

from .terms import App, Forall, Lam, Term, spine
from .traverse import free_variables

NUMBER_LIST = re.compile(r"(?<![\w.,^{(\[])(?:[-−]?[0-9]{1,30},\s+){3,}[-−]?[0-9]{1,30}(?![\w^!])")
"""Four or more integers in prose, as in `1, 1, 2, 5`, but no tuple or set."""


def listed_in(prose: str) -> str:
    """The one list of numbers in some prose, with the words just before it; or nothing."""
    found = list(NUMBER_LIST.finditer(prose))
    return prose[max(found[0].start() - 40, 0) : found[0].end()] if len(found) == 1 else ""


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
