"""Whether a type of functions has a value. A function that is chosen point by point needs one.

`(m : ℕ) → Fin (m + 1)` has, by the look of its term. `(m : ℕ) → Fin m` is found to be empty at 0.
Of `(m : ℕ) → Fin (1000 - m)` neither can be seen, so a claim about it stays undecided.
"""

from __future__ import annotations

from itertools import islice
from typing import Any

from ....library.core.types import DependentFunctionType, FunctionType
from ....library.traits import traits_of
from ....library.values import Undecided
from ....spec.terms import Num, Pi, Sort, Term, spine
from ...logic.unfolding import Unfolder

EMPTINESS_PROBES = 8
"""A family of types that is empty anywhere is nearly always so at the start, as `Fin n` is."""


def has_function(type: Any, surely: bool) -> bool:
    """Whether a type has a value. `surely` says that its term is known to have one."""
    if surely:
        return True
    if not isinstance(type, DependentFunctionType):
        return any(True for _ in type.elements())
    if type.domain.finite:
        return all(has_function(type.codomain_at(x), False) for x in type.domain.values)
    if isinstance(type, FunctionType) and has_function(type.codomain, False):
        return True
    for point in islice(type.domain.elements(), EMPTINESS_PROBES):
        if not has_function(type.codomain_at(point), False):
            return False
    raise Undecided(f"{type} is not known to have any value")


def is_inhabited(term: Term, unfolder: Unfolder) -> bool:
    """Whether a type has a value whatever its variables are."""
    if isinstance(term, Pi):
        return term.body == term.binder.type or is_inhabited(term.body, unfolder)
    name, args = spine(term)
    if traits_of(term).inhabited or isinstance(term, Sort):
        return True
    match name, args:
        case "Equiv", (source, target):
            return source == target
        case "Prod", parts:
            return all(is_inhabited(part, unfolder) for part in parts)
        case "Matrix", (*_, entry):
            return is_inhabited(entry, unfolder)
        case "Fin", (size,):
            return _is_positive(size)
    unfolded = unfolder.step(term)
    return unfolded is not None and is_inhabited(unfolded, unfolder)


def _is_positive(term: Term) -> bool:
    if isinstance(term, Num):
        return term.value > 0
    name, args = spine(term)
    return name == "Nat.succ" or (name == "Add.add" and any(map(_is_positive, args[1:])))
