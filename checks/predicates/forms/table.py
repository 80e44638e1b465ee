"""The constants that the compiler writes code for itself."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

Form = Callable[..., "str | None"]
"""Takes the emitter and the arguments. None leaves the constant to its meaning in the library."""
Handler = TypeVar("Handler", bound=Form)

FORMS: dict[str, Form] = {}


def form(*names: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        for name in names:
            if name in FORMS:
                raise ValueError(f"{name} has two Python forms")
            FORMS[name] = handler
        return handler

    return register
