"""Ways of writing a proposition that both diagnosis and repairs look for."""

from __future__ import annotations

from .terms import NAT, App, Forall, Lam, Num, Term, Var, spine
from .traverse import free_variables


def lower_bound(term: Term) -> tuple[str, int] | None:
    """The variable and its least value, if the term bounds a natural number by a numeral."""
    match spine(term):
        case ("LE.le" | "LT.lt" as relation, (kind, Num(int(bound)), Var(name))) | (
            "GE.ge" | "GT.gt" as relation,
            (kind, Var(name), Num(int(bound))),
        ) if kind == NAT:
            return name, bound + (relation in ("LT.lt", "GT.gt"))
    return None


def implied_witness(term: Term) -> Forall | None:
    """The implication, if the term is `∃ x, P x → Q`, with any number of variables."""
    names = set()
    while isinstance(term, App) and spine(term)[0] == "Exists":
        function = term.args[-1]
        if not isinstance(function, Lam):
            break
        names.add(function.binder.name)
        term = function.body
    if isinstance(term, Forall) and term.binder.role == "proof":
        return term if names & free_variables(term.binder.type) else None
    return None
