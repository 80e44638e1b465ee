"""The walk over a statement's own variables, as one nest of loops in machine code.

`layout.py` turns the conditions into levels, and `nest.py` emits them. A `Sweep` runs the nest
over one shell of sizes at a time, and hands back the first case that fails.
"""

from ..code.ir import NotLowered
from ..kernel import GaveUp
from .layout import Layout, lay_out
from .running import Shell, Sweep

__all__ = ["GaveUp", "Layout", "NotLowered", "Shell", "Sweep", "lay_out"]
