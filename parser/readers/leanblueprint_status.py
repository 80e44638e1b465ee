"""leanblueprint's rule for an entry's status. LeanArchitect and Verso follow it too."""

from __future__ import annotations

from collections.abc import Sequence

from .model import Entry, fully_proved


def grade(entries: Sequence[Entry]) -> None:
    """A proof can start once all that it uses is stated, proved or not."""
    stated = {entry.label for entry in entries if entry.stated}
    finished = fully_proved(entries, lambda e: bool(e.proved) or e.kind == "definition")
    for entry in entries:
        if entry.in_mathlib:
            entry.status = "mathlib"
        elif entry.kind == "definition" and entry.stated:
            entry.status = "defined"
        elif entry.proved:
            entry.status = "fully_proved" if entry.label in finished else "proved"
        elif entry.stated:
            ready = entry.has_proof and stated.issuperset(entry.uses)
            entry.status = "can_prove" if ready else "stated"
        elif entry.not_ready:
            entry.status = "not_ready"
        else:
            entry.status = "can_state" if stated.issuperset(entry.statement_uses) else "planned"
