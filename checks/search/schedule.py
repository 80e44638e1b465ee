"""The table of techniques, and the order and the work in which they get their turns.

For `(a b : ℕ) : a ^ 3 + b ^ 3 ≠ 1729` with a budget of 1.5 s, `Formulas` does not apply, and
`SpecialCases` reserves 15%. `Enumeration` may use the other 85%, and `Sampling` what it leaves.
The first case that fails ends the search. `stopping.py` says when a technique has done enough.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from ...library.values import Unsupported
from ...library.work import Work
from .events import Event
from .problem import Problem
from .techniques.descent import Descent
from .techniques.enumeration import Enumeration
from .techniques.formulas import Formulas
from .techniques.infinite_maps import InfiniteMaps
from .techniques.measure_sampling import MeasureSampling
from .techniques.protocol import Technique, recorded
from .techniques.sampling import Sampling
from .techniques.sides import Sides
from .techniques.solver import Solver
from .techniques.special_cases import SpecialCases
from .techniques.sweeping import Sweeping
from .techniques.tables import Tables
from .techniques.vacuity import Vacuity


class Paid(Enum):
    """Where a technique's share of the work comes from."""

    LEFTOVER = auto()
    """From what the techniques before it have left, which may be nothing."""
    RESERVED = auto()
    """If it applies at the start, the techniques before it must leave its share."""
    EXTRA = auto()
    """On top of the budget: for one that seldom applies, such as when no case was found."""


@dataclass(frozen=True)
class Row:
    technique: Technique
    share: float
    """The most that it may use, of the work for the claim."""
    paid: Paid = Paid.LEFTOVER
    least_seconds: float = 0.0
    """What it gets however small the budget is: for one that is of no use with less."""


TECHNIQUES = (
    # Not all the work: if no formula gives a case, the enumeration must say what stood in the way.
    Row(Formulas(), 0.65),
    # Each kind of table needs a proof that it keeps the law, and then a search of its own.
    Row(Tables(), 0.3, Paid.EXTRA),
    # It stops by rules of its own, or reports nothing and leaves the claim to the enumeration.
    Row(Sweeping(), 1.0),
    Row(Enumeration(), 1.0),
    # It uses all of this only where cases are scarce, and otherwise a third.
    Row(Sampling(), 0.3),
    # For measures, samples find more than the listing does.
    Row(MeasureSampling(), 0.6, Paid.RESERVED),
    # A small share: they can only refute, and most claims are true.
    Row(SpecialCases(), 0.15, Paid.RESERVED),
    # Some ten descents in three variables.
    Row(Descent(), 0.08, Paid.EXTRA),
    # Seldom used up: it stops as soon as a side of the `↔` has been both true and false.
    Row(Sides(), 0.3, Paid.EXTRA),
    # Most proofs take a hundredth of a second, and R(3, 4) ≤ 9 a tenth.
    Row(Vacuity(), 0.4, Paid.EXTRA, least_seconds=0.1),
    # Enough to find a graph on 11 vertices that has no triangle and needs four colours.
    Row(Solver(fixed_tables=True, most_seconds=20), 1.2, Paid.EXTRA),
    # On numbers the solver answers at once or not at all.
    Row(Solver(fixed_tables=False, most_seconds=1), 0.06, Paid.EXTRA, least_seconds=0.06),
    # Two small searches, and only for a claim about a function on any type.
    Row(InfiniteMaps(), 0.05, Paid.EXTRA),
)


def events(problem: Problem) -> Iterator[Event]:
    """The events of each technique in turn, all folded into `problem.record`.

    `problem.work` is charged as each turn ends. Raises `Unsupported` if no case can be evaluated.
    """
    # Every part of a split search enumerates its own cases, and the first does all the rest.
    rows = [row for row in TECHNIQUES if row.technique.covers or problem.part[0] == 0]
    total, left = problem.work.units, problem.work.units
    reserved = [
        total * row.share * (row.paid is Paid.RESERVED and row.technique.applies(problem))
        for row in rows
    ]
    for index, row in enumerate(rows):
        if problem.record.is_settled:
            return
        if not row.technique.applies(problem):
            continue
        available = total if row.paid is Paid.EXTRA else left - sum(reserved[index + 1 :])
        least = Work.of_seconds(row.least_seconds).units
        work = Work(max(min(total * row.share, available), least))
        try:
            if work.units or row.technique.covers:
                yield from recorded(row.technique, problem, work)
        except Unsupported:
            if row.technique.covers:
                raise
        left -= work.used
        problem.work.charge(work.used)
