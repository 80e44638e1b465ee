"""The user's structures and inductive types, as run-time types."""

from __future__ import annotations

from functools import reduce
from typing import TYPE_CHECKING

from ...library.core.types import DataType
from ...spec.document import Constructor, Declaration
from ...spec.terms import Binder, Term, apply
from ..logic.symbols import delayed, python, taking_arguments
from .code import tuple_of
from .errors import CannotEvaluate
from .forms.functions import closure
from .runtime.sets import restricted

if TYPE_CHECKING:
    from .emitter import Emitter


def write(emitter: Emitter, declaration: Declaration) -> list[str]:
    """Writes the body of the function that makes the type, and returns its parameters."""
    names = [emitter.bind(_simple(emitter, b)) for b in taking_arguments(declaration.parameters)]
    constructors = [_constructor(emitter, found) for found in declaration.constructors]
    only = declaration.constructors[0].name if len(constructors) == 1 else ""
    made = emitter.call(
        DataType,
        repr(str(declaration.key)),
        tuple_of(names),
        tuple_of(constructors),
        f"structure={only.endswith('.mk')}",
        f"recursive={emitter.symbols.graph.is_recursive(declaration.key)}",
    )
    emitter.block.add(f"return {made}")
    return names


def _constructor(emitter: Emitter, constructor: Constructor) -> str:
    if any(binder.role == "instance" for binder in constructor.fields):
        raise CannotEvaluate(f"`{constructor.name}` has an instance as a field")
    binders = [_simple(emitter, binder) for binder in constructor.fields]
    fields = [
        tuple_of(
            [
                repr(str(binder.name)),
                closure(emitter, binders[:index], _type(emitter, *binders[index:])),
            ]
        )
        for index, binder in enumerate(binders)
    ]
    return tuple_of([repr(str(constructor.name)), tuple_of(fields)])


def _type(emitter: Emitter, field: Binder, *later: Binder) -> Term:
    """The type of a field, within the bounds that the proofs among the later fields put on it."""
    proofs = [binder.type for binder in later if binder.role == "proof"]
    others = [binder for binder in later if binder.role != "proof"]
    is_unique = all(binder.name != field.name for binder in others)
    if field.role != "data" or not proofs or not is_unique or emitter.symbols.is_finite(field.type):
        return field.type
    bound = emitter.linker.bound(
        field, reduce(lambda a, b: apply("And", a, b), proofs), True, others
    )
    if bound is None or not bound.finite:
        return field.type
    return python(restricted, field.type, delayed(bound.term))


def _simple(emitter: Emitter, binder: Binder) -> Binder:
    return Binder(binder.name, emitter.linker.simplify(binder.type), binder.role)
