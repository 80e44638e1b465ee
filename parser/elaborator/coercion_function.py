"""`(↑)`, `(⇑)` and `(↥)`. Unlike `fun x => ↑x`, each waits until its domain is known."""

from __future__ import annotations

from ...spec.terms import Term
from ..syntax import tree
from .binders import function_type
from .checking import when_known
from .state import State, Typed, rule


@rule(tree.CoercionFunction)
def _coercion_function(state: State, node: tree.CoercionFunction, expected: Term | None) -> Typed:
    arrow = function_type(state, expected)
    awaited = arrow.binder.type if arrow else expected
    return when_known(
        state, [awaited], expected, node.span, lambda t: state.infer(node.function, t)
    )
