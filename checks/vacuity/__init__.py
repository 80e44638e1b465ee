"""Proofs that a claim's hypotheses have no case. A search that finds none is no such proof."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ...library.work import Work
from ...spec.terms import Binder
from ..logic.claims import Claim
from ..logic.connectives import Signed, uses_proof
from ..logic.unfolding import Unfolder
from ..smt.proving import contradictory
from .residues import clashing_modulus

RESIDUE_SHARE, PROOF_SHARE = 0.15, 0.6
"""Of the work. What is left finds out which of the hypotheses the proof needs."""


@dataclass(frozen=True)
class Emptiness:
    hypotheses: tuple[Binder, ...]
    """Those that already clash. None are needed if a variable's type is empty."""
    basis: str
    """How it was shown, in a few words."""


def why_empty(claim: Claim, unfolder: Unfolder, work: Work) -> Emptiness | None:
    """None says nothing: there may be a case, or a proof that is out of reach."""

    def by_residues(hypotheses: Sequence[Binder], units: float) -> str | None:
        facts = [Signed(hypothesis.type) for hypothesis in hypotheses]
        modulus = Work(units).attempt(partial(clashing_modulus, claim.variables, facts, unfolder))
        return f"by residues modulo {modulus}" if modulus else None

    def by_solver(hypotheses: Sequence[Binder], units: float) -> str | None:
        facts = [Signed(hypothesis.type) for hypothesis in hypotheses]
        return "by Z3" if contradictory(claim.variables, facts, unfolder, int(units)) else None

    for prove, share in ((by_residues, RESIDUE_SHARE), (by_solver, PROOF_SHARE)):
        needed = list(claim.hypotheses)
        if basis := work.attempt(partial(prove, needed, work.units * share)):
            for hypothesis in claim.hypotheses:
                rest = [other for other in needed if other is not hypothesis]
                may_go = not any(uses_proof(other.type) for other in rest)
                if may_go and work.attempt(partial(prove, rest, work.left / len(needed))):
                    needed = rest
            return Emptiness(tuple(needed), basis)
    return None
