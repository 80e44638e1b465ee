"""Native forms of library constants, a file per area.

A rule takes the lowering and then every core argument, in the order of the library's signature.
"""

from . import arithmetic, finsets, functions, graphs, lists, logic, operators, sets  # noqa: F401
from .table import FORMS, RULES, operation

__all__ = ["FORMS", "RULES", "operation"]
