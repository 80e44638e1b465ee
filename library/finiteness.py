"""Properties that small models cannot tell apart from `True`, and the models that hide most.

Every set of a finite space is compact, so a claim of compactness that passes on finite spaces has
not been tested. An area declares such properties beside their meanings.
"""

from __future__ import annotations

from collections.abc import Callable

from .values import Value

TRUE_WHEN_FINITE: set[str] = set()

DULL: dict[str, tuple[Callable[[Value], bool], str]] = {}
"""For a class that is a choice, the instances under which most claims hold, and their adjective."""


def true_when_finite(names: str) -> None:
    TRUE_WHEN_FINITE.update(names.split())


def dull(name: str, test: Callable[[Value], bool], adjective: str) -> None:
    DULL[name] = test, adjective
