"""`‖x‖`. The classes of normed spaces are in `topology/metrics.py`."""

from __future__ import annotations

from functools import reduce

from ..base import LeanType
from ..classes import instance
from ..core.types import FunctionType, ProdType
from ..registry import alias, define
from ..values import Value
from ._elementary import ZERO
from ._exact import Real
from .reals import REAL

for _type in ("Real", "Rat", "Int"):
    instance(_type, "Norm Dist")
instance("Nat", "Dist")


def components(α: LeanType, *values: Value) -> list[tuple[Value, ...]] | None:
    """For pairs and tuples, which have the supremum of theirs: each component's type and values."""
    if isinstance(α, ProdType):
        return list(zip(α.args, *values, strict=True))
    if isinstance(α, FunctionType):
        return [(α.codomain, *(f(i) for f in values)) for i in α.domain.values]
    return None


@define("Norm.norm {E : Type} [Norm E] (x : E) : ℝ", undecidable=True)
def norm(E: LeanType, x: Value) -> Real:
    if E.traits.ordered:
        return abs(REAL.cast(x, E))
    parts = components(E, x)
    return E.norm(x) if parts is None else reduce(REAL.max, (norm(*part) for part in parts), ZERO)


alias("norm {E : Type} [Norm E] (x : E) : ℝ", "Norm.norm x")
