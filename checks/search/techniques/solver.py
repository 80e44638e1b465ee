"""Asks Z3 for a case, where the values that matter are too many to go through.

`a + b + c = 1000` with `3 * a + 7 * b + 11 * c = 8000` has no small solution, and a graph on 17
vertices has 2¹³⁶ sets of edges. The solver is asked for a counterexample. If the search has met no
case at all, it is also asked for any. What it proposes is evaluated like every other case.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from ....library.traits import is_finite
from ....library.work import Work
from ....spec.terms import NAT, TYPE, Binder, Num, Term, apply
from ....spec.traverse import free_variables, substitute
from ...logic.connectives import Signed
from ...smt.models import Question
from ...smt.solver import is_installed
from ..events import Event, Failed, Passed
from ..generators.pointwise import Env
from ..problem import Problem

FURTHER_SIZES = (1, 2, 4)
"""For a size such as the `n` of `Fin n`: how far past the enumerated range the solver is tried."""


@dataclass(frozen=True)
class Solver:
    fixed_tables: bool
    """Whether it is for claims all of whose variables range over fixed finite types, or for the
    others. The solver is far better at the first, and so gets more work for them."""
    most_seconds: float
    """However large the budget: the solver's returns fall off much faster than a search's."""
    covers = False

    def applies(self, problem: Problem) -> bool:
        plan = problem.plan
        is_built = plan.reduced.members or any(r.rules or r.limits for r in plan.recipes.values())
        if problem.is_thorough or is_built or not plan.variables or not is_installed():
            return False
        is_fixed = all(is_finite(v.type) and not free_variables(v.type) for v in plan.variables)
        return is_fixed == self.fixed_tables

    def run(self, problem: Problem, work: Work) -> Iterator[Event]:
        reduced = problem.plan.reduced
        hypotheses = [Signed(condition.term) for condition in reduced.conditions]
        questions = [[*hypotheses, Signed(reduced.conclusion, False)]]
        questions += [hypotheses] * (not problem.record.has_met_hypotheses)
        choices = _sizes(problem)
        units = min(work.left, Work.of_seconds(self.most_seconds).units) // (
            len(questions) * len(choices)
        )
        for facts in questions:
            for sizes in choices:
                env = _proposal(problem, facts, sizes, units)
                event = None if env is None else problem.try_case(env)
                if isinstance(event, Failed) or (
                    isinstance(event, Passed) and not problem.record.cases
                ):
                    yield event


def _sizes(problem: Problem) -> list[dict[str, Term]]:
    """Values for the variables on which the types of others depend. The solver needs them fixed."""
    variables, covered = problem.plan.variables, problem.record.covered
    used = set[str]().union(*(free_variables(variable.type) for variable in variables))
    sizes = [v for v in variables if v.name in used and v.type in (NAT, TYPE)]
    numerals = (Num(((covered and covered.size) or 0) + step, NAT) for step in FURTHER_SIZES)
    choices = ({v.name: n if v.type == NAT else apply("Fin", n) for v in sizes} for n in numerals)
    return list(choices) if sizes else [{}]


def _proposal(
    problem: Problem, facts: list[Signed], sizes: Mapping[str, Term], units: int
) -> Env | None:
    plan = problem.plan
    unknown: list[Binder] = [
        replace(v, type=substitute(v.type, sizes)) for v in plan.variables if v.name not in sizes
    ]
    sized = [Signed(substitute(term, sizes), holds) for term, holds in facts]
    try:
        question = Question(unknown, sized, plan.unfolder)
        # With parts unknown to it, the solver mostly proposes what the search has already tried.
        is_worth_asking = question.is_exact or not problem.record.has_met_hypotheses
        found = question.values(units) if is_worth_asking else None
    except RecursionError:
        return None
    if found is None:
        return None
    values = dict(zip((variable.name for variable in unknown), found, strict=True))
    values |= {name: plan.program.compile(term).function() for name, term in sizes.items()}
    return tuple(values[variable.name] for variable in plan.variables)
