"""Edits to a statement's text, and the text of its terms."""

from __future__ import annotations

from dataclasses import dataclass
from difflib import unified_diff

from ...spec.document import Declaration
from ...spec.terms import App, Num, Span, Term, Var


@dataclass(frozen=True)
class Edit:
    description: str
    text: str
    """The whole statement, edited."""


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
