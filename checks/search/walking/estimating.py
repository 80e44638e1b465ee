"""Numerical evidence on an undecided conclusion, at a case that meets the hypotheses.

`∫ x in 0..1, log (1 + x) / (1 + x ^ 2) = π * log 2 / 8` is true, so no ball can separate its sides.
They agree to 15 digits, and the case passes with those digits. Had a converged estimate disagreed,
the case would be a `Mismatch`: shown, and never a refutation. Hypotheses get no such help.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from ....library.analysis.numerics import Comparison, Unsettled, compare
from ....library.traits import traits_of
from ....library.values import Undecided, Value
from ....spec.terms import Forall, Term, head, spine
from ...logic.analysis import is_analytic
from ...logic.comparisons import COMPARISONS, Relation, comparison
from ..cases import UNKNOWN, Evaluator
from ..events import Mismatch
from ..generators.pointwise import Env

_SIGNS = {Relation.AT_MOST: (-1, 0), Relation.LESS: (-1,), Relation.UNEQUAL: (-1, 1)}
"""The signs of the left side less the right for which each holds."""
_CONNECTIVES = ("And", "Or", "Not", "Iff")


class Opinion(NamedTuple):
    holds: bool
    digits: int | None = None
    """None where it is certain."""
    sides: Comparison | None = None
    is_agreement: bool = False
    """Whether it rests on two values that agree, which says nothing for their being different."""


class Estimator:
    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluate = evaluator.evaluate
        self._plan = evaluator.plan
        self._unfolded: dict[Term, Term] = {}

    @cached_property
    def applies(self) -> bool:
        return is_analytic(self._plan.reduced.conclusion, self._plan.program.spec)

    def digits(self, env: Env) -> int | None:
        """To how many digits the conclusion holds. Raises `Mismatch` if it seems not to."""
        found = self._opinion(self._plan.reduced.conclusion, env)
        if found is None or found.sides is None:
            return None
        if not found.holds:
            values = f"{found.sides.left} against {found.sides.right}"
            raise Mismatch(f"A numerical value disagrees with the statement: {values}.")
        return found.digits

    def _opinion(self, term: Term, env: Env) -> Opinion | None:
        if term not in self._unfolded:
            wanted = (*_CONNECTIVES, *COMPARISONS, "∀")
            self._unfolded[term] = self._plan.unfolder.to(term, *wanted) or term
        term = self._unfolded[term]
        try:
            return self._of_form(term, env)
        except Unsettled as error:
            is_own = error.constant == head(term) and error.sides is not None
            return _equal(error.sides()) if is_own and error.sides else None
        except UNKNOWN:
            return None

    def _of_form(self, term: Term, env: Env) -> Opinion | None:
        name, args = spine(term)
        if isinstance(term, Forall) and term.binder.role == "proof":
            is_met = self._evaluate(term.binder.type, env)
            return self._opinion(term.body, env) if is_met else Opinion(True)
        if name in _CONNECTIVES:
            return _joined(name, [self._opinion(arg, env) for arg in args])
        found = comparison(term)
        traits = traits_of(found and found.type)
        if not (
            found and traits.continuum and (traits.ordered or found.relation is Relation.EQUAL)
        ):
            return Opinion(bool(self._evaluate(term, env)))
        left, right = (self._evaluate(side, env) for side in args[1:])
        if found.relation is Relation.EQUAL:
            return _equal([(left, right)] if traits.ordered else zip(left, right, strict=True))
        # The sides stay as they are written, which is how a mismatch shows them.
        turn = 1 if found.left is args[1] else -1
        return _ordered(left, right, [turn * sign for sign in _SIGNS[found.relation]])


def _ordered(left: Value, right: Value, signs: Collection[int]) -> Opinion | None:
    try:
        return Opinion((left > right) - (left < right) in signs)
    except Undecided:
        found = compare(left, right)
    if found is None or (found.sign == 0 and 0 not in signs):
        return None
    return Opinion(found.sign in signs, found.digits, found, found.sign == 0)


def _equal(pairs: Iterable[tuple[Value, Value]]) -> Opinion | None:
    opinions: list[Opinion | None] = []
    try:
        for left, right in pairs:
            try:
                opinions.append(Opinion(left == right))
            except Undecided:
                found = compare(left, right)
                agrees = found is not None and found.sign == 0
                opinions.append(found and Opinion(agrees, found.digits, found, agrees))
    except UNKNOWN:
        return None
    return _joined("And", opinions) if opinions else None


def _joined(name: str, parts: list[Opinion | None]) -> Opinion | None:
    known = [part for part in parts if part is not None]
    if name in ("And", "Or"):
        deciding = [part for part in known if part.holds == (name == "Or")]
        if deciding:
            return max(deciding, key=_strength)
    if len(known) < len(parts):
        return None
    weakest = min(known, key=_strength)
    if name in ("And", "Or"):
        return weakest._replace(is_agreement=any(part.is_agreement for part in known))
    holds = not known[0].holds if name == "Not" else known[0].holds == known[1].holds
    return None if not holds and weakest.is_agreement else weakest._replace(holds=holds)


def _strength(opinion: Opinion) -> float:
    return float("inf") if opinion.digits is None else opinion.digits
