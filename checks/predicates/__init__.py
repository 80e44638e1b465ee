"""Core terms as readable, exact, three-valued Python."""

from ..bounds.regions.region import Region
from .errors import CannotEvaluate
from .limits import OutOfTime, time_limit
from .program import Candidates, Compiled, Program, evaluate
from .runtime.searching import NoWitness
from .tracing import Junk

__all__ = [
    "CannotEvaluate",
    "Candidates",
    "Compiled",
    "Junk",
    "NoWitness",
    "OutOfTime",
    "Program",
    "Region",
    "evaluate",
    "time_limit",
]
