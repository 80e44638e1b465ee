"""Instance goals. No instance is ever built: a goal only fixes types, or rules a reading out."""

from __future__ import annotations

from collections.abc import Sequence

from ...library.classes import CLASSES, Instances
from ...spec.terms import INT, NAT, App, Const, Pi, Span, Term, Var, apply, spine
from ..syntax import tree
from ..syntax.entries import Entry
from .failures import Failure, error, unsupported
from .holes import Hole, hole_at_head, loose_parts
from .messages import show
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

# The library's operations that a user's instance of some other class would also redefine.
_ALSO_REDEFINES = {
    "OfNat": ("Zero", "One", "Numerals"),
    "Pow": ("HPow",),
    "HomogeneousPow": ("HPow",),
    "NatPow": ("HPow",),
    "HAnd": ("AndOp",),
    "HOr": ("OrOp",),
    "HXor": ("XorOp",),
    **{f"H{name}": (name,) for name in ("Add", "Sub", "Mul", "Div", "Mod", "Append")},
}
_COERCIONS = frozenset(
    {"Coe", "CoeOut", "CoeTC", "CoeHead", "CoeTail", "CoeDep", "CoeFun", "CoeSort", "CoeHTCT"}
    | {"FunLike", "DFunLike", "SetLike", "EquivLike"}
)
_BUILT_FROM_PARTS = ("Prod", "Sum", "Option", "List", "Array", "Subtype", "WithTop", "WithBot")
_WITH_A_CHOICE = ("Inhabited", "BEq")
"""Granted for every type, though two instances can differ."""


def tables(state: State) -> Instances:
    return Instances(state.scope.instances, state.reduce)


def is_granted(name: str | None) -> bool:
    """Whether a class has no data that could matter, like `Decidable` or `Fintype`."""
    return name in CLASSES and bool(Instances().has(name))


def class_name(state: State, type: Term) -> str | None:
    """The class of which this is the type of an instance, or of a family of instances."""
    type = state.reduce(type)
    while isinstance(type, Pi):
        type = state.reduce(type.body)
    name = spine(type)[0]
    return name if name and (name in CLASSES or state.world.known(name).is_class) else None


def require(state: State, goal: Term, span: Span | None = None) -> None:
    task = Goal(state, goal, span)
    if not task.run(state):
        state.pending.append(task)


class Goal(Task):
    __slots__ = ("args", "blockers", "name", "priority")

    def __init__(self, state: State, goal: Term, span: Span | None) -> None:
        super().__init__(state, span)
        name, self.args = spine(goal)
        if name not in CLASSES:
            goal = state.reduce(goal)
            while isinstance(goal, Pi):
                goal = state.reduce(goal.body)
            name, self.args = spine(goal)
        self.name = name or ""
        self.priority = _PRIORITIES.get(self.name, 0)
        self.blockers: Sequence[Hole] = ()

    def run(self, state: State) -> bool:
        if self.blockers and all(hole.value is None for hole in self.blockers):
            return False
        answer = self._answer(state)
        if answer is None:
            self.blockers = loose_parts(*self.args)[1]
            return False
        _refuse_users_instances(state, self.name, self.args)
        if answer or state.trusted:
            return True
        goal = show(apply(self.name, *self.args))
        if self.name == "Neg" and state.reduce(self.args[0]) == NAT:
            raise error("a natural number cannot be negated", self.span)
        raise unsupported(f"no instance of `{goal}` is known", self.span)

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
        if self.name == "HPow" or self.name in _SHIFTS:
            base, amount = self.args
            if self.name in _SHIFTS and state.is_unknown(base) and state.reduce(amount) == NAT:
                return state.unify(base, NAT)
            if state.is_unknown(base) or not state.is_unknown(amount):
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


def _refuse_users_instances(state: State, name: str, args: Sequence[Term]) -> None:
    """Fails if an instance of the user's might be the one that Lean picks."""
    if state.trusted or not args or (is_granted(name) and name not in _WITH_A_CHOICE):
        return
    if name not in CLASSES:
        return
    for entry in state.environment.instances():
        declared = _written_class(entry)
        if declared is None or not _overlaps(declared, name):
            continue
        if _may_apply(state, entry, args):
            raise unsupported(f"the instance `{declared}` at line {entry.blank.line} is the user's")
    for foreign in state.environment.foreign_instances():
        if not _is_harmless(state, foreign, args):
            raise unsupported(f"`{foreign}` is made an instance, which may change the meaning")


def _is_harmless(state: State, instance: str, args: Sequence[Term]) -> bool:
    """Goes by the name, which is all that is known of one of Mathlib's instances."""
    if any(word in instance.lower() for word in ("classical", "decidable", "deceq", "fintype")):
        return True
    subject = instance.removeprefix("-").partition(".")[0]
    if subject in CLASSES or not state.world.builtin(subject):
        return False
    return not any(_may_match(state, Const(subject), arg) for arg in args)


def _overlaps(declared: str, wanted: str) -> bool:
    """Whether an instance of one class could supply an operation of another."""
    supplied = {declared, *_ALSO_REDEFINES.get(declared, ()), *CLASSES.get(declared, ())}
    if wanted in ("HPow", "HSMul") and supplied & {"Monoid", "AddMonoid"}:
        return True
    return bool(supplied & CLASSES[wanted])


def _written_class(entry: Entry) -> str | None:
    try:
        type = entry.tree().type
    except tree.SyntaxProblem:
        words = entry.blank.text.partition(":=")[0].partition(" where")[0].rpartition(" : ")[2]
        return next(iter(words.split()), None)
    while True:
        match type:
            case tree.Apply(function=inner) | tree.Paren(inner=inner) | tree.Binding(body=inner):
                type = inner
            case tree.Infix(op="→"):
                type = type.right
            case tree.Ident():
                return type.name.removeprefix("_root_.")
            case _:
                return None


def _may_apply(state: State, entry: Entry, args: Sequence[Term]) -> bool:
    declared = state.world.instance_type(entry)
    if declared is None:
        return _mentions_only(state, entry, args)
    while isinstance(declared, Pi):
        declared = declared.body
    name, patterns = spine(declared)
    if name and state.world.known(name).type is not None and state.is_proposition(declared):
        return False
    if name in _CONTAINERS:
        patterns, args = patterns[-1:], args[-1:]
    return all(_may_match(state, *pair) for pair in zip(patterns[:2], args, strict=False))


def _may_match(state: State, pattern: Term, type: Term) -> bool:
    """Whether an instance at `pattern` could be used for a type, or for one of its parts."""
    pattern, type = state.reduce(pattern), state.reduce(type)
    if isinstance(pattern, Var) or hole_at_head(type):
        return True
    if isinstance(type, Pi):
        return isinstance(pattern, Pi) or _may_match(state, pattern, type.body)
    name, parts = spine(type)
    if name is not None and name == spine(pattern)[0]:
        return True
    parts = parts if name in _BUILT_FROM_PARTS else ()
    return any(_may_match(state, pattern, part) for part in parts[: 1 if name == "Subtype" else 2])


def _mentions_only(state: State, entry: Entry, args: Sequence[Term]) -> bool:
    """For an instance whose type cannot be elaborated: whether its text may be about `args`."""
    try:
        type = entry.tree().type
    except tree.SyntaxProblem:
        return False
    if not isinstance(type, tree.Apply) or not type.args:
        return False
    subject = type.args[-1 if _written_class(entry) in _CONTAINERS else 0]
    while isinstance(subject, tree.Paren | tree.Apply):
        subject = subject.inner if isinstance(subject, tree.Paren) else subject.function
    if not isinstance(subject, tree.Ident):
        return False
    name = _TYPE_SYMBOLS.get(subject.name, subject.name)
    heads = (state.reduce(arg) for arg in args)
    return any(spine(head)[0] == name for head in heads if isinstance(head, App | Const))


_TYPE_SYMBOLS = {"ℕ": "Nat", "ℤ": "Int", "ℚ": "Rat", "ℝ": "Real", "ℂ": "Complex"}


def users_coercion(state: State, source: Term) -> Entry | None:
    """A coercion of the user's that may start from this type."""
    for entry in () if state.trusted else state.environment.instances():
        if _written_class(entry) in _COERCIONS and _may_apply(state, entry, (source,)):
            return entry
    return None
