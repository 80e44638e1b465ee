"""Edits to a statement's text, and the text of its terms."""

from __future__ import annotations

from dataclasses import dataclass
from difflib import unified_diff
from enum import Enum, auto

from ...checks.logic.connectives import uses_proof
from ...spec.document import Declaration
from ...spec.terms import App, Num, Span, Term, Var


class Kind(Enum):
    REWORDING = auto()
    """It writes what was plainly meant: a bracket, a cast, the end of a range."""
    GUARD = auto()
    """It assumes more, and so leaves the counterexample out."""
    ADJUSTMENT = auto()
    """It changes a constant or a relation, which may only happen to work."""


@dataclass(frozen=True)
class Edit:
    description: str
    text: str
    """The whole statement, edited."""
    kind: Kind = Kind.REWORDING


def has_proofs(statement: Declaration) -> bool:
    """Whether a term holds a proof, as `⟨k, h⟩` and `l[i]` do. A change may break it unseen."""
    return statement.type is not None and uses_proof(statement.type)


def span_of(term: Term) -> Span | None:
    return term.span if isinstance(term, App | Num) else None


def text_of(statement: Declaration, term: Term) -> str | None:
    if isinstance(term, Var):
        return term.name
    span = span_of(term)
    return span and statement.text[slice(*span)]


def spliced(text: str, span: Span, new: str) -> str:
    return text[: span[0]] + new + text[span[1] :]


def diff(statement: Declaration, text: str) -> str:
    """A unified diff whose line numbers are those of the file. It leaves out the proof."""
    before = [""] * (statement.line - 1)
    old, new = ([*before, *each.split("\n")] for each in (statement.text, text))
    return (
        "\n".join(unified_diff(old, new, statement.file, statement.file, n=0, lineterm="")) + "\n"
    )
