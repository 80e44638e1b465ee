"""Terms under construction: core terms with holes, in which every bound name is unique.

A bound name is the user's name, `#` and a number, or `_` where nothing can refer to it. Until a
term is finished, `Pi` stands for `∀` as well, and no `Forall` occurs.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from ...library.work import spend
from ...spec.terms import (
    App,
    Arm,
    Bind,
    Binder,
    Const,
    Construct,
    Lam,
    Let,
    Match,
    Named,
    Num,
    Offset,
    Pattern,
    Pi,
    Proj,
    Span,
    Term,
    Var,
    apply,
)
from ...spec.traverse import children, map_children

VISIT = 20
"""The work of passing one node of a term. Terms share their parts, so a pass can be exponential."""

_NUMBERS = count()

UNREAD = Var("?#0")
"""In `partial.py`, a term that has no reading, and also its type."""


class Hole(Term):
    """A term still to be found. Its value may name only the variables in `scope`.

    A hole `is_sort` if it stands for `Prop` or `Type`, and `is_waiting` if a postponed piece of
    syntax will fill it.
    """

    __slots__ = ("is_sort", "is_waiting", "scope", "span", "type", "value")

    def __init__(self, type: Term, scope: frozenset[str], span: Span | None = None) -> None:
        self.type = type
        self.scope = scope
        self.span = span
        self.value: Term | None = None
        self.is_sort = False
        self.is_waiting = False


class Delayed(Term):
    """A hole, with a substitution to make in its value once it has one."""

    __slots__ = ("hole", "values")

    def __init__(self, hole: Hole, values: Mapping[str, Term]) -> None:
        self.hole = hole
        self.values = values


@dataclass(frozen=True, slots=True)
class Optional(Binder):
    """A parameter with a default value."""

    default: Term | None = None


def unique(name: str) -> str:
    return f"{written(name)}#{next(_NUMBERS)}"


def written(name: str) -> str:
    """The name that the user gave to a bound variable."""
    return name.partition("#")[0]


def arrow(source: Term, target: Term) -> Term:
    return Pi(Binder("_", source), target)


def pis(binders: Sequence[Binder], body: Term) -> Term:
    for binder in reversed(binders):
        body = Pi(binder, body)
    return body


def parameters_of(type: Term) -> list[Binder]:
    """The binders of a function type, as it is written: nothing is unfolded."""
    found = []
    while isinstance(type, Pi):
        found.append(type.binder)
        type = type.body
    return found


def given_parameters(type: Term) -> list[Binder]:
    """Those of `parameters_of` that take an argument, which an instance of the tables does not."""
    return [binder for binder in parameters_of(type) if binder.role != "instance"]


def result_of(type: Term) -> Term:
    """What is left of a function type after all its binders."""
    while isinstance(type, Pi):
        type = type.body
    return type


def lambdas(binders: Sequence[Binder], body: Term) -> Term:
    for binder in reversed(binders):
        if binder.role != "instance":
            body = Lam(binder, body)
    return body


def arguments(binders: Sequence[Binder]) -> list[Term]:
    """The variables that pass these parameters on."""
    return [Var(binder.name) for binder in binders if binder.role != "instance"]


def head_normal(term: Term) -> Term:
    """Fills the solved holes at the head of a term, and reduces a `fun` that is applied there."""
    while True:
        if type(term) is Hole:
            if term.value is None:
                return term
            term = term.value
        elif type(term) is App:
            function = term.function
            if type(function) is Const or type(function) is Var:
                return term
            function = head_normal(function)
            if type(function) is Lam:
                term = beta(function, term.args)
            elif function is term.function:
                return term
            else:
                return apply(function, *term.args, span=term.span)
        elif type(term) is Delayed and term.hole.value is not None:
            term = substitute(term.hole.value, term.values)
        else:
            return term


def hole_at_head(term: Term) -> Hole | None:
    """The unsolved hole that hides what a term in head normal form is, if there is one."""
    if type(term) is App:
        term = term.function
    if type(term) is Hole:
        return term
    return term.hole if type(term) is Delayed else None


def beta(function: Term, args: Sequence[Term]) -> Term:
    values: dict[str, Term] = {}
    used = 0
    while used < len(args) and type(function) is Lam:
        values[function.binder.name] = args[used]
        function, used = function.body, used + 1
    return apply(substitute(function, values) if values else function, *args[used:])


def substitute(term: Term, values: Mapping[str, Term]) -> Term:
    """Replaces variables. Each binder on the way gets a new name, so that none can capture."""
    if type(term) is Var:
        return values.get(term.name, term)
    if type(term) is Const:
        return term
    if type(term) is App:
        spend(VISIT)
        args = [substitute(arg, values) for arg in term.args]
        function = term.function
        if type(function) is Const:
            return App(function, tuple(args), term.span)
        function = substitute(function, values)
        if type(function) is Lam:
            return beta(function, args)
        return apply(function, *args, span=term.span)
    if type(term) is Hole:
        if term.value is not None:
            return substitute(term.value, values)
        relevant = {name: value for name, value in values.items() if name in term.scope}
        return Delayed(term, relevant) if relevant else term
    if type(term) is Pi or type(term) is Lam:
        spend(VISIT)
        binder, inner = _enter(term.binder, values)
        return type(term)(binder, substitute(term.body, inner))
    if type(term) is Num:
        return Num(term.value, substitute(term.type, values), term.span)
    if type(term) is Delayed:
        if term.hole.value is not None:
            return substitute(head_normal(term), values)
        outer = {name: value for name, value in values.items() if name in term.hole.scope}
        inner = {name: substitute(value, values) for name, value in term.values.items()}
        return Delayed(term.hole, outer | inner)
    if type(term) is Let:
        binder, inner = _enter(term.binder, values)
        return Let(binder, substitute(term.value, values), substitute(term.body, inner))
    if type(term) is Proj:
        return Proj(substitute(term.value, values), term.index)
    if type(term) is Match:
        return Match(
            tuple([substitute(value, values) for value in term.values]),
            tuple([_substitute_arm(arm, values) for arm in term.arms]),
            substitute(term.type, values),
        )
    return term


def _enter(binder: Binder, values: Mapping[str, Term]) -> tuple[Binder, Mapping[str, Term]]:
    type = substitute(binder.type, values)
    if binder.name == "_":
        return Binder("_", type, binder.role, binder.brackets, binder.span), values
    name = unique(binder.name)
    inner = {**values, binder.name: Var(name)}
    if isinstance(binder, Optional) and binder.default is not None:
        default = substitute(binder.default, values)
        return Optional(name, type, binder.role, binder.brackets, binder.span, default), inner
    return Binder(name, type, binder.role, binder.brackets, binder.span), inner


def _substitute_arm(arm: Arm, values: Mapping[str, Term]) -> Arm:
    binders = []
    for old in arm.binders:
        binder, values = _enter(old, values)
        binders.append(binder)
    names = {old.name: new.name for old, new in zip(arm.binders, binders, strict=True)}
    patterns = tuple(rename_pattern(pattern, names) for pattern in arm.patterns)
    return Arm(tuple(binders), patterns, substitute(arm.body, values))


def rename_pattern(pattern: Pattern, names: Mapping[str, str]) -> Pattern:
    match pattern:
        case Bind():
            return Bind(names.get(pattern.name, pattern.name))
        case Named():
            return Named(names[pattern.name], rename_pattern(pattern.inner, names))
        case Offset():
            return Offset(rename_pattern(pattern.inner, names), pattern.amount)
        case Construct():
            fields = tuple(rename_pattern(field, names) for field in pattern.fields)
            return Construct(pattern.constructor, fields)
    return pattern


def loose_parts(*terms: Term) -> tuple[set[str], list[Hole]]:
    """The free variables of some terms, and their unsolved holes."""
    used: set[str] = set()
    bound: set[str] = set()
    holes: list[Hole] = []
    stack = list(terms)
    while stack:
        term = head_normal(stack.pop())
        if type(term) is Const:
            continue
        if type(term) is Var:
            used.add(term.name)
        elif type(term) is App:
            spend(VISIT)
            stack.append(term.function)
            stack.extend(term.args)
        elif type(term) is Hole:
            holes.append(term)
        elif type(term) is Delayed:
            holes.append(term.hole)
        else:
            spend(VISIT)
            if isinstance(term, Pi | Lam | Let):
                bound.add(term.binder.name)
                if isinstance(term.binder, Optional) and term.binder.default is not None:
                    stack.append(term.binder.default)
            elif type(term) is Match:
                bound.update(binder.name for arm in term.arms for binder in arm.binders)
            stack.extend(children(term))
    return used - bound, holes


def has_holes(term: Term) -> bool:
    return type(term) is not Const and bool(loose_parts(term)[1])


def fill(term: Term) -> Term:
    """The term with all its solved holes replaced by their values."""
    return substitute(term, {})


def detached(term: Term) -> Term:
    """A term without its spans, which mean nothing in the text of another declaration."""
    spend(VISIT)
    term = head_normal(term)
    if type(term) is App:
        return App(detached(term.function), tuple([detached(arg) for arg in term.args]))
    if type(term) is Num:
        return Num(term.value, detached(term.type))
    if isinstance(term, Pi | Lam):
        binder = replace(term.binder, type=detached(term.binder.type), span=None)
        if isinstance(binder, Optional) and binder.default is not None:
            binder = replace(binder, default=detached(binder.default))
        return type(term)(binder, detached(term.body))
    return term if isinstance(term, Const | Var) else map_children(term, detached)


def overwrite(term: Term, values: Mapping[str, Term]) -> Term:
    """Replaces variables and renames nothing, so that the values can use the term's binders."""
    term = head_normal(term)
    if type(term) is Var:
        return values.get(term.name, term)
    return term if type(term) is Const else map_children(term, lambda part: overwrite(part, values))
