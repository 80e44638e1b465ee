"""Surface trees to core terms, with the meaning that Lean gives them.

Start at `state.py` for the two ways in, `infer` and `check`. `application.py` and `arithmetic.py`
follow Lean's own order of work, which decides where casts go. `finishing.py` makes the result fit
for a spec.
"""

from __future__ import annotations

# These register the rules for their kinds of term.
from . import binders, coercion_function, names, notation, patterns, records, type_of  # noqa: F401
from .world import Elaborator

__all__ = ["Elaborator"]
