"""Lets a command take every flag of another. typer reads flags from a signature."""

from __future__ import annotations

import inspect
from typing import Any


def share_flags(source: Any, command: Any, name: str, default: Any, annotation: Any) -> None:
    """`command` gets the parameters of `source`, but for the first, which is as given here."""
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    first = inspect.Parameter(name, kind, default=default, annotation=annotation)
    _, *others = inspect.signature(source, eval_str=True).parameters.values()
    command.__signature__ = inspect.Signature([first, *others])
    command.__annotations__ = {each.name: each.annotation for each in (first, *others)}
