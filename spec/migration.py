"""Declarations of an earlier format, brought up to date."""

from __future__ import annotations

from .display import show_term
from .document import Declaration, Finding
from .implied_witness import implied_witness, implied_witness_message
from .traverse import subterms


def from_format_1(declaration: Declaration) -> Declaration:
    """Format 1 left `exists-implies` to be found when the spec was checked. Format 2 stores it."""
    whole = declaration.type if declaration.kind == "theorem" else declaration.value
    for term in subterms(whole) if whole and declaration.origin == "input" else ():
        if implication := implied_witness(term):
            quoted = (f"`{show_term(part)}`" for part in (term, implication.binder.type))
            declaration.findings += (Finding("exists-implies", implied_witness_message(*quoted)),)
            break
    return declaration
