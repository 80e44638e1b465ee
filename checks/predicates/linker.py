"""The top-level functions of a program: made when first named, and run in one namespace."""

from __future__ import annotations

import functools
import warnings
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import count
from typing import TYPE_CHECKING, Any

from ...library.values import Unsupported
from ...spec.document import Declaration, Spec
from ...spec.terms import TYPE, App, Binder, Const, Forall, Term, Var
from ...spec.traverse import map_children
from ..bounds.derive.atoms import Bound
from ..bounds.derive.conditions import Reader
from ..bounds.derive.derivation import Derivation
from ..logic.facts import Cost, Facts
from ..logic.simplify import Simplifier
from ..logic.symbols import Symbols, parameters
from . import datatypes, tracing
from .code import Block, Local, Namespace, Unit
from .emitter import RETURN, Emitter
from .errors import CannotEvaluate
from .forms.branching import only_tail_calls
from .quoting import Quoter
from .runtime.derivations import Derivations
from .runtime.memory import Memory
from .runtime.metering import ticker
from .runtime.searching import Searcher

if TYPE_CHECKING:
    from ..native import Accelerator

REMEMBERED_TYPES = 64
"""A type such as `Fin n` keeps its list of values, so only the latest few are kept."""


class Linker:
    def __init__(
        self,
        spec: Spec,
        replaced: Mapping[str, Callable[..., Any]],
        trace: tracing.Trace | None,
    ) -> None:
        self.symbols = Symbols(spec, replaced)
        self.facts = Facts(self.symbols)
        self.simplify = Simplifier(self.symbols)
        self.namespace = Namespace()
        self.memory = Memory()
        self.searcher = Searcher()
        self.quoter = Quoter(self)
        self.trace = trace
        self.native: Accelerator | None = None
        self.counts = True
        """Whether the code spends work. That which is only shown to a reader does not."""
        self.serial = count().__next__
        self._replaced = replaced
        self._units: dict[Any, Unit] = {}
        self._rationals: dict[int | Fraction, Fraction] = {}
        self._tickers: dict[int, str] = {}
        self._queue: list[tuple[Unit, str | None, Callable[[Emitter], None]]] = []

    def link(self, unit: Unit) -> Callable[..., Any]:
        """The function, once it and all that it calls are written. Raises if one cannot be."""
        while self._queue:
            # A job leaves the queue only when it is done: the work may run out in it.
            job = self._queue[0]
            self._write(*job)
            del self._queue[0]
        for used in unit.closure():
            if used.failure:
                raise used.failure.with_traceback(None)
        return self.namespace.values[unit.name]

    def _plan(self, hint: str, inside: str | None, write: Callable[[Emitter], None]) -> Unit:
        unit = Unit(self.namespace.reserve(hint))
        self._queue.append((unit, inside, write))
        return unit

    def _write(self, unit: Unit, inside: str | None, write: Callable[[Emitter], None]) -> None:
        try:
            write(Emitter(self, unit, inside))
            # Python warns of `(1,) is None`, which a template makes of a literal.
            with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
                exec(compile(unit.text, "<predicate>", "exec"), self.namespace.values)
        except CannotEvaluate as error:
            unit.failure = error
        except Unsupported as error:
            unit.failure = CannotEvaluate(str(error))
        except (RecursionError, SyntaxError, MemoryError):
            unit.failure = CannotEvaluate("a term is nested too deeply to be compiled")
        if unit.failure and unit.failure.declaration is None:
            unit.failure.declaration = self.symbols.declarations.get(inside or "")

    def entry(self, term: Term, variables: Sequence[Binder], name: str, is_type: bool) -> Unit:
        def write(emitter: Emitter) -> None:
            names = [
                emitter.bind(Binder(v.name, self.simplify(v.type), v.role), is_parameter=True)
                for v in variables
            ]
            body = self.simplify(term)
            emitter.sharing.prepare(body, len(variables), runs_once=not variables)
            if is_type:
                emitter.block.add(RETURN + emitter.type(body))
            else:
                emitter.result(body, RETURN)
            _finish(emitter, names)

        return self._plan(name, None, write)

    def remembered(self, term: Term, binders: list[Binder], hint: str, inside: str | None) -> Unit:
        """A function of plain variables that evaluates a term once for each choice of them."""

        def write(emitter: Emitter) -> None:
            names = [emitter.bind(binder) for binder in binders]
            emitter.sharing.prepare(term, runs_once=not binders)
            emitter.block.add(RETURN + emitter.computed(term))
            if not binders:
                decorator = emitter.refer(functools.cache)
            elif self.symbols.sort(term) == TYPE:
                decorator = emitter.call(functools.lru_cache, str(REMEMBERED_TYPES))
            else:
                decorator = self._memoiser(binders)
            _finish(emitter, names, decorator)

        key = (term, *binders)
        if key not in self._units:
            self._units[key] = self._plan(hint, inside, write)
        return self._units[key]

    def outlined(self, term: Term, binders: list[Binder], inside: str | None) -> Unit:
        def write(emitter: Emitter) -> None:
            names = [emitter.bind(binder) for binder in binders]
            emitter.sharing.prepare(term)
            emitter.block.add(RETURN + emitter.computed(term))
            _finish(emitter, names)

        return self._plan("rest", inside, write)

    def declaration(self, key: str, arity: int) -> Unit:
        """The function of a definition or a type, which takes so many arguments at once."""
        if (key, arity) not in self._units:
            declaration = self.symbols.declarations[key]
            short = declaration.name.rpartition(".")[2]
            if key in self._replaced:
                unit = Unit(self.namespace.refer(self._replaced[key], short))
            else:
                unit = self._plan(short, key, lambda e: self._declaration(e, declaration, arity))
            self._units[key, arity] = unit
        return self._units[key, arity]

    def _declaration(self, emitter: Emitter, declaration: Declaration, arity: int) -> None:
        if declaration.problem:
            raise CannotEvaluate(f"in `{declaration.name}`: {declaration.problem.message}")
        if declaration.kind == "type":
            names = datatypes.write(emitter, declaration)
            plain = all(self.symbols.is_plain(b.type) for b in declaration.parameters)
            decorator = emitter.call(functools.lru_cache, str(REMEMBERED_TYPES))
            _finish(emitter, names, decorator if plain else None)
            return
        value = self.simplify.body(declaration.key)
        if value is None:
            raise CannotEvaluate(f"`{declaration.name}` has no definition")
        self._definition(emitter, declaration.key, *parameters(value, arity))

    def _definition(self, emitter: Emitter, key: str, binders: list[Binder], body: Term) -> None:
        emitter.sharing.prepare(body)
        recursive = self.symbols.graph.is_recursive(key)
        if recursive and only_tail_calls(self.symbols, key, binders, body):
            with emitter.nested(chance=0) as loop:
                names = emitter.looping = [emitter.bind(binder) for binder in binders]
                emitter.result(body, RETURN)
            emitter.pay_on_entry(loop)
            emitter.block.nest("while True:", loop)
            recursive = False
        else:
            names = [emitter.bind(binder) for binder in binders]
            emitter.result(body, RETURN)
        plain = all(b.role == "proof" or self.symbols.is_plain(b.type) for b in binders)
        costly = not binders or self.facts(body).cost == Cost.LOOP
        remembers = recursive or (plain and costly and not self.trace)
        _finish(emitter, names, self._memoiser(binders) if remembers else None)
        declaration = self.symbols.declarations[key]
        if recursive and binders and declaration.inductive and declaration.type is not None:
            # The body once more, with a variable for the predicate, so that no call is remembered.
            itself = Binder("#itself", declaration.type)
            step = _renamed(body, Const(key), Var(itself.name))
            unit = emitter.use(self.entry(step, [itself, *binders], "step", is_type=False))
            upwards = emitter.call(
                Derivations, f"lambda *given: {unit}(*given)", *self._opaque(binders)
            )
            emitter.unit.text = f"@{upwards}.behind\n{emitter.unit.text}"

    def _memoiser(self, binders: Sequence[Binder]) -> str:
        memory = self.namespace.refer(self.memory, "memory")
        return f"{memory}.memoised({', '.join(self._opaque(binders))})"

    def _opaque(self, binders: Sequence[Binder]) -> list[str]:
        return [
            str(index)
            for index, binder in enumerate(binders)
            if binder.role != "proof" and not self.symbols.is_plain(binder.type)
        ]

    def bound(
        self, variable: Binder, claim: Term, holds: bool, others: Sequence[Binder] = ()
    ) -> Bound | None:
        """Where the variable lies if the claim holds, or fails, for some values of the others."""
        return Derivation(self.reader()).bound(variable, claim, holds, others)

    def reader(self) -> Reader:
        return Reader(self.symbols, self.facts, self.simplify, self.serial)

    def rational(self, value: int | Fraction) -> str:
        """The name of a constant `Fraction`."""
        exact = self._rationals.setdefault(value, Fraction(value))
        short = max(exact.numerator, exact.denominator) < 10**12
        hint = f"q{exact}".replace("/", "_over_") if short else "rational"
        return self.namespace.refer(exact, hint)

    def ticker(self, units: int) -> str:
        """The name of a function that code of this price calls on entry."""
        if units not in self._tickers:
            self._tickers[units] = self.namespace.refer(ticker(units), f"spend_{units}")
        return self._tickers[units]

    def native_call(self, emitter: Emitter, term: Term) -> str | None:
        """A call that runs the term as machine code where that pays, and otherwise in Python."""
        if self.native is None or not isinstance(term, App | Forall):
            return None
        if self.facts(term).cost != Cost.LOOP or not self.native.wants(term, inside=emitter.inside):
            return None
        variables = self._telescope(emitter, term)
        if variables is None:
            return None
        binders = [local.binder for local in variables]

        def write(inner: Emitter) -> None:
            names = [inner.bind(binder) for binder in binders]
            inner.sharing.prepare(term)
            inner.block.add(RETURN + inner.in_python(term))
            _finish(inner, names, inner.refer(site, "native"))

        def site(function: Callable[..., Any]) -> Callable[..., Any]:
            assert self.native is not None
            return self.native.site(term, binders, function)

        key = ("native", term, *binders)
        if key not in self._units:
            self._units[key] = self._plan("loop", emitter.inside, write)
        return emitter.unit_call(self._units[key], variables)

    def _telescope(self, emitter: Emitter, term: Term) -> list[Local] | None:
        """The variables of a term and of their types, outermost first. None if one is hidden."""
        found: dict[Local, int] = {}
        pending = [(name, emitter.scope) for name in self.facts(term).free]
        for name, scope in pending:
            local = scope.get(name)
            if local is None or local is not emitter.scope.get(name):
                return None
            if local not in found:
                found[local] = local.position
                pending.extend((used, local.outer) for used in self.facts(local.binder.type).free)
        return sorted(found, key=found.__getitem__)


def _renamed(term: Term, old: Const, new: Var) -> Term:
    return new if term == old else map_children(term, lambda part: _renamed(part, old, new))


def _finish(emitter: Emitter, names: Sequence[str], decorator: str | None = None) -> None:
    emitter.pay_on_entry(emitter.block)
    whole = Block(lines=[f"@{decorator}"] if decorator else [])
    whole.nest(f"def {emitter.unit.name}({', '.join(names)}):", emitter.block)
    emitter.unit.text = "\n".join(whole.lines)
