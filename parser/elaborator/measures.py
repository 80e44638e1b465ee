"""`∀ᵐ x ∂μ, p x`, and the mean `μ[X]`."""

from __future__ import annotations

from dataclasses import replace

from ...spec.terms import Term
from ..syntax import tree
from ..syntax.measures import VOLUME, Almost
from .application import call
from .state import Builtin, Done, State, Typed, rule

BINDERS = ("∀ᵐ", "∃ᵐ")


def binding(state: State, node: tree.Binding, expected: Term | None) -> Typed:
    """Its `condition` is the measure. `∃ᵐ x, p x` is `¬∀ᵐ x, ¬p x`."""
    first, *others = node.binders
    body = replace(node, binders=tuple(others)) if others else node.body
    if first.predicate:
        bound = tree.Infix(first.predicate[0], tree.Ident(first.name), first.predicate[1])
        body = tree.Infix("→" if node.op == "∀ᵐ" else "∧", bound, body, span=body.span)
    if node.op == "∃ᵐ":
        body = tree.Prefix("¬", body, span=body.span)
    test = tree.Binding("fun", (replace(first, predicate=None),), body, span=body.span)
    arguments = (node.condition or tree.Ident(VOLUME), test)
    always = tree.Apply(Builtin("MeasureTheory.Measure.almostAll"), arguments, span=node.span)
    return state.infer(always if node.op == "∀ᵐ" else tree.Prefix("¬", always), expected)


@rule(Almost)
def _almost(state: State, node: Almost, expected: Term | None) -> Typed:
    f, measure, g = node.args
    name = "almostEq" if node.op[0] == "=" else "almostLE"
    return call(state, f"MeasureTheory.Measure.{name}", [measure, f, g], expected, node.span)


def mean(state: State, measure: Done, node: tree.Notation, expected: Term | None) -> Typed:
    """`μ[X]` is `∫ x, ↑(X x) ∂μ`."""
    value = tree.Apply(tree.Paren(node.args[1]), (tree.Ident("x✝mean"),), span=node.args[1].span)
    function = tree.Binding("fun", (tree.Binder("x✝mean"),), tree.Prefix("↑", value))
    return call(state, "MeasureTheory.integral", [measure, function], expected, node.span)
