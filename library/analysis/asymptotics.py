"""`=O`, `=o`, `=Θ` and `~`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..base import LeanType
from ..kleene import both
from ..sources import symbolic
from ..values import Function, Undecided, Value, for_all
from ._trends import trend
from .calculus.derivatives import is_continuous_on
from .filters import Filter
from .formulas.complexes import Pair
from .formulas.nodes import ONE, ZERO, Formula
from .growth.ends import BOTTOM, TOP, End, along, is_dominated
from .norms import norm
from .numerics import Unsettled
from .reading import formula_of, pair_of, variable_of
from .reals import REAL


def _dominance(name: str, strictly: bool, of_difference: bool = False) -> Callable[..., bool]:
    def meaning(α: LeanType, E: LeanType, F: LeanType, l: Filter, f: Function, g: Function) -> bool:
        def at_point(x: Value) -> bool:
            gap = f(x) != g(x) if of_difference else norm(E, f(x)) != 0
            if l.region is not None and not strictly:
                l.region.members()  # on an infinite set, the ratio may have no bound
            return not gap or (not strictly and norm(F, g(x)) != 0)

        def at(end: End) -> bool:
            top, bottom = pair_of(f, α, E), pair_of(g, α, F)
            sizes = _size(top - bottom if of_difference else top), _size(bottom)
            return along(end, variable_of(α), sizes, partial(is_dominated, strictly=strictly))

        try:
            return both(lambda: l.as_source().every_point(at_point), lambda: for_all(l.ends, at))
        except Undecided as error:
            rows = partial(trend, α, l.ends[0], f, g) if l.ends else None
            raise Unsettled(str(error), f"Asymptotics.{name}", None, rows) from None

    return meaning


def has_bounded_range(domain: LeanType, f: Function) -> bool:
    """For a real function: it is `O(1)` far out, and on ℝ continuous, so that it has no pole."""
    formula, x = formula_of(f, domain, REAL), variable_of(domain)
    is_small = partial(is_dominated, strictly=False)
    ends = (TOP,) if x.nonnegative else (TOP, BOTTOM)
    if not for_all(ends, lambda end: along(end, x, (formula, ONE), is_small)):
        return False
    if not (x.integer or is_continuous_on(formula, x, ONE)):
        raise Undecided("a function that is not continuous may or may not be bounded")
    return True


def _size(value: Pair) -> Formula:
    return value.re if value.im is ZERO else value.norm


_GROWTH = "{α E F : Type} [Norm E] [Norm F] (l : Filter α) (f : α → E) (g : α → F) : Prop"
is_big_o = symbolic(f"Asymptotics.IsBigO {_GROWTH}")(_dominance("IsBigO", False))
symbolic(f"Asymptotics.IsLittleO {_GROWTH}")(_dominance("IsLittleO", True))


@symbolic(f"Asymptotics.IsTheta {_GROWTH}")
def is_theta(α: LeanType, E: LeanType, F: LeanType, l: Filter, f: Function, g: Function) -> bool:
    return both(lambda: is_big_o(α, E, F, l, f, g), lambda: is_big_o(α, F, E, l, g, f))


@symbolic("Asymptotics.IsEquivalent {α β : Type} [Norm β] (l : Filter α) (u v : α → β) : Prop")
def is_equivalent(α: LeanType, β: LeanType, l: Filter, u: Function, v: Function) -> bool:
    return _dominance("IsEquivalent", True, of_difference=True)(α, β, β, l, u, v)
