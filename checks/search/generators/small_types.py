"""The models that a type variable is tried at.

`{G : Type} [Group G]` takes the groups of `library/models/`, smallest first. They are a sample of
all groups, so the result reads "on 14 small groups", and has no range. This file reads what the
claim asks of the variable: its classes, the scalars that act on it, the number of its elements, and
the hypotheses that a search for operation tables can build in.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count, islice, product, takewhile
from random import Random

from ....library.base import LeanType
from ....library.classes import CLASSES
from ....library.models.actions import ACTION_CLASSES, Acting
from ....library.models.catalogue import Wanted, models
from ....library.models.groups import SIMPLE_ORDERS, UNSOLVABLE_ORDERS
from ....library.models.tables import Law
from ....library.values import Undecided, Unsupported, Value
from ....spec.terms import TYPE, Binder, Forall, Num, Term, Var, apply, spine
from ....spec.traverse import free_variables, substitute
from ...logic.comparisons import equation
from ...logic.connectives import conjuncts, negation, open_binder
from .domains import Domain
from .pointwise import Env, Predicate
from .protocol import Place, Request

SAMPLED_MODELS = 48
"""Samples reach models that the enumeration may not: this many holds every group up to order 16."""
MOST_LAW_VARIABLES = 4
"""A hypothesis with more is left whole, since it would make thousands of laws."""
_NOUNS = ("Field", "Semiring", "Ring", "Group", "Monoid", "Lattice", "Order")
"""The first of these that a class has in its name says what its models are called."""

Sized = tuple[int, LeanType]


@dataclass
class _Stream:
    """Models as they are found. Each branch of the walk reads them from the start."""

    rest: Iterator[Sized]
    found: list[Sized] = field(default_factory=list)

    def up_to(self, wanted: int) -> list[Sized]:
        self.found += islice(self.rest, max(wanted - len(self.found), 0))
        return self.found

    def __iter__(self) -> Iterator[Sized]:
        there = takewhile(lambda index: index < len(self.up_to(index + 1)), count())
        return (self.found[index] for index in there)


@dataclass
class SmallTypes:
    wanted: Wanted
    noun: str
    actions: list[tuple[str, Predicate]]
    """Each class, and the type of its scalars."""
    laws: list[tuple[int, Predicate]]
    """Each takes the earlier variables, the type, and so many of its elements."""
    _streams: dict[tuple[Acting, ...], _Stream] = field(default_factory=dict)
    covers = False

    @staticmethod
    def planned(request: Request) -> SmallTypes | None:
        variable, plan = request.variable, request.plan
        if variable.type != TYPE:
            return None
        given = [c.term for c in request.conditions if c.source.role == "instance"]
        own = (Var(variable.name),)
        classes = tuple(str(name) for name, args in map(spine, given) if args == own)
        if unknown := [name for name in classes if name not in CLASSES]:
            raise Unsupported(f"no small type is known to have `{unknown[0]}`")
        placed = {each.name for each in plan.variables}
        actions = [
            (name, plan.program.compile_type(scalars, plan.variables).function)
            for name, scalars in actions_on(variable, given)
            if free_variables(scalars) <= placed
        ]
        facts = [part for term in _facts(request) for part in conjuncts(term)]
        sizes = tuple(size for term in facts if (size := _named_size(term, own)))
        sizes = sizes[:1] or _rare_orders([*given, *facts], own)
        noun = next((noun for noun in _NOUNS if any(noun in each for each in classes)), "type")
        if actions and noun in ("Group", "Monoid") and actions[0][0] == "Module":
            noun = "module"
        laws = [_law(request, term) for term in facts]
        found = SmallTypes(Wanted(classes, sizes=sizes), f"small {noun.lower()}", actions, laws)
        if not (actions or facts or next(models(found.wanted), None)):
            raise Unsupported(f"no small type has the classes that `{variable.name}` needs")
        return found

    def _stream(self, env: Env) -> _Stream:
        actions = tuple(Acting(name, scalars(*env)) for name, scalars in self.actions)
        if actions not in self._streams:
            wanted = replace(self.wanted, actions=actions, laws=partial(self._instances, env))
            self._streams[actions] = _Stream(models(wanted))
        return self._streams[actions]

    def _instances(self, env: Env, type: LeanType) -> Iterator[Law]:
        for variables, holds in self.laws:
            cases = product(type.values, repeat=variables)
            yield from (partial(holds, *env, type, *case) for case in cases)

    def enumerate(self, place: Place) -> Domain:
        return Domain(iter(self._stream(place.env)), False)

    def sample(self, place: Place, random: Random, size: int) -> Value:
        index = random.randrange(SAMPLED_MODELS)
        found = self._stream(place.env).up_to(index + 1)
        if not found:
            raise Undecided("no small type has the classes that are asked for")
        return found[index % len(found)][1]


def actions_on(variable: Binder, instances: Iterable[Term]) -> Iterator[tuple[str, Term]]:
    """`("Module", R)` for each instance `[Module R variable]`."""
    for name, args in map(spine, instances):
        is_on_it = name in ACTION_CLASSES and args[1] == Var(variable.name)
        if name and is_on_it and variable.name not in free_variables(args[0]):
            yield name, args[0]


def _facts(request: Request) -> Iterator[Term]:
    """What is assumed of the type alone: hypotheses, and the laws of the user's classes."""
    own = {request.variable.name}
    for condition in request.conditions:
        if condition.source.role == "proof" and free_variables(condition.term) == own:
            yield condition.term
    for other in request.plan.reduced.variables:
        name, args = spine(other.type)
        declared = request.plan.program.spec.by_key.get(name or "")
        if declared and len(declared.constructors) == 1 and free_variables(other.type) == own:
            values = {p.name: arg for p, arg in zip(declared.parameters, args, strict=False)}
            fields = declared.constructors[0].fields
            laws = (each.type for each in fields if each.role == "proof")
            yield from (substitute(t, values) for t in laws if free_variables(t) <= values.keys())


def _named_size(term: Term, own: Sequence[Term]) -> int | None:
    found = equation(term)
    for side, other in (found[1:], found[:0:-1]) if found else ():
        if spine(side) in (("Fintype.card", own), ("Nat.card", own)) and isinstance(other, Num):
            return int(other.value)
    return None


def _rare_orders(facts: Sequence[Term], own: Sequence[Term]) -> tuple[int, ...]:
    """The orders to try for a group that is assumed to be of a kind that few small ones are."""
    if apply("IsSimpleGroup", *own) in facts:
        return SIMPLE_ORDERS
    denials = (negation(apply(name, *own)) for name in ("IsSolvable", "Group.IsSolvable"))
    return UNSOLVABLE_ORDERS if any(denial in facts for denial in denials) else ()


def _law(request: Request, term: Term) -> tuple[int, Predicate]:
    """A hypothesis with its leading `∀`s opened, so that each instance waits for its own cells."""
    variables = [request.variable]
    while isinstance(term, Forall) and term.binder.type == Var(request.variable.name):
        if len(variables) > MOST_LAW_VARIABLES:
            break
        taken = {each.name for each in (*request.plan.variables, *variables)}
        binder, term = open_binder(term.binder, term.body, taken)
        variables.append(binder)
    return len(variables) - 1, request.plan.compile(term, *variables)
