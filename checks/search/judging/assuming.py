"""What a claim comes to under closed hypotheses that cannot be evaluated.

For `(RH : RiemannHypothesis) (n : ℕ) : p n` no case can be shown to meet the hypotheses. The rest
is searched all the same. Whatever happens there, the verdict is `inconclusive`, and says what did.
"""

from __future__ import annotations

from ....spec.document import Declaration
from ....spec.terms import Binder, Term
from ....spec.traverse import free_variables
from ...logic.claims import Claim
from ...logic.connectives import uses_proof
from ...predicates import Program
from ...results import Stop
from ...wording import so_many
from ..cases import apart
from ..problem import Problem
from .describing import describe
from .tally import Example, Tally

TRIAL_SECONDS = 0.2
"""Beside the budget, to see whether a hypothesis can be evaluated after all."""


def assumptions(claim: Claim, program: Program) -> list[Binder]:
    """The closed hypotheses that cannot be evaluated.

    There are none to leave out if the rest holds a proof, which may need them, as `l[i]'h` does.
    """

    def is_unknown(term: Term) -> bool:
        return apart(lambda: program.compile(term).function(), TRIAL_SECONDS) is None

    closed = (b for b in claim.hypotheses if b.role == "proof" and not free_variables(b.type))
    found = [binder for binder in closed if is_unknown(binder.type)]
    return [] if found and uses_proof(without(claim, found).term()) else found


def without(claim: Claim, assumed: list[Binder]) -> Claim:
    return Claim(tuple(b for b in claim.binders if b not in assumed), claim.conclusion)


def conditional(problem: Problem, assumed: list[Binder], statement: Declaration) -> Tally | None:
    """From the search of the rest, if that found anything to tell."""
    tally, _ = describe(problem, statement, replay=True)
    names = (f"`{b.name}`" if b.name != "_" else "a premise" for b in assumed)
    because = f" ({statement.problem.message})" if statement.problem else ""
    opening = f"{' and '.join(names)} cannot be evaluated{because}; granting that,"
    if found := tally.failure or tally.candidate:
        what = f"it fails: {found.reason}" if tally.failure else f"it is in doubt: {found.reason}"
        shown = Example([], found.case, f"{opening} {what}", found.sides)
        return Tally(stopped=Stop.UNDECIDED, candidate=shown)
    if not tally.cases:
        return None
    held = Example([], {}, f"{opening} the rest holds in {so_many(tally.cases, 'case')}")
    return Tally(stopped=Stop.UNDECIDED, unknown=held)
