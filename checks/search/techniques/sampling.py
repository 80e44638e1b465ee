"""Cases beyond the enumerated range: near the statement's constants, then at random."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import islice
from random import Random
from time import monotonic
from typing import TypeAlias

from ....library.base import LeanType
from ....library.values import Undecided, Unsupported, Value
from ....spec.terms import Num, Term, spine
from ....spec.traverse import constants, free_variables, subterms
from ...logic import polynomials as poly
from ...predicates import OutOfTime, Region, time_limit
from ..cases import attempt
from ..generators.domains import INTEGERS, clipped, random_member
from ..generators.function_values import created, is_chosen, solution
from ..generators.pointwise import MAX_POINTS, Chosen, Env, Unchosen, chosen_in, completed, extended
from ..observations import Observations, Sighting
from ..planning.plan import Assign, Conclude, Define, Plan, Step, Test

Pick: TypeAlias = Callable[[int, LeanType, Region | None], Value]
"""Gives the variable in a slot a value of its type, within a region."""

NOTHING = object()
SAMPLED = 1 << 60
"""In the order of cases, samples come after every size."""
LARGEST_SIZE = 1 << 20
LARGEST_INDEX = 14
"""For a variable on which types depend: `Fin n → Fin n` is costly long before `n` is large."""
FRUITLESS_SAMPLES = 10
MAX_CONSTANTS = 60
MAX_DIGITS = 100
SHRINK_TRIES = 2_000
_FRACTIONS = ("Rat", "Real")


class Sampler:
    def __init__(self, plan: Plan, seen: Observations, seed: int) -> None:
        self._plan = plan
        self._seen = seen
        self._random = Random(seed)
        self._floor = (seen.tally.size or 0) + 1
        self._ceiling = LARGEST_SIZE
        self._size = self._floor
        self._undecided = 0
        self._landmarks = _landmarks(plan, with_powers=not seen.tally.cases)
        types = (free_variables(variable.type) for variable in plan.variables)
        self._indices = {plan.slots[name] for used in types for name in used}
        self._known: set[object] = set()

    def run(self, count: int, seconds: float) -> None:
        """Sets `failure` on the observations if a sample fails."""
        deadline = monotonic() + seconds
        # Sets and functions on an infinite type all hash alike, and are slow to tell apart.
        identities = (self._seen.identity(env) for env in self._seen.passed)
        self._known = attempt(lambda: set(identities) - {None}, seconds / 2) or set()
        for index, pick in enumerate(islice(self._picks(count), count)):
            left = deadline - monotonic()
            if left <= 0 or self._undecided > FRUITLESS_SAMPLES + 2 * self._seen.tally.samples:
                return
            env, holds = self._try(pick, min(left, seconds / 4))
            if holds is False:
                self._seen.tally.cases += 1
                self._seen.tally.samples += 1
                self._seen.failure = Sighting(env, [SAMPLED, index])
                return
            if holds and attempt(lambda env=env: self._is_new(env), seconds / 4):
                self._seen.tally.samples += 1
                self._seen.count(env)

    def _is_new(self, env: Env) -> bool:
        key = self._seen.identity(env)
        if key in self._known:
            return False
        self._known |= {key} - {None}
        return True

    def _picks(self, count: int) -> Iterator[Pick]:
        variables = enumerate(self._plan.variables)
        numbers = [slot for slot, v in variables if spine(v.type)[0] in (*INTEGERS, *_FRACTIONS)]
        aims = ((slot, mark) for mark in self._landmarks for slot in numbers)
        for aim in islice(aims, count // 2):
            self._size = min(self._floor, 8)
            yield self._aimed(*aim)
        for turn in range(count):
            # The sizes in reach double every so often, so that cheap samples come first.
            reach = min(self._ceiling, (self._floor + 2) << (1 + 14 * turn // count))
            low = min(self._floor, reach)
            self._size = round(low * (reach / low) ** self._random.random())
            yield self._any

    def _aimed(self, target: int, mark: Fraction) -> Pick:
        def pick(slot: int, type: LeanType, region: Region | None) -> Value:
            value = self._as_value(slot, mark, type, region) if slot == target else NOTHING
            return self._any(slot, type, region) if value is NOTHING else value

        return pick

    def _as_value(self, slot: int, mark: Fraction, type: LeanType, region: Region | None) -> Value:
        if type.head in _FRACTIONS:
            return mark if region is None else NOTHING
        if type.head not in INTEGERS or mark.denominator != 1 or region is None:
            return NOTHING
        too_large = slot in self._indices and mark > 4 * LARGEST_INDEX
        return int(mark) if int(mark) in region and not too_large else NOTHING

    def _any(self, slot: int, type: LeanType, region: Region | None) -> Value:
        random, size = self._random, self._size
        if slot in self._indices:
            size = min(size, LARGEST_INDEX)
        elif len(self._plan.variables) > 1 and random.random() < 0.25:
            size = min(size, 3)
        elif self._landmarks and random.random() < 0.15:
            value = self._as_value(slot, random.choice(self._landmarks), type, region)
            if value is not NOTHING:
                return value
        if region is not None:
            return random_member(region, random, size)
        try:
            return type.sample(random, size if type.head in _FRACTIONS else min(size, 40))
        except Undecided:
            return NOTHING

    def _try(self, pick: Pick, seconds: float | None, start: Env = ()) -> tuple[Env, bool | None]:
        """A case, and whether the conclusion holds; None unless it meets every hypothesis."""
        limit = time_limit(seconds)
        try:
            with limit:
                return self._follow(pick, start)
        except (Undecided, Unsupported, RecursionError, MemoryError):
            self._seen.tally.undecided += not start
            self._undecided += 1
        except OutOfTime:
            if not limit.expired:
                raise
            self._ceiling = max(1, self._size // 2)
        return (), None

    def _follow(self, pick: Pick, start: Env) -> tuple[Env, bool | None]:
        """Types and chosen functions are taken from `start`, if there is one."""
        env: Env | None = ()
        for step in self._plan.steps:
            while True:
                assert env is not None
                try:
                    if isinstance(step, Conclude):
                        return env, bool(step.holds(*env))
                    if isinstance(step, Test):
                        env = env if step.holds(*env) else None
                    else:
                        env = self._assign(step, env, pick, start)
                    break
                except Unchosen as request:
                    env = self._choose(step, env or (), request)
            if env is None:
                break
        return (), None

    def _assign(self, step: Assign | Define, env: Env, pick: Pick, start: Env) -> Env | None:
        slot = len(env)
        if start and type(start[slot]) is Chosen and not (isinstance(step, Assign) and step.region):
            width = len(step.functions) if isinstance(step, Define) else 1
            return completed((*env, *start[slot : slot + width]))
        if isinstance(step, Define):
            return created(step.functions, env)
        if step.types is not None:
            return (*env, start[slot] if start else self._random.choice(step.types[:12]))
        if step.members is not None:
            return (*env, step.members(*env).members())
        kind = step.type(*env)
        region = clipped(kind, step.region(*env) if step.region else None)
        if region is None and not start and is_chosen(step, kind):
            return created([step], env)
        if region is None and not start and step.growth:
            return (*env, step.growth.sample(kind, env, self._random, min(self._size, 40)))
        if region is None and not start and step.span and self._random.random() < 0.7:
            return (*env, step.span.sample(env, self._random, self._size))
        value = NOTHING if region is not None and region.size == 0 else pick(slot, kind, region)
        return None if value is NOTHING else (*env, value)

    def _choose(self, step: Step, env: Env, request: Unchosen) -> Env:
        if request.choices not in chosen_in(env):
            raise Undecided("a value depends on a function that is chosen point by point")
        if len(request.choices.table) >= MAX_POINTS:
            return completed(env)
        root = solution(step, env, request)
        for turn in range(20):
            fresh = turn or root is None
            value = request.codomain.sample(self._random, min(self._size, 20)) if fresh else root
            if request.choices.allows(request.path, value):
                return extended(env, request, value, 0)
        raise Undecided("no value was found for a function variable")

    def shrink(self, seconds: float) -> None:
        """Replaces the failing sample by a smaller one, again and again."""
        failure = self._seen.failure
        assert failure is not None
        deadline, tries = monotonic() + seconds, 0
        improved = True
        while improved:
            improved = False
            for slot, smaller in self._smaller(failure.env):
                tries += 1
                if tries > SHRINK_TRIES or monotonic() > deadline:
                    return
                env, holds = self._try(_keeping(failure.env, slot, smaller), seconds, failure.env)
                if holds is False and env[slot] == smaller:
                    failure.env, improved = env, True
                    break

    def _smaller(self, env: Env) -> Iterator[tuple[int, Value]]:
        """Only later variables shrink, as a type or a function's rules rest on the earlier."""
        ruled = (r.width - 1 for r in self._plan.recipes.values() if r.rules or r.limits)
        fixed = max([*self._indices, *ruled], default=-1)
        for step in self._plan.steps:
            if not isinstance(step, Assign) or step.types or step.members:
                continue
            slot = self._plan.slots[step.variable.name]
            if slot > fixed and type(env[slot]) is not Chosen:
                try:
                    options = list(islice(step.type(*env[:slot]).shrink(env[slot]), 200))
                except (Undecided, Unsupported, Unchosen):
                    continue
                yield from ((slot, smaller) for smaller in options)


def _keeping(env: Env, target: int, smaller: Value) -> Pick:
    """Keeps the other values, except those that the hypotheses now solve differently."""

    def pick(slot: int, _: LeanType, region: Region | None) -> Value:
        value = smaller if slot == target else env[slot]
        if region is None or value in region:
            return value
        return NOTHING if slot == target or region.items is None else next(iter(region), NOTHING)

    return pick


def _landmarks(plan: Plan, *, with_powers: bool) -> list[Fraction]:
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
