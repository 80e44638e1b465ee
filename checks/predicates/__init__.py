"""Core terms as readable, exact, three-valued Python."""

from ..bounds.regions.region import Region
from .errors import CannotEvaluate
from .program import Candidates, Compiled, Program, evaluate
from .runtime.searching import NoWitness
from .tracing import Junk

__all__ = [
    "CannotEvaluate",
    "Candidates",
    "Compiled",
    "Junk",
    "NoWitness",
    "Program",
    "Region",
    "evaluate",
]
