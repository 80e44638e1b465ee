"""Searches that cannot succeed.

No number of cases shows `∃ N, ∀ n ≥ N, p n`, or refutes it: the inner `∀` can only ever be found
false, and the outer `∃` only true. So neither search is started.
"""

from __future__ import annotations

from ....spec.terms import Binder, Forall, Lam, Let, Term
from ...logic.connectives import junction
from .conditions import Reader, is_number
from .derivation import Derivation
from .factors import telling_places
from .periods import one_period
from .primes import telling_primes

MAX_STEPS = 60
"""A larger proposition is simply searched: this only saves time."""


def is_endless(reader: Reader, binder: Binder, body: Term, wanted: bool) -> bool:
    """Whether a search for a value that gives the body this truth value can never be finished."""
    if not is_number(binder.type) or reader.symbols.is_finite(binder.type):
        return False
    if telling_places(reader.symbols, binder, body):
        return False
    if telling_primes(reader.symbols, binder, body, not wanted):
        return False
    bound = Derivation(reader).bound(binder, body, wanted)
    return not (bound and bound.high) and one_period(reader, binder, body) is None


class Prospects:
    """A wrong "no" here loses a decision, and never makes a wrong one."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._steps = MAX_STEPS

    def can_be(self, claim: Term, value: bool) -> bool:
        """Whether an evaluation might give the claim this truth value."""
        self._steps -= 1
        if self._steps < 0 or not self._reader.facts(claim).doubtful:
            return True
        if joined := junction(claim, value):
            return (all if joined.needs_all else any)(self.can_be(*part) for part in joined.parts)
        match claim, self._reader.symbols.spine(claim):
            case Forall(binder, body), _:
                return self._quantified(binder, body, value, False)
            case Let(), _:
                return self.can_be(claim.body, value)
            case _, ("Exists", (_, Lam(binder, body))):
                return self._quantified(binder, body, value, True)
            case _, (None, _) if unfolded := self._reader.simplify.unfold(claim):
                return self.can_be(unfolded, value)
        return True

    def _quantified(self, binder: Binder, body: Term, value: bool, wanted: bool) -> bool:
        if value == wanted:
            return self.can_be(body, value)
        return not is_endless(self._reader, binder, body, wanted)
