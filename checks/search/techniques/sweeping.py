"""Every case of a claim about integers and small finite values, by a nest of loops in machine code.

For `a ^ 4 + b ^ 4 = c ^ 4 + d ^ 4 → a = c ∨ a = d` the enumeration first takes a few hundred cases,
which give the table of values. The claim is then compiled whole (`native/sweep/`), and run over
growing shells of sizes until it fails at 158.

Machine words overflow. A sweep that ends in that way before it has outrun the enumeration reports
nothing, and the enumeration does the work.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle
from typing import TYPE_CHECKING

from ....library.traits import is_finite, traits_of
from ....library.work import OutOfWork, Work
from ....spec.terms import NAT, Binder, spine
from ...native.magnitudes import Magnitudes
from ...results import Stop
from ..cases import UNKNOWN, apart, attempt
from ..events import Counted, Covered, Ended, Event, Failed
from ..planning.steps import Define
from ..problem import Problem
from ..record import Record
from ..stopping import Handover, sweep_limits
from ..walking.witnesses import Witnesses
from .enumeration import Enumeration
from .protocol import recorded

if TYPE_CHECKING:
    from ...native.sweep import Layout, Sweep

LEAST_SECONDS = 0.25
"""With less work for the claim, compiling it would take too much of that."""
PROBE_SECONDS = 0.04
"""For the enumeration that comes first: about what it costs to compile the claim."""
LEAST_PROBED = 30
"""With fewer cases in that time, the work is inside each case, where loops are compiled anyway."""
OUTRUN = 64
"""Times the cases of that first enumeration: a whole one would have passed about as many."""
SHARED_AFTER = 100_000
"""Units of work after which the parts of a split search take the shells in turn."""
ORIGIN_SECONDS = 0.2
"""For the region of one variable. It takes a millisecond as a rule."""
FURTHEST_ORIGIN = 1 << 40
"""From further out, the first product would overflow."""
LAST_IN_SIZE = 1 << 59
"""In a case's place, this comes after all that the enumeration found at the same size."""


class Sweeping:
    covers = True

    def applies(self, problem: Problem) -> bool:
        plan = problem.plan
        if plan.program.backend == "python" or problem.record.cases or not plan.variables:
            return False
        if problem.work.seconds < LEAST_SECONDS:
            return False
        is_built = plan.reduced.limits or plan.reduced.members or Define in map(type, plan.steps)
        terms = [plan.reduced.conclusion, *(each.term for each in plan.reduced.conditions)]
        return (
            not is_built
            and all(_has_loop(variable) for variable in plan.variables)
            and not any(Magnitudes().soars(term, plan.slots) for term in terms)
        )

    def run(self, problem: Problem, work: Work) -> Iterator[Event]:
        probe = problem.narrowed(problem.plan, Work.of_seconds(PROBE_SECONDS), 1.0)
        events = list(recorded(Enumeration(Handover), probe, probe.work))
        seen, is_whole = probe.record, problem.part[1] == 1
        if seen.is_settled or seen.stopped is Stop.MAX_SIZE:
            yield from events if is_whole else ()
            return
        is_slow = seen.stopped is Stop.BUDGET and 0 < seen.cases < LEAST_PROBED
        if seen.undecided or is_slow or (origins := _origins(problem)) is None:
            return
        run = _Run(problem, origins)
        # A little is kept back, to hand over what was found.
        Work(min(run.limits.most_work, 0.95 * work.left)).attempt(lambda: run.sweep(not seen.cases))
        if not run.is_better_than(seen, probe.work):
            return
        if problem.part[0] == 0:
            yield from (event for event in events if type(event) is not Ended)
        yield Counted(max(run.cases - problem.record.cases, 0))
        if covered := Witnesses(problem).own_range(run.covered()):
            yield covered
        has_overflowed = run.stop is Stop.MEMORY and not problem.is_thorough
        yield run.failure or Ended(Stop.ENOUGH if has_overflowed else run.stop)


def _is_listed(variable: Binder) -> bool:
    return is_finite(variable.type) or traits_of(variable.type).modular


def _has_loop(variable: Binder) -> bool:
    is_numbers = spine(variable.type) == ("Finset", (NAT,))
    return is_numbers or traits_of(variable.type).euclidean or _is_listed(variable)


def _origins(problem: Problem) -> dict[str, int] | None:
    """For each integer variable, the value nearest to 0 that the hypotheses allow."""
    plan, last, origins = problem.plan, problem.options.max_size, {}
    terms = [each.term for each in plan.reduced.conditions if each.source.role == "proof"]
    for variable in (each for each in plan.variables if traits_of(each.type).euclidean):
        others = [other for other in plan.variables if other is not variable]
        found = plan.program.candidates(variable, terms, (), others) if terms else None
        region = found and attempt(found.function, ORIGIN_SECONDS)
        low, high = (region.low, region.high) if region else (None, None)
        origin = max(low or 0, 0) or (min(high or 0, 0) if variable.type != NAT else 0)
        if abs(origin) > (FURTHEST_ORIGIN if last is None else last):
            return None
        origins[variable.name] = 0 if problem.is_thorough else origin
    return origins


class _Run:
    """One sweep. Its fields say how far it came, whenever it is cut short."""

    def __init__(self, problem: Problem, origins: dict[str, int]) -> None:
        self._problem, self._origins = problem, origins
        self.limits = sweep_limits(problem)
        self._work = Work()
        self._size = -1
        """Every case up to here holds."""
        self._is_shared = self._has_sets = False
        self.cases = 0
        self.stop = Stop.BUDGET
        self.failure: Failed | None = None

    def sweep(self, counts: bool) -> None:
        from ...native.sweep import GaveUp, NotLowered, Sweep, lay_out

        plan, reduced = self._problem.plan, self._problem.plan.reduced
        conditions = [each.term for each in reduced.conditions]
        try:
            layout = lay_out(
                plan.variables,
                conditions,
                reduced.conclusion,
                self._origins,
                plan.unfolder,
                counts=counts,
            )
            self._has_sets = layout.sizes_sets
            if self._has_sets and self._problem.is_thorough:
                raise NotLowered("the size of a set, which `--max-size` measures in another way")
            sweep = Sweep(plan.program.spec, layout, plan.program.replaced)
            sweep.load()
            with self._work:
                self.stop = self._shells(sweep, layout)
        except (GaveUp, NotLowered, ImportError, OSError, *UNKNOWN):
            self.stop = Stop.MEMORY
        except OutOfWork:
            self.stop = (
                Stop.BUDGET if self._problem.is_thorough or not self._origins else Stop.ENOUGH
            )
            raise

    def _shells(self, sweep: Sweep, layout: Layout) -> Stop:
        (part, parts), last = self._problem.part, self._problem.options.max_size
        # A shell belongs to a part by its own number, so none is lost if one part shares later.
        turns = cycle(range(parts))
        while self._size != last:
            if self._work.used >= self.limits.work or self.cases >= self.limits.cases:
                return Stop.ENOUGH
            reach = layout.after(self._size)
            reach = reach if last is None else min(reach, last)
            if next(turns) == part or not self._is_shared:
                before = self.cases
                try:
                    shell = sweep.run(self._size, reach)
                finally:
                    self.cases += sweep.shell.cases * (self._is_shared or part == 0)
                if shell.failure is not None:
                    return self._to_smallest(sweep, before)
                if shell.is_last:
                    self._size = reach
                    return Stop.EXHAUSTED
            self._size = reach
            self._is_shared |= parts > 1 and self._work.used > SHARED_AFTER
        return Stop.MAX_SIZE

    def _to_smallest(self, sweep: Sweep, cases: int) -> Stop:
        """A shell is not gone through by size, so it is run again up to each failure in turn."""
        problem, shell = self._problem, sweep.shell
        while shell.failure is not None:
            env = tuple(shell.failure[variable.name] for variable in problem.plan.variables)
            event = apart(lambda env=env: problem.try_case(env), problem.options.budget)
            if type(event) is not Failed:
                return Stop.MEMORY
            self.failure, size = Failed(event.case, (shell.size, LAST_IN_SIZE)), shell.size
            if size - 1 <= self._size:
                break
            shell = sweep.run(self._size, size - 1)
            if shell.failure is None:
                self._size, self.cases = size - 1, cases + shell.cases
        return Stop.REFUTED

    def is_better_than(self, probed: Record, work: Work) -> bool:
        """Whether to report this, or to leave the claim to the enumeration after all.

        The parts of a split search must all choose alike. Until they share, they all run alike.
        """
        if self.failure or self._is_shared or self.stop in (Stop.EXHAUSTED, Stop.MAX_SIZE):
            return True
        if self._problem.part[1] > 1 or (self.stop is Stop.MEMORY and self._problem.is_thorough):
            return False
        size = (probed.covered and probed.covered.size) or 0
        if self.stop is Stop.MEMORY:
            return self.cases > OUTRUN * max(probed.cases, 1) or self._size > OUTRUN * max(size, 1)
        is_quicker = self.cases * work.used > probed.cases * self._work.used
        return (is_quicker and self.cases > probed.cases) or self._size > 2 * size > 0

    def covered(self) -> Covered | None:
        plan, origins, size = self._problem.plan, self._origins, self._size
        endless = [variable for variable in plan.variables if variable.name in origins]
        is_all = self.stop is Stop.EXHAUSTED
        if not is_all and (size < 0 or not endless or self._has_sets):
            return None
        bounds: dict[str, int] = {}
        if endless and not self._has_sets and all(variable.type == NAT for variable in endless):
            bounds = dict.fromkeys(plan.natural_names, size + max(origins.values()))
            bounds |= {name: origin + size for name, origin in origins.items()}
        return Covered(size, bounds, is_all)
