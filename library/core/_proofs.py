"""Proof arguments are erased, and one that was `sorry` may be false. These checks notice."""

from __future__ import annotations

from ..values import Undecided, Value


def false_proof() -> Undecided:
    return Undecided("a proof inside the statement claims something false")


def below(value: int, bound: int) -> int:
    """A number that a proof says is in `Fin bound`."""
    if 0 <= value < bound:
        return value
    raise false_proof()


def filled(collection: Value) -> Value:
    """A list or option that a proof says is not empty."""
    if collection:
        return collection
    raise false_proof()
