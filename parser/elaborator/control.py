"""`if`, `let`, `have` and `let rec`."""

from __future__ import annotations

import re
from dataclasses import replace

from ...spec.terms import PROP, App, Binder, Const, Let, Term, apply
from ..syntax import tree
from ..syntax.entries import Entry
from .binders import bind_all, role_of
from .checking import ascribed, check, check_type, ensure, note_proof, when_known
from .choices import is_choice
from .failures import Failure, error, unsupported
from .holes import (
    head_normal,
    lambdas,
    loose_parts,
    pis,
    substitute,
    unique,
)
from .instances import can_differ, class_name
from .messages import show
from .state import Helper, State, Typed, rule

_HARMLESS = re.compile(r"Classical\.(dec|propDec)|[Ff]intype|[Ff]inite|NeZero|Fact\b")
"""In the name of an instance that only makes something decidable, finite or nonzero."""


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
        if can_differ(name):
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
