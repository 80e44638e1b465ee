"""Surface trees to core terms, with the meaning that Lean gives them.

Start at `state.py`, for `infer`, and at `checking.py`, for `check`. `application.py` and
`arithmetic.py` follow Lean's own order of work, which decides where casts go. `world.py` takes a
declaration through, and `finishing.py` makes the result fit for a spec.

An instance is found in one of four ways:

| Its class | Where | In a finished term |
|---|---|---|
| In the *tables* of `library/classes/` | `instances.py` | Nothing |
| A *choice*, such as `Setoid` or the user's own | `choices.py` | An argument |
| One operation, on the user's type | `own_instances.py` | A call of its definition |
| One with laws, on the user's type | `equipment.py` | Part of the type |

Any other instance of the user's is a *rival* (`rivals.py`), and what it could change is declined.
"""

from __future__ import annotations

# These register the rules for their kinds of term.
from . import binders, coercion_function, control, names, notation, patterns, records, type_of  # noqa: F401
from .world import Elaborator

__all__ = ["Elaborator"]
