"""Groups a flat chain of atoms and operators exactly as Lean's Pratt parser does."""

from __future__ import annotations

from dataclasses import dataclass

from ...spec.terms import Span
from .operators import ARGUMENT, INTEGRALS, LEAD, MAX, MEASURE, Operator
from .sugar import application, arrow_binders
from .tree import Binding, Syntax, SyntaxProblem

MAX_CHAIN = 5000
"""The most atoms and operators in one chain."""

_DEPENDENT = {"→": ("∀", 25, 0), "×": ("Σ", 35, 35), "×'": ("Σ'", 35, 35)}
"""After `(a : T)`, these bind `a`: the binder that they make, its level and that of its body."""


@dataclass(slots=True)
class Use:
    """An operator in a chain, with the operands that stand between its own tokens."""

    operator: Operator
    span: Span
    inner: tuple[Syntax, ...] = ()


def group(items: list[Syntax | Use]) -> Syntax:
    """The tree of a chain in which every operator has its operands, as the grammar ensures."""
    if len(items) == 1 and isinstance(items[0], Syntax):
        return items[0]
    if len(items) > MAX_CHAIN:
        message = f"a term longer than the limit of {MAX_CHAIN} operands and operators"
        raise SyntaxProblem(message, _start(items[0]), "unsupported")
    chain = _Chain(items)
    tree = chain.term(0)
    if chain.index < len(items):
        raise _needs_parentheses(items[chain.index])
    return tree


class _Chain:
    def __init__(self, items: list[Syntax | Use]) -> None:
        self.items = items
        self.index = 0

    def term(self, least: int) -> Syntax:
        """The longest term from here whose level is at least `least`."""
        start = _start(self.items[self.index])
        tree, level = self._leading(least)
        while True:
            if tree.span is None:
                tree.span = (start, _end(self.items[self.index - 1]))
            item = self._peek()
            if item is None:
                return tree
            if isinstance(item, Use) and item.operator.left is not None:
                operator = item.operator
                if operator.level < least or level < item.operator.left:
                    return tree
                self.index += 1
                tree = operator.build(tree, *item.inner, *self._right(operator))
                level = MAX if operator.tokens[0] in ("→", "|>.") else operator.level
            elif least <= LEAD and level >= MAX and self._at_argument():
                args = []
                while self._at_argument():
                    args.append(self.term(ARGUMENT))
                tree, level = application(tree, args), LEAD
            else:
                return tree

    def _leading(self, least: int) -> tuple[Syntax, int]:
        item = self.items[self.index]
        self.index += 1
        if isinstance(item, Use):
            if item.operator.level < least:
                raise _needs_parentheses(item)
            operator = item.operator
            return operator.build(*item.inner, *self._right(operator)), operator.level
        following = self._peek()
        if isinstance(following, Use) and following.operator.tokens[0] in _DEPENDENT:
            op, level, body = _DEPENDENT[following.operator.tokens[0]]
            if level >= least and (binders := arrow_binders(item, op)):
                self.index += 1
                return Binding(op, binders, self.term(body)), level
        return item, MAX

    def _right(self, operator: Operator) -> tuple[Syntax, ...]:
        if operator.right is None:
            return ()
        operand, following = self.term(operator.right), self._peek()
        has_measure = isinstance(following, Use) and following.operator is MEASURE
        if has_measure and operator.tokens[0] in INTEGRALS:
            self.index += 1
            operand = MEASURE.build(operand, *self._right(MEASURE))
        return (operand,)

    def _peek(self) -> Syntax | Use | None:
        return self.items[self.index] if self.index < len(self.items) else None

    def _at_argument(self) -> bool:
        item = self._peek()
        if isinstance(item, Use):
            return item.operator.left is None and item.operator.level >= ARGUMENT
        return item is not None


def _start(item: Syntax | Use) -> int:
    return item.span[0] if item.span else 0


def _end(item: Syntax | Use) -> int:
    return item.span[1] if item.span else 0


def _needs_parentheses(item: Syntax | Use) -> SyntaxProblem:
    what = f"`{item.operator.tokens[0]}`" if isinstance(item, Use) else "this term"
    return SyntaxProblem(f"{what} cannot stand here without parentheses", _start(item))
