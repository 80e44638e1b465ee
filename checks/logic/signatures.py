"""The types of a library constant's parameters, for one that is passed as a function."""

from __future__ import annotations

from ...library import Constant
from ...library.base import LeanType
from ...library.values import Undecided
from ...spec.terms import Binder
from ...spec.traverse import constants
from .symbols import Symbols, embedded


class _UnknownType(LeanType):
    """The domain of a function that can be applied, but neither compared nor hashed."""

    head = "?"

    @property
    def finite(self) -> bool:
        raise Undecided("the domain of a function is not known")


UNKNOWN_TYPE = embedded(_UnknownType(), "unknown_type")


def usable_binders(symbols: Symbols, constant: Constant) -> list[Binder]:
    """Its parameters. A type that names something with no meaning in this spec is unknown."""

    def has_meaning(name: str) -> bool:
        found = symbols.library.get(name) if symbols.is_library(name) else None
        return found is not None and found.function is not None

    return [
        Binder(binder.name, binder.type)
        if binder.role != "proof" and all(map(has_meaning, constants(binder.type)))
        else Binder(binder.name, UNKNOWN_TYPE)
        for binder in constant.binders
    ]
