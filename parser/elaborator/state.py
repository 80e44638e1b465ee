"""The state of one declaration's elaboration, and `infer`, which reads any term in it.

Work that needs a type which is not yet known waits in `pending`, and is retried in Lean's order.
That order decides what an untyped variable or a numeral is, so it is part of the meaning.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from ...spec.document import Finding
from ...spec.terms import TYPE, Binder, Const, Span, Term, Var, spine
from ..syntax.entries import Entry, Environment
from ..syntax.tree import Syntax
from .failures import Failure, TooCostly, unknown_constant, unsupported
from .holes import Hole, beta, head_normal, written
from .known import Known, World
from .unifier import Unifier

Typed: TypeAlias = tuple[Term, Term]
"""A term and its type."""

Rule = TypeVar("Rule", bound=Callable[..., Typed])

MAX_STEPS = 200_000
"""Terms read for one declaration. Each nested overloaded name doubles their number."""

_RULES: dict[type, Callable[[State, Any, Term | None], Typed]] = {}


def rule(node: type) -> Callable[[Rule], Rule]:
    """Registers how one kind of surface node is read, given the expected type or None."""

    def register(function: Rule) -> Rule:
        _RULES[node] = function
        return function

    return register


@dataclass(slots=True)
class Done(Syntax):
    """A term that is already elaborated, where syntax is wanted."""

    term: Term
    type: Term


@dataclass(slots=True)
class Builtin(Syntax):
    """The library constant behind a notation, which no name of the user's can hide."""

    name: str


@dataclass(frozen=True, slots=True)
class Scope:
    """The local variables at one point. `names` maps what the user wrote to the binder."""

    names: Mapping[str, Binder | Failure] = field(default_factory=dict)
    visible: frozenset[str] = frozenset()
    instances: tuple[Term, ...] = ()
    refinements: Mapping[str, Term] = field(default_factory=dict)


class Task:
    """Work that waits. `run` says whether it is now done; `default` makes a choice if it can."""

    __slots__ = ("scope", "span")
    priority = 0
    """Defaults of a higher priority are applied first. Zero means that there is none."""

    def __init__(self, state: State, span: Span | None) -> None:
        self.scope = state.scope
        self.span = span

    def run(self, state: State) -> bool:
        raise NotImplementedError

    def force(self, state: State) -> bool:
        """Runs without waiting any longer."""
        return False

    def default(self, state: State) -> bool:
        return False

    def is_doubtful(self, state: State) -> bool:
        """Whether this waits for a coercion between types whose heads are already known."""
        return False

    def stuck(self, state: State) -> Failure | None:
        """Why the declaration fails if this is never done."""
        return unsupported("the type of this term could not be inferred", self.span)


@dataclass(slots=True)
class Snapshot:
    mark: int
    pending: list[Task]
    scope: Scope
    helpers: int
    may_wait: bool


@dataclass(eq=False)
class Helper:
    """A function under `let rec` or `where`, or the one being defined, as a local variable."""

    binder: Binder
    key: str
    name: str
    value: Term | None = None
    scope: frozenset[str] = frozenset()
    """The variables that it could capture."""


class State(Unifier):
    def __init__(self, world: World, environment: Environment, trusted: bool = False) -> None:
        super().__init__(world)
        self.environment = environment
        self.trusted = trusted
        """Set for the library's own text, whose instances are taken to exist."""
        self.may_have_scoped_names = False
        """Whether a namespace of Mathlib's may be open, with Greek letters as its notation."""
        self._scope = Scope()
        self._steps = 0
        self.pending: list[Task] = []
        self.may_wait = True
        self.may_auto_bind = False
        self.owner: tuple[str, str] = ("", "")
        """The key and name of the definition whose body is being read."""
        self.recursive: dict[str, Binder] = {}
        """By key, the local variables that stand for the constants being defined."""
        self.helpers: list[Helper] = []
        self.used_proofs: set[str] = set()
        """The hypotheses that erased proofs name, which decides if a section's is included."""
        self.runs_tactics = False
        """Whether a proof is left to tactics, which can use a hypothesis without naming it."""
        self.rivals: dict[str, list[Entry]] = {}
        """Per class, the user's instances that could supply one of its operations."""
        self.bundled: list[tuple[str, Term]] = []
        """The library's maps that stand as functions, each with its type: see `bundled.py`."""
        self.witnesses: tuple[Term, ...] = ()
        """The variables of the unbroken run of `∃` whose next binder is being read."""
        self.has_other_spelling = False
        """Whether it names a constant whose arguments changed at about its release of Lean."""
        self.takes_other_spelling = False
        """Set for a second reading, which gives such a constant its other arguments."""
        self.equipments: dict[str, list[Any]] | None = None
        """What `equipment.py` has found out, once it is asked."""
        self.findings: list[Finding] = []

    @property
    def scope(self) -> Scope:
        return self._scope

    @scope.setter
    def scope(self, scope: Scope) -> None:
        self._scope = scope
        self.refinements = scope.refinements

    def push(self, binder: Binder, named: bool = True) -> Var:
        """Brings a variable into scope. The caller puts the old `scope` back afterwards."""
        old = self._scope
        self.binders[binder.name] = binder
        given = (binder.type,) if binder.role == "instance" else self.implied(binder.type)
        self._scope = Scope(
            {**old.names, written(binder.name): binder} if named else old.names,
            old.visible | {binder.name},
            (*old.instances, *given) if given else old.instances,
            old.refinements,
        )
        return Var(binder.name)

    def implied(self, type: Term) -> tuple[Term, ...]:
        """The classes of the tables that a value of this type brings with it."""
        name, args = spine(head_normal(type))
        parents = self.world.known(name).implied if name else ()
        return tuple(beta(parent, args) for parent in parents)

    def hole(self, type: Term = TYPE, span: Span | None = None) -> Hole:
        return Hole(type, self._scope.visible, span)

    def sort_hole(self) -> Hole:
        hole = Hole(TYPE, frozenset())
        hole.is_sort = True
        return hole

    def builtin(self, name: str) -> Known:
        known = self.world.builtin(name)
        found = self.environment.find(name) if self.environment.reads_mathlib else None
        if known is None and isinstance(found, Entry) and found.blank.package:
            known = self.world.meaning(found)
        if known is None:
            raise unknown_constant(name)
        return known

    def constant(self, name: str) -> Const:
        return Const(self.builtin(name).key)

    def infer(self, syntax: Syntax, expected: Term | None = None) -> Typed:
        """Reads a term. The expected type guides the reading, but the result may have another."""
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise TooCostly
        try:
            read = _RULES.get(type(syntax)) or _RULES[type(syntax).__mro__[1]]
            return read(self, syntax, expected)
        except Failure as failure:
            failure.span = failure.span or syntax.span
            raise

    # Backtracking

    def snapshot(self) -> Snapshot:
        pending = self.pending.copy()
        return Snapshot(len(self.trail), pending, self._scope, len(self.helpers), self.may_wait)

    def restore(self, snapshot: Snapshot) -> None:
        self.undo(snapshot.mark)
        self.pending = snapshot.pending.copy()
        self.scope = snapshot.scope
        self.may_wait = snapshot.may_wait
        del self.helpers[snapshot.helpers :]

    # Pending work

    def retry(self) -> None:
        """Does all the pending work that can be done without a choice."""
        while self.pending and self._step(lambda task: task.run(self)):
            pass

    def apply_defaults(self) -> None:
        self.retry()
        while self._default():
            self.retry()

    def settle(self) -> None:
        """Finishes all pending work, or fails."""
        self.retry()
        while self.pending and (
            self._step(self._force_quietly) or self._default() or self._step(self._force)
        ):
            self.retry()
        for task in self.pending:
            if failure := task.stuck(self):
                raise failure
        self.pending = []

    @contextmanager
    def apart(self) -> Iterator[None]:
        """Hides the earlier pending work, so that only what starts inside can be settled."""
        earlier, self.pending = self.pending, []
        try:
            yield
        finally:
            earlier.extend(self.pending)
            self.pending = earlier

    def _step(self, attempt: Callable[[Task], bool]) -> bool:
        tasks, self.pending = self.pending, []
        outer = self._scope
        left: list[Task] = []
        progress = False
        for task in tasks:
            self.scope = task.scope
            try:
                if attempt(task):
                    progress = True
                else:
                    left.append(task)
            except Failure as failure:
                failure.span = failure.span or task.span
                raise
        self.scope = outer
        self.pending = left + self.pending
        return progress

    def _force(self, task: Task) -> bool:
        before, self.may_wait = self.may_wait, False
        done = task.force(self)
        self.may_wait = before
        return done

    def _force_quietly(self, task: Task) -> bool:
        if task.priority:
            return False
        snapshot = self.snapshot()
        try:
            return self._force(task)
        except Failure:
            self.restore(snapshot)
            return False

    def _default(self) -> bool:
        outer = self._scope
        try:
            for task in sorted(self.pending, key=lambda task: -task.priority):
                self.scope = task.scope
                if task.priority and task.default(self):
                    return True
            return False
        finally:
            self.scope = outer
