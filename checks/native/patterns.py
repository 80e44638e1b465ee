"""Pattern matching. A field is taken out only where its constructor is known to match."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from ...spec.terms import Bind, Construct, Equal, Named, Offset, Pattern
from .code import words as w
from .code.ir import Builder, Flag, NotLowered
from .values.base import Scope, Value, expect
from .values.data import Maybe
from .values.streams import Stream

if TYPE_CHECKING:
    from .lowering import Lowering

_Case: TypeAlias = tuple[Flag, Callable[[], Sequence[Value]]]
"""Whether a value has a constructor, and how to get its fields if so."""


def _cons(b: Builder, value: Stream) -> _Case:
    items = expect(value, Stream).indexed()
    return (
        w.less(b, 0, items.count),
        lambda: (items.at(0), items.slice(1, w.monus(b, items.count, 1))),
    )


_CONSTRUCTORS: dict[str, Callable[[Builder, Value], _Case]] = {
    "Bool.true": lambda b, x: (w.flag(x), tuple),
    "Bool.false": lambda b, x: (w.negate(b, x), tuple),
    "Nat.zero": lambda b, n: (w.equal(b, n, 0), tuple),
    "Nat.succ": lambda b, n: (w.less(b, 0, n), lambda: (w.monus(b, n, 1),)),
    "Int.ofNat": lambda b, n: (w.less(b, -1, n), lambda: (w.within(n, 0),)),
    "Int.negSucc": lambda b, n: (w.less(b, n, 0), lambda: (b.op("xor", w.word(n), -1, 0),)),
    "Prod.mk": lambda b, pair: (True, lambda: expect(pair, tuple)),
    "Subtype.mk": lambda b, x: (True, lambda: (x, None)),
    "Fin.mk": lambda b, x: (True, lambda: (x, None)),
    "Option.none": lambda b, x: (w.negate(b, expect(x, Maybe).present), tuple),
    "Option.some": lambda b, x: (expect(x, Maybe).present, lambda: (x.value(),)),
    "List.nil": lambda b, items: (w.equal(b, expect(items, Stream).size(), 0), tuple),
    "List.cons": _cons,
}


def _case(lowering: Lowering, constructor: str, value: Value) -> _Case:
    if lowering.is_structure(constructor):
        return True, lambda: expect(value, tuple)
    if constructor not in _CONSTRUCTORS:
        raise NotLowered(f"the pattern `{constructor}`")
    return _CONSTRUCTORS[constructor](lowering.b, value)


def test_all(lowering: Lowering, patterns: Sequence[Pattern], values: Sequence[Value]) -> Flag:
    matches: Flag = True
    for pattern, value in zip(patterns, values, strict=True):
        if not isinstance(pattern, Bind):
            matches = w.and_then(lowering.b, matches, partial(_test, lowering, pattern, value))
    return matches


def _test(lowering: Lowering, pattern: Pattern, value: Value) -> Flag:
    b = lowering.b
    match pattern:
        case Bind():
            return True
        case Named():
            return _test(lowering, pattern.inner, value)
        case Equal():
            return w.equal(b, value, lowering.value(pattern.value, {}))
        case Offset():
            inner = _test(lowering, pattern.inner, w.monus(b, value, w.constant(b, pattern.amount)))
            return w.conjoin(b, w.less_or_equal(b, pattern.amount, value), inner)
        case Construct():
            matches, fields = _case(lowering, pattern.constructor, value)
            if all(isinstance(field, Bind) for field in pattern.fields):
                return matches
            return w.and_then(b, matches, lambda: test_all(lowering, pattern.fields, fields()))


def bindings(lowering: Lowering, patterns: Sequence[Pattern], values: Sequence[Value]) -> Scope:
    """What the names stand for, given that the patterns match."""
    bound: Scope = {}
    for pattern, value in zip(patterns, values, strict=True):
        match pattern:
            case Bind():
                bound[pattern.name] = value
            case Named():
                bound |= {pattern.name: value, **bindings(lowering, [pattern.inner], [value])}
            case Offset():
                rest = w.monus(lowering.b, value, pattern.amount)
                bound |= bindings(lowering, [pattern.inner], [rest])
            case Construct():
                _, fields = _case(lowering, pattern.constructor, value)
                bound |= bindings(lowering, pattern.fields, fields())
            case Equal():
                pass
    return bound
