"""Goals for the classes of the tables. Such a goal only fixes types, or rules a reading out."""

from __future__ import annotations

from collections.abc import Container, Sequence
from functools import partial

from ...library.classes import CLASSES, Instances
from ...spec.terms import INT, NAT, App, Pi, Span, Term, Var, apply, head, spine
from .bundled import refuse_pointwise
from .equipment import equipments, givers
from .failures import Failure, error, no_instance, unsupported
from .holes import Hole, loose_parts
from .messages import show
from .own_instances import may_have_instances, operation
from .rivals import refuse_defaults, refuse_instances
from .state import State, Task

_CONTAINERS = ("Membership", "Insert", "Singleton")
_SHIFTS = ("HShiftLeft", "HShiftRight")

# The priorities of Lean's default instances.
_PRIORITIES = {
    "HPow": 1000,
    "HShiftLeft": 1000,
    "HShiftRight": 1000,
    "OfScientific": 501,
    "Neg": 500,
    "Zero": 100,
    "One": 100,
    "Numerals": 100,
}

_WITH_A_CHOICE = ("Inhabited", "BEq", "Operations")
"""Granted for every type, though two instances can differ."""


def tables(state: State) -> Instances:
    more = partial(_is_equipped, state) if equipments(state) else None
    return Instances(state.scope.instances, state.reduce, more)


def _is_equipped(state: State, name: str, args: Sequence[Term]) -> bool:
    mark = len(state.trail)
    try:
        for needs in givers(state, name, args):
            goals = (spine(state.reduce(need)) for need in needs)
            if all(n not in CLASSES or tables(state).has(n, *each) for n, each in goals if n):
                return True
        return False
    finally:
        state.undo(mark)


def is_granted(name: str | None) -> bool:
    """Whether a class has no data that could matter, like `Decidable` or `Fintype`."""
    return name in CLASSES and bool(Instances().has(name))


def can_differ(name: str | None) -> bool:
    """Whether two instances of a class at one type may give a statement two meanings."""
    return name in _WITH_A_CHOICE or not is_granted(name)


def _class_application(state: State, type: Term) -> tuple[str | None, tuple[Term, ...]]:
    """`C` and its arguments, from the type `C α` of an instance or `∀ i, C (α i)` of a family."""
    type = state.reduce(type)
    while isinstance(type, Pi):
        type = state.reduce(type.body)
    return spine(type)


def class_name(state: State, type: Term) -> str | None:
    """The class of which this is the type of an instance, or of a family of instances."""
    name, _ = _class_application(state, type)
    return name if name and (name in CLASSES or state.world.known(name).is_class) else None


def refuse_open_choice(state: State, instance: Term, varying: Container[str]) -> None:
    """Fails for a binder such as `[Add ℕ]`, which ranges over additions other than the known one.

    On a type variable, each small type with its own instance is a fair case to try, but only if the
    same run of `∀`s binds it. Those are `varying`. In `(h : ∀ [Mul α], p)`, the `*` cannot vary.
    """
    name, args = _class_application(state, instance)
    if name not in CLASSES or state.world.known(name).is_law or not can_differ(name):
        return
    types = (arg.function if isinstance(arg, App) else arg for arg in map(state.reduce, args))
    if not any(isinstance(type, Var) and type.name in varying for type in types):
        raise unsupported(f"a quantifier over instances of `{show(apply(name, *args))}`")


def refuse_class_as_type(state: State, function: str, args: Sequence[Term]) -> None:
    """Fails for `Nat.card (Group G)`: of a class with data, only whether it is empty is known.

    Of a user's class that extends one, not even that: its values keep the operations of the type.
    """
    for name in (name for arg in args if (name := head(arg)) and not name.startswith("Decidable")):
        known = state.world.known(name)
        is_data = name in CLASSES and not known.is_law
        if known.implied or (is_data and function not in ("Nonempty", "IsEmpty", "And")):
            raise unsupported(f"the instances of `{name}`, as a type")


def require(state: State, goal: Term, span: Span | None, numeral: int | None = None) -> None:
    """Asks for the instance behind an operator or a numeral."""
    task = Goal(state, goal, span, is_direct=True)
    task.numeral = numeral
    if not task.run(state):
        state.pending.append(task)


class Goal(Task):
    __slots__ = ("args", "blockers", "is_direct", "name", "numeral", "priority")

    def __init__(self, state: State, goal: Term, span: Span | None, is_direct: bool) -> None:
        super().__init__(state, span)
        self.is_direct = is_direct
        """Whether the class's own operation is applied, rather than code that is generic in it."""
        self.numeral: int | None = None
        name, self.args = spine(goal)
        if name not in CLASSES:
            name, self.args = _class_application(state, goal)
        self.name = name or ""
        self.priority = _PRIORITIES.get(self.name, 0)
        self.blockers: Sequence[Hole] = ()

    def run(self, state: State) -> bool:
        if self.blockers and all(hole.value is None for hole in self.blockers):
            return False
        may_be_own = self.is_direct and not state.trusted and may_have_instances(state)
        if may_be_own and operation(state, self.name, self.args, self.numeral):
            return True
        answer = self._answer(state)
        if answer is None:
            self.blockers = loose_parts(*self.args)[1]
            return False
        if self.name in CLASSES and can_differ(self.name) and not state.trusted:
            refuse_instances(state, self.name, self.args)
        refuse_pointwise(state, self.name, self.args)
        if answer or state.trusted:
            return True
        goal = show(apply(self.name, *self.args))
        if self.name == "Neg" and state.reduce(self.args[0]) == NAT:
            raise error("a natural number cannot be negated", self.span)
        raise no_instance(goal, self.name, self.span)

    def _answer(self, state: State) -> bool | None:
        if self.name not in CLASSES:
            return state.is_proposition(apply(self.name, *self.args)) if self.name else None
        if self.name in _WITH_A_CHOICE and state.is_unknown(self.args[0]):
            return None
        if self.name not in _CONTAINERS:
            return tables(state).has(self.name, *self.args)
        element, container = self.args
        if state.is_unknown(container):
            return None
        found = tables(state).element_type(container)
        return found is not None and state.unify(element, found)

    def default(self, state: State) -> bool:
        refuse_defaults(state)
        if self.name == "HPow" or self.name in _SHIFTS:
            base, amount = self.args
            if self.name in _SHIFTS and state.is_unknown(base) and state.reduce(amount) == NAT:
                return state.unify(base, NAT)
            is_own_exponent = state.reduce(base) is state.reduce(amount)
            if (state.is_unknown(base) and not is_own_exponent) or not state.is_unknown(amount):
                return False
            if any(_is_negated(state, task, amount) for task in state.pending):
                return False
            wraps = self.name in _SHIFTS and spine(state.reduce(base))[0] == "Fin"
            return state.unify(amount, base if wraps else NAT)
        if not state.is_unknown(self.args[0]):
            return False
        if self.name == "OfScientific":
            raise unsupported("a decimal with no type is a `Float`", self.span)
        return state.unify(self.args[0], INT if self.name == "Neg" else NAT)

    def stuck(self, state: State) -> Failure | None:
        if state.trusted or self.name in _WITH_A_CHOICE:
            return None
        return unsupported(f"the type for `{self.name}` could not be inferred", self.span)


def _is_negated(state: State, task: Task, type: Term) -> bool:
    """In `q ^ (-1)` only ℤ can do, whichever default Lean would try first."""
    if not isinstance(task, Goal) or task.name != "Neg":
        return False
    return state.reduce(task.args[0]) is state.reduce(type)
