"""Searches that cannot succeed: no number of cases shows `∃ N, ∀ n ≥ N, …`, or refutes it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....spec.terms import Binder, Forall, Lam, Let, Term
from .factors import telling_places
from .periods import one_period

if TYPE_CHECKING:
    from ...predicates.linker import Linker

MAX_STEPS = 60

_ENDLESS = ("Nat", "Int", "PNat", "Rat", "Real")


def is_endless(linker: Linker, binder: Binder, body: Term, wanted: bool) -> bool:
    """Whether a search for a value that gives the body this truth value can never be finished."""
    if linker.symbols.spine(binder.type)[0] not in _ENDLESS:
        return False
    if telling_places(linker.symbols, binder, body):
        return False
    bound = linker.bound(binder, body, wanted)
    return not (bound and bound.high) and one_period(linker.reader(), binder, body) is None


class Prospects:
    """A wrong "no" here loses a decision, and never makes a wrong one."""

    def __init__(self, linker: Linker) -> None:
        self._linker = linker
        self._steps = MAX_STEPS

    def can_be(self, claim: Term, value: bool) -> bool:
        """Whether an evaluation might give the claim this truth value."""
        self._steps -= 1
        if self._steps < 0 or not self._linker.facts(claim).doubtful:
            return True
        match claim, self._linker.symbols.spine(claim):
            case Forall(binder, body), _ if binder.role == "proof":
                return self._joined(value, (binder.type, not value), (body, value))
            case Forall(binder, body), _:
                return self._quantified(binder, body, value, False)
            case Let(), _:
                return self.can_be(claim.body, value)
            case _, ("Exists", (_, Lam(binder, body))):
                return self._quantified(binder, body, value, True)
            case _, ("Not", (inner,)):
                return self.can_be(inner, not value)
            case _, ("And" | "Or" as name, (a, b)):
                return self._joined(value == (name == "Or"), (a, value), (b, value))
            case _, (None, _) if unfolded := self._linker.simplify.unfold(claim):
                return self.can_be(unfolded, value)
        return True

    def _joined(self, one_suffices: bool, *parts: tuple[Term, bool]) -> bool:
        return (any if one_suffices else all)(self.can_be(*part) for part in parts)

    def _quantified(self, binder: Binder, body: Term, value: bool, wanted: bool) -> bool:
        if value == wanted:
            return self.can_be(body, value)
        return not is_endless(self._linker, binder, body, wanted)
