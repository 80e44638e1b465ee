"""The ways to make a measure from others, and what holds almost everywhere."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import product
from math import prod

from ..base import LeanType
from ..registry import alias, internal
from ..sets.set_values import LeanSet
from ..values import Fn, Function, Value, check_items
from ._abbreviations import declare, signature
from ._measure import Counting, Measure, Weighted
from ._spaces import Space
from .extended_reals import ENNREAL, ONE, to_real
from .spaces import function_space, pair_space

_M = "MeasureTheory.Measure"


@declare(f"{_M}.dirac {{α : Type}} [m : MeasurableSpace α] (a : α) : Measure α")
def dirac(m: Space, a: Value) -> Weighted:
    return Weighted(m, [(a, ONE)])


@declare(f"{_M}.count {{α : Type}} [m : MeasurableSpace α] : Measure α")
def _count(α: LeanType, m: Space) -> Measure:
    if α.finite or not m.separates:
        return Weighted(m, ((point, ONE) for point in α.values))
    return Counting(m)


@declare(f"{_M}.restrict ⟪α⟫ (μ : Measure α) (s : Set α) : Measure α")
def _restrict(μ: Measure, s: LeanSet) -> Measure:
    return μ.restrict(s)


@declare(
    f"{_M}.map {{α β : Type}} [mα : MeasurableSpace α] [mβ : MeasurableSpace β] (f : α → β)"
    " (μ : Measure α) : Measure β"
)
def _map(mβ: Space, f: Function, μ: Measure) -> Weighted:
    return μ.weighted().image(f, mβ)


def _tuples(factors: Sequence[Measure]) -> Iterable[tuple[tuple[Value, ...], Value]]:
    """Each choice of an atom in every factor, with the product of their masses."""
    choices = [list(each.weighted().weights.items()) for each in factors]
    check_items(prod(map(len, choices)))
    for picked in product(*choices):
        yield tuple(x for x, _ in picked), reduce(ENNREAL.mul, (m for _, m in picked), ONE)


@declare(f"protected {_M}.prod ⟪α⟫ ⟪β⟫ (μ : Measure α) (ν : Measure β) : Measure (α × β)")
def pair(μ: Measure, ν: Measure) -> Weighted:
    return Weighted(pair_space(μ.space, ν.space), _tuples([μ, ν]))


@declare(
    f"protected {_M}.pi {{ι α : Type}} [Fintype ι] [m : MeasurableSpace α] (μ : ι → Measure α)"
    " : Measure (ι → α)"
)
def _pi(ι: LeanType, α: LeanType, m: Space, μ: Function) -> Weighted:
    masses = _tuples([μ(i) for i in ι.values])
    return Weighted(function_space(ι, α, lambda _: m), ((Fn.of_table(ι, x), w) for x, w in masses))


@declare(f"{_M}.bind ⟪α⟫ ⟪β⟫ (m : Measure α) (f : α → Measure β) : Measure β")
def bind(mβ: Space, m: Measure, f: Function) -> Weighted:
    if not m.weighted().almost_respects(f):
        return Weighted(mβ)
    parts = (f(x).weighted().scaled(mass) for x, mass in m.weighted().weights.items())
    return Weighted(mβ, (pair for part in parts for pair in part.weights.items()))


@declare(f"{_M}.sum {{ι : Type}} ⟪α⟫ (f : ι → Measure α) : Measure α")
def _sum(ι: LeanType, mα: Space, f: Function) -> Weighted:
    return Weighted(mα, (pair for i in ι.values for pair in f(i).weighted().weights.items()))


@declare(f"{_M}.withDensity ⟪α⟫ (μ : Measure α) (f : α → ENNReal) : Measure α")
def _with_density(mα: Space, μ: Measure, f: Function) -> Weighted:
    atoms = μ.weighted().weights.items()
    return Weighted(mα, ((pair[0], Weighted(mα, [pair]).lintegral(f)) for pair in atoms))


@declare("ProbabilityTheory.cond ⟪α⟫ (μ : Measure α) (s : Set α) : Measure α")
def _conditioned(μ: Measure, s: LeanSet) -> Weighted:
    if isinstance(μ, Counting) and s.infinite:
        return Weighted(μ.space)
    return μ.restrict(s).weighted().normalized()


for _declaration, _body in {
    "ProbabilityTheory.uniformOn {α : Type} [MeasurableSpace α] (s : Set α) : Measure α": (
        f"ProbabilityTheory.cond {_M}.count s"
    ),
    f"{_M}.fst ⟪α⟫ ⟪β⟫ (ρ : Measure (α × β)) : Measure α": f"{_M}.map Prod.fst ρ",
    f"{_M}.snd ⟪α⟫ ⟪β⟫ (ρ : Measure (α × β)) : Measure β": f"{_M}.map Prod.snd ρ",
    # What `∀ᵐ`, `=ᵐ[μ]` and `≤ᵐ[μ]` unfold to
    f"{_M}.almostAll ⟪α⟫ (μ : Measure α) (p : α → Prop) : Prop": "μ {x | ¬p x} = 0",
    f"{_M}.almostEq ⟪α⟫ {{β : Type}} (μ : Measure α) (f g : α → β) : Prop": "μ {x | f x ≠ g x} = 0",
    f"{_M}.almostLE ⟪α⟫ {{β : Type}} [LE β] (μ : Measure α) (f g : α → β) : Prop": (
        "μ {x | ¬f x ≤ g x} = 0"
    ),
}.items():
    alias(signature(_declaration), _body)
internal(f"{_M}.almostAll", f"{_M}.almostEq", f"{_M}.almostLE")


@declare(f"protected {_M}.real ⟪α⟫ (μ : Measure α) (s : Set α) : ℝ")
def _real(μ: Measure, s: LeanSet) -> Value:
    return to_real(μ.mass(s))
