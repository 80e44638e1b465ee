"""From refuted results to certificates."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ...checks import Options, Results
from ...checks.search import search
from ...library.values import Undecided, Unsupported
from ...library.work import OutOfWork, Work
from ...parser.syntax.headers import NotLean
from ...spec.document import Declaration, Spec
from .assembly import Proof, lean_file
from .errors import NoCertificate
from .proofs import refutation
from .statements import closed_proposition

PATIENCE = 4
"""The counterexample is sought again, for its values, with this many budgets."""
PROOF_SECONDS = 30.0


@dataclass
class Certificate:
    """Only `judge`, which asks Lean, makes one `accepted`."""

    statement: Declaration
    standing: Literal["missing", "unchecked", "accepted", "rejected"] = "missing"
    why: str = ""
    proof: Proof | None = None
    text: str = ""


def certify(spec: Spec, results: Results, options: Options) -> list[Certificate]:
    """One for each refuted statement."""
    refuted = (result for result in results.statements() if result.verdict == "refuted")
    return [_certificate(spec, spec.by_key[result.key], options) for result in refuted]


def combined_text(spec: Spec, certificates: Sequence[Certificate]) -> str | None:
    """One Lean file with every proof, or None if their declarations cannot share one."""
    try:
        return lean_file(spec, [each.proof for each in certificates if each.proof])
    except NoCertificate:
        return None


def _certificate(spec: Spec, statement: Declaration, options: Options) -> Certificate:
    assert statement.type is not None
    used = Spec(spec.closure([statement.key]))
    budget = (statement.budget or options.budget) * PATIENCE
    try:
        outcome = search(used, statement, replace(options, budget=budget))
        if outcome.result.verdict != "refuted" or outcome.case is None:
            raise NoCertificate("its counterexample was not found again")
        with Work.of_seconds(PROOF_SECONDS):
            script = refutation(used, statement.type, outcome.case)
        proof = Proof(statement, closed_proposition(statement), script)
        return Certificate(statement, "unchecked", proof=proof, text=lean_file(spec, [proof]))
    except (NoCertificate, NotLean, Undecided, Unsupported) as error:
        return Certificate(statement, why=str(error))
    except (OutOfWork, MemoryError, RecursionError):
        return Certificate(statement, why="writing its proof ran out of time or memory")
