"""What can be read of a statement that cannot be read whole.

In `(h : OpenConjecture) (n : ℕ) : p n ∧ Unknown n`, the hypothesis and the second conjunct become
`unreadablePart`, so that `p n` can still be checked. Only a conjunct of the conclusion, or a
hypothesis with no variable, is left out, and only where no type could have depended on it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from ...spec.terms import PROP, Binder, Const, Span, Term
from ..syntax import tree
from ..syntax.walking import rewrite
from .failures import unsupported
from .holes import has_holes
from .mentions import mentioned_names
from .state import State, Typed, rule


@dataclass(slots=True)
class _LeftOut(tree.Syntax):
    pass


@rule(_LeftOut)
def _left_out(state: State, node: _LeftOut, expected: Term | None) -> Typed:
    named = (binder for binder in state.scope.names.values() if isinstance(binder, Binder))
    if any(binder.role != "proof" and has_holes(binder.type) for binder in named):
        raise unsupported("a type may depend on a part that cannot be read")
    return Const(state.builtin("unreadablePart").key), PROP


def without_part(
    node: tree.Definition, span: Span | None, section: set[str]
) -> tree.Definition | None:
    """The statement less the part at `span`, if that may go and something is left.

    A part that names one of `section`, the section's variables, stays: without it, the statement
    might lose that variable and its hypotheses.
    """
    if span is None or node.type is None:
        return None
    hypotheses, conjuncts = list[tree.Syntax](), list[tree.Syntax]()
    bound = {*section}
    for binder in node.binders:
        others = [other.type for other in node.binders if other is not binder]
        is_unused = binder.name not in mentioned_names(node.type, *others)
        if binder.type and binder.brackets == "explicit" and is_unused:
            hypotheses += [binder.type] * bound.isdisjoint(mentioned_names(binder.type))
        bound.add(binder.name)
    for part, is_conjunct in _parts(node.type, bound):
        (conjuncts if is_conjunct else hypotheses).append(part)
    if sum(not isinstance(part, _LeftOut) for part in conjuncts) < 2:
        conjuncts = []
    for part in (*hypotheses, *conjuncts):
        is_there = part.span and part.span[0] <= span[0] and span[1] <= part.span[1]
        if (
            is_there
            and not isinstance(part, _LeftOut)
            and section.isdisjoint(mentioned_names(part))
        ):
            return _replaced(node, part)
    return None


def _replaced(node: tree.Definition, part: tree.Syntax) -> tree.Definition:
    def change(found: tree.Syntax) -> tree.Syntax:
        return _LeftOut(span=part.span) if found.span == part.span and found == part else found

    return cast(tree.Definition, rewrite(node, change))


def _parts(claim: tree.Syntax, bound: set[str]) -> Iterator[tuple[tree.Syntax, bool]]:
    """The conjuncts, and the premises that have no variable."""
    match claim:
        case tree.Paren(inner):
            yield from _parts(inner, bound)
        case tree.Infix("∧", left, right):
            yield from (*_parts(left, bound), *_parts(right, bound))
        case tree.Infix("→", premise, rest):
            yield from [(premise, False)] * bound.isdisjoint(mentioned_names(premise))
            yield from _parts(rest, bound)
        case tree.Binding("∀", binders, body):
            yield from _parts(body, bound | {binder.name for binder in binders})
        case _:
            yield claim, True
