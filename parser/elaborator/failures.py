"""Why a term has no reading."""

from __future__ import annotations

from typing import Literal

from ...spec.document import Obstacle
from ...spec.terms import Span


class Failure(Exception):
    """An `error` is what Lean itself would reject; anything in doubt is `unsupported`."""

    def __init__(
        self,
        kind: Literal["unsupported", "error"],
        message: str,
        span: Span | None = None,
        obstacle: Obstacle | None = None,
    ) -> None:
        super().__init__(message)
        self.kind: Literal["unsupported", "error"] = kind
        self.message = message
        self.span = span
        self.obstacle = obstacle or Obstacle("other", message)


class AutoBound(Exception):
    """A header names an undeclared variable, and must be read again with it bound."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


class TooCostly(Exception):
    """Ends a declaration at once, where a `Failure` would only start the next attempt."""


def unsupported(message: str, span: Span | None = None) -> Failure:
    return Failure("unsupported", message, span)


def unknown_constant(name: str) -> Failure:
    return Failure("unsupported", f"unknown constant `{name}`", None, Obstacle("constant", name))


def unknown_notation(symbol: str) -> Failure:
    return Failure("unsupported", f"the notation `{symbol}`", None, Obstacle("notation", symbol))


def no_instance(goal: str, of_class: str, span: Span | None) -> Failure:
    message = f"no instance of `{goal}` is known"
    return Failure("unsupported", message, span, Obstacle("instance", of_class))


def error(message: str, span: Span | None = None) -> Failure:
    return Failure("error", message, span)
