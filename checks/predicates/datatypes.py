"""The user's structures and inductive types, as run-time types."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...library.core.types import DataType
from ...spec.document import Constructor, Declaration
from ...spec.terms import Binder
from .code import tuple_of
from .errors import CannotEvaluate
from .forms.functions import closure
from .symbols import taking_arguments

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
        f"recursive={emitter.symbols.is_recursive(declaration.key)}",
    )
    emitter.block.add(f"return {made}")
    return names


def _constructor(emitter: Emitter, constructor: Constructor) -> str:
    if any(binder.role == "instance" for binder in constructor.fields):
        raise CannotEvaluate(f"`{constructor.name}` has an instance as a field")
    binders = [_simple(emitter, binder) for binder in constructor.fields]
    fields = [
        tuple_of([repr(str(binder.name)), closure(emitter, binders[:index], binder.type)])
        for index, binder in enumerate(binders)
    ]
    return tuple_of([repr(str(constructor.name)), tuple_of(fields)])


def _simple(emitter: Emitter, binder: Binder) -> Binder:
    return Binder(binder.name, emitter.linker.simplify(binder.type), binder.role)
