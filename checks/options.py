"""The settings of a run."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

Backend: TypeAlias = Literal["auto", "python", "native"]

DEFAULT_BUDGET = 1.5
DEFAULT_MAX_BUDGET = 60.0
"""So that a comment in a stranger's pull request cannot hold up a run for hours."""


@dataclass(frozen=True)
class Options:
    """What can change a statement's result. All of it goes into the cache key."""

    budget: float = DEFAULT_BUDGET
    """Seconds per statement. They are counted as work, at a fixed rate, and not timed."""
    max_size: int | None = None
    seed: int = 0
    backend: Backend = "auto"
    engine_files: tuple[str, ...] = ()
    """The user's own engines. Only a command-line flag may set this: the files are run."""
    diagnose: Literal["none", "default", "full"] = "default"
    """How much time goes into causes and findings after the verdict; `explain` asks for `full`."""
    max_budget: float | None = None
    """The most that a `-- preproof: budget` comment gets. None is 60, or `budget` if higher."""
    parts: int | None = None
    """Into how many parts a long search is split, each with the whole budget."""

    def budget_for(self, asked: float | None) -> float:
        """The seconds for a statement whose source asks for so many, if it asks."""
        most = self.max_budget or max(DEFAULT_MAX_BUDGET, self.budget)
        return self.budget if asked is None else min(asked, most)
