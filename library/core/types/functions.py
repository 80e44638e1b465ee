"""Function types. On a finite domain a function is a table; on another, only some are listed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from math import prod
from random import Random

from ....spec.display import show_term
from ....spec.terms import Lam
from ....spec.traverse import free_variables
from ...base import LeanType
from ...classes import inherit, rule
from ...values import PROBES, Fn, Undecided, Value, check_bits, for_all
from ...work import spend
from .componentwise import COMPONENTWISE_CLASSES, Componentwise
from .tiers import all_tuples, atom, cached_tier, has_values, is_empty, product_tier, shrink_tuple

POINTS_SHOWN = 6
"""How much of a function on an infinite domain is printed."""
MAX_SAMPLED_POINTS = 16
"""A random function on an infinite domain is constant after this many points."""


class DependentFunctionType(Componentwise):
    """`(x : domain) → family x`."""

    head = "Pi"

    def __init__(self, domain: LeanType, family: Callable[[Value], LeanType]) -> None:
        self.domain = domain
        self.codomain_at = family
        self.args = (domain, family)

    def _codomains(self) -> Sequence[LeanType]:
        return [self.codomain_at(x) for x in self.domain.values]

    @property
    def finite(self) -> bool:
        return self.domain.finite and all(part.finite for part in self._codomains())

    @property
    def listable(self) -> bool:
        return self.domain.finite and all(part.listable for part in self._codomains())

    def tier(self, size: int) -> Iterable[Value]:
        if not self.domain.finite:
            return super().tier(size)
        return map(self._tabulated, product_tier(self._codomains(), size))

    def elements(self) -> Iterator[Value]:
        if not self.finite:
            return super().elements()
        return map(self._tabulated, all_tuples(self._codomains()))

    def _tabulated(self, outputs: Iterable[Value]) -> Fn:
        return Fn.of_table(self.domain, outputs)

    def cardinality(self) -> int:
        return prod(part.cardinality() for part in self._codomains())

    def sample(self, random: Random, size: int) -> Value:
        return self._tabulated(part.sample(random, size) for part in self._codomains())

    def shrink(self, value: Value) -> Iterable[Value]:
        if not self.domain.finite:
            return ()
        table = [value(x) for x in self.domain.values]
        return map(self._tabulated, shrink_tuple(self._codomains(), table))

    def show(self, value: Value) -> str:
        def output(x: Value) -> str:
            return self.codomain_at(x).show(value(x))

        if self.domain.head == "Fin":
            return f"![{', '.join(map(output, self.domain.values))}]"
        points = self.domain.elements()
        shown = points if self.domain.finite else islice(points, POINTS_SHOWN)
        arms = [f"| {self.domain.show(x)} => {_nested(output(x))}" for x in shown]
        if not self.domain.finite:
            arms.append("| _ => …")
        return " ".join(["fun", *arms]) if arms else "nofun"

    def each(self, operation: Callable[..., Value], *values: Value) -> Value:
        def at(x: Value) -> Value:
            spend(8)
            return operation(self.codomain_at(x), *(f(x) for f in values))

        return Fn(self.domain, at)

    def le(self, a: Value, b: Value) -> bool:
        return self._everywhere(lambda x: self.codomain_at(x).le(a(x), b(x)))

    def dvd(self, a: Value, b: Value) -> bool:
        return self._everywhere(lambda x: self.codomain_at(x).dvd(a(x), b(x)))

    def _everywhere(self, holds: Callable[[Value], bool]) -> bool:
        if self.domain.finite:
            spend(10 + 2 * len(self.domain.values))
            return for_all(self.domain.values, holds)
        if for_all(islice(self.domain.elements(), PROBES), holds):
            raise Undecided("two functions on an infinite domain were compared at a few points")
        return False

    def __str__(self) -> str:
        return f"(x : {self.domain}) → …"


def _nested(text: str) -> str:
    return f"({text})" if text.startswith("fun") else text


class Patched(Fn):
    """A function that is constant after the first few points of its domain."""

    first: dict[Value, Value]
    otherwise: Value


class FunctionType(DependentFunctionType):
    """`domain → codomain`."""

    def __init__(self, domain: LeanType, codomain: LeanType) -> None:
        super().__init__(domain, lambda _: codomain)
        self.codomain = codomain
        self.args = (domain, codomain)

    def _codomains(self) -> Sequence[LeanType]:
        return [self.codomain] * len(self.domain.values)

    @property
    def finite(self) -> bool:
        if self.domain.finite:
            return self.codomain.finite or is_empty(self.domain)
        return self.domain.infinite and is_empty(self.codomain)

    @property
    def infinite(self) -> bool:
        if self.codomain.infinite:
            return has_values(self.domain)
        return self.domain.infinite and has_values(self.codomain, 2)

    @property
    def listable(self) -> bool:
        return self.finite or (self.domain.finite and self.codomain.listable)

    def tier(self, size: int) -> Iterable[Value]:
        return super().tier(size) if self.domain.finite else self._patched_tier(size)

    def _patched_tier(self, size: int) -> Iterator[Value]:
        if size == 1 and self.domain.infinite and self.domain == self.codomain:
            yield Fn(self.domain, identity)
        for length in range(size + 1):
            for share in range(size - length + 1):
                for otherwise in cached_tier(self.codomain, share):
                    tables = product_tier([self.codomain] * length, size - length - share)
                    proper = (t for t in tables if not t or _differ(t[-1], otherwise))
                    yield from (self._patched(table, otherwise) for table in proper)

    def _patched(self, table: Sequence[Value], otherwise: Value) -> Value:
        first = {x: y for y, x in zip(table, self.domain.elements(), strict=False)}
        function = Patched(self.domain, lambda x: first.get(x, otherwise))
        function.first, function.otherwise = first, otherwise
        return function

    def elements(self) -> Iterator[Value]:
        return iter(()) if self.finite and not self.domain.finite else super().elements()

    def cardinality(self) -> int:
        if self.finite and not (self.domain.finite and self.codomain.finite):
            return int(self.domain.finite)
        base, exponent = self.codomain.cardinality(), self.domain.cardinality()
        check_bits((base.bit_length() - 1) * exponent)
        return base**exponent

    def sample(self, random: Random, size: int) -> Value:
        if self.domain.finite:
            return super().sample(random, size)
        length = random.randint(0, min(size, MAX_SAMPLED_POINTS))
        otherwise, *table = (self.codomain.sample(random, size) for _ in range(length + 1))
        return self._patched(table, otherwise)

    def show(self, value: Value) -> str:
        if getattr(value, "func", None) is identity:
            return "id"
        source = None if self.domain.finite else getattr(value, "source", None)
        if source and isinstance(source.term, Lam) and not free_variables(source.term):
            return show_term(source.term)
        if not isinstance(value, Patched):
            return super().show(value)
        tests = (
            f"if x = {self.domain.show(x)} then {_nested(self.codomain.show(y))} else "
            for x, y in value.first.items()
        )
        return f"fun x => {''.join(tests)}{self.codomain.show(value.otherwise)}"

    def __str__(self) -> str:
        domain = str(self.domain)
        return f"{atom(domain) if self.domain.head == 'Pi' else domain} → {self.codomain}"


def identity(value: Value) -> Value:
    return value


def _differ(a: Value, b: Value) -> bool:
    """Two listed functions that cannot be told apart count as one."""
    try:
        return a != b
    except Undecided:
        return False


inherit("α → β", COMPONENTWISE_CLASSES, source="β")
rule("SMul γ (α → β)", given="SMul γ β")
