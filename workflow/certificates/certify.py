"""From refuted results to certificates."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from ...checks import Results
from ...library.values import Undecided, Unsupported
from ...library.work import Work
from ...parser.syntax.headers import NotLean
from ...spec.document import Declaration, Spec
from .assembly import Proof, lean_file
from .errors import NoCertificate
from .proofs import refutation
from .statements import closed_proposition

PROOF_SECONDS = 30.0
"""Of work, for one certificate: time for a few witnesses beyond those of the counterexample."""


@dataclass
class Certificate:
    """Only `judge`, which asks Lean, makes one `accepted`."""

    statement: Declaration
    standing: Literal["missing", "unchecked", "accepted", "rejected"] = "missing"
    why: str = ""
    proof: Proof | None = None
    text: str = ""


def certify(spec: Spec, results: Results) -> list[Certificate]:
    """One for each refuted statement."""
    refuted = (result for result in results.statements() if result.verdict == "refuted")
    return [_certificate(spec, spec.by_key[result.key], result.witness) for result in refuted]


def combined_text(spec: Spec, certificates: Sequence[Certificate]) -> str | None:
    """One Lean file with every proof, or None if their declarations cannot share one."""
    try:
        return lean_file(spec, [each.proof for each in certificates if each.proof])
    except NoCertificate:
        return None


def _certificate(spec: Spec, statement: Declaration, witness: Mapping[str, str]) -> Certificate:
    assert statement.type is not None
    write = partial(refutation, Spec(spec.closure([statement.key])), statement.type, witness)
    try:
        if (script := Work.of_seconds(PROOF_SECONDS).attempt(write)) is None:
            raise NoCertificate("writing its proof took too much work")
        proof = Proof(statement, closed_proposition(statement), script)
        return Certificate(statement, "unchecked", proof=proof, text=lean_file(spec, [proof]))
    except (NoCertificate, NotLean, Undecided, Unsupported) as error:
        return Certificate(statement, why=str(error))
    except (MemoryError, RecursionError):
        return Certificate(statement, why="writing its proof ran out of memory")
