"""Uniform continuity and Cauchy sequences, in metric spaces."""

from __future__ import annotations

from itertools import combinations

from ..analysis.continuity import uniformly_continuous_on
from ..analysis.growth.ends import TOP, limit
from ..analysis.reading import parts_of, variable_of
from ..base import LeanType
from ..registry import alias
from ..sets.set_values import LeanSet
from ..sources import symbolic
from ..values import Function, Value, for_all
from ..work import counted
from .metrics import UNITS_PER_DISTANCE, distance

_MAP = "{X Y : Type} [PseudoMetricSpace X] [PseudoMetricSpace Y] (f : X → Y)"


@symbolic(f"UniformContinuousOn {_MAP} (s : Set X) : Prop")
def is_uniformly_continuous(X: LeanType, Y: LeanType, f: Function, s: LeanSet) -> bool:
    """Among finitely many points, only those at distance 0 can be too close."""
    if X.traits.whole:
        return True
    if s.candidates() is None:
        return uniformly_continuous_on(X, Y, f, s)

    def stay_together(pair: tuple[Value, Value]) -> bool:
        return distance(X, *pair) != 0 or distance(Y, *map(f, pair)) == 0

    return for_all(counted(combinations(s.members(), 2), UNITS_PER_DISTANCE), stay_together)


alias(f"UniformContinuous {_MAP} : Prop", "UniformContinuousOn f Set.univ")


@symbolic("CauchySeq {X β : Type} [PseudoMetricSpace X] [Preorder β] (u : β → X) : Prop")
def is_cauchy(X: LeanType, β: LeanType, u: Function) -> bool:
    """A sequence of numbers is so just when it converges in ℝ or ℂ. No others are analysed."""
    limits = (limit(part, variable_of(β), TOP) for part in parts_of(u, β, X))
    return all(end is not None and end.point is not None for end in limits)
