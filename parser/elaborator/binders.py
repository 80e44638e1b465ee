"""Terms that bind names: `fun`, `∀`, `∃`, big operators and set-builders."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...spec.terms import PROP, TYPE, App, Binder, Const, Pi, Role, Term, Var, spine
from ..syntax import tree
from ..syntax.measures import VOLUME
from . import analysis, measures
from .application import FOUND_AT_USE, call
from .checking import ascribed, check, check_type, ensure
from .choices import is_choice
from .failures import unsupported
from .holes import (
    Optional,
    has_holes,
    head_normal,
    lambdas,
    pis,
    substitute,
    unique,
)
from .instances import can_differ, class_name, tables
from .messages import show
from .state import Builtin, Done, State, Typed, rule

_INTERVALS = {"<": "Finset.Iio", "≤": "Finset.Iic", ">": "Finset.Ioi", "≥": "Finset.Ici"}
_INDEXED = {"⋃": "Set.iUnion", "⋂": "Set.iInter", "⨆": "iSup", "⨅": "iInf"}
_INDEXED |= {"∑'": "tsum", "∏'": "tprod", "∑ᶠ": "finsum", "∏ᶠ": "finprod"}
_DEPENDENT_PAIRS = {"∃": "Exists", "∃!": "ExistsUnique", "Σ": "Sigma", "Σ'": "Sigma"}


def bind(state: State, node: tree.Binder, type: Term | None = None) -> Binder:
    """Reads a binder and brings it into scope. `type` is what the context says that it has."""
    if node.type is not None:
        declared = check_type(state, node.type)
        if type is not None:
            state.unify(declared, type)
    else:
        declared = type or state.hole(span=node.span)
    role = role_of(state, declared, node.brackets == "instance")
    is_nameless = node.name == "_" and role == "data" and is_choice(state, declared)
    name = unique("inst✝" if is_nameless else node.name)
    if node.default is None:
        binder = Binder(name, declared, role, node.brackets, node.span)
    else:
        is_volume = node.default == tree.Ident(VOLUME)
        default = FOUND_AT_USE if is_volume else check(state, node.default, declared)
        binder = Optional(name, declared, role, node.brackets, node.span, default)
    state.push(binder, named=node.name != "_")
    return binder


def role_of(state: State, type: Term, in_brackets: bool = False) -> Role:
    """Types are told from data only when a term is finished, as the type may still be a hole."""
    if is_choice(state, type):
        return "data"
    if in_brackets:
        return "instance"
    if state.is_proposition(type):
        return "proof"
    return "instance" if not isinstance(type, Const) and class_name(state, type) else "data"


def bind_all(state: State, nodes: Sequence[tree.Binder]) -> list[Binder]:
    """Reads binders in turn. One with a predicate, `x ∈ s`, is followed by its hypothesis."""
    binders = []
    shared: tuple[tree.Syntax, Term] | None = None
    for node in nodes:
        # In `(a b : T)`, Lean reads `T` once per name. That matters only if it has holes.
        if shared and node.type is shared[0] and node.default is None:
            binder = bind(state, replace(node, type=None), shared[1])
        else:
            binder = bind(state, node)
        is_plain = node.type is not None and not has_holes(binder.type)
        shared = (node.type, binder.type) if node.type and is_plain else None
        binders.append(binder)
        if node.predicate:
            guard = check(state, _predicate(node, Done(Var(binder.name), binder.type)), PROP)
            binders.append(Binder("_", guard, "proof", span=node.span))
    return binders


def _predicate(node: tree.Binder, variable: tree.Syntax) -> tree.Syntax:
    assert node.predicate is not None
    op, bound = node.predicate
    return tree.Infix(op, variable, bound, span=node.span)


def _named(node: tree.Binder) -> tuple[tree.Binder, tree.Ident]:
    """The binder without its predicate, under a name by which the predicate can refer to it."""
    name = "x✝" if node.name == "_" else node.name
    return replace(node, name=name, predicate=None), tree.Ident(name, span=node.span)


def _fun(binder: tree.Binder, body: tree.Syntax) -> tree.Syntax:
    return tree.Binding("fun", (binder,), body, span=body.span)


@rule(tree.Binding)
def _binding(state: State, node: tree.Binding, expected: Term | None) -> Typed:
    if node.op == "fun":
        return _function(state, node, expected)
    if node.op == "∀":
        outer = state.scope
        binders = bind_all(state, node.binders)
        body, sort = codomain(state, node.body, expected)
        state.scope = outer
        return pis(binders, body), sort
    if node.op in measures.BINDERS:
        return measures.binding(state, node, expected)
    if node.op in analysis.BINDERS:
        return analysis.binding(state, node, expected)
    first, *others = node.binders
    body = replace(node, binders=tuple(others)) if others else node.body
    if node.op in ("∑", "∏"):
        return _big_operator(state, node, body, None if others else node.condition, expected)
    binder, variable = _named(first)
    if node.op in _INDEXED:
        if first.predicate:
            guard = tree.Binder("_", _predicate(first, variable))
            body = tree.Binding(node.op, (guard,), body, span=node.span)
        return call(state, _INDEXED[node.op], [_fun(binder, body)], expected, node.span)
    if node.op not in _DEPENDENT_PAIRS:
        raise unsupported(f"the binder `{node.op}`")
    if first.predicate:
        body = tree.Infix("∧", _predicate(first, variable), body, span=node.span)
    if node.op.startswith("Σ"):
        return call(state, "Sigma", [_fun(binder, body)], expected, node.span)
    return _predicate_former(state, _DEPENDENT_PAIRS[node.op], binder, body, node), PROP


def _predicate_former(
    state: State, name: str, node: tree.Binder, body: tree.Syntax, whole: tree.Syntax
) -> Term:
    """`Exists`, `Subtype` and the like, applied to a type and a predicate on it."""
    outer, witnesses = state.scope, state.witnesses
    state.witnesses = ()
    binder = bind(state, node)
    goes_on = name == "Exists" and isinstance(body, tree.Binding) and body.op == "∃"
    state.witnesses = (*witnesses, Var(binder.name)) if goes_on else ()
    try:
        predicate = check(state, body, PROP)
    finally:
        state.witnesses = witnesses
    state.scope = outer
    if state.implied(binder.type):
        raise unsupported(f"a quantifier over instances of `{show(binder.type)}`", node.span)
    if binder.role == "instance":
        # In `∃ (G : Type) (_ : Group G), …` the search for a type is one for its operations too.
        subject = [state.reduce(arg) for arg in spine(state.reduce(binder.type))[1][-1:]]
        is_of_witness = any(type in witnesses for type in subject)
        if name != "Exists" or (can_differ(class_name(state, binder.type)) and not is_of_witness):
            raise unsupported(f"a quantifier over instances of `{show(binder.type)}`", node.span)
        return App(Const("And"), (binder.type, predicate), whole.span)
    return App(Const(name), (binder.type, lambdas([binder], predicate)), whole.span)


def codomain(state: State, body: tree.Syntax, expected: Term | None) -> Typed:
    """The right side of `∀` or `→`, and its sort."""
    sort = PROP if expected is not None and head_normal(expected) == PROP else state.sort_hole()
    return ensure(state, state.infer(body, sort), sort, body.span), sort


def _function(state: State, node: tree.Binding, expected: Term | None) -> Typed:
    outer = state.scope
    binders: list[Binder] = []
    for written in node.binders:
        shape = function_type(state, expected)
        while shape and shape.binder.brackets != "explicit" and written.brackets == "explicit":
            old = shape.binder
            binders.append(Binder(unique(old.name), old.type, old.role, old.brackets))
            expected = substitute(shape.body, {old.name: state.push(binders[-1], named=False)})
            shape = function_type(state, expected)
        binder = bind(state, written, shape.binder.type if shape else None)
        binders.append(binder)
        expected = shape.body if shape else None
        if shape and shape.binder.name != "_":
            expected = substitute(shape.body, {shape.binder.name: Var(binder.name)})
    if expected is None:
        body, type = state.infer(node.body)
    else:
        body, type = ascribed(state, node.body, expected)
    state.scope = outer
    return lambdas(binders, body), pis(binders, type)


def function_type(state: State, expected: Term | None) -> Pi | None:
    """The expected type as a function type. Sets and matrices are functions to Lean."""
    if expected is None:
        return None
    type: Term | None = state.whnf(expected)
    if spine(type)[0] in ("Set", "Matrix"):
        type = tables(state).function_type(type)
    return type if isinstance(type, Pi) else None


@dataclass(slots=True)
class _AsFinset(tree.Syntax):
    """The range of a big operator, which may be written as a `Set`."""

    inner: tree.Syntax


@rule(_AsFinset)
def _range(state: State, node: _AsFinset, expected: Term | None) -> Typed:
    typed = state.infer(node.inner, expected)
    if spine(state.reduce(typed[1]))[0] == "Set":
        return call(state, "Set.toFinset", [Done(*typed)], expected, node.span)
    return typed


def _big_operator(
    state: State,
    node: tree.Binding,
    body: tree.Syntax,
    condition: tree.Syntax | None,
    expected: Term | None,
) -> Typed:
    first = node.binders[0]
    binder, _ = _named(first)
    domain: tree.Syntax = Builtin("Finset.univ")
    if first.predicate:
        op, bound = first.predicate
        if op == "∈":
            domain = _AsFinset(bound, span=bound.span)
        elif op == "∉":
            domain = tree.Postfix("ᶜ", bound)
        elif op == "≠":
            domain = tree.Apply(Builtin("Finset.erase"), (domain, bound))
        elif op in _INTERVALS:
            domain = tree.Apply(Builtin(_INTERVALS[op]), (bound,))
        else:
            raise unsupported(f"`{op}` under a big operator", first.span)
    if condition is not None:
        domain = tree.Apply(Builtin("Finset.filter"), (_fun(binder, condition), domain))
    name = "Finset.sum" if node.op == "∑" else "Finset.prod"
    return call(state, name, [domain, _fun(binder, body)], expected, node.span)


@rule(tree.SetBuilder)
def _set_builder(state: State, node: tree.SetBuilder, expected: Term | None) -> Typed:
    binder, variable = _named(node.binder)
    wanted = None if expected is None else spine(state.reduce(expected))[0]
    op, bound = node.binder.predicate or (None, None)
    domain: tree.Syntax | None = None
    if bound is not None and op == "∈" and wanted != "Set":
        domain = bound if wanted == "Finset" else _as_finset(state, bound)
    elif wanted == "Finset":
        domain = Builtin("Finset.univ")
        if bound is not None and op in _INTERVALS:
            domain, bound = tree.Apply(Builtin(_INTERVALS[op]), (bound,)), None
    body = node.body
    if bound is not None and not (domain is not None and op == "∈"):
        body = tree.Infix("∧", _predicate(node.binder, variable), body, span=node.span)
    if domain is None:
        return call(state, "setOf", [_fun(binder, body)], expected, node.span)
    return call(state, "Finset.filter", [_fun(binder, body), domain], expected, node.span)


def _as_finset(state: State, node: tree.Syntax) -> tree.Syntax | None:
    """The same syntax if it is a `Finset`, which Mathlib finds out by a trial reading."""
    snapshot = state.snapshot()
    type = state.reduce(state.infer(node)[1])
    is_finset = spine(type)[0] == "Finset"
    state.restore(snapshot)
    return node if is_finset else None


@rule(tree.Subtype)
def _subtype(state: State, node: tree.Subtype, expected: Term | None) -> Typed:
    return _predicate_former(state, "Subtype", node.binder, node.body, node), TYPE
