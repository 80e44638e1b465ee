"""The types in a declaration that has no full reading, as far as they can be known.

    (n : ℕ) : mystery (n / 2) = n ^ (1 / 3)

`mystery` is unknown, so the call and its argument get the type `UNREAD`, which agrees with every
type. Nothing is then claimed of `n / 2`, which Lean may compute in ℝ. But `1 / 3` is still in ℕ.
The terms serve warnings only: none of them enters a spec.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from ...spec.terms import PROP, Binder, Term, Var, spine
from ..syntax import tree
from ..syntax.entries import Environment
from ..syntax.foreign import Skipped
from ..syntax.walking import children, walk
from .binders import bind_all
from .checking import check
from .failures import Failure, TooCostly
from .headers import open_section, with_auto_binding
from .holes import UNREAD, Hole, fill, head_normal, loose_parts, unique, written
from .instances import Goal
from .known import World
from .state import State, Task, Typed


@dataclass
class PartialTypes:
    terms: list[Term] = field(default_factory=list)
    """Parts of the declaration. Their spans say which."""
    undeclared: list[str] = field(default_factory=list)
    """The names that Lean binds by itself, other than types."""
    defaulted: list[Binder] = field(default_factory=list)
    """The variables whose type comes only from Lean's default for numerals."""


def partial_types(state: PartialState, node: tree.Definition) -> PartialTypes:
    found = PartialTypes()
    with suppress(Failure, TooCostly, RecursionError):
        open_section(state, [node])
        header = tree.Binding("∀", node.binders, node.type or tree.Hole())
        bound, _ = with_auto_binding(state, lambda: state.read(header))
        if node.value is not None:
            value = tree.Ascribe(node.value, node.type) if node.type else node.value
            state.read(tree.Binding("fun", node.binders, value), None)
        found.terms = [fill(term) for term in state.parts]
        found.undeclared = [written(b.name) for b in bound if not state.is_sort(b.type)]
        found.defaulted = [
            Binder(written(binder.name), fill(binder.type), span=binder.span)
            for binder in state.binders.values()
            if binder.span and state.is_defaulted(binder.type)
        ]
    return found


class PartialState(State):
    """A state in which nothing fails: what cannot be read is `UNREAD`."""

    def __init__(self, world: World, environment: Environment, trusted: bool = True) -> None:
        super().__init__(world, environment, trusted)
        self.parts: list[Term] = []
        self._defaults: set[Hole] = set()
        self.push(Binder(UNREAD.name, UNREAD), named=False)

    def read(self, node: tree.Syntax, expected: Term | None = PROP) -> None:
        self.parts.append(self.infer(node, expected)[0])
        self.settle()

    def is_defaulted(self, type: Term) -> bool:
        while isinstance(type, Hole) and type.value is not None:
            if type in self._defaults:
                return True
            type = type.value
        return False

    def infer(self, syntax: tree.Syntax, expected: Term | None = None) -> Typed:
        is_function = isinstance(syntax, tree.Binding) and syntax.op == "fun"
        if not (is_function and expected is not None and _is_unread(expected)):
            snapshot = self.snapshot()
            with suppress(Failure):
                typed = super().infer(syntax, expected)
                if not _is_member_of_unread(syntax, typed[0]):
                    return typed
            self.restore(snapshot)
        outer = self.scope
        self._read_parts(syntax)
        self.scope = outer
        if expected is not None:
            self.unify(expected, UNREAD)
        return UNREAD, UNREAD

    def _read_parts(self, node: tree.Syntax) -> None:
        """Reads what stands below a node, where nothing is known of what is expected there."""
        if isinstance(node, Skipped):
            parts: Sequence[tree.Syntax] = [n for n in node.names if n.name in self.scope.names]
        else:
            parts = list(children(node))
        if isinstance(node, tree.Alternative):
            names = (part for pattern in node.patterns for part in walk(pattern))
            self._hide(*(name.name for name in names if isinstance(name, tree.Ident)))
            parts = [node.body]
        elif isinstance(node, tree.Let | tree.Definition):
            self._hide(node.name)
        elif isinstance(node, tree.If) and node.hypothesis:
            self._hide(node.hypothesis)
        for part in parts:
            if isinstance(part, tree.Binder):
                self._bind(part, is_typed_by_use=getattr(node, "op", "") in ("∀", "∃"))
            elif isinstance(part, tree.Alternative | tree.Definition):
                self._read_parts(part)
            else:
                with suppress(Failure):
                    self.parts.append(check(self, part, UNREAD))

    def _bind(self, node: tree.Binder, is_typed_by_use: bool) -> None:
        try:
            binders = bind_all(self, [node])
        except Failure:
            return self._hide(node.name)
        self.parts += [binder.type for binder in binders]
        if not is_typed_by_use:
            self.unify(binders[0].type, UNREAD)

    def _hide(self, *names: str) -> None:
        for name in names:
            self.push(Binder(unique(name), UNREAD))

    def _unify(self, left: Term, right: Term) -> bool:
        if not (_is_unread(left) or _is_unread(right)):
            return super()._unify(left, right)
        for hole in loose_parts(left, right)[1]:
            if hole.value is None and not (hole.is_sort or hole.is_waiting):
                self.set(hole, UNREAD)
        return True

    # Pending work

    def settle(self) -> None:
        with suppress(Failure):
            super().settle()
        self.pending = []

    def _step(self, attempt: Callable[[Task], bool]) -> bool:
        def or_give_up(task: Task) -> bool:
            try:
                return attempt(task)
            except Failure:
                if isinstance(hole := getattr(task, "hole", None), Hole):
                    self.unify(hole.type, UNREAD)
                return True

        return super()._step(or_give_up)

    def _default(self) -> bool:
        mark = len(self.trail)
        powers = (task for task in self.pending if isinstance(task, Goal) and task.name == "HPow")
        exponents = [head_normal(power.args[1]) for power in powers]
        if not super()._default():
            return False
        self._defaults.update(hole for hole in self.trail[mark:] if hole not in exponents)
        return True


def _is_unread(term: Term) -> bool:
    term = head_normal(term)
    return type(term) is Var and term.name == UNREAD.name


def _is_member_of_unread(syntax: tree.Syntax, term: Term) -> bool:
    """In `1 / n ∈ mystery`, the container says what the member is."""
    if not (isinstance(syntax, tree.Infix) and syntax.op in ("∈", "∉")):
        return False
    member = spine(term)[1][0] if syntax.op == "∉" else term
    return any(map(_is_unread, spine(member)[1][1:2]))
