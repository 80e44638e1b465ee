"""Autoform's statuses: their labels on a page, and the rule that assigns them."""

from __future__ import annotations

from collections.abc import Sequence

from ...spec.kinds import DEFINITION_KINDS
from .model import Entry, fully_proved

_KEYS = {
    "in mathlib": "mathlib",
    "conditionally proved": "conditional",
    "ready to prove": "can_prove",
    "statement formalized": "stated",
    "ready to state": "can_state",
}
STATUS_KEYS = (
    *("mathlib", "fully_proved", "conditional", "defined", "proved"),
    *("can_prove", "stated", "not_ready", "can_state", "planned"),
)


def status_key(label: str) -> str:
    """`can_prove` for `ready to prove`. An unknown label is kept, spelt as a key."""
    words = label.lower().split()
    return _KEYS.get(" ".join(words), "_".join(words))


def grade(entries: Sequence[Entry], open_statements: bool = False) -> None:
    """With `open_statements`, a proof may rest on statements that are not yet proved."""
    labels = {entry.label for entry in entries}
    stated = {entry.label for entry in entries if entry.stated or entry.in_mathlib}
    defined = {e.label for e in entries if e.label in stated and e.kind in DEFINITION_KINDS}
    proved = defined | {entry.label for entry in entries if entry.proved or entry.in_mathlib}
    finished = fully_proved(entries, lambda entry: entry.label in proved)
    closed = fully_proved(entries, lambda e: e.label in proved or e.label not in stated)
    usable = stated if open_statements else proved
    for entry in entries:
        label = entry.label
        statable = all(used in stated for used in entry.statement_uses if used in labels)
        provable = all(used in usable for used in entry.proof_uses if used in labels)
        conditions = (  # one for each of `STATUS_KEYS`, in that order
            entry.in_mathlib,
            label in finished,
            open_statements and label in proved and label not in closed,
            label in defined,
            label in proved,
            label in stated and statable and provable,
            label in stated,
            entry.not_ready,
            statable and (open_statements or provable),
            True,
        )
        entry.status = STATUS_KEYS[conditions.index(True)]
