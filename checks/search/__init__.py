"""One statement, searched for its verdict.

`(n : ℕ) (h : Odd n) : n * n < 20` is read as one claim. `planning/` orders its steps: give `n` a
value, test `h`, conclude. `schedule.py` runs the `techniques/`, which take values from the
`generators/` and yield `events.py`: 1 and 3 pass, and 5 fails. `refuting/` has that case
replayed, and `judging/` gives the verdict: refuted at `n = 5`.
"""

from __future__ import annotations

from ..logic.claims import Claim, Shape, read_shape
from .cases import Case
from .judging.parts import merge
from .statement import Outcome, Search, search

__all__ = ["Case", "Claim", "Outcome", "Search", "Shape", "merge", "read_shape", "search"]
