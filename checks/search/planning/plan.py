"""A claim as a list of steps: give a variable a value, test a condition, and at last conclude.

`∀ a b, a < 9 → a ∣ b → p a b` becomes: assign `a` from 0 to 8, test `a < 9`, assign `b` among the
multiples of `a`, test `a ∣ b`, conclude `p a b`.

Each condition is tested as soon as its variables have values.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import takewhile

from ....library.traits import Equality, Size, is_finite, traits_of
from ....library.values import Undecided, Unsupported
from ....library.work import Work
from ....spec.terms import TYPE, Binder, Pi, Term
from ....spec.traverse import free_variables, subterms
from ...logic.claims import Claim
from ...logic.comparisons import equation
from ...logic.connectives import has_quantifier, uses_proof
from ...logic.equations import consequences, solvable_last
from ...logic.polynomials import is_ring
from ...logic.unfolding import Unfolder
from ...predicates import Candidates, Program
from ..generators.inhabited import is_inhabited
from ..generators.pointwise import Predicate, Recipe, meets_limits
from ..generators.protocol import Request
from ..generators.small_types import SmallTypes, actions_on
from ..generators.table import generators_for
from .function_rules import Scheme, find_schemes
from .rewriting import Condition, Reduced, reduce_claim
from .steps import Assign, Conclude, Define, Step, Test

SIDE_PROOF_SECONDS = 2.0
"""For showing that two rules never meet. It takes a millisecond, or else fails for want of fuel."""


class Plan:
    """Raises `Unsupported` if some part of the claim cannot be evaluated."""

    def __init__(self, claim: Claim, program: Program, *, settled: bool = False) -> None:
        """With `settled`, raises `Undecided` rather than leave an unbounded `∀` to be tested."""
        self.claim = claim
        self.program = program
        self.unfolder = Unfolder(program.spec, program.replaced)
        self.reduced: Reduced = reduce_claim(claim, self.unfolder, self._is_bounded)
        self._schemes = find_schemes(self.reduced, self.unfolder, self._proves)
        if settled and self.reduced.unbounded(self.unfolder):
            raise Undecided("a hypothesis is not proved")
        self.variables: list[Binder] = []
        self.steps: list[Step] = []
        self.recipes: dict[int, Recipe] = {}
        self._scalars: dict[str, set[str]] = {}
        self._wait_for_scalars()
        self._lay_out()

    def compile(self, term: Term, *extra: Binder) -> Predicate:
        """A function of the variables placed so far: all of them, once the plan is made."""
        return self.program.compile(term, [*self.variables, *extra]).function

    @cached_property
    def slots(self) -> dict[str, int]:
        return {variable.name: slot for slot, variable in enumerate(self.variables)}

    @staticmethod
    def is_natural(variable: Binder) -> bool:
        return traits_of(variable.type).natural

    @cached_property
    def natural_names(self) -> list[str]:
        return [variable.name for variable in self.claim.variables if self.is_natural(variable)]

    @cached_property
    def has_reals(self) -> bool:
        """Whether some variable ranges over a continuum, of which any search sees only a sample."""
        types = (part for variable in self.variables for part in subterms(variable.type))
        return any(map(_is_continuum, types))

    @cached_property
    def indices(self) -> set[int]:
        """The slots of the variables on which a later one's type depends, as `n` for `Fin n`."""
        return {self.slots[name] for v in self.variables for name in free_variables(v.type)}

    @cached_property
    def ingredients(self) -> set[int]:
        """The slots of the variables from which another's type or value is built."""
        needed = (name for v in self.variables for name in self._needs(v) if name != v.name)
        return {self.slots[name] for name in needed if name in self.slots}

    @cached_property
    def has_types(self) -> bool:
        return any(variable.type == TYPE for variable in self.variables)

    @cached_property
    def has_models(self) -> bool:
        """Whether some type variable has operations."""
        generators = (g for s in self.steps if isinstance(s, Assign) for g in s.generators)
        return any(isinstance(g, SmallTypes) and g.wanted.operations for g in generators)

    @cached_property
    def is_one_dimensional(self) -> bool:
        """Whether the cases are a run of integers, along which only going far counts."""
        return [traits_of(variable.type).whole for variable in self.variables] == [True]

    @cached_property
    def is_worth_sampling(self) -> bool:
        """False where a function has a table for each size, so that no larger case is cheap."""
        return all(recipe.gradual for recipe in self.recipes.values())

    def is_plainly_empty(self) -> bool:
        """Whether a hypothesis that has no variables is false."""
        closed = takewhile(lambda step: isinstance(step, Test), self.steps)
        return not all(step.holds() for step in closed if isinstance(step, Test))

    def _is_bounded(self, variable: Binder, terms: Sequence[Term], known: Sequence[Binder]) -> bool:
        if is_finite(variable.type):
            return True
        found = self._candidates(variable, terms, known, ())
        return found is not None and found.finite

    def _candidates(
        self,
        variable: Binder,
        terms: Sequence[Term],
        known: Sequence[Binder],
        later: Sequence[Binder],
    ) -> Candidates | None:
        with suppress(Unsupported):
            return self.program.candidates(variable, terms, known, later) if terms else None
        return None

    def _proves(self, proposition: Term) -> bool:
        try:
            work = Work.of_seconds(SIDE_PROOF_SECONDS)
            return bool(work.attempt(lambda: self.program.compile(proposition).function()))
        except (Undecided, Unsupported):
            return False

    def _needs(self, variable: Binder) -> set[str]:
        scheme = self._schemes.get(variable.name)
        needed = self.reduced.needs(variable) | self._scalars.get(variable.name, set())
        return needed | (scheme.needs() if scheme else set())

    def _wait_for_scalars(self) -> None:
        """A module is built from its scalars, so it comes after them, unless they need it."""
        variables = {variable.name: variable for variable in self.reduced.variables}
        instances = [c.term for c in self.reduced.conditions if c.source.role == "instance"]
        for name, variable in variables.items():
            for _, scalars in actions_on(variable, instances):
                needed = free_variables(scalars) & variables.keys()
                if not any(name in self._reach(other, variables) for other in needed):
                    self._scalars[name] = self._scalars.get(name, set()) | needed

    def _groups(self) -> list[list[Binder]]:
        """The variables in the order written, except that each waits for those that it needs."""
        terms = [condition.term for condition in self.reduced.conditions]
        waiting = {
            variable.name: variable for variable in solvable_last(self.reduced.variables, terms)
        }
        groups = []
        while waiting:
            reach = {name: self._reach(name, waiting) for name in waiting}
            first = next(n for n in waiting if all(n in reach[other] for other in reach[n]))
            groups.append([waiting.pop(name) for name in list(waiting) if name in reach[first]])
        return groups

    def _reach(self, name: str, waiting: dict[str, Binder]) -> set[str]:
        reached = [name]
        for found in reached:
            needed = self._needs(waiting[found])
            reached += [other for other in waiting if other in needed and other not in reached]
        return set(reached)

    def _lay_out(self) -> None:
        groups = self._groups()
        order = [variable for group in groups for variable in group]
        pending = list(self.reduced.conditions)
        hints = consequences(order, [condition.term for condition in pending])
        self._place_tests(pending)
        for group in groups:
            if group[0].name in self._schemes:
                self._define(group)
            else:
                (variable,) = group
                later = order[len(self.variables) + 1 :]
                self._assign(variable, pending, hints, later)
            self._place_tests(pending)
        self.steps.append(Conclude(self.compile(self.reduced.conclusion)))

    def _place_tests(self, pending: list[Condition]) -> None:
        known = {variable.name for variable in self.variables}
        ready: list[Condition] = []
        for index, condition in enumerate(pending):
            in_turn = len(ready) == index or not uses_proof(condition.term)
            if in_turn and free_variables(condition.term) <= known:
                ready.append(condition)
        pending[:] = [condition for condition in pending if condition not in ready]
        if not any(uses_proof(condition.term) for condition in ready):
            ready.sort(key=lambda condition: has_quantifier(condition.term))
        self.steps += [self._test(condition) for condition in ready]

    def _test(self, condition: Condition) -> Test:
        test = Test(condition, self._holds(condition, self.program), len(self.variables))
        functions = {self.variables[slot].name for slot in self.recipes}
        found = equation(condition.term)
        if found and is_ring(found[0]) and not functions.isdisjoint(free_variables(condition.term)):
            test.sides = self.compile(found[1]), self.compile(found[2])
        return test

    def is_about_types(self, condition: Condition) -> bool:
        """Whether the condition only says which types to try."""
        used = free_variables(condition.term)
        types = {variable.name for variable in self.variables if variable.type == TYPE}
        return bool(used) and used <= types

    def _holds(self, condition: Condition, program: Program) -> Predicate:
        holds = program.compile(condition.term, self.variables).function
        if condition.source.role == "instance" and self.is_about_types(condition):
            return partial(_is_known, holds)
        if condition not in self.reduced.limits:
            return holds
        slot = [v.name for v in self.variables].index(self.reduced.limits[condition])
        return lambda *env: meets_limits(env[slot]) or holds(*env)

    def _assign(
        self, variable: Binder, pending: list[Condition], hints: list[Term], later: list[Binder]
    ) -> None:
        step = self._bare(variable)
        name = variable.name
        step.conditions = [c for c in pending if name in free_variables(c.term)]
        if variable.type != TYPE and name not in self.reduced.members:
            terms = [c.term for c in pending if c.source.role == "proof"] + hints
            relevant = terms if step.conditions else []
            if found := self._candidates(variable, relevant, self.variables, later):
                step.region, step.fixed_region = found.function, not found.uses
        local = self._local(variable, step.conditions)
        step.generators = generators_for(Request(variable, self, step.conditions, local))
        self.variables.append(variable)
        if self.unfolder.arrow(variable.type):
            slot = len(self.variables) - 1
            step.recipe = self.recipes[slot] = self._recipe(slot, slot + 1, self.program)
        self.steps.append(step)

    def _local(self, variable: Binder, conditions: Sequence[Condition]) -> list[Term]:
        """The conditions that can be evaluated at any time, given the variable."""
        known = {v.name for slot, v in enumerate(self.variables) if slot not in self.recipes}
        terms = [c.term for c in conditions if c.source.role == "proof" and not uses_proof(c.term)]
        return [term for term in terms if free_variables(term) <= {variable.name, *known}]

    def _type(self, term: Term) -> Predicate:
        return self.program.compile_type(term, self.variables).function

    def _bare(self, variable: Binder) -> Assign:
        step = Assign(variable, _no_type if variable.type == TYPE else self._type(variable.type))
        used = free_variables(variable.type)
        step.whole = any(v.role == "data" and v.name in used for v in self.variables)
        step.inhabited = is_inhabited(variable.type, self.unfolder)
        leaf, arguments = variable.type, set()
        while isinstance(leaf, Pi):
            arguments.add(leaf.binder.name)
            leaf = leaf.body
        if len(arguments) > 1 and not step.inhabited and arguments.isdisjoint(free_variables(leaf)):
            step.leaf = self._type(leaf)
        return step

    def _define(self, group: list[Binder]) -> None:
        steps = [self._bare(variable) for variable in group]
        first = len(self.variables)
        self.variables += group
        for slot, step in enumerate(steps, first):
            step.recipe = self.recipes[slot] = self._recipe(slot, len(self.variables), self.program)
        self.steps.append(Define(steps))

    def _recipe(self, slot: int, width: int, program: Program) -> Recipe:
        variable = self.variables[slot]
        arrow = self.unfolder.arrow(variable.type)
        assert isinstance(arrow, Pi)
        values = {arrow.binder.name} | {v.name for v in self.variables if v.role == "data"}
        gradual = free_variables(arrow.body).isdisjoint(values)
        scheme: Scheme | None = self._schemes.get(variable.name)
        if scheme is None:
            return Recipe(slot, width, gradual=gradual)

        def at(binders: Sequence[Binder], term: Term) -> Predicate:
            return program.compile(term, [*self.variables[:width], *binders]).function

        points = scheme.points
        rules = [(at(points, rule.guard), at(points, rule.value)) for rule in scheme.rules]
        limits = [(at(points, guard), at([scheme.output], test)) for guard, test in scheme.limits]
        return Recipe(slot, width, len(points), rules, limits, gradual)


def _is_continuum(type: Term) -> bool:
    """ℝ, ℂ, and the reals with ends added, which are no numbers but compare as inexactly."""
    traits = traits_of(type)
    return traits.continuum or (
        traits.equality is Equality.INEXACT and traits.size is Size.INFINITE
    )


def _is_known(has_class: Predicate, *env: object) -> bool:
    try:
        return has_class(*env)
    except Undecided:
        return False


def _no_type(*_: object) -> None:
    return None
