"""Terms that bind names: `fun`, `∀`, `∃`, big operators, set-builders, `let` and `if`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...spec.terms import PROP, TYPE, App, Binder, Const, Let, Pi, Role, Term, Var, apply, spine
from ..syntax import tree
from ..syntax.entries import Entry
from ..syntax.measures import VOLUME
from . import analysis, measures
from .application import FOUND_AT_USE, call
from .checking import ascribed, check, check_type, ensure, note_proof, when_known
from .choices import is_choice
from .failures import Failure, error, unsupported
from .holes import (
    Optional,
    has_holes,
    head_normal,
    lambdas,
    loose_parts,
    pis,
    substitute,
    unique,
)
from .instances import class_name, is_granted, tables
from .messages import show
from .state import Builtin, Done, Helper, State, Typed, rule

_INTERVALS = {"<": "Finset.Iio", "≤": "Finset.Iic", ">": "Finset.Ioi", "≥": "Finset.Ici"}
_HARMLESS = re.compile(r"Classical\.(dec|propDec)|[Ff]intype|[Ff]inite|NeZero|Fact\b")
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
        if name != "Exists" or not (is_of_witness or is_granted(class_name(state, binder.type))):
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


@rule(tree.If)
def _if(state: State, node: tree.If, expected: Term | None) -> Typed:
    test = state.infer(node.condition)

    def resume(expected: Term | None) -> Typed:
        condition = ensure(state, test, PROP, node.condition.span)
        # An application takes no hint from `Prop`, so Boolean branches stay Boolean.
        is_hint = expected is not None and head_normal(expected) != PROP
        type = expected if expected and is_hint else state.hole(span=node.span)
        outer = state.scope
        branches = []
        for branch, fact in ((node.then, condition), (node.otherwise, apply("Not", condition))):
            if node.hypothesis:
                state.push(Binder(unique(node.hypothesis), fact, "proof"))
            branches.append(check(state, branch, type))
            state.scope = outer
        if expected is not None:
            state.unify(expected, type)
        return App(Const("ite"), (type, condition, *branches), node.span), type

    return when_known(state, [test[1]], expected, node.span, resume)


@rule(tree.Let)
def _let(state: State, node: tree.Let, expected: Term | None) -> Typed:
    outer = state.scope
    if node.type is None and (failure := _unreadable_fact(state, node)):
        state.scope = replace(outer, names={**outer.names, node.name: failure})
        body = _body(state, node.body, expected)
        state.scope = outer
        return body
    binders = bind_all(state, node.binders)
    type = state.hole(span=node.span) if node.type is None else check_type(state, node.type)
    name = None if is_choice(state, type) else class_name(state, type)
    if name and not state.is_proposition(type):
        if not is_granted(name) or name in ("Inhabited", "BEq"):
            raise unsupported(f"a local instance of `{show(type)}`", node.span)
        state.scope = outer
        return state.infer(node.body, expected)
    value = lambdas(binders, check(state, node.value, type))
    state.scope = outer
    type = pis(binders, type)
    binder = Binder(unique(node.name), type, role_of(state, type), span=node.span)
    if binder.role == "instance":
        raise unsupported(f"a local instance of `{show(type)}`", node.span)
    state.let_values[binder.name] = value
    state.push(binder, named=node.name != "_")
    body, body_type = _body(state, node.body, expected)
    state.scope = outer
    if binder.role == "proof":
        return body, body_type
    if body_type is not expected and not isinstance(body_type, Const):
        body_type = substitute(body_type, {binder.name: value})
    return Let(binder, value, body), body_type


def _unreadable_fact(state: State, node: tree.Let) -> Failure | None:
    """Why the value of a `have` cannot be read, if it is plainly there only for proofs to use.

    A `let` or `haveI` may give an instance that changes the meaning, so there the name must say
    that it makes something decidable, finite or nonzero.
    """
    head = node.value
    while isinstance(head, tree.Apply):
        head = head.function
    name = head.name if isinstance(head, tree.Ident | tree.Field) else ""
    if node.binders or not (node.keyword == "have" or _HARMLESS.search(str(name))):
        return None
    found = state.environment.resolve(str(name)) if isinstance(head, tree.Ident) else []
    is_own = any(isinstance(m, Entry) and m.kind == "definition" for m, more in found if not more)
    if is_own and not _HARMLESS.search(str(name)):
        return None  # it may be an instance, which `have` puts in force too
    snapshot = state.snapshot()
    binding, state.may_auto_bind = state.may_auto_bind, False
    try:
        state.infer(node.value)
    except Failure as failure:
        note_proof(state, node.value)
        return failure
    finally:
        state.restore(snapshot)
        state.may_auto_bind = binding
    return None


def _body(state: State, node: tree.Syntax, expected: Term | None) -> Typed:
    return state.infer(node) if expected is None else ascribed(state, node, expected)


@rule(tree.LetRec)
def _let_rec(state: State, node: tree.LetRec, expected: Term | None) -> Typed:
    outer = state.scope
    key, name = state.owner
    declared = []
    for definition in node.helpers:
        before = state.scope
        binders = bind_all(state, definition.binders)
        type = state.hole() if definition.type is None else check_type(state, definition.type)
        state.scope = before
        declared.append((definition, binders, type))
    helpers = []
    for definition, binders, type in declared:
        whole = pis(binders, type)
        binder = Binder(unique(definition.name), whole, role_of(state, whole))
        if any(helper.key == f"{key}.{definition.name}" for helper in state.helpers):
            raise error(f"`{name}.{definition.name}` is declared twice", definition.span)
        helpers.append(Helper(binder, f"{key}.{definition.name}", f"{name}.{definition.name}"))
        state.recursive[helpers[-1].key] = binder
        state.push(binder)
    inside = state.scope
    for helper, (definition, binders, type) in zip(helpers, declared, strict=True):
        if helper.binder.role == "proof":
            continue
        state.helpers.append(helper)
        helper.scope = inside.visible
        for binder in binders:
            state.push(binder)
        state.owner = helper.key, helper.name
        helper.value = lambdas(binders, check(state, body_of(definition), type))
        state.scope = inside
    state.owner = key, name
    body, type = _body(state, node.body, expected)
    state.scope = outer
    if loose_parts(type)[0] & {helper.binder.name for helper in helpers}:
        raise unsupported("the type of a `let rec` depends on one of its functions")
    return body, type


def body_of(definition: tree.Definition) -> tree.Syntax:
    """A definition's value, with what stands under `where` as a `let rec` around it."""
    if definition.value is None:
        raise unsupported(f"`{definition.name}` has no value", definition.span)
    if not definition.helpers:
        return definition.value
    return tree.LetRec(definition.helpers, definition.value, span=definition.value.span)
