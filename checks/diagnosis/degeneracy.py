"""Hypotheses that only degenerate cases meet, such as `n = 0` or the empty list."""

from __future__ import annotations

from ...library.values import Undecided, Unsupported
from ...spec.document import Finding
from ...spec.terms import Num, Term, Var, spine
from ...spec.traverse import subterms
from ..results import Result
from ..search import Case, Shape

_DEGENERATE = {
    **dict.fromkeys(("Nat", "Int", "Rat", "Real"), (0, "0")),
    "List": ((), "[]"),
    "Finset": (frozenset(), "∅"),
}
MIN_REACH = 2
"""A search that got no further than this says nothing about larger cases."""


class Variety:
    """Observes the cases that pass, for variables that never leave their degenerate value."""

    def __init__(self) -> None:
        self._stuck: dict[str, tuple[object, str]] = {}
        self._claim: object = None
        self._seen: set[str] = set()

    def __call__(self, case: Case) -> None:
        if case.claim is not self._claim:
            self._claim = case.claim
            for variable in case.claim.variables:
                degenerate = _DEGENERATE.get(spine(variable.type)[0] or "")
                if degenerate and variable.name not in self._seen:
                    self._stuck[variable.name] = degenerate
                self._seen.add(variable.name)
        for name in [*self._stuck] if self._stuck else ():
            try:
                varies = name in case.names and case.value(name) != self._stuck[name][0]
            except (Undecided, Unsupported):
                varies = True
            if varies:
                del self._stuck[name]

    def findings(self, shape: Shape, result: Result) -> list[Finding]:
        """Minor where the statement itself says that the variable is so small."""
        reach = max(result.size or 0, *result.complete.values(), 0)
        if not self._stuck or (reach < MIN_REACH and not result.exhaustive):
            return []
        terms = [t for c in shape.claims for t in (c.conclusion, *(h.type for h in c.hypotheses))]
        conclusions = [part for claim in shape.claims for part in subterms(claim.conclusion)]
        meant = all(
            any(_pins(term, name) for term in terms)
            or any(_equates(part, name) for part in conclusions)
            for name in self._stuck
        )
        values = ", ".join(f"{name} = {text}" for name, (_, text) in self._stuck.items())
        message = f"the only cases found that meet the hypotheses have {values}"
        return [Finding("degenerate", message, minor=meant)]


def _equates(term: Term, name: str) -> bool:
    relation, args = spine(term)
    return relation == "Eq" and Var(name) in args[1:]


def _pins(term: Term, name: str) -> bool:
    """Whether the term gives the variable a value, or a numeral as an upper bound."""
    match spine(term):
        case ("LT.lt" | "LE.le", (_, small, Num())) | ("GT.gt" | "GE.ge", (_, Num(), small)):
            return small == Var(name)
    return _equates(term, name)
