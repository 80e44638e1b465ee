"""The operations that a run-time type can have. Each is `Unsupported` until a type overrides it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

from .values import Function, Unsupported, Value

if TYPE_CHECKING:
    from .base import LeanType


class Operations:
    """A method for each class operation, named after Lean's field. Arguments go by position."""

    def _lacks(self, name: str) -> NoReturn:
        raise Unsupported(f"the operation `{name}` on {self}")

    # Arithmetic

    def of_nat(self, n: int, /) -> Value:
        """A numeral. 0 and 1 are the neutral elements, in a type that has no other numerals too."""
        self._lacks("of_nat")

    def cast(self, value: Value, source_type: LeanType, /) -> Value:
        self._lacks("cast")

    def add(self, a: Value, b: Value, /) -> Value:
        self._lacks("add")

    def sub(self, a: Value, b: Value, /) -> Value:
        self._lacks("sub")

    def mul(self, a: Value, b: Value, /) -> Value:
        self._lacks("mul")

    def div(self, a: Value, b: Value, /) -> Value:
        self._lacks("div")

    def mod(self, a: Value, b: Value, /) -> Value:
        self._lacks("mod")

    def neg(self, a: Value, /) -> Value:
        self._lacks("neg")

    def inv(self, a: Value, /) -> Value:
        self._lacks("inv")

    def abs(self, a: Value, /) -> Value:
        self._lacks("abs")

    def norm(self, a: Value, /) -> Value:
        self._lacks("norm")

    def dvd(self, a: Value, b: Value, /) -> bool:
        self._lacks("dvd")

    def pow(self, base: Value, exponent: Value, exponent_type: LeanType, /) -> Value:
        self._lacks("pow")

    def scale(self, scalar: Value, value: Value, scalar_type: LeanType, /) -> Value:
        """`scalar • value`, where it is neither a product nor an application. See `smul`."""
        self._lacks("smul")

    def vadd(self, scalar: Value, value: Value, scalar_type: LeanType, /) -> Value:
        self._lacks("vadd")

    # Bits

    def and_op(self, a: Value, b: Value, /) -> Value:
        self._lacks("and_op")

    def or_op(self, a: Value, b: Value, /) -> Value:
        self._lacks("or_op")

    def xor_op(self, a: Value, b: Value, /) -> Value:
        self._lacks("xor_op")

    def shift_left(self, a: Value, b: Value, /) -> Value:
        self._lacks("shift_left")

    def shift_right(self, a: Value, b: Value, /) -> Value:
        self._lacks("shift_right")

    def complement(self, a: Value, /) -> Value:
        self._lacks("complement")

    # Order

    def le(self, a: Value, b: Value, /) -> bool:
        self._lacks("le")

    def lt(self, a: Value, b: Value, /) -> bool:
        self._lacks("lt")

    def compare(self, a: Value, b: Value, /) -> int:
        self._lacks("compare")

    def max(self, a: Value, b: Value, /) -> Value:
        self._lacks("max")

    def min(self, a: Value, b: Value, /) -> Value:
        self._lacks("min")

    def sdiff(self, a: Value, b: Value, /) -> Value:
        self._lacks("sdiff")

    def himp(self, a: Value, b: Value, /) -> Value:
        """`a ⇨ b`, as in a Boolean algebra."""
        return self.max(b, self.compl(a))

    def compl(self, a: Value, /) -> Value:
        self._lacks("compl")

    def top(self) -> Value:
        self._lacks("top")

    def bot(self) -> Value:
        self._lacks("bot")

    def disjoint(self, a: Value, b: Value, /) -> bool:
        return self.min(a, b) == self.bot()

    # Containers

    def mem(self, container: Value, item: Value, /) -> bool:
        self._lacks("mem")

    def subset(self, a: Value, b: Value, /) -> bool:
        self._lacks("subset")

    def empty(self) -> Value:
        self._lacks("empty")

    def singleton(self, item: Value, /) -> Value:
        self._lacks("singleton")

    def insert(self, item: Value, container: Value, /) -> Value:
        self._lacks("insert")

    def union(self, a: Value, b: Value, /) -> Value:
        self._lacks("union")

    def inter(self, a: Value, b: Value, /) -> Value:
        self._lacks("inter")

    def append(self, a: Value, b: Value, /) -> Value:
        self._lacks("append")

    # Others

    def default(self) -> Value:
        self._lacks("default")

    def as_set(self, value: Value, /) -> Value:
        """The `LeanSet` to which a value of a `set_like` type coerces."""
        self._lacks("as_set")

    def as_function(self, value: Value, /) -> Function:
        """The function to which a value coerces when it is applied."""
        return value
