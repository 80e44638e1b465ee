"""Instances that are passed as values: those of `library/choices.py` and of the user's classes.

With `class Blend (α) where mix : α → α → α` and `[Blend α]` in scope, `Blend.mix a b` becomes a
projection of that variable. The search is Lean's: the newest local first, then the newest instance.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...library.choices import PROVIDERS
from ...spec.terms import PROOF, Const, Lam, Pi, Proj, Span, Term, Var, apply, spine
from ..syntax.entries import Entry
from .failures import Failure, no_instance, unsupported
from .holes import Hole, has_holes, head_normal, hole_at_head, substitute, written
from .instances import class_name, tables
from .messages import show
from .rivals import class_of
from .state import State, Task, Typed

MAX_DEPTH = 8
"""Of instances built from instances. Real ones nest two or three deep, and a loop must end."""


class _Stuck(Exception):
    """The goal has a hole where the search needs a type."""


def is_choice(state: State, type: Term) -> bool:
    """Whether values of this type are instances that are passed, or families of them."""
    name = class_name(state, type)
    return name is not None and state.world.known(name).is_choice


class Choice(Task):
    """Fills a hole with an instance of its type."""

    __slots__ = ("hole",)

    def __init__(self, state: State, goal: Term, span: Span | None) -> None:
        super().__init__(state, span)
        self.hole = state.hole(goal, span)

    def run(self, state: State) -> bool:
        return self._search(state, patient=True)

    def force(self, state: State) -> bool:
        """A hole that nothing else fills may be an `outParam`, which the instance determines."""
        first = spine(state.reduce(self.hole.type))[1][:1]
        return not any(map(state.is_unknown, first)) and self._search(state, patient=False)

    def _search(self, state: State, patient: bool) -> bool:
        if not hole_at_head(head_normal(self.hole)):
            return True
        mark = len(state.trail)
        try:
            found = _find(state, self.hole.type, MAX_DEPTH, patient)
        except _Stuck:
            state.undo(mark)
            return False
        if found is None or not state.unify(self.hole, found):
            raise no_instance(show(self.hole.type), spine(self.hole.type)[0] or "", self.span)
        return True

    def stuck(self, state: State) -> Failure:
        name = class_name(state, self.hole.type)
        return unsupported(f"the type for `{name}` could not be inferred", self.span)


def _find(state: State, goal: Term, depth: int, patient: bool = True) -> Term | None:
    goal = state.reduce(goal)
    name, args = spine(goal)
    if patient and any(map(state.is_unknown, args)):
        raise _Stuck
    if depth == 0:
        return None
    if isinstance(goal, Pi):
        return _family(state, goal, depth)
    for candidate in _candidates(state, str(name), goal):
        mark = len(state.trail)
        if (found := _applied(state, candidate, goal, depth)) is not None:
            return found
        state.undo(mark)
    return None


def _family(state: State, goal: Pi, depth: int) -> Term | None:
    """An instance for each value of a variable, as `[∀ i, Setoid (α i)]` asks."""
    outer = state.scope
    state.push(goal.binder, named=False)
    try:
        found = _find(state, goal.body, depth - 1)
    finally:
        state.scope = outer
    return found and (found if goal.binder.role == "instance" else Lam(goal.binder, found))


def _candidates(state: State, name: str, goal: Term) -> Iterator[Typed]:
    numbered = (local for local in state.scope.visible if "#" in local)
    for local in sorted(numbered, key=lambda local: -int(local.rpartition("#")[2])):
        binder = state.binders[local]
        is_variable = binder.role == "data" and binder not in state.recursive.values()
        if is_variable and is_choice(state, binder.type):
            yield Var(local), binder.type
    for entry in () if state.trusted else reversed(state.environment.instances()):
        if _may_give(state, entry, name, goal):
            if "priority" in entry.blank.text.partition(":=")[0]:
                raise unsupported(f"it may depend on the priority of `{entry.name}`")
            known = state.world.meaning(entry)
            yield Const(known.key), known.type
    for provider in reversed(PROVIDERS.get(name, ())):
        known = state.builtin(provider)
        yield Const(known.key), known.type


def _may_give(state: State, entry: Entry, name: str, goal: Term) -> bool:
    """Whether an instance of the user's could answer the goal. Only its header is read."""
    type = state.world.instance_type(entry)
    if type is None:
        return class_of(entry).rpartition(".")[2] == name.partition("@")[0].rpartition(".")[2]
    if not is_choice(state, type):
        return False
    mark = len(state.trail)
    _, result, _ = _opened(state, PROOF, type)
    fits = any(_fits(state, each, goal) for _, each in _ancestors(state, PROOF, result))
    state.undo(mark)
    return fits


def _opened(state: State, term: Term, type: Term) -> tuple[Term, Term, list[Hole | Term]]:
    """An instance applied to holes, its type, and the instances that it needs.

    Each of those is the hole to fill, or just the class application if the tables answer it.
    """
    needs: list[Hole | Term] = []
    while isinstance(type := state.reduce(type), Pi):
        binder = type.binder
        if binder.role == "instance":
            needs.append(binder.type)
            type = type.body
            continue
        value = PROOF if binder.role == "proof" else state.hole(binder.type)
        if isinstance(value, Hole) and binder.brackets == "instance":
            needs.append(value)
        term, type = apply(term, value), substitute(type.body, {binder.name: value})
    return term, type, needs


def _applied(state: State, candidate: Typed, goal: Term, depth: int) -> Term | None:
    term, type, needs = _opened(state, *candidate)
    for found, each in _ancestors(state, term, type):
        if _fits(state, each, goal) and state.unify(each, goal):
            is_met = all(_meet(state, need, depth) for need in needs)
            return found if is_met and (has_holes(goal) or not has_holes(found)) else None
    return None


def _meet(state: State, need: Term, depth: int) -> bool:
    """Whether an instance that another needs is there. A hole for it is filled."""
    if isinstance(need, Hole):
        if not hole_at_head(head_normal(need)):
            return True
        found = _find(state, need.type, depth - 1)
        return found is not None and state.unify(need, found)
    name, args = spine(state.reduce(need))
    if name is not None and state.world.known(name).entry is None:
        if (answer := tables(state).has(name, *args)) is None:
            raise _Stuck
        return answer
    # A law of the user's: only a hypothesis in scope shows that Lean took this way.
    if any(state.could_unify(need, local) for local in state.scope.instances):
        return True
    raise unsupported(f"an instance may depend on whether `{show(need)}` is known")


def _ancestors(state: State, term: Term, type: Term) -> Iterator[Typed]:
    """An instance of a structure, and then those of the classes that it extends."""
    yield term, type
    name, parameters = spine(state.reduce(type))
    known = state.world.known(name) if name else None
    if known is None or not known.parents:
        return
    rest = state.result_type(known.constructors[0].type, parameters)
    for index in range(len(known.parents)):
        assert isinstance(rest, Pi)
        if written(rest.binder.name) in known.parents and is_choice(state, rest.binder.type):
            yield from _ancestors(state, Proj(term, index), rest.binder.type)
        rest = substitute(rest.body, {rest.binder.name: Proj(term, index)})


def _fits(state: State, pattern: Term, goal: Term) -> bool:
    """Whether two types have the same constructors. Unification would see through a synonym."""
    pattern, goal = state.reduce(pattern), state.reduce(goal)
    if hole_at_head(pattern) or hole_at_head(goal) or not state.is_sort(state.type_of(goal)):
        return True
    if isinstance(pattern, Pi) and isinstance(goal, Pi):
        return _fits(state, pattern.binder.type, goal.binder.type)
    (name, args), (wanted, others) = spine(pattern), spine(goal)
    if name is None and wanted is None:
        return state.could_unify(pattern, goal)
    return name == wanted and all(_fits(state, *pair) for pair in zip(args, others, strict=False))
