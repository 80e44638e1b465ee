"""Descent on the margin of a real inequality, and rounding back to an exact case.

`(a - b) * (b - c) * (c - a) ≤ 0.0962`, with `a + b + c = 1`, fails only in a sliver that no simple
fraction lies in. From a case that holds, small random steps in floating point are kept whenever
they bring the conclusion nearer to failing. Once it fails, the point is rounded to ever finer
fractions until one fails exactly.

An equation among the hypotheses is kept by solving it for one coordinate, at each step and again
after rounding.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from ....library.analysis.reals import REAL
from ....library.base import LeanType
from ....library.core.types.scalars import as_type
from ....library.traits import traits_of
from ....library.values import Fn, Value
from ....library.work import Work, spend
from ....spec.terms import Binder, Pi, Term, apply, head
from ....spec.traverse import free_variables
from ...bounds.regions.solving import rational_roots, real_roots
from ...logic.comparisons import Relation, comparison
from ...logic.connectives import necessary
from ..cases import UNKNOWN, Case
from ..events import Event, Failed
from ..generators.pointwise import Env
from ..planning.plan import Plan
from ..problem import Problem
from .margins import Floats, Formula, NoFormula, rounded

MAX_COORDINATES = 32
"""In more dimensions, the steps that the budget allows get nowhere."""
STEPS, STEPS_PER_COORDINATE = 300, 150
"""From one start. By then a descent has mostly settled, and a new start is worth more."""
STEP_UNITS = 70
"""What a step costs beside its formulas, of which three operations make a unit."""
SETTLED = 1e-7
"""Steps this small, relative to the point, could no longer be told from rounding."""
FAILING = -1e-9
"""A margin must be below this: near a case of equality, rounding alone makes it negative."""
PULL_BACKS = 4
"""A step past a hypothesis is halved this often, so that the descent can slide along its edge."""
DENOMINATORS = (1, 2, 3, 4, 5, 6, 8, 10, 20, 50, *(10**digits for digits in range(2, 11)))
"""The first that still fails gives the case that is easiest to read."""

_MISHAPS = (ArithmeticError, ValueError)
Point = list[float]


class Descent:
    covers = False

    def applies(self, problem: Problem) -> bool:
        plan = problem.plan
        if problem.is_thorough or not _movable(plan):
            return False
        parts = necessary(
            plan.reduced.conclusion, False, lambda part: plan.unfolder.call(part.term)
        )
        is_equation = all(
            (found := comparison(*part)) and not found.relation.is_order for part in parts
        )
        return bool(problem.record.passed) and not is_equation

    def run(self, problem: Problem, work: Work) -> Iterator[Event]:
        random = Random(problem.options.seed)
        passed = [case for case in problem.record.passed if case.plan is problem.plan]
        landscapes: dict[str, _Landscape | None] = {}
        movable = _movable(problem.plan)
        while passed:
            case = random.choice(passed)
            kept = (value for slot, value in enumerate(case.env) if slot not in movable)
            key = str([id(value) if callable(value) else value for value in kept])
            if key not in landscapes:
                landscapes[key] = _landscape(problem, case)
            if (landscape := landscapes[key]) is None:
                return
            if (point := landscape.descend(case.env, random)) is not None:
                yield from landscape.rounded(point)


def _movable(plan: Plan) -> set[int]:
    """The slots of the reals that can change while every other variable keeps its value."""
    reals = {slot for slot, each in enumerate(plan.variables) if _is_real(each)}
    return reals - plan.ingredients - {slot for slot, each in plan.recipes.items() if each.rules}


def _is_real(variable: Binder) -> bool:
    """A real or a rational, or a tuple of them."""
    type = variable.type
    is_tuple = isinstance(type, Pi) and head(type.binder.type) == "Fin"
    return traits_of(type.body if is_tuple and isinstance(type, Pi) else type).ordered_field


@dataclass
class _Equation:
    residual: Formula
    exact: Callable[..., Value]
    """The same difference of the sides, as a function of the plan's variables."""
    is_rational: bool


def _landscape(problem: Problem, case: Case) -> _Landscape | None:
    try:
        return _Landscape(problem, case.env)
    except (NoFormula, SyntaxError, MemoryError, *UNKNOWN):
        return None


class _Landscape:
    """The claim as a function of its real coordinates, with the other variables as in one case."""

    def __init__(self, problem: Problem, env: Env) -> None:
        self._problem, self._env, plan = problem, env, problem.plan
        self._places: dict[int, int | range] = {}
        self._domains: dict[int, LeanType] = {}
        self._size = 0
        for slot in sorted(_movable(plan)):
            if isinstance(type := plan.variables[slot].type, Pi):
                domain = self._domains[slot] = as_type(plan.compile(type.binder.type)(*env))
                self._places[slot] = range(self._size, self._size + domain.cardinality())
                self._size += domain.cardinality()
            else:
                self._places[slot] = self._size
                self._size += 1
        places = {plan.variables[slot].name: place for slot, place in self._places.items()}
        known = {
            v.name: (v, x) for v, x in zip(plan.variables, env, strict=True) if v.name not in places
        }
        floats = Floats(plan, places, known)
        self._goal = floats.function(floats.margin(plan.reduced.conclusion, False, known))
        margins: list[str] = []
        equations: list[Term] = []
        for term in (each.term for each in plan.reduced.conditions):
            found = comparison(term)
            if free_variables(term).isdisjoint(places):
                continue
            if found and found.relation is Relation.EQUAL and traits_of(found.type).ordered_field:
                equations.append(apply("Sub.sub", found.type, found.left, found.right))
                continue
            # A hypothesis that is left out here is still tested on the rounded point.
            with suppress(NoFormula):
                margins.append(floats.margin(term, True, known))
        self._limit = floats.function(f"max({', '.join([*margins, '-1.0', '-1.0'])})")
        if len(equations) > 1 or self._size > MAX_COORDINATES:
            raise NoFormula
        self._equation = None
        for term in equations:
            residual = floats.function(floats.number(term, known))
            self._equation = _Equation(residual, plan.compile(term), not plan.has_reals)
        self._cost = STEP_UNITS + floats.operations // 3
        self._solved, self._inverted, self._floor = 0, False, 1.0

    def _restored(self, point: Point) -> bool:
        """Moves one coordinate to the equation's nearest root, if that is at most quadratic."""
        if self._equation is None:
            return True
        at, residual = self._solved, self._equation.residual
        before, values = point[at], []
        for t in (1.0, 2.0, 3.0):
            point[at] = 1 / t if self._inverted else t
            values.append(residual(point, 0.0))
        c, b, a = _parabola(values)
        if abs(a) <= 1e-9 * abs(b):
            roots = [-c / b]
        else:
            roots = [(sign * math.sqrt(b * b - 4 * a * c) - b) / (2 * a) for sign in (1, -1)]
        roots = [1 / root if self._inverted else root for root in roots]
        point[at] = min(roots, key=lambda root: abs(root - before))
        return abs(residual(point, 0.0)) <= 1e-7 * (1 + sum(map(abs, values)))

    def _height(self, point: Point) -> float:
        """The margin by which the conclusion is from failing; infinite where a hypothesis fails."""
        spend(self._cost * (1 if self._equation is None else 2))
        try:
            if self._restored(point) and self._limit(point, self._floor) <= 0:
                return self._goal(point, self._floor)
        except _MISHAPS:
            pass
        return math.inf

    def descend(self, start: Env, random: Random) -> Point | None:
        """A point at which the conclusion seems to fail: the (1+1) evolution strategy."""
        point = [x for slot in self._places for x in self._coordinates(slot, start[slot])]
        spend(self._cost)
        if not point:
            return None
        self._solved, self._inverted = random.randrange(len(point)), random.random() < 0.25
        # A relative margin suits a homogeneous inequality, and an absolute one the others.
        self._floor = random.choice((1e-100, 1.0))
        height, width = self._height(point), 0.3
        for step in range(STEPS + STEPS_PER_COORDINATE * len(point)):
            if width < SETTLED or (height == math.inf and step > STEPS // 10):
                break
            other = _near(point, width, random)
            for _ in range(PULL_BACKS):
                if (found := self._height(other)) < math.inf:
                    break
                other = [(x + y) / 2 for x, y in zip(point, other, strict=True)]
            else:
                found = math.inf
            # These factors hold the share of steps that succeed near one in five.
            if found < height:
                point, height, width = other, found, min(width * 1.4, 1.0)
            else:
                width *= 0.92
        return point if height < FAILING else None

    def _coordinates(self, slot: int, value: Value) -> Point:
        place = self._places[slot]
        parts = [value] if isinstance(place, int) else [*map(value, range(len(place)))]
        try:
            return [rounded(part) for part in parts]
        except (NoFormula, *UNKNOWN):
            return [1.0] * len(parts)

    def rounded(self, point: Point) -> Iterator[Failed]:
        for denominator in DENOMINATORS:
            exact: list[Value] = [Fraction(round(x * denominator), denominator) for x in point]
            near = [float(x) for x in exact]
            if self._height(near) >= FAILING:
                continue
            with suppress(*UNKNOWN, *_MISHAPS):
                for root in self._roots(exact) if self._equation else [exact[self._solved]]:
                    exact[self._solved] = root
                    if type(event := self._problem.try_case(self._case(exact))) is Failed:
                        yield event

    def _roots(self, exact: list[Value]) -> Sequence[Value]:
        assert self._equation is not None
        values = []
        for t in map(Fraction, (1, 2, 3)):
            exact[self._solved] = 1 / t if self._inverted else t
            values.append(self._equation.exact(*self._case(exact)))
        solve = rational_roots if self._equation.is_rational else real_roots
        roots = solve(*_parabola(values)).items or ()
        return [REAL.inv(root) for root in roots] if self._inverted else list(roots)

    def _case(self, exact: Sequence[Value]) -> Env:
        env = list(self._env)
        for slot, place in self._places.items():
            if isinstance(place, int):
                env[slot] = exact[place]
            else:
                env[slot] = Fn.of_table(self._domains[slot], [exact[at] for at in place])
        return tuple(env)


def _parabola(values: Sequence[Value]) -> tuple[Value, Value, Value]:
    """The coefficients, the constant first, from the values at 1, 2 and 3."""
    one, two, three = values
    leading = (one - 2 * two + three) / 2
    return 3 * one - 3 * two + three, two - one - 3 * leading, leading


def _near(point: Point, width: float, random: Random) -> Point:
    """A random step. Now and then it tries the edges, where inequalities are tightest."""
    kind, at = random.random(), random.randrange(len(point))
    if kind < 0.06:
        return [*point[:at], 0.0 if kind < 0.03 else random.choice(point), *point[at + 1 :]]
    if kind < 0.5:
        return [x * math.exp(width * random.gauss(0, 1)) for x in point]
    scale = width * (max(map(abs, point)) or 1.0)
    if kind < 0.7:
        return [*point[:at], point[at] + scale * random.gauss(0, 1), *point[at + 1 :]]
    return [x + scale * random.gauss(0, 1) for x in point]
