"""Whether a proposed value is of its type. A Python value does not show it: `-1` is no natural."""

from __future__ import annotations

from ...library.base import LeanType
from ...library.core import types
from ...library.core.types.scalars import as_type
from ...library.values import Value, for_all
from ...library.work import counted

ITEM_UNITS = 10


def belongs(value: Value, type: LeanType) -> bool:
    """Checks the conditions that a type puts on numbers, subtypes and proof fields, at any depth.

    The values of other types come from the type's own listing, and are taken as they are.
    """

    def all_belong(pairs: Value) -> bool:
        return for_all(counted(pairs, ITEM_UNITS), lambda pair: belongs(*pair))

    if isinstance(type, types.ProofType):
        return bool(type.values)
    if isinstance(type, types.SubtypeType):
        return belongs(value, type.carrier) and bool(type.holds(value))
    if isinstance(type, types.DataType):
        fields = enumerate(type.constructors[value.constructor])
        return all(belongs(value.fields[i], as_type(f(*value.fields[:i]))) for i, (_, f) in fields)
    if isinstance(type, types.DependentFunctionType) and type.domain.finite:
        return all_belong((value(x), type.codomain_at(x)) for x in type.domain.values)
    if isinstance(type, types.ProdType):
        return all_belong(zip(value, type.args, strict=True))
    traits = type.traits
    if traits.iterable:
        return all_belong((item, type.args[0]) for item in value)
    if traits.modular:
        return not type.finite or 0 <= value < type.args[0]
    return traits.least is None or value >= traits.least
