"""Hypotheses as definitions: a claim is rewritten to have fewer variables and simpler conditions.

`x = e`, `∀ x, f x = e` and `∀ x, x ∈ S ↔ p` each have exactly one solution, which takes the
variable's place. The witness of an `∃` becomes one more variable.

So `∀ n f, (∃ k, n = 2 * k) → (∀ x, f x = x + n) → 2 ∣ f 0` becomes `∀ k, 2 ∣ 0 + 2 * k`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import TypeAlias

from ....spec.terms import PROOF, REAL, App, Binder, Const, Lam, Pi, Term, Var, apply, head, spine
from ....spec.traverse import beta, free_variables, fresh_name, map_children, substitute, subterms
from ...logic.claims import Claim, at_each_point
from ...logic.comparisons import equation
from ...logic.connectives import (
    conjuncts,
    implies,
    negation,
    open_exists,
    quantified,
    uses_proof,
)
from ...logic.equations import equal_coefficients, solved_for
from ...logic.guards import look_bounded
from ...logic.identities import is_identity
from ...logic.polynomials import is_ring
from ...logic.unfolding import Unfolder
from ...replay import Method
from ...smt.proving import proves

MAX_CONDITIONS = 200
"""Past this, a hypothesis is tested whole: unfolding can multiply its conjuncts."""
MAX_DEFINITION_SIZE = 1500
"""Definitions are substituted into each other, so a long chain of them could grow without end."""

Bounded: TypeAlias = Callable[[Binder, Sequence[Term], Sequence[Binder]], bool]
"""Whether conditions leave a variable finitely many values, once the other variables are known."""


@dataclass(frozen=True)
class Condition:
    """A hypothesis, or one conjunct of it."""

    term: Term
    source: Binder


@dataclass
class Reduced:
    """A claim after rewriting. Every term speaks only of `variables`."""

    variables: list[Binder]
    conditions: list[Condition]
    conclusion: Term
    witnesses: set[str] = field(default_factory=set)
    """The variables that the claim itself does not have."""
    defined: dict[str, tuple[Term, Term]] = field(default_factory=dict)
    """The type and value of each variable that was replaced."""
    members: dict[str, Term] = field(default_factory=dict)
    """For a `Finset` variable, the set of its members. It exists only if that set is finite."""
    formulas: dict[str, list[Term]] = field(default_factory=dict)
    """For a function variable of analysis, the formulas that it takes."""
    limits: dict[Condition, str] = field(default_factory=dict)
    """The conditions that limit each value of a function in the same way, with its name."""
    granted: list[tuple[Binder, Method]] = field(default_factory=list)
    """The hypotheses of which some part will never be tested, and what stands for the test."""

    def names(self) -> set[str]:
        return {variable.name for variable in self.variables} | self.defined.keys()

    def needs(self, variable: Binder) -> set[str]:
        """The variables that must have values before this one can."""
        terms = self.members.get(variable.name, PROOF), *self.formulas.get(variable.name, ())
        return free_variables(variable.type).union(*map(free_variables, terms))

    def unbounded(self, unfolder: Unfolder) -> list[Condition]:
        """The conditions that look as if they speak of infinitely many points."""
        forms = (
            (c, unfolder.to(c.term, "∀") or c.term) for c in self.conditions if c not in self.limits
        )
        return [c for c, form in forms if not look_bounded(quantified(form, self.names())[0])]

    def depends_on(self, term: Term, name: str) -> bool:
        reached = free_variables(term)
        for _ in self.variables:
            reached = reached.union(*(self.needs(v) for v in self.variables if v.name in reached))
        return name in reached


def reduce_claim(claim: Claim, unfolder: Unfolder, bounded: Bounded) -> Reduced:
    reduced = Reduced(list(claim.variables), [], claim.conclusion)
    reducer = _Reducer(reduced, unfolder, bounded)
    for hypothesis in claim.hypotheses:
        reducer.add(hypothesis.type, hypothesis)
    while reducer.define_one() or reducer.settle_one():
        pass
    return reduced


def _is_membership(term: Term, collection: Term, points: Sequence[Term]) -> bool:
    return head(term) == "Membership.mem" and spine(term)[1][2:] == (collection, *points)


def _is_as_set(term: Term, finset: Var) -> bool:
    name, args = spine(term)
    return name == "Coe.coe" and head(args[1]) == "Set" and args[2] == finset


def _unbundled(term: Term) -> Term:
    """`(⟨f, _⟩ : ArithmeticFunction R) n` becomes `f n`, so that laws can be proved of it."""
    match spine(term := map_children(term, _unbundled)):
        case "Coe.coe", (_, Pi(), App(Const("ArithmeticFunction.mk"), (_, function, _)), *points):
            return beta(function, points)
    return term


class _Reducer:
    def __init__(self, reduced: Reduced, unfolder: Unfolder, bounded: Bounded) -> None:
        self._reduced = reduced
        self._unfolder = unfolder
        self._bounded = bounded
        self._unsettled: set[Condition] = set()

    def add(self, term: Term, source: Binder) -> None:
        reduced = self._reduced
        term = self._of_each_value(term) or term
        roomy = len(reduced.conditions) + len(reduced.witnesses) < MAX_CONDITIONS
        form = self._unfolder.to(term, "And", "Exists", "∀", "Fact", "Eq") if roomy else None
        parts = [] if form is None else self._parts(form)
        for part in parts:
            self.add(part, source)
        if not parts:
            unfolded = term if form is None or head(form) == "Exists" else form
            reduced.conditions.append(Condition(unfolded, source))

    def _of_each_value(self, term: Term) -> Term | None:
        """`∀ x, f x ∈ s` for `Set.range f ⊆ s`, which then limits the values that `f` is given."""
        types = {variable.name: variable.type for variable in self._reduced.variables}
        match spine(term):
            case "HasSubset.Subset", (kind, App(Const("Set.range"), (value, _, Var(name))), whole):
                if isinstance(arrow := types.get(name), Pi) and arrow.binder.role == "data":
                    point = replace(arrow.binder, name=fresh_name("x", self._reduced.names()))
                    item = apply(Var(name), Var(point.name))
                    return Claim((point,), apply("Membership.mem", value, kind, whole, item)).term()
        return None

    def _parts(self, form: Term) -> Sequence[Term]:
        """Conditions that together say the same; none if the form is best tested whole."""
        if head(form) in ("And", "Fact"):
            return spine(form)[1]
        if head(form) == "Exists":
            return self._opened(form)
        if self._is_functional_equation(form):
            return [at_each_point(self._unfolder, form, self._reduced.names())]
        binders, body = quantified(form, self._reduced.names())
        parts: list[Term] = []
        if head(body) == "And" and not uses_proof(body):
            parts = conjuncts(body)
        elif head(body) == "ite" and binders:
            _, test, then, otherwise = spine(body)[1]
            parts = [implies(test, then), implies(negation(test), otherwise)]
        return [Claim(tuple(binders), part).term() for part in parts]

    def _is_functional_equation(self, form: Term) -> bool:
        """Such as `deriv y = y`, on ℝ. Formulas can show it point by point, but not whole.

        One such as `f = sin` or `f 0 = sin` is left to define its variable.
        """
        if head(form) != "Eq":
            return False
        kind, left, right = spine(form)[1]
        arrow = self._unfolder.arrow(kind)
        if arrow is None or arrow.binder.type != REAL:
            return False
        for side, other in ((left, right), (right, left)):
            if isinstance(side, App) and isinstance(side.function, Var):
                return False
            if isinstance(side, Var) and side.name not in free_variables(other):
                return False
        return True

    def _opened(self, form: Term) -> Sequence[Term]:
        reduced = self._reduced
        binder, body = open_exists(form, reduced.names())
        if binder.role != "data":
            return (binder.type, body) if binder.role == "proof" else ()
        if not self._generates(body) and self._bounded(binder, conjuncts(body), reduced.variables):
            return ()
        reduced.variables.append(binder)
        reduced.witnesses.add(binder.name)
        return (body,)

    def _generates(self, body: Term) -> bool:
        """Whether the body of an `∃` gives a variable's value in terms of the witness."""
        if head(body) == "Exists":
            return self._generates(open_exists(body, self._reduced.names())[1])
        if head(body) == "And":
            return any(map(self._generates, conjuncts(body)))
        _, *both = equation(body) or (None,)
        reduced = self._reduced
        numbers = (v for v in reduced.variables if is_ring(v.type))
        return any(Var(variable.name) in both for variable in numbers)

    def define_one(self) -> bool:
        """Uses up one condition as a definition, if any can serve."""
        reduced = self._reduced
        for find in (self._definitions, self._solutions):
            for condition in reduced.conditions:
                for variable, value, is_members in find(condition.term):
                    if self._may_define(variable, value):
                        reduced.conditions.remove(condition)
                        reduced.granted.append((condition.source, Method.CONSTRUCTION))
                        if is_members:
                            reduced.members[variable.name] = value
                        else:
                            self._replace(variable, value)
                        return True
        return False

    def settle_one(self) -> bool:
        """Proves one unbounded `∀`, or replaces it by equations between coefficients."""
        reduced = self._reduced
        for condition in reduced.unbounded(self._unfolder):
            if condition in self._unsettled:
                continue
            law = quantified(condition.term, reduced.names())
            parts = [] if is_identity(*law) else equal_coefficients(*law)
            if parts is not None or proves(condition.term, self._unfolder, reduced.variables):
                reduced.granted.append((condition.source, Method.SMT))
                at = reduced.conditions.index(condition)
                reduced.conditions[at : at + 1] = [
                    Condition(p, condition.source) for p in parts or ()
                ]
                return True
            self._unsettled.add(condition)
        return False

    def _free(self) -> list[Binder]:
        """The variables that can still be defined, latest first."""
        reduced = self._reduced
        # A type with operations is more than the type that it equals, so it is never replaced.
        classes = (c.term for c in reduced.conditions if c.source.role == "instance")
        taken = set(reduced.members).union(*map(free_variables, classes))
        return [
            variable
            for variable in reversed(reduced.variables)
            if variable.name not in (reduced.members if variable.role == "data" else taken)
        ]

    def _definitions(self, term: Term) -> Iterator[tuple[Binder, Term, bool]]:
        binders, body = quantified(term, self._reduced.names())
        found = equation(body)
        if not found or any(binder.role != "data" for binder in binders):
            return
        points = [Var(binder.name) for binder in binders]
        for variable in self._free():
            itself = Var(variable.name)
            for left, right in (found[1:], found[:0:-1]):
                for binder in reversed(binders):
                    right = Lam(binder, right)
                if left == apply(itself, *points):
                    yield variable, right, False
                elif not points and head(variable.type) == "Finset" and _is_as_set(left, itself):
                    yield variable, right, True
                elif points and _is_membership(left, itself, points):
                    members = apply("setOf", binders[0].type, right)
                    if (kind := head(variable.type)) == "Set" or kind == "Finset":
                        yield variable, members, kind == "Finset"

    def _solutions(self, term: Term) -> Iterator[tuple[Binder, Term, bool]]:
        mentioned = free_variables(term)
        for variable in self._free():
            if variable.name in mentioned and (value := solved_for(variable, term)):
                yield variable, value, False

    def _may_define(self, variable: Binder, value: Term) -> bool:
        if next(islice(subterms(value), MAX_DEFINITION_SIZE, None), None) is not None:
            return False
        # A function, bundled or not, is evaluated only where it is applied.
        is_function = isinstance(value, Lam) or head(value) == "ArithmeticFunction.mk"
        if uses_proof(value) and not is_function:
            return False
        return not self._reduced.depends_on(value, variable.name)

    def _replace(self, variable: Binder, value: Term) -> None:
        reduced = self._reduced

        def change(term: Term) -> Term:
            changed = substitute(term, {variable.name: value})
            return _unbundled(changed) if head(value) == "ArithmeticFunction.mk" else changed

        others = (other for other in reduced.variables if other.name != variable.name)
        reduced.variables = [replace(other, type=change(other.type)) for other in others]
        reduced.conditions = [Condition(change(c.term), c.source) for c in reduced.conditions]
        reduced.conclusion = change(reduced.conclusion)
        reduced.members = {name: change(term) for name, term in reduced.members.items()}
        reduced.defined = {n: (change(t), change(v)) for n, (t, v) in reduced.defined.items()}
        reduced.defined[variable.name] = (variable.type, value)
