"""The types whose values have no parts: Bool, Prop, Unit, Empty, Ordering, Char and proofs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from ...base import LeanType
from ...classes import instance
from ...registry import alias
from ...traits import Equality, Size, Traits, declare_type
from ...values import Undecided, Value
from .algebra import Linear
from .tiers import Enumerated


class _Named(Enumerated):
    """A type with a few values, each with its name."""

    def __init__(self, head: str, names: Mapping[Value, str]) -> None:
        self.head = head
        self._names = names

    def elements(self) -> Iterator[Value]:
        return iter(self._names)

    def show(self, value: Value) -> str:
        return self._names[value]

    def default(self) -> Value:
        if not self._names:
            raise Undecided(f"{self} has no values")
        return self.values[0]


class _Truth(_Named, Linear):
    def __init__(self, head: str) -> None:
        super().__init__(head, {False: "false", True: "true"})

    def default(self) -> bool:
        return self.head == "Prop"

    def bot(self) -> bool:
        return False

    def top(self) -> bool:
        return True

    def compl(self, a: bool) -> bool:
        return not a

    def sdiff(self, a: bool, b: bool) -> bool:
        return a and not b


class _Chain(_Named, Linear):
    """Named values, listed in increasing order."""


class ProofType(_Named):
    """A proposition used as a type: it has one value if it holds, and none otherwise."""

    def __init__(self, holds: bool) -> None:
        super().__init__("True" if holds else "False", {None: "_"} if holds else {})


def as_type(sort: LeanType | bool) -> LeanType:
    """An argument that Lean lets be a type or a proposition, as the index in `⨆ i ∈ s, f i`."""
    return sort if isinstance(sort, LeanType) else ProofType(sort)


_FIRST_CHARS = "abA0 "
_SURROGATES = range(0xD800, 0xE000)
_CODE_POINTS = 0x110000
_ESCAPES = {"\n": "\\n", "\t": "\\t", "\\": "\\\\"}


def is_valid_char(code: int) -> bool:
    return code < _CODE_POINTS and code not in _SURROGATES


def quote(text: str, mark: str) -> str:
    """A string or character literal."""

    def escape(char: str) -> str:
        if char == mark:
            return "\\" + mark
        if char in _ESCAPES:
            return _ESCAPES[char]
        return f"\\x{ord(char):02x}" if ord(char) < 32 or ord(char) == 127 else char

    return mark + "".join(map(escape, text)) + mark


class CharType(Linear):
    """Finite, but with too many values to go through: it is searched as if it were not."""

    head = "Char"

    @property
    def listable(self) -> bool:
        return True

    def tier(self, size: int) -> Iterable[str]:
        if size < len(_FIRST_CHARS):
            return _FIRST_CHARS[size]
        step = size - len(_FIRST_CHARS)
        codes = range((1 << step) >> 1, min(1 << step, _CODE_POINTS))
        return (chr(c) for c in codes if is_valid_char(c) and chr(c) not in _FIRST_CHARS)

    def shrink(self, value: str) -> Iterable[str]:
        return _FIRST_CHARS.partition(value)[0]

    def show(self, value: str) -> str:
        return quote(value, "'")

    def default(self) -> str:
        return "A"


BOOL = _Truth("Bool")
PROP = _Truth("Prop")
UNIT = _Chain("Unit", {(): "()"})
EMPTY = _Named("Empty", {})
ORDERING = _Chain("Ordering", {-1: "Ordering.lt", 0: "Ordering.eq", 1: "Ordering.gt"})
CHAR = CharType()

declare_type("Bool", BOOL, traits=Traits(Size.FINITE, inhabited=True, equality=Equality.PLAIN))
declare_type("Unit", UNIT, traits=Traits(Size.FINITE, inhabited=True, equality=Equality.PLAIN))
declare_type("Empty", EMPTY, traits=Traits(Size.FINITE, equality=Equality.PLAIN))
declare_type(
    "Ordering", ORDERING, traits=Traits(Size.FINITE, inhabited=True, equality=Equality.PLAIN)
)
declare_type("Char", CHAR, traits=Traits(inhabited=True, equality=Equality.PLAIN))
alias("PUnit : Type", "Unit")
alias("PEmpty : Type", "Empty")

instance("Bool", "LinearOrder BooleanAlgebra Countable")
instance("Prop", "LinearOrder BooleanAlgebra Countable")
instance("Unit", "LinearOrder Countable")
instance("Ordering", "Ord Countable")
instance("Char", "LinearOrder Countable")
