"""Types that Lean unfolds to each other, though each has instances of its own.

`(![![1, 2], ![3, 4]] : Matrix (Fin 2) (Fin 2) ℤ)` is no cast, since a matrix is a function. The
term keeps the type that it had, and that type chooses what `*` means: here, entry by entry.
"""

from __future__ import annotations

from ...library.work import spend
from ...spec.terms import INT, App, Const, Pi, Term, spine
from .holes import VISIT, head_normal
from .instances import tables
from .state import State


def unfold_to_each_other(state: State, first: Term, second: Term) -> bool:
    """For the pairs that the library keeps apart. Like `unify`, it fills holes on success."""
    first, second = state.whnf(first), state.whnf(second)
    return _unfolds_to(state, first, second) or _unfolds_to(state, second, first)


def _unfolds_to(state: State, synonym: Term, type: Term) -> bool:
    name, args = spine(synonym)
    if name == "Matrix" and isinstance(type, Pi):
        function = tables(state).function_type(synonym)
        return function is not None and state.unify(function, type)
    if name == "ZMod" and args:
        base, amount = state.offset(args[0])
        if amount == 0:
            return base is None and type == INT
        other, sizes = spine(type)
        return other == "Fin" and state.unify(args[0], sizes[0])
    return False


def names_a_definition(state: State, type: Term) -> bool:
    """Whether a type is written with a `def` or `abbrev`, so that its spelling can matter."""
    spend(VISIT)
    type = head_normal(type)
    if isinstance(type, Const):
        entry = state.world.known(type.name).entry
        return entry is not None and entry.kind == "definition"
    if isinstance(type, Pi):
        return names_a_definition(state, type.binder.type) or names_a_definition(state, type.body)
    parts = (type.function, *type.args) if isinstance(type, App) else ()
    return any(names_a_definition(state, part) for part in parts)
