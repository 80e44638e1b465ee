"""Independence, equality of laws, and variance."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial, reduce
from itertools import combinations, product
from math import prod

from ..analysis.reals import REAL
from ..base import LeanType
from ..registry import alias
from ..values import Function, Undecided, Value, check_items, for_all
from ._abbreviations import declare, signature
from ._measure import Measure, Weighted
from ._spaces import Space
from .extended_reals import ENNREAL, ONE, ZERO
from .properties import is_almost_measurable


def _multiplies(μ: Weighted, labels: Sequence[Function]) -> bool:
    """Whether events, one about the value of each function, meet in the product of their masses.

    For measurable functions the events that fix one value settle it. Otherwise the masses are outer
    ones, which do not add up, and every set of values is tried.
    """
    points = [x for atom, _ in μ.atoms() for x in atom]
    events = []
    for label in labels:
        fibres: dict[Value, set[Value]] = {}
        for point in points:
            fibres.setdefault(label(point), set()).add(point)
        sizes = [1] if all(map(μ.almost_respects, labels)) else range(1, len(fibres) + 1)
        check_items(1 << min(len(fibres), 64) if len(sizes) > 1 else 0)
        groups = (group for size in sizes for group in combinations(fibres.values(), size))
        sets = (set[Value]().union(*group) for group in groups)
        events.append([(each, μ.mass(each.__contains__)) for each in sets])
    check_items(prod(map(len, events)))

    def fits(picked: Sequence[tuple[set[Value], Value]]) -> bool:
        joint = μ.mass(set(points).intersection(*(each for each, _ in picked)).__contains__)
        return joint == reduce(ENNREAL.mul, (mass for _, mass in picked), ONE)

    return for_all(product(*events), fits)


def _jointly(μ: Measure, ι: LeanType, label: Function) -> bool:
    """The empty subfamily asks for a total mass of 1. Then the whole family settles the others."""
    if μ.total() != 1:
        return False
    if not ι.finite:
        raise Undecided("the independence of an infinite family")
    return _multiplies(μ.weighted(), [label(i) for i in ι.values])


def _through(space: Space, f: Function, point: Value) -> Value:
    return space.label(f(point))


_P = "ProbabilityTheory"


@declare(
    f"{_P}.IndepFun {{α β γ : Type}} {{mα : MeasurableSpace α}} [mβ : MeasurableSpace β]"
    " [mγ : MeasurableSpace γ] (f : α → β) (g : α → γ) ⟪μ⟫ : Prop"
)
def _functions(mβ: Space, mγ: Space, f: Function, g: Function, μ: Measure) -> bool:
    return _multiplies(μ.weighted(), [partial(_through, mβ, f), partial(_through, mγ, g)])


@declare(
    f"{_P}.iIndepFun {{α ι : Type}} {{mα : MeasurableSpace α}} {{β : ι → Type}}"
    " [m : ∀ i, MeasurableSpace (β i)] (f : ∀ i, α → β i) ⟪μ⟫ : Prop"
)
def _family_of_functions(ι: LeanType, m: Function, f: Function, μ: Measure) -> bool:
    return _jointly(μ, ι, lambda i: partial(_through, m(i), f(i)))


@declare(f"{_P}.IndepSet ⟪α⟫ (s t : Set α) ⟪μ⟫ : Prop")
def _sets(s: Function, t: Function, μ: Measure) -> bool:
    return _multiplies(μ.weighted(), [s, t])


@declare(f"{_P}.iIndepSet {{ι : Type}} ⟪α⟫ (s : ι → Set α) ⟪μ⟫ : Prop")
def _family_of_sets(ι: LeanType, s: Function, μ: Measure) -> bool:
    return _jointly(μ, ι, s)


@declare(
    f"{_P}.IdentDistrib {{α β γ : Type}} [mα : MeasurableSpace α] [mβ : MeasurableSpace β]"
    " [mγ : MeasurableSpace γ] (f : α → γ) (g : β → γ) ⟪μ⟫ (ν : Measure β := by volume_tac) : Prop"
)
def _same_law(mγ: Space, f: Function, g: Function, μ: Measure, ν: Measure) -> bool:
    are_measurable = is_almost_measurable(mγ, f, μ) and is_almost_measurable(mγ, g, ν)
    return are_measurable and μ.weighted().image(f, mγ) == ν.weighted().image(g, mγ)


@declare(f"{_P}.evariance ⟪α⟫ (X : α → ℝ) (μ : Measure α) : ENNReal")
def _variance(X: Function, μ: Measure) -> Value:
    mean = μ.integral(X, REAL)
    return μ.weighted().lintegral(lambda x: (X(x) - mean) * (X(x) - mean) + ZERO)


alias(
    signature(f"{_P}.variance ⟪α⟫ (X : α → ℝ) (μ : Measure α) : ℝ"),
    f"ENNReal.toReal ({_P}.evariance X μ)",
)
