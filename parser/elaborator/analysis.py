"""The binders of analysis: `∑'`, `∀ᶠ x in l`, `∫ x in a..b` and their kin."""

from __future__ import annotations

from ...spec.terms import Term
from ..syntax import tree
from .application import call
from .failures import unsupported
from .state import Builtin, State, Typed

_EVENTUAL = {"∀ᶠ": "Filter.Eventually", "∃ᶠ": "Filter.Frequently"}
_INTEGRALS = {"∫": "MeasureTheory.integral", "∫⁻": "MeasureTheory.lintegral"}

BINDERS = frozenset([*_EVENTUAL, *_INTEGRALS])


def binding(state: State, node: tree.Binding, expected: Term | None) -> Typed:
    """Reads one of `BINDERS`. Its `condition` is what follows `in`."""
    body, domain = node.body, node.condition
    measure: tree.Syntax = Builtin("MeasureTheory.MeasureSpace.volume")
    if isinstance(body, tree.Notation) and body.op == "∂":
        body, measure = body.args
    if node.binders[1:] or any(binder.predicate for binder in node.binders):
        raise unsupported(f"`{node.op}` with several binders or a bound", node.span)
    function = tree.Binding("fun", node.binders, body, span=body.span)
    if node.op in _EVENTUAL:
        if domain is None:
            raise unsupported(f"`{node.op}` without `in`", node.span)
        return call(state, _EVENTUAL[node.op], [function, domain], expected, node.span)
    if isinstance(domain, tree.Notation) and domain.op == "..":
        arguments = [function, *domain.args, measure]
        return call(state, "intervalIntegral", arguments, expected, node.span)
    if domain is not None:
        measure = tree.Apply(Builtin("MeasureTheory.Measure.restrict"), (measure, domain))
    return call(state, _INTEGRALS[node.op], [measure, function], expected, node.span)
