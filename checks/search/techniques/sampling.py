"""Cases beyond the enumerated range: near the statement's own numbers, then at random.

For `(n : ℕ) : n ≠ 123456 ∨ p n`, enumerated to 40,000, it tries 123456, 123457 and 123455, and
then random numbers of growing size.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import islice
from random import Random

from ....library.base import LeanType
from ....library.traits import traits_of
from ....library.values import Undecided, Value
from ....library.work import Work, spend
from ....spec.terms import Num, Term, spine
from ....spec.traverse import constants, free_variables, subterms
from ...logic import polynomials as poly
from ...predicates import Region
from .. import stopping
from ..cases import UNKNOWN
from ..events import Event, Failed, Open, Passed
from ..generators.domains import random_member
from ..generators.protocol import LARGEST_SAMPLE, NOTHING
from ..planning.plan import Plan
from ..problem import Problem
from ..walking.path import Path, Pick
from ..walking.seen import Seen
from ..walking.witnesses import Witnesses

LARGEST_SIZE = 1 << 20
"""Larger numbers are slow in most statements, and seldom fail where these do not."""
DOUBLINGS = 14
"""From a usual range of about 64, so many doublings reach the largest size."""
LARGEST_INDEX = 14
"""For a variable on which types depend: `Fin n → Fin n` is costly long before `n` is large."""
FRUITLESS_SAMPLES = 10
"""So many may be undecided, and two more for each that passes, before sampling is given up."""
ONE_SAMPLE = 0.25
"""The most of the work that one sample may take. After one that needs more, sizes are halved."""
SMALL_CHANCE, SMALL_SIZE = 0.25, 3
"""Faults often need one variable large and another at an edge, so some values are kept small."""
NOTABLE_CHANCE = 0.15
"""So that two variables can be at the statement's numbers at once."""
AIMED_SIZE = 8
"""The size of the other variables, while one is at a number of the statement."""
MAX_CONSTANTS = 60
"""More are a table of data, whose entries mark no boundary."""
MAX_DIGITS = 100
"""A larger constant is hardly a number of digits."""


class Sampling:
    covers = False

    def applies(self, problem: Problem) -> bool:
        return problem.record.is_enumerated and bool(problem.plan.variables)

    def allowance(self, problem: Problem, work: Work) -> tuple[int, float]:
        """How many samples to draw, and the units of work for them."""
        return stopping.samples(problem)

    def run(self, problem: Problem, work: Work) -> Iterator[Event]:
        if problem.is_thorough:
            return
        record, draws, witnesses = problem.record, _Draws(problem), Witnesses(problem)
        count, units = self.allowance(problem, work)
        units = min(units, work.left)
        identities = (witnesses.identity(case.chosen) for case in record.passed)
        known = Work(units / 2).attempt(lambda: Seen(identities)) or Seen()
        undecided = 0
        for pick in islice(draws.picks(count), count):
            if work.used >= units or undecided > FRUITLESS_SAMPLES + 2 * record.samples:
                return
            allowance = Work(units * ONE_SAMPLE)
            try:
                found = allowance.attempt(Path(problem.plan, pick, draws.random, draws.size).follow)
            except (*UNKNOWN, MemoryError) as error:
                undecided += 1
                if record.cases or record.unknown:
                    yield Open(problem.case(()), error)
                continue
            if allowance.exhausted:
                draws.ceiling = max(1, draws.size // 2)
            elif found and not found[1]:
                yield Failed(problem.case(found[0]))
            elif found and known.add(witnesses.identity(found[0])):
                yield Passed(problem.case(found[0]))


class _Draws:
    def __init__(self, problem: Problem) -> None:
        self._plan = problem.plan
        covered = problem.record.covered
        self._floor = ((covered and covered.size) or 0) + 1
        self._notable = _notable_numbers(problem.plan, with_powers=not problem.record.cases)
        self.random = Random(problem.options.seed)
        self.ceiling = LARGEST_SIZE
        self.size = self._floor

    def picks(self, count: int) -> Iterator[Pick]:
        """Each sets `size` as well."""
        traits = enumerate(traits_of(variable.type) for variable in self._plan.variables)
        numbers = [slot for slot, each in traits if each.whole or each.ordered_field]
        aims = ((slot, number) for number in self._notable for slot in numbers)
        for aim in islice(aims, count // 2):
            self.size = min(self._floor, AIMED_SIZE)
            yield self._aimed(*aim)
        for turn in range(count):
            # The sizes in reach double every so often, so that cheap samples come first.
            reach = min(self.ceiling, (self._floor + 2) << (1 + DOUBLINGS * turn // count))
            low = min(self._floor, reach)
            self.size = round(low * (reach / low) ** self.random.random())
            yield self._any

    def _aimed(self, target: int, number: Fraction) -> Pick:
        def pick(slot: int, type: LeanType, region: Region | None) -> Value:
            value = self._as_value(slot, number, type, region) if slot == target else NOTHING
            return self._any(slot, type, region) if value is NOTHING else value

        return pick

    def _as_value(
        self, slot: int, number: Fraction, type: LeanType, region: Region | None
    ) -> Value:
        if type.traits.ordered_field:
            return number if region is None else NOTHING
        if not type.traits.whole or number.denominator != 1 or region is None:
            return NOTHING
        too_large = slot in self._plan.indices and number > 4 * LARGEST_INDEX
        return int(number) if int(number) in region and not too_large else NOTHING

    def _any(self, slot: int, type: LeanType, region: Region | None) -> Value:
        random, size = self.random, self.size
        if slot in self._plan.indices:
            size = min(size, LARGEST_INDEX)
        elif len(self._plan.variables) > 1 and random.random() < SMALL_CHANCE:
            size = min(size, SMALL_SIZE)
        elif self._notable and random.random() < NOTABLE_CHANCE:
            value = self._as_value(slot, random.choice(self._notable), type, region)
            if value is not NOTHING:
                return value
        if region is not None:
            return random_member(region, random, size)
        if not type.traits.ordered_field:
            size = min(size, LARGEST_SAMPLE)
            spend(10 * size)
        try:
            return type.sample(random, size)
        except Undecided:
            return NOTHING


def _notable_numbers(plan: Plan, *, with_powers: bool) -> list[Fraction]:
    """The constants of the claim and of the definitions that it uses, with their neighbours."""
    claim = plan.claim.term()
    used = plan.program.spec.closure(sorted(constants(claim)))
    terms = [claim, *(found.value for found in used if found.value and found.origin != "library")]
    found = list(islice(dict.fromkeys(_numbers(terms)), MAX_CONSTANTS))
    if with_powers:  # a constant may be a number of digits
        exponents = [int(n) for n in found if 2 < n <= MAX_DIGITS and n.denominator == 1]
        found += [Fraction(base**k) for k in exponents for base in (10, 2)]
    near = (n + step for n in found if n > 2 or n.denominator > 1 for step in (0, 1, -1, -2 * n))
    return list(dict.fromkeys(near))


def _numbers(terms: Iterable[Term]) -> Iterator[Fraction]:
    for part in (part for term in terms for part in subterms(term)):
        name, args = spine(part)
        if isinstance(part, Num):
            yield Fraction(part.value)
        elif (
            name in ("HPow.hPow", "Mul.mul", "Div.div")
            and args
            and poly.is_ring(args[0])
            and not free_variables(part)
        ):
            polynomial = poly.difference(args[0], part, Num(0, args[0]))
            if polynomial and (value := poly.as_constant(polynomial)):
                yield abs(value)
