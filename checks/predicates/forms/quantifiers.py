"""`∀`, `∃` and `∃!`: a loop where the range is plain to see, and otherwise a bounded search."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....library.kleene import exactly_one
from ....library.traits import Size
from ....library.values import for_all, for_some
from ....spec.terms import (
    FALSE,
    TRUE,
    TYPE,
    Binder,
    Forall,
    Lam,
    Let,
    Term,
    Var,
    apply,
)
from ...bounds.derive.atoms import Bound
from ...bounds.derive.coefficients import as_coefficients
from ...bounds.derive.derivation import Derivation
from ...bounds.derive.factors import telling_places
from ...bounds.derive.periods import one_period
from ...bounds.derive.pointwise import pointwise
from ...bounds.derive.primes import telling_primes
from ...bounds.derive.prospects import Prospects, is_endless
from ...bounds.regions import region
from ...bounds.regions.demands import by_demand
from ...logic import guards
from ...logic.connectives import PREMISES, first_guard, uses_proof
from ...logic.symbols import delayed, python
from .. import quoting
from ..code import negated
from ..errors import CannotEvaluate
from ..runtime.metering import batched
from ..runtime.searching import out_of_reach
from .branching import conjunction, disjunction
from .collections import items, plus, values_of
from .functions import Universe, closure
from .table import form

if TYPE_CHECKING:
    from ..emitter import Emitter


def forall(emitter: Emitter, term: Forall) -> str:
    binder = term.binder
    if binder.role in PREMISES:
        return disjunction(emitter, apply("Not", binder.type), term.body)
    return _Quantifier(emitter, binder, term.body, True).code()


@form("Exists")
def exists(emitter: Emitter, domain: Term, predicate: Lam) -> str:
    if predicate.binder.role in PREMISES:
        return conjunction(emitter, domain, predicate.body)
    return _Quantifier(emitter, predicate.binder, predicate.body, False).code()


@form("ExistsUnique")
def exists_unique(emitter: Emitter, domain: Term, predicate: Lam) -> str:
    binder, body = predicate.binder, predicate.body
    if binder.role == "proof":
        return conjunction(emitter, domain, body)
    if binder.role == "type":
        raise CannotEvaluate("`∃!` over types", binder.span)
    test = closure(emitter, [binder], body)
    if emitter.symbols.is_finite(domain):
        return emitter.call(exactly_one, values_of(emitter, domain), test)
    return _search(emitter, "exists_unique", binder, test, emitter.linker.bound(binder, body, True))


def _search(emitter: Emitter, method: str, binder: Binder, test: str, bound: Bound | None) -> str:
    arguments = [emitter.type(binder.type), test]
    arguments += [emitter.expression(bound.term)] if bound else []
    return f"{emitter.refer(emitter.linker.searcher, 'search')}.{method}({', '.join(arguments)})"


class _Quantifier:
    def __init__(self, emitter: Emitter, binder: Binder, body: Term, universal: bool) -> None:
        self.emitter = emitter
        self.binder = binder
        self.body = body
        self.universal = universal

    def code(self) -> str:
        emitter, binder = self.emitter, self.binder
        if binder.role == "type":
            return self._over_types()
        if (fixed := self._one_point()) is not None:
            return emitter.expression(fixed)
        if guarded := self._in_collection() or self._in_range():
            source, rest = guarded
            return self._loop(self._narrowed(source, rest), rest)
        if emitter.symbols.traits(binder.type).size is Size.FINITE:
            return self._loop(values_of(emitter, binder.type), self.body)
        bound = emitter.linker.bound(binder, self.body, not self.universal)
        if emitter.symbols.is_finite(binder.type) and bound is None:
            return self._loop(values_of(emitter, binder.type), self.body)
        finite = bound and bound.finite
        if not finite and (period := self._representatives()):
            wider = [bound.term] if bound else []
            bound = Bound(python(region.first_finite, delayed(period), *wider))
        if bound is None:
            bound = Derivation(emitter.linker.reader()).landmarks(
                binder, self.body, not self.universal
            )
        test = closure(emitter, [binder], self.body)
        quoted = quoting.predicate(emitter, Lam(binder, self.body), test)
        if quoted == test and self._is_hopeless():
            return emitter.call(out_of_reach)
        search = _search(emitter, "always" if self.universal else "exists", binder, quoted, bound)
        return search if finite else self._by_demand(test, search)

    def _by_demand(self, test: str, search: str) -> str:
        """A function's values are chosen as the body reads them, before the plain search."""
        emitter = self.emitter
        found = pointwise(emitter.symbols, self.binder, self.body, self.universal)
        if found is None:
            return search
        allowed = "None"
        if found.allowed:
            test = closure(emitter, [self.binder], found.rest)
            allowed = closure(emitter, [found.allowed.binder], found.allowed.body)
        type, possible = emitter.type(self.binder.type), closure(emitter, [], found.possible)
        return emitter.call(
            by_demand, type, str(self.universal), test, allowed, possible, f"(lambda: {search})"
        )

    def _representatives(self) -> Term | None:
        """A region in which the body takes the truth value that is sought, if it ever does."""
        if not self.universal and (
            one := as_coefficients(self.emitter.symbols, self.binder, self.body)
        ):
            return one
        if primes := telling_primes(self.emitter.symbols, self.binder, self.body, self.universal):
            return primes
        places = telling_places(self.emitter.symbols, self.binder, self.body)
        return places or one_period(self.emitter.linker.reader(), self.binder, self.body)

    def _over_types(self) -> str:
        """Tries a few small types, with the instances that the library gives them."""
        if self.binder.type != TYPE:
            raise CannotEvaluate("a quantifier over families of types", self.binder.span)
        own, classes, rest = (Var(self.binder.name),), [], self.body
        while rest != TRUE and (parts := self._split(rest)):
            name, args = self.emitter.symbols.spine(parts[0])
            classes += [name] if name and args == own else []
            rest = parts[1]
        test = closure(self.emitter, [self.binder], self.body)
        search = self.emitter.refer(self.emitter.linker.searcher, "search")
        method = "always" if self.universal else "exists"
        return f"{search}.{method}({self.emitter.refer(Universe(classes), 'Type')}, {test})"

    def _is_hopeless(self) -> bool:
        reader, wanted = self.emitter.linker.reader(), not self.universal
        if Prospects(reader).can_be(self.body, wanted):
            return False
        return is_endless(reader, self.binder, self.body, wanted)

    def _split(self, body: Term) -> tuple[Term, Term] | None:
        return first_guard(body, self.universal)

    def _one_point(self) -> Term | None:
        """`∃ x, x = e ∧ p` is `p` at `e`, even for functions and reals, which resist comparing."""
        guard, rest = self._split(self.body) or (FALSE, FALSE)
        value = guards.value(self.binder.name, guard)
        return value and Let(self.binder, value, rest)

    def _in_collection(self) -> tuple[str, Term] | None:
        guard, rest = self._split(self.body) or (FALSE, FALSE)
        found = guards.container(self.binder.name, guard)
        if found and self.emitter.symbols.traits(found[0]).iterable:
            return items(self.emitter, found[1]), rest
        return None

    def _in_range(self) -> tuple[str, Term] | None:
        """Takes the leading comparisons of an integer with what is known, if they bound it."""
        traits = self.emitter.symbols.traits(self.binder.type)
        if not traits.euclidean:
            return None
        starts: list[tuple[Term, int]] = []
        stops: list[tuple[Term, int]] = []
        rest = self.body
        while (parts := self._split(rest)) and (end := guards.end(self.binder.name, parts[0])):
            if self.emitter.facts(end.term).doubtful or uses_proof(end.term):
                break
            (stops if end.upper else starts).append((end.term, end.shift + end.upper))
            rest = parts[1]
        if not stops or (traits.signed and not starts):
            return None
        ends = []
        for choose, limits in (("max", starts), ("min", stops)):
            codes = [plus(self.emitter, *limit) for limit in limits]
            ends += [f"{choose}({', '.join(codes)})"] if len(codes) > 1 else codes
        return f"range({', '.join(ends)})", rest

    def _narrowed(self, source: str, rest: Term) -> str:
        if not source.startswith("range("):
            return source
        bound = self.emitter.linker.bound(self.binder, rest, not self.universal)
        if bound is None or not bound.sharp:
            return source
        return self.emitter.call(region.narrowed, source, closure(self.emitter, [], bound.term))

    def _loop(self, source: str, body: Term) -> str:
        emitter = self.emitter
        if emitter.facts(body).doubtful:
            test = closure(emitter, [self.binder], body)
            return emitter.call(for_all if self.universal else for_some, source, test)
        result = emitter.fresh("holds" if self.universal else "found")
        with emitter.nested(repeats=True) as block:
            name = emitter.bind(self.binder)
            test = emitter.expression(body)
            block.add(f"if {negated(test) if self.universal else test}:")
            block.add(f"    {result} = {not self.universal}")
            block.add("    break")
        emitter.block.add(f"{result} = {self.universal}")
        emitter.repeat(batched, name, source, block)
        return result
