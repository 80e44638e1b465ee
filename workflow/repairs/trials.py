"""Tries edits on a refuted statement. Each is read and checked like any other statement."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ...checks import Options, Result, Results
from ...checks.engines.binding import Bindings
from ...checks.failures import follow_up
from ...checks.results import Repair, Stop
from ...checks.running.jobs import JobMaker, Runner
from ...parser import Reading
from ...spec.cache import Cache, digest
from ...spec.document import Declaration, Spec
from ...spec.errors import InputError
from ...spec.records import from_plain, to_plain
from ...spec.terms import NAT, Num
from . import guards
from .edits import Edit, Kind, diff
from .evidence import Trial, is_worth_offering
from .slips import slips

BUDGETS = {"default": 2, "full": 12}
"""How many budgets may pass before no further edit of one statement is tried."""
RUN_SHARE = 0.2
"""By default, repairs get at most this share of all the run's budgets: a small run stays quick."""
OFFERS = {"default": 1, "full": 3}
"""How many repairs of one statement are shown."""
MAX_STATEMENTS = 40
"""A run with more refutations has one cause behind many of them. `explain` repairs any one."""
TRIAL_SECONDS = 0.02
"""What every trial is charged. Trials are counted, not timed, so that a run repeats exactly."""
EASY_SHARE = 0.1
"""The share of a budget that a trial is charged on top, if it ends early and is not refuted."""
MAX_SLIPS = 40
"""A long statement has hundreds of numerals, and its first edits are the likeliest."""
MAX_RAISES = 5
"""A statement that fails at more small values than this is not mended by a bound."""
MAX_BOUND = 10**9
"""A counterexample beyond this is no edge case."""


def add_repairs(
    results: Results,
    spec: Spec,
    reading: Reading,
    options: Options,
    runner: Runner,
    cache: Cache | None = None,
) -> None:
    if options.diagnose == "none" or not reading.has_source:
        return
    refuted = [result for result in results.statements() if result.verdict == "refuted"]
    refuted = [result for result in refuted if result.row is None]  # no file holds a row's Lean
    maker = JobMaker(spec, options, Bindings())
    refuted = refuted[:MAX_STATEMENTS]
    budgets = BUDGETS[options.diagnose]
    if refuted and options.diagnose == "default":
        budgets = min(budgets, RUN_SHARE * len(results.statements()) / len(refuted))
    for result in refuted:
        statement = spec.by_key[result.key]
        job = maker.job(statement)
        key = digest("repairs", maker.cache_key(job), job.places, budgets)
        if cache and (stored := cache.get(key)) is not None:
            result.repairs = from_plain(list[Repair], stored)
            continue
        trials = _Trials(statement, reading, job.options, runner, budgets)
        with follow_up("the search for a repair", result):
            result.repairs = list(islice(trials.repairs(result), OFFERS[options.diagnose]))
            if cache and trials.is_repeatable:
                cache.put(key, to_plain(result.repairs))


class _Trials:
    def __init__(
        self,
        statement: Declaration,
        reading: Reading,
        options: Options,
        runner: Runner,
        budgets: float,
    ) -> None:
        self._statement = statement
        self._reading = reading
        self._options = replace(options, diagnose="default")
        self._runner = runner
        self._seconds = options.budget * budgets
        self.is_repeatable = True
        self._tried = {statement.text}

    def repairs(self, refuted: Result) -> Iterator[Repair]:
        statement = self._statement
        likely = [*islice(slips(statement), MAX_SLIPS)]
        # A constant that happens to work says less than a bound that the counterexample asks for.
        late = [edit for edit in likely if edit.kind is Kind.ADJUSTMENT]
        early = [edit for edit in likely if edit not in late]
        yield from self._confirmed([*early, *guards.against_junk(statement, refuted)], refuted)
        yield from self._raised_bounds(refuted)
        yield from self._confirmed([*late, *guards.exclusions(statement, refuted)], refuted)

    def _confirmed(self, edits: list[Edit], refuted: Result) -> Iterator[Repair]:
        for edit in edits:
            trial = self._check(edit.text)
            if trial and is_worth_offering(trial, edit.kind, [refuted]):
                yield Repair(edit.description, diff(self._statement, edit.text), trial.result.cases)

    def _raised_bounds(self, refuted: Result) -> Iterator[Repair]:
        """Raises the bound on one number past each counterexample in turn."""
        variables = guards.variables(self._statement)
        for name in (each.name for each in variables if each.type == NAT):
            failures: list[int] = []
            value, earlier = guards.value_of(refuted, name), [refuted]
            while isinstance(value, Num) and value.value < MAX_BOUND and len(failures) < MAX_RAISES:
                failures.append(int(value.value))
                text = guards.raised(self._statement, name, failures[-1] + 1)
                if text is None or (trial := self._check(text)) is None:
                    break
                if is_worth_offering(trial, Kind.GUARD, earlier):
                    story = _story(name, failures, trial.result, [each.name for each in variables])
                    yield Repair(story, diff(self._statement, text), trial.result.cases)
                value = guards.value_of(trial.result, name)
                earlier.append(trial.result)

    def _check(self, text: str) -> Trial | None:
        if text in self._tried or self._seconds <= 0:
            return None
        self._tried.add(text)
        self._seconds -= TRIAL_SECONDS
        try:
            spec, edited = self._reading.reread(self._statement, text)
        except InputError:
            return None
        if edited.problem or set(edited.findings) - set(self._statement.findings):
            return None
        result = self._runner.run(JobMaker(spec, self._options, Bindings()).job(edited))
        self.is_repeatable &= not Stop(result.stopped).is_by_clock
        if result.verdict != "refuted":
            is_long = result.stopped in (Stop.BUDGET, Stop.UNDECIDED)
            self._seconds -= self._options.budget * (1 if is_long else EASY_SHARE)
        return Trial(spec, edited, result)


def _story(name: str, failures: list[int], result: Result, variables: list[str]) -> str:
    """Describes a raised bound. It says `only` where no smaller value can have been missed."""
    least, bounds = failures[-1] + 1, result.complete
    only = "only " * (variables == [name] or failures == list(range(least)))
    holds = f"the cases tried with {least} ≤ {name}"
    if bounds.keys() >= set(variables) and bounds[name] >= least:
        others = (f"{other} ≤ {top}" for other, top in bounds.items() if other != name)
        holds = ", ".join([f"{least} ≤ {name} ≤ {bounds[name]}", *others])
    listed = ", ".join(map(str, failures))
    return f"raise the bound: it fails {only}at {name} = {listed}; holds for {holds}"
