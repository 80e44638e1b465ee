"""The settings of a run."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

Backend: TypeAlias = Literal["auto", "python", "native"]

DEFAULT_BUDGET = 1.5


@dataclass(frozen=True)
class Options:
    """What can change a statement's result. All of it goes into the cache key."""

    budget: float = DEFAULT_BUDGET
    """Seconds per statement."""
    max_size: int | None = None
    seed: int = 0
    backend: Backend = "auto"
    engine_files: tuple[str, ...] = ()
    """The user's own engines. Only a command-line flag may set this: the files are run."""
    diagnose: Literal["none", "default", "full"] = "default"
    """How much time goes into causes and findings after the verdict; `explain` asks for `full`."""
