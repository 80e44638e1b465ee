"""Turns what an engine refuses into an error for the user."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import contextmanager

from ...engine import RuleError
from ...spec.errors import InputError


@contextmanager
def refusing(argument: str = "") -> Generator[None]:
    """Names the argument at fault, where the engine's message does not say where."""
    try:
        yield
    except RuleError as error:
        raise InputError(f"{argument}: {error}" if argument else str(error)) from None
