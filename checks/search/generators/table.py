"""The table of generators. Each row is asked whether it has something for a variable.

For `(l : List ℕ) (h : l.Nodup)` only `Growth` has. Where none has, or all pass, the variable takes
the values of its type within its region, or is a function that is chosen point by point.
"""

from __future__ import annotations

from collections.abc import Callable

from .analysed import Analysed
from .between_bounds import Between
from .graph_shapes import GraphShapes
from .growing import Growth
from .independent import Independent, SampleSpaces
from .members import Members
from .protocol import Generator, Request
from .small_types import SmallTypes

GENERATORS: tuple[Callable[[Request], Generator | None], ...] = (
    SampleSpaces.planned,
    SmallTypes.planned,
    Independent.planned,
    Analysed.planned,
    Members.planned,
    GraphShapes.planned,
    Growth.planned,
    Between.planned,
)
"""In the order in which they are asked for values."""


def generators_for(request: Request) -> list[Generator]:
    return [found for planned in GENERATORS if (found := planned(request)) is not None]
