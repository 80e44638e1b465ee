"""The part of a declaration before `:=`: section variables, auto-bound names and parameters."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from ...spec.document import Finding
from ...spec.terms import TYPE, Binder, Pi, Term
from ..syntax import tree
from ..syntax.entries import Variables
from .binders import bind
from .failures import AutoBound, Failure, unsupported
from .holes import loose_parts, unique, written
from .mentions import OF_SECTION, mentioned_names
from .names import needs_an_open
from .state import State

Result = TypeVar("Result")
Rules = Literal["theorem", "example", "definition"]


@dataclass
class Section:
    """The section variables that a declaration may use, in their order."""

    binders: list[Binder]
    written: dict[str, tree.Binder]
    unreadable: list[tuple[tree.Binder, Failure]]
    variables: Variables
    rules: Rules


def with_auto_binding(state: State, read: Callable[[], Result]) -> tuple[list[Binder], Result]:
    """Runs `read`, starting again with a new implicit variable for each undeclared name."""
    bound: list[Binder] = []
    state.may_auto_bind = state.environment.auto_implicit
    try:
        while True:
            snapshot = state.snapshot()
            try:
                return bound, read()
            except AutoBound as unknown:
                state.restore(snapshot)
                bound.append(Binder(unique(unknown.name), state.hole(), brackets="auto"))
                state.push(bound[-1])
    finally:
        state.may_auto_bind = False


def generalise(state: State, bound: Sequence[Binder]) -> list[Binder]:
    """Lean binds what is left unknown in the type of an auto-bound name, too."""
    result: list[Binder] = []
    for binder in bound:
        for hole in loose_parts(binder.type)[1]:
            if hole.value is None and not hole.is_sort:
                name = "α" if state.is_sort(hole.type) else "n"
                result.append(Binder(unique(name), hole.type, brackets="auto"))
                state.set(hole, state.push(result[-1], named=False))
        result.append(binder)
    return result


def report_auto_bound(state: State, binders: Iterable[Binder]) -> None:
    for binder in binders:
        name = written(binder.name)
        if binder.brackets == "auto" and state.scope.names.get(name) is binder:
            is_type = state.is_sort(binder.type)
            if not is_type and state.environment.mathlib is None and needs_an_open(name):
                raise unsupported(f"`{name}` may be Mathlib's, and no `import` or `open` says so")
            if not is_type and not name[0].isascii() and state.may_have_scoped_names:
                raise unsupported(f"`{name}` may be the notation of an open namespace")
            state.findings.append(Finding("auto-bound", auto_bound_message(name), minor=is_type))


def auto_bound_message(name: str) -> str:
    return f"`{name}` is not declared, so Lean binds it as a variable"


def open_section(
    state: State, nodes: Sequence[tree.Syntax], rules: Rules = "definition"
) -> Section:
    """Brings into scope the section variables that the text of a declaration could reach."""
    variables = state.environment.variables()
    section = Section([], {}, [], variables, rules)
    if not variables.binders:
        return section
    wanted = mentioned_names(*nodes) | (variables.included if rules == "theorem" else set())
    if rules == "example":
        wanted |= {binder.name for binder in variables.binders}
    for node in _reachable(variables.binders, wanted):
        snapshot = state.snapshot()
        try:
            bound, binder = with_auto_binding(state, lambda node=node: _variable(state, node))
        except Failure as failure:
            state.restore(snapshot)
            failure = Failure(
                failure.kind, f"in a `variable`: {failure.message}", None, failure.obstacle
            )
            section.unreadable.append((node, failure))
            state.scope = replace(state.scope, names={**state.scope.names, node.name: failure})
            continue
        section.binders += [*generalise(state, bound), binder]
        section.written[binder.name] = node
        state.scope = replace(
            state.scope, names={**state.scope.names, node.name + OF_SECTION: binder}
        )
    return section


def _variable(state: State, node: tree.Binder) -> Binder:
    binder = bind(state, node)
    state.settle()
    return binder


def _reachable(binders: Sequence[tree.Binder], wanted: set[str]) -> list[tree.Binder]:
    """The variables that are `wanted`, those that their types name, and what may be about them."""
    mentions = [mentioned_names(binder.type, binder.default) for binder in binders]
    for binder, names in zip(reversed(binders), reversed(mentions), strict=True):
        if binder.name in wanted:
            wanted |= names
    declared = {binder.name for binder in binders}
    return [
        binder
        for binder, names in zip(binders, mentions, strict=True)
        if binder.name in wanted or (_may_be_implied(binder) and names & declared <= wanted)
    ]


def _may_be_implied(binder: tree.Binder) -> bool:
    """Whether a variable could be an instance or a hypothesis, which need not be named."""
    return binder.brackets == "instance" or not isinstance(binder.type, tree.Sort | None)


def included(
    state: State, section: Section, terms: Sequence[Term], in_proof: Collection[str] = ()
) -> list[Binder]:
    """The section variables that become parameters, by Lean's rules.

    A definition gets the instances of the tables whether it needs them or not. They take no
    argument, so callers cannot tell. An example gets every hypothesis, and every instance that is
    linked to its variables, as its proof may use any. Other linked variables it gets if they are
    named `in_proof`.
    """
    if not section.binders and not section.unreadable:
        return []
    used = loose_parts(*terms)[0] | state.used_proofs
    forced = section.variables.included if section.rules == "theorem" else frozenset()
    # Of two variables with one name, `include` takes the first, though a term would name the last.
    first = {written(binder.name): binder.name for binder in reversed(section.binders)}
    used |= {first[name] for name in forced if name in first}
    for binder in reversed(section.binders):
        is_assumed = section.rules == "example" and binder.role == "proof"
        if binder.name in used or is_assumed:
            used |= {binder.name, *loose_parts(Pi(binder, TYPE))[0]}
    if section.rules == "example":
        used = _with_linked(section.binders, used, in_proof)
    names = {written(binder.name) for binder in section.binders if binder.name in used}
    declared = {binder.name for binder in section.variables.binders}
    # A definition takes only the instances that it uses, and this one was read without these. The
    # user's might still outrank an instance that was found, but Mathlib's never disagree.
    are_unused = section.rules == "definition" and state.environment.is_standard
    for node, failure in () if are_unused else section.unreadable:
        is_implied = node.brackets == "instance" or section.rules == "example"
        about = mentioned_names(node.type) & declared
        is_relevant = about <= names or (section.rules == "example" and bool(about & names))
        if node.name in forced or (is_implied and is_relevant and not _is_omitted(section, node)):
            raise failure
    chosen = []
    is_open_to_tactics = state.runs_tactics and section.rules == "theorem"
    for binder in section.binders:
        is_relevant = loose_parts(binder.type)[0] <= used
        if binder.name in used:
            chosen.append(binder)
        elif binder.brackets == "instance" and is_relevant:
            is_spare = binder.role == "data" and section.rules == "definition"
            if not is_spare and not _is_omitted(section, section.written[binder.name]):
                chosen.append(binder)
                used.add(binder.name)
        elif section.rules == "theorem" and is_relevant and _gives_operations(state, binder):
            chosen.append(binder)
        elif binder.role == "proof" and is_relevant and is_open_to_tactics:
            name = written(binder.name)
            raise unsupported(f"a tactic in the statement may or may not assume `{name}`")
    return chosen


def _with_linked(binders: Sequence[Binder], used: set[str], in_proof: Collection[str]) -> set[str]:
    """Adds what a proof may know of the used variables, as from `[Algebra B L]` or `i : Fin n`."""
    for binder in binders:
        about = {binder.name, *loose_parts(binder.type)[0]}
        may_serve = binder.brackets == "instance" or written(binder.name) in in_proof
        is_linked = binder.name in used or (may_serve and about & used)
        if is_linked and not about <= used:
            return _with_linked(binders, used | about, in_proof)
    return used


def _gives_operations(state: State, binder: Binder) -> bool:
    """Whether it is an instance in other brackets, which `*` uses unnamed: `(inst : Group G)`."""
    return binder.role == "instance" or bool(state.implied(binder.type))


def _is_omitted(section: Section, node: tree.Binder) -> bool:
    omitted = section.variables.omitted if section.rules == "theorem" else ()
    return any(section.variables.binders[place] is node for place in omitted)
