"""Spec to results. `check` is the way in."""

from .options import Options
from .results import Result, Results
from .running.run import check

__all__ = ["Options", "Result", "Results", "check"]
