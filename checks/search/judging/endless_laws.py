"""Conclusions that no table of values can make false.

A counterexample to `¬ ∃ c : ℕ → Bool, ∀ n, c (n + 1) ≠ c n` has to alternate for ever. Every
function that is chosen at a few points passes, however many are tried.
"""

from __future__ import annotations

from collections.abc import Iterator

from ....library.traits import Size, traits_of
from ....spec.terms import App, Binder, Term, Var, spine
from ....spec.traverse import free_variables, subterms
from ...logic.connectives import Signed, conjunction, necessary, witness
from ...logic.guards import Guards
from ...logic.unfolding import Unfolder
from ..planning.plan import Plan


def bound_by_a_law(plan: Plan) -> str | None:
    """A freely chosen function that a counterexample must get right at infinitely many points."""
    assumed = Signed(conjunction([each.type for each in plan.claim.hypotheses]))
    ruled = {plan.variables[slot].name for slot, recipe in plan.recipes.items() if recipe.rules}
    recurrent = ruled.intersection(_read_endlessly(assumed, plan.unfolder))
    free = plan.slots.keys() - recurrent - plan.reduced.formulas.keys()
    needed = _read_endlessly(Signed(plan.reduced.conclusion, False), plan.unfolder)
    return next((function for function in needed if function in free), None)


def _read_endlessly(claim: Signed, unfolder: Unfolder) -> Iterator[str]:
    for point, body in _laws(claim, unfolder):
        for function, arguments in _calls(body):
            if any(point.name in free_variables(each) for each in arguments):
                yield function


def _laws(claim: Signed, unfolder: Unfolder) -> Iterator[tuple[Binder, Term]]:
    """Each variable at all of whose infinitely many values something must be so, and what."""
    for term, holds in necessary(*claim, inside=lambda part: unfolder.step(part.term)):
        if (found := witness(term, not holds)) is not None:
            point, body = found
            if point.role == "data" and _is_endless(point, Guards.of(point.name, body, not holds)):
                yield found
            else:
                yield from _laws(Signed(body, holds), unfolder)


def _is_endless(point: Binder, guards: Guards) -> bool:
    traits = traits_of(point.type)
    has_both_ends = traits.whole and all(any(guards.ends(upper)) for upper in (True, False))
    return traits.size is Size.INFINITE and not (has_both_ends or guards.look_finite(point.type))


def _calls(term: Term) -> Iterator[tuple[str, tuple[Term, ...]]]:
    """Each variable that is applied, directly or as a bundled map, with its arguments."""
    for part in subterms(term):
        match part, spine(part):
            case App(Var(name), arguments), _:
                yield name, arguments
            case _, ("Coe.coe", (_, _, Var(name), *points)):
                yield name, tuple(points)
            case _:
                pass
