"""The search of one claim: enumerate, sample, replay, and put what was seen into words."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from time import monotonic
from typing import TypeAlias

from ...library.values import Undecided, Unsupported, Value
from ...spec.document import Declaration
from ...spec.terms import Binder
from ..logic.claims import Claim, denial
from ..options import Options
from ..predicates import OutOfTime, Program, time_limit
from ..predicates.runtime.searching import NoWitness
from ..results import Row
from .cases import Case, attempt
from .effort import Effort, Probe
from .explaining import obstacle, why_undecided, why_unsupported
from .generators.formulas import has_unbounded_quantifier, variants
from .observations import FUEL_FACTORS, Observations, Observer, Sighting, Stop
from .planning.plan import Plan
from .tally import Event, Tally
from .techniques.enumeration import Walk
from .techniques.sampling import SAMPLED, Sampler

Searched: TypeAlias = tuple[Tally, Case | None]
"""The case is the one that failed, or else a suspect."""

REPLAY_SECONDS = 8.0
"""Plus the budget. Plain Python can be a thousand times slower than the code that found a case."""
PLANNING_SECONDS = 5.0
CROSS_CHECK_FUEL = 24
SIDES_SECONDS = 1.0
SHRINK_SECONDS = 0.5
TABLE_SHARE = 0.04
HUNT_SHARE = 0.15
HUNTED_FORMULAS = 4
PROBE_SHARE = 0.1
MAX_FORMULAS = 12
FORMULA_SHARE = 0.6
FORMULA_CASES = 0.1
"""Of the cases that would be enough for a whole claim."""


@dataclass
class ClaimSearch:
    """The settings that all the claims of a statement share."""

    statement: Declaration
    options: Options
    program: Program
    part: tuple[int, int]
    observer: Observer | None
    replay: bool

    def run(self, claim: Claim, share: float) -> Searched:
        """Searches for a share of the budget."""
        limit = time_limit(PLANNING_SECONDS + self.options.budget)
        try:
            with limit:
                plan = Plan(claim, self.program)
                special = self._special_plans(plan)
        except Unsupported as error:
            return Tally(unsupported=why_unsupported(error, self.statement)), None
        except OutOfTime:
            if not limit.expired:
                raise
            too_large = Event([], {}, "the statement could not be compiled in time")
            return Tally(stopped="budget", first_doubt=too_large), None
        try:
            if special:
                return self._search_with_laws(plan, special, share)
            return self._search_and_hunt(plan, share)
        except Unsupported as error:
            return Tally(unsupported=why_unsupported(error, self.statement)), None

    def _search_with_laws(self, plan: Plan, special: list[Plan], share: float) -> Searched:
        """Formulas are for hypotheses that evaluation cannot settle, which a short probe shows."""
        whole = replace(self, part=(0, 1))
        effort = Probe(self.options.budget, share=share * PROBE_SHARE, thorough=True)
        seen = Observations(plan, effort, None)
        whole._enumerate(plan, seen, effort)
        share *= 1 - PROBE_SHARE
        if seen.tally.cases or seen.tally.exhaustive:
            return self._search_and_hunt(plan, share)
        tally, case = whole._search_formulas(special, share * FORMULA_SHARE)
        if not (tally.cases or tally.candidate):
            return self._search(plan, share * (1 - FORMULA_SHARE))
        if self.part[0]:  # every part saw the same cases
            tally.cases = tally.samples = tally.undecided = 0
        return tally, case

    def _search_and_hunt(self, plan: Plan, share: float) -> Searched:
        """After the search, looks for a counterexample in special cases of the claim."""
        narrower = [] if self.options.max_size is not None else _narrower_claims(plan)
        tally, case = self._search(plan, share * (1 - HUNT_SHARE * bool(narrower)))
        if tally.stopped in ("refuted", "exhausted") or self.part[0]:
            return tally, case
        alone = replace(self, part=(0, 1), observer=None)
        for claim in narrower:
            hunt = attempt(partial(Plan, claim, self.program), self.options.budget)
            if hunt is None:
                continue
            hunt.claim = plan.claim
            portion = HUNT_SHARE / len(narrower)
            with suppress(Unsupported):
                found, failing = alone._search(hunt, share * portion, portion)
                if found.failure:
                    tally.failure = replace(found.failure, order=[SAMPLED, SAMPLED])
                    tally.cases, tally.samples = tally.cases + 1, tally.samples + 1
                    tally.stopped = "refuted"
                    return tally, failing
        return tally, case

    def _special_plans(self, plan: Plan) -> list[Plan]:
        """Plans for those formulas that are proved to meet the hypotheses on their functions."""
        found, laws = [], [condition.term for condition in plan.reduced.unbounded(plan.unfolder)]
        for variant in variants(plan.claim, laws, plan.unfolder):
            with suppress(Undecided, Unsupported):
                special = Plan(variant, self.program, settled=True)
                if attempt(special.is_plainly_empty, SIDES_SECONDS) is False:
                    special.claim = plan.claim
                    found.append(special)
            if len(found) == MAX_FORMULAS:
                break
        return found

    def _search_formulas(self, plans: list[Plan], share: float) -> Searched:
        """Formulas cover no range of functions, so all their cases count as samples."""
        total, shown = Tally(stopped="enough", formulas=len(plans)), None
        for index, plan in enumerate(plans):
            tally, case = self._search(plan, share / len(plans), FORMULA_CASES)
            total.cases += tally.cases
            total.undecided += tally.undecided
            if event := tally.failure or tally.candidate:
                event.order = [index, *event.order]
                total.failure, total.candidate = tally.failure, tally.candidate
                total.stopped, shown = tally.stopped, case
                break
            if (suspect := tally.first_undecided) and not total.first_undecided:
                total.first_undecided, shown = suspect, case
        total.samples = total.cases
        return total, shown

    def _search(self, plan: Plan, share: float, portion: float = 1.0) -> Searched:
        thorough = self.options.max_size is not None
        effort = Effort(
            self.options.budget,
            share=share,
            portion=portion,
            deep=plan.is_one_dimensional,
            thorough=thorough,
        )
        seen = Observations(plan, effort, self.observer)
        self._enumerate(plan, seen, effort)
        tally = seen.tally
        more = plan.variables and tally.stopped != "exhausted" and not thorough
        if more and not seen.failure and self.part[0] == 0 and effort.left() > 0:
            sampler = Sampler(plan, seen, self.options.seed)
            sampler.run(*effort.samples(tally.cases))
            if seen.failure:
                sampler.shrink(SHRINK_SECONDS)
        return tally, self._describe(plan, seen, effort)

    def _enumerate(self, plan: Plan, seen: Observations, effort: Effort) -> None:
        walk = Walk(plan, seen, effort, self.options.max_size, self.part)
        limit = time_limit(effort.seconds)
        try:
            with limit:
                seen.tally.stopped = walk.run()
        except Stop as stop:
            seen.tally.stopped = stop.args[0]
        except (OutOfTime, MemoryError) as error:
            if isinstance(error, OutOfTime) and not limit.expired:
                raise
            seen.tally.stopped = "budget" if isinstance(error, OutOfTime) else "memory"
            if not seen.obstacles or walk.is_concluding:
                seen.first_doubt = seen.first_doubt or Sighting(walk.current, [], error)
        if not seen.all_decided and seen.tally.stopped == "exhausted":
            seen.tally.stopped = "undecided"

    def _describe(self, plan: Plan, seen: Observations, effort: Effort) -> Case | None:
        tally = seen.tally
        if seen.obstacles and not tally.cases:
            tally.obstacle_step = max(seen.obstacles)
            tally.obstacle, tally.sampled_obstacle = obstacle(plan, seen)
        tally.table = self._table(seen, effort)
        if seen.failure:
            return self._confirm_failure(seen, seen.failure)
        first = seen.first_undecided
        if first and isinstance(first.error, Unsupported) and not tally.cases:
            tally.unsupported = why_unsupported(first.error, self.statement)
        if first:
            tally.first_undecided = _event(plan, seen, first)
        elif seen.first_doubt and not tally.cases:
            first = seen.first_doubt
            tally.first_doubt = _event(plan, seen, first)
        return first and Case(seen.viewer, first.env)

    def _table(self, seen: Observations, effort: Effort) -> list[Row]:
        if not self.replay or not seen.viewer.plan.variables:
            return []
        deadline = monotonic() + effort.seconds * TABLE_SHARE
        rows = []
        for env in seen.rows:
            left = deadline - monotonic()
            row = Case(seen.viewer, env).row(left) if left > 0 else None
            if row is None:
                break
            rows.append(row)
        return rows

    def _confirm_failure(self, seen: Observations, failure: Sighting) -> Case:
        tally, case = seen.tally, Case(seen.viewer, failure.env)
        tally.exhaustive, tally.stopped = False, "refuted"
        objection = self._objection(case) if self.replay else ""
        row = case.row(SIDES_SECONDS + self.options.budget)
        both = f"left side {row.left}, right side {row.right}" if row else ""
        event = Event(failure.order, case.shown(), both or "the conclusion is false", row)
        if objection:
            event.reason, tally.stopped = objection, "undecided"
            tally.cases -= 1
            tally.candidate = event
        else:
            tally.failure = event
        return case

    def _objection(self, case: Case) -> str:
        """Why a failing case cannot be trusted, if its replay on plain Python says so."""
        spec = self.program.spec
        used = spec.closure([self.statement.key, *self.statement.uses])
        assumed = {found.key: _Assumed(found.name) for found in used if found.origin == "assumed"}
        plain = Program(spec, "python", assumed)
        plain.fuel = self.program.fuel * FUEL_FACTORS[-1]
        answer = attempt(lambda: case.replay(plain), REPLAY_SECONDS + self.options.budget)
        plain.fuel = CROSS_CHECK_FUEL
        if answer and not case.belies_rewriting(plain):
            return ""
        if names := [stand_in.name for stand_in in assumed.values() if stand_in.called]:
            return f"a case fails, but through {', '.join(names)}, which the input does not define"
        if answer is None:
            return "a case seems to fail, but its replay on plain Python did not finish"
        return "a case seemed to fail, but its replay on plain Python did not agree"


def _narrower_claims(plan: Plan) -> list[Claim]:
    """With `p` assumed for a conclusion `¬ p`; with formulas for one about all of a function."""
    claim = plan.claim
    if plan.recipes and has_unbounded_quantifier(plan.reduced.conclusion, plan.unfolder):
        found = variants(claim, [plan.reduced.conclusion], plan.unfolder)
        return list(islice(found, HUNTED_FORMULAS))
    if plan.variables and (denied := denial(claim.conclusion)):
        return [Claim((*claim.binders, Binder("_", denied, "proof")), claim.conclusion)]
    return []


class _Assumed:
    """Takes the place of a definition that the input lacks, so that no refutation rests on it."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.called = False

    def __call__(self, *_: Value) -> Value:
        self.called = True
        raise Undecided(f"{self.name} is not defined")


def _event(plan: Plan, seen: Observations, sighting: Sighting) -> Event:
    shown = Case(seen.viewer, sighting.env).shown()
    no_witness = isinstance(sighting.error, NoWitness)
    return Event(sighting.order, shown, why_undecided(plan, sighting), no_witness=no_witness)
