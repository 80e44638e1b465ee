"""Numerals, and trees of arithmetic, where Lean decides which leaves to cast.

In `(n : ℚ) / 2 = m - 1`, both sides form one tree. Its leaves are read with no expected type, the
greatest of their types is found, and each leaf is cast to that: `↑m - 1`, never `↑(m - 1)`.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from ...spec.terms import BOOL, PROP, RAT, App, Const, Num, Sort, Span, Term, apply, spine
from ..syntax import tree
from .application import call
from .checking import ensure, kept_or_cast
from .coercions import has_coercion
from .failures import unsupported
from .holes import UNREAD, head_normal
from .instances import require, tables
from .messages import show
from .own_instances import is_own
from .rivals import rival
from .state import Done, State, Typed, rule
from .synonyms import names_a_definition, unfold_to_each_other

OPERATORS = {
    "+": "Add.add",
    "-": "Sub.sub",
    "*": "Mul.mul",
    "/": "Div.div",
    "%": "Mod.mod",
    "++": "Append.append",
    "&&&": "AndOp.and",
    "|||": "OrOp.or",
    "^^^": "XorOp.xor",
    "^": "HPow.hPow",
    "•": "HSMul.hSMul",
}

# Each relation's constant, and the class that it needs.
RELATIONS = {
    "=": ("Eq", None),
    "≠": ("Ne", None),
    "<": ("LT.lt", "LT"),
    "≤": ("LE.le", "LE"),
    ">": ("GT.gt", "LT"),
    "≥": ("GE.ge", "LE"),
    "==": ("BEq.beq", "BEq"),
    "!=": ("bne", "BEq"),
}

_WITHOUT_ARITHMETIC = ("Option", "Bool")
"""Only for these does a gap in the tables show that Lean has no such operator either."""


@dataclass(slots=True)
class _Leaf:
    term: Term
    type: Term
    span: Span | None


@dataclass(slots=True)
class _Node:
    """An operator. The exponent of `^` and the scalar of `•` are `aside`, outside the tree."""

    op: str
    operands: list[_Leaf | _Node]
    span: Span | None
    aside: _Leaf | None = None


@rule(tree.Number)
def _number(state: State, node: tree.Number, expected: Term | None) -> Typed:
    type = state.hole(span=node.span) if expected is None else expected
    if isinstance(node.value, Fraction):
        needed = "OfScientific"
    else:
        needed = {0: "Zero", 1: "One"}.get(node.value, "Numerals")
    numeral = node.value if isinstance(node.value, int) else None
    require(state, App(Const(needed), (type,)), node.span, numeral)
    return Num(node.value, type, node.span), type


def operation(state: State, node: tree.Syntax, expected: Term | None) -> Typed:
    gathered = _gather(state, node)
    state.retry()
    return _finish(state, gathered, expected)


def relation(state: State, node: tree.Infix) -> Typed:
    name, needed = RELATIONS[node.op]
    with state.apart():
        left = _gather(state, node.left)
        state.retry()
        right = _gather(state, node.right)
        state.retry()
        greatest = _greatest_type(state, _Node(node.op, [left, right], node.span), None)
        if greatest is not None:
            if needed == "BEq" and state.reduce(greatest) == PROP:
                greatest = BOOL
            left, right = _cast(state, left, greatest), _cast(state, right, greatest)
        first, type = _build(state, left)
        second = ensure(state, _build(state, right), type, node.right.span)
        if needed:
            require(state, App(Const(needed), (type,)), node.span)
        state.retry()
    return App(Const(name), (type, first, second), node.span), BOOL if needed == "BEq" else PROP


def _gather(state: State, node: tree.Syntax) -> _Leaf | _Node:
    while isinstance(node, tree.Paren):
        node = node.inner
    if isinstance(node, tree.Infix) and node.op in OPERATORS:
        if node.op == "•":
            scalar = _leaf(state, node.left)
            return _Node("•", [_gather(state, node.right)], node.span, scalar)
        left = _gather(state, node.left)
        if node.op == "^":
            return _Node("^", [left], node.span, _leaf(state, node.right))
        return _Node(node.op, [left, _gather(state, node.right)], node.span)
    if isinstance(node, tree.Prefix) and node.op == "-":
        return _Node("negate", [_gather(state, node.operand)], node.span)
    return _leaf(state, node)


def _leaf(state: State, node: tree.Syntax) -> _Leaf:
    return _Leaf(*state.infer(node), node.span)


def _leaves(node: _Leaf | _Node) -> Iterator[_Leaf]:
    stack = [node]
    while stack:
        node = stack.pop()
        if isinstance(node, _Leaf):
            yield node
        else:
            stack.extend(reversed(node.operands))


def _greatest_type(state: State, node: _Leaf | _Node, expected: Term | None) -> Term | None:
    """The type to which all the leaves coerce. None if none is known, or two are incomparable."""
    greatest = None if state.is_unknown(expected) else expected
    for leaf in _leaves(node):
        if state.is_unknown(leaf.type):
            continue
        if greatest is None or head_normal(leaf.type) is UNREAD:
            greatest = leaf.type
        elif _is_same(state, greatest, leaf.type) or has_coercion(state, leaf.type, greatest):
            continue
        elif has_coercion(state, greatest, leaf.type):
            greatest = leaf.type
        else:
            return None
    return greatest


def _is_same(state: State, first: Term, second: Term) -> bool:
    mark = len(state.trail)
    answer = state.unify(first, second) or unfold_to_each_other(state, first, second)
    state.undo(mark)
    return answer


def _finish(state: State, node: _Leaf | _Node, expected: Term | None) -> Typed:
    greatest = _greatest_type(state, node, expected)
    return _build(state, node if greatest is None else _cast(state, node, greatest))


def _cast(state: State, node: _Leaf | _Node, type: Term) -> _Leaf | _Node:
    """Casts each leaf. An operator that the type lacks is read alone, and becomes a leaf."""
    if isinstance(node, _Leaf):
        return _Leaf(*kept_or_cast(state, (node.term, node.type), type, node.span), node.span)
    if len(node.operands) == 2 and (_lacks(state, node.op, type) or _core_lacks(state, node, type)):
        left, right = (_finish(state, operand, None) for operand in node.operands)
        # If an operand's type is still unknown, Lean gives the result the whole tree's type.
        is_open = state.is_unknown(left[1]) or state.is_unknown(right[1])
        term, result = _binary(state, node, left, right)
        is_respelt = is_open and names_a_definition(state, type) and state.unify(result, type)
        return _Leaf(term, type if is_respelt else result, node.span)
    operands = [_cast(state, operand, type) for operand in node.operands]
    return _Node(node.op, operands, node.span, node.aside)


def _core_lacks(state: State, node: _Node, type: Term) -> bool:
    """Core Lean has no `%` on ℚ, so it takes the remainder of two integers first."""
    if node.op != "%" or state.environment.mathlib or state.reduce(type) != RAT:
        return False
    sides = (_greatest_type(state, operand, None) for operand in node.operands)
    if state.environment.mathlib is False:
        return True
    if all(side and state.reduce(side) != RAT for side in sides):
        raise unsupported("`%` in ℚ is Mathlib's, and no import says if that is meant", node.span)
    return False


def _lacks(state: State, op: str, type: Term) -> bool:
    """Whether Lean has no such operator with this type for both operands and the result."""
    type = state.reduce(type)
    head = spine(type)[0]
    if head == "Matrix":
        return op == "*"
    name = OPERATORS[op].partition(".")[0]
    if head in _WITHOUT_ARITHMETIC or state.is_sort(type) or isinstance(type, Sort):
        return not tables(state).has(name, type)
    entry = state.world.known(head).entry if head and is_own(state, type) else None
    if entry is not None and entry.kind == "definition" and not entry.blank.package:
        # A synonym of the user's has only the instances that are written for it.
        return not (entry.deriving or rival(state, name, [type]) or tables(state).has(name, type))
    return False


def _build(state: State, node: _Leaf | _Node) -> Typed:
    if isinstance(node, _Leaf):
        return node.term, node.type
    term, type = first = _build(state, node.operands[0])
    if node.aside is not None:
        if node.op == "^":
            name, args = "HPow.hPow", (type, node.aside.type, term, node.aside.term)
        else:
            name, args = "HSMul.hSMul", (node.aside.type, type, node.aside.term, term)
        require(state, apply(name.partition(".")[0], *args[:2]), node.span)
        return App(Const(name), args, node.span), type
    if node.op == "negate":
        require(state, apply("Neg", type), node.span)
        return App(Const("Neg.neg"), (type, term), node.span), type
    return _binary(state, node, first, _build(state, node.operands[1]))


def _binary(state: State, node: _Node, left: Typed, right: Typed) -> Typed:
    """Both operands get one type at once. Lean waits, but ends by doing the same."""
    name, type = OPERATORS[node.op], left[1]
    if not state.unify(type, right[1]):
        if node.op == "*" and spine(state.reduce(type))[0] == "Matrix":
            return call(state, "Matrix.hMul", [Done(*left), Done(*right)], None, node.span)
        message = f"no `{node.op}` is known between `{show(type)}` and `{show(right[1])}`"
        raise unsupported(message, node.span)
    if node.op == "*" and spine(state.reduce(type))[0] == "Matrix":
        rows, columns, _ = spine(state.reduce(type))[1]
        state.unify(rows, columns)
    require(state, App(Const(name.partition(".")[0]), (type,)), node.span)
    return App(Const(name), (type, left[0], right[0]), node.span), type
