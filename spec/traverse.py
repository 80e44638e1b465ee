"""Walking and rewriting core terms."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from .terms import (
    App,
    Arm,
    Bind,
    Binder,
    Const,
    Construct,
    Forall,
    Lam,
    Let,
    Match,
    Named,
    Num,
    Offset,
    Pattern,
    Pi,
    Proj,
    Term,
    Var,
    apply,
)


def children(term: Term) -> tuple[Term, ...]:
    """The direct subterms, binder types included."""
    match term:
        case App():
            return (term.function, *term.args)
        case Num():
            return (term.type,)
        case Lam() | Pi() | Forall():
            return (term.binder.type, term.body)
        case Let():
            return (term.binder.type, term.value, term.body)
        case Proj():
            return (term.value,)
        case Match():
            inner = (t for arm in term.arms for t in (*(b.type for b in arm.binders), arm.body))
            return (*term.values, *inner, term.type)
        case _:
            return ()


def subterms(term: Term) -> Iterator[Term]:
    """The term and all below it, parents first."""
    stack = [term]
    while stack:
        current = stack.pop()
        yield current
        stack.extend(reversed(children(current)))


def constants(term: Term) -> set[str]:
    return {part.name for part in subterms(term) if isinstance(part, Const)}


def map_children(term: Term, change: Callable[[Term], Term]) -> Term:
    """Rebuilds a term from its changed direct subterms. It knows nothing of scope."""

    def binder(old: Binder) -> Binder:
        return replace(old, type=change(old.type))

    match term:
        case App():
            return apply(change(term.function), *map(change, term.args), span=term.span)
        case Num():
            return Num(term.value, change(term.type), term.span)
        case Lam() | Pi() | Forall():
            return type(term)(binder(term.binder), change(term.body))
        case Let():
            return Let(binder(term.binder), change(term.value), change(term.body))
        case Proj():
            return Proj(change(term.value), term.index)
        case Match():
            values = tuple(map(change, term.values))
            arms = (
                Arm(tuple(map(binder, a.binders)), a.patterns, change(a.body)) for a in term.arms
            )
            return Match(values, tuple(arms), change(term.type))
        case _:
            return term


def free_variables(term: Term) -> set[str]:
    names: set[str] = set()
    waiting = [term]
    for part in waiting:
        match part:
            case Const():
                pass
            case Var():
                names.add(part.name)
            case App():
                waiting.append(part.function)
                waiting += part.args
            case Lam() | Pi() | Forall():
                names |= _free_under((part.binder,), part.body)
            case Let():
                names |= _free_under((part.binder,), part.body)
                waiting.append(part.value)
            case Match():
                names.update(*(_free_under(arm.binders, arm.body) for arm in part.arms))
                waiting += (*part.values, part.type)
            case _:
                waiting += children(part)
    return names


def _free_under(binders: Sequence[Binder], body: Term) -> set[str]:
    names = free_variables(body)
    for binder in reversed(binders):
        names.discard(binder.name)
        names |= free_variables(binder.type)
    return names


def bound_names(term: Term) -> set[str]:
    """The names that are bound anywhere inside a term."""
    names: set[str] = set()
    for part in subterms(term):
        if isinstance(part, Lam | Pi | Forall | Let):
            names.add(part.binder.name)
        elif isinstance(part, Match):
            names.update(binder.name for arm in part.arms for binder in arm.binders)
    return names


def fresh_name(name: str, taken: Collection[str]) -> str:
    """`name`, with as many primes as it takes to differ from those taken."""
    while name in taken:
        name += "'"
    return name


def substitute(term: Term, values: Mapping[str, Term]) -> Term:
    """Replaces free variables without capture, and reduces the applications of `fun` it makes."""
    if not values:
        return term
    return _substitute(term, values, set[str]().union(*map(free_variables, values.values())))


def beta(function: Term, args: Sequence[Term]) -> Term:
    """Applies a term, substituting into as many leading `fun` binders as there are arguments."""
    values: dict[str, Term] = {}
    used = 0
    while used < len(args) and isinstance(function, Lam):
        values[function.binder.name] = args[used]
        function, used = function.body, used + 1
    body = substitute(function, values)
    if used and used < len(args) and isinstance(body, Lam):
        return beta(body, args[used:])
    return apply(body, *args[used:])


def _substitute(term: Term, values: Mapping[str, Term], exposed: set[str]) -> Term:
    if type(term) is Const:
        return term

    def inner(part: Term) -> Term:
        return _substitute(part, values, exposed)

    match term:
        case Var():
            return values.get(term.name, term)
        case App(function=Var(name=name)) if isinstance(values.get(name), Lam):
            return beta(values[name], [inner(arg) for arg in term.args])
        case Lam() | Pi() | Forall():
            (binder,), body = _substitute_under((term.binder,), term.body, values, exposed)
            return type(term)(binder, body)
        case Let():
            (binder,), body = _substitute_under((term.binder,), term.body, values, exposed)
            return Let(binder, inner(term.value), body)
        case Match():
            arms: list[Arm] = []
            for arm in term.arms:
                binders, body = _substitute_under(arm.binders, arm.body, values, exposed)
                names = {old.name: new.name for old, new in zip(arm.binders, binders, strict=True)}
                arms.append(Arm(binders, tuple(_rename(p, names) for p in arm.patterns), body))
            return Match(tuple(map(inner, term.values)), tuple(arms), inner(term.type))
        case _:
            return map_children(term, inner)


def _substitute_under(
    binders: Sequence[Binder], body: Term, values: Mapping[str, Term], exposed: set[str]
) -> tuple[tuple[Binder, ...], Term]:
    """Substitutes below binders, renaming those that would capture a name in `exposed`."""
    changed: list[Binder] = []
    for binder in binders:
        name = binder.name
        new_type = _substitute(binder.type, values, exposed)
        if name in exposed and not values.keys().isdisjoint(_free_under(binders, body)):
            others = {other.name for other in binders}
            name = fresh_name(name, exposed | others | _free_under(binders, body))
            values, exposed = {**values, binder.name: Var(name)}, exposed | {name}
        elif name in values:
            values = {key: value for key, value in values.items() if key != name}
        changed.append(Binder(name, new_type, binder.role, binder.brackets, binder.span))
    return tuple(changed), _substitute(body, values, exposed) if values else body


def _rename(pattern: Pattern, names: Mapping[str, str]) -> Pattern:
    match pattern:
        case Bind():
            return Bind(names.get(pattern.name, pattern.name))
        case Named():
            return Named(names.get(pattern.name, pattern.name), _rename(pattern.inner, names))
        case Offset():
            return Offset(_rename(pattern.inner, names), pattern.amount)
        case Construct():
            return Construct(pattern.constructor, tuple(_rename(p, names) for p in pattern.fields))
        case _:
            return pattern
