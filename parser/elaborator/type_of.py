"""Types that are taken from elsewhere: from a term, or from what the context expects."""

from __future__ import annotations

from ...spec.terms import TYPE, Term
from ..syntax import tree
from ..syntax.walking import rewrite
from .checking import check
from .state import Done, State, Typed, rule


@rule(tree.TypeOf)
def _type_of(state: State, node: tree.TypeOf, expected: Term | None) -> Typed:
    type = state.infer(node.value)[1]
    return type, state.type_of(type)


@rule(tree.Returning)
def _returning(state: State, node: tree.Returning, expected: Term | None) -> Typed:
    type = expected or state.hole(span=node.span)

    def fill(part: tree.Syntax) -> tree.Syntax:
        return Done(type, TYPE) if part == tree.Ident(node.name) else part

    return check(state, rewrite(node.body, fill), type), type
