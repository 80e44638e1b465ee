"""Kernels: measurable functions whose values are measures. `kernels.lean` has the rest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from ..base import LeanType
from ..classes import function_coercion, instance
from ..core.types import FunctionType
from ..registry import define
from ..traits import Equality, Size, Traits, declare_type
from ..values import Fn, Function, Undecided, Value, for_all
from ..work import counted
from ._abbreviations import declare, signature
from ._measure import Measure, Weighted
from ._spaces import UNITS_PER_POINT, Space
from .extended_reals import TOP
from .measures import MeasureType

_MARKOV_SHARE = 0.8
"""The share of samples that are Markov kernels, which most statements ask for."""


class KernelType(LeanType):
    """A value is an `Fn` that is constant on each atom of its source."""

    head = "ProbabilityTheory.Kernel"

    def __init__(self, α: LeanType, β: LeanType, source: Space, target: Space) -> None:
        self.args = (α, β, source, target)
        self._source = source
        self._measures = MeasureType(β, target)
        self._functions = FunctionType(α, self._measures)

    @property
    def finite(self) -> bool:
        return self._functions.finite

    def elements(self) -> Iterator[Value]:
        return self._functions.elements() if self.finite else super().elements()

    def tier(self, size: int) -> Iterable[Value]:
        if not self._source.carrier.finite:  # nothing else is known to be measurable
            measures = self._measures.tier(size)
            return (Fn(self._source.carrier, lambda _, each=each: each) for each in measures)
        return filter(self._source.respects, counted(self._functions.tier(size), UNITS_PER_POINT))

    def sample(self, random: Random, size: int) -> Value:
        carrier, is_markov = self._source.carrier, random.random() < _MARKOV_SHARE
        if not carrier.finite:
            measure = self._measures.sample(random, size)
            return Fn(carrier, lambda _: measure)
        rows = {atom[0]: self._measures.sample(random, size) for atom in self._source.atoms}
        rows = {x: row.normalized() if is_markov else row for x, row in rows.items()}
        return Fn.of_table(carrier, (rows[self._source.first(x)] for x in carrier.values))

    def show(self, value: Value) -> str:
        return f"⟨{self._functions.show(value)}, _⟩"

    def of_nat(self, n: int) -> Value:
        return self._functions.of_nat(n)

    def add(self, a: Value, b: Value) -> Value:
        return self._functions.add(a, b)

    def __str__(self) -> str:
        return f"Kernel ({self.args[0]}) ({self.args[1]})"


declare_type(
    "ProbabilityTheory.Kernel (α β : Type) [mα : MeasurableSpace α] [mβ : MeasurableSpace β]",
    KernelType,
    traits=Traits(Size.INFINITE, inhabited=True, equality=Equality.INEXACT, callable=True),
)
function_coercion("ProbabilityTheory.Kernel α β m n", "α → MeasureTheory.Measure β n")
instance("ProbabilityTheory.Kernel α β m n", "AddCommMonoid")

_K = "ProbabilityTheory.Kernel"


@define(
    signature(f"{_K}.mk ⟪α⟫ ⟪β⟫ (toFun : α → Measure β) (measurable' : True) : Kernel α β"),
)
def _kernel(α: LeanType, toFun: Function) -> Fn:
    return Fn(α, toFun)


def _everywhere(α: LeanType, holds: Function) -> bool:
    if not α.finite:
        raise Undecided(f"a kernel from {α} cannot be examined at every point")
    return for_all(α.values, holds)


for _name, _test in {
    "IsMarkovKernel": lambda α, κ: _everywhere(α, lambda x: κ(x).total() == 1),
    "IsFiniteKernel": lambda α, κ: _everywhere(α, lambda x: κ(x).total() is not TOP),
    "IsSFiniteKernel": lambda α, κ: _everywhere(α, lambda x: isinstance(κ(x).weighted(), Weighted)),
    "IsZeroOrMarkovKernel": lambda α, κ: (
        _everywhere(α, lambda x: κ(x).total() == 1) or _everywhere(α, lambda x: κ(x).total() == 0)
    ),
}.items():
    declare(f"ProbabilityTheory.{_name} ⟪α⟫ ⟪β⟫ (κ : Kernel α β) : Prop")(_test)


@declare(
    "ProbabilityTheory.condDistrib {α β γ : Type} [mγ : MeasurableSpace γ]"
    " {mα : MeasurableSpace α} [mβ : MeasurableSpace β] (Y : α → γ) (X : α → β) (μ : Measure α)"
    " : Kernel β γ"
)
def _conditional_law(β: LeanType, mγ: Space, mβ: Space, Y: Function, X: Function, μ: Measure) -> Fn:
    """Where `X` is almost never `x`, Mathlib's value rests on a choice, and is not given."""
    weighted = μ.weighted()
    is_measurable = weighted.almost_respects(lambda a: (mβ.label(X(a)), mγ.label(Y(a))))

    def given(x: Value) -> Weighted:
        part = weighted.restrict(lambda a: mβ.label(X(a)) == mβ.label(x))
        if not (is_measurable and part.weights):
            raise Undecided("`condDistrib` at a point of mass 0 is an arbitrary choice")
        return part.image(Y, mγ).normalized()

    return Fn(β, given)
