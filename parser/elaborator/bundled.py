"""Mathlib's bundled maps that the library has as plain functions.

`Polynomial.derivative` is a linear map, so `derivative ^ 2` is the second derivative and not the
square of the first. `ZMod.χ₄` is a character, whose `1` is 0 off the units. Wherever such a
constant stands without its last argument, multiplication on its function type is declined.
"""

from __future__ import annotations

from collections.abc import Sequence

from ...library.classes import CLASSES
from ...spec.terms import Pi, Term, Var, spine
from .failures import unsupported
from .holes import head_normal
from .state import State

_MULTIPLICATIVE = frozenset(["Mul", "One", "Numerals", "NatCast", "IntCast", "Div", "Inv", "HPow"])
_NUMBERS = ("Nat", "Int", "Rat", "Real", "Complex", "NNReal", "ENNReal", "Fin")
_PLAIN = ("id", "Function.", "Nat.iterate", "Set.", "Pi.", "ite", "dite", "Coe.coe", "Matrix.vec")
"""How the names start of the constants that give a plain function on any type."""


def note_function(state: State, function: Term, type: Term) -> None:
    """Notes a constant that lacks just its last argument, and so may be a bundled map."""
    name, type = spine(function)[0], head_normal(type)
    if name is None or state.trusted or not isinstance(type, Pi) or name.startswith(_PLAIN):
        return
    known = state.world.known(name)
    if known.entry is not None and known.entry.blank.origin != "library":
        if known.value is not None and not _is_declared_a_function(known.entry.blank.text):
            note_function(state, state.whnf(known.value), type)
        return
    last = known.type
    while isinstance(last, Pi) and isinstance(last.body, Pi):
        last = last.body
    if not isinstance(last, Pi) or isinstance(head_normal(type.body), Pi):
        return
    is_generic = isinstance(last.binder.type, Var) and "Hom" not in name and "End" not in name
    if not is_generic and spine(state.reduce(last.binder.type))[0] not in _NUMBERS:
        state.bundled.append((known.name, type))


def _is_declared_a_function(text: str) -> bool:
    return "→ " in text.partition(":=")[0]


def refuse_pointwise(state: State, name: str, args: Sequence[Term]) -> None:
    """Fails for a multiplicative class on the type of a map that may be a bundled one."""
    if state.bundled and args and CLASSES.get(name, frozenset()) & _MULTIPLICATIVE:
        for constant, type in state.bundled if isinstance(state.reduce(args[0]), Pi) else ():
            if state.could_unify(type, args[0]):
                raise unsupported(
                    f"`{constant}` may be a bundled map, which is not multiplied point by point"
                )
