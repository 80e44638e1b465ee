"""Turns a core term into the body of one Python function.

`expression` returns a Python expression, and may first add statements to the current block.
`result` adds statements that hand the value to a sink: `return `, or `name = `.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from ...library import Constant
from ...library.base import LeanType
from ...library.core.types import ProofType
from ...library.core.types.scalars import as_type
from ...library.values import Unsupported
from ...library.work import spend
from ...spec.terms import (
    PROP,
    TYPE,
    App,
    Binder,
    Const,
    Forall,
    Lam,
    Let,
    Match,
    Num,
    Pi,
    Proj,
    Proof,
    Sort,
    Term,
    Text,
    Var,
    apply,
    spine,
)
from ..logic.symbols import NO_ARGUMENT, Python, telescope
from . import prices, tracing
from .code import Block, Local, Unit, identifier, is_atom, tuple_of
from .errors import CannotEvaluate, NoMeaning
from .forms import FORMS, branching, functions, numbers, quantifiers
from .runtime.metering import sized
from .sharing import Sharing
from .templates import template

if TYPE_CHECKING:
    from .linker import Linker

RETURN = "return "
MAX_BRACKETS = 12
"""A more deeply nested term is given a name: Python's parser has a limit, and so has a reader."""
MAX_DEPTH = 16
"""A term within more blocks becomes a function of its own: Python allows twenty nested loops."""


class Emitter:
    def __init__(self, linker: Linker, unit: Unit, inside: str | None) -> None:
        self.linker = linker
        self.symbols = linker.symbols
        self.facts = linker.facts
        self.unit = unit
        self.inside = inside
        """The key of the definition that the term belongs to."""
        self.block = Block()
        self.scope: dict[str, Local] = {}
        self.sharing = Sharing(self)
        self.looping: list[str] | None = None
        """The parameters, in a definition whose tail calls have become a loop."""
        self._names: set[str] = set()
        self._brackets = 0
        self._trace = linker.trace

    def fresh(self, hint: str) -> str:
        name = identifier(hint, self._names, self.linker.namespace.values)
        self._names.add(name)
        self.linker.namespace.locals.add(name)
        return name

    def refer(self, value: Any, hint: str | None = None) -> str:
        return self.linker.namespace.refer(value, hint)

    def call(self, function: Any, *arguments: str) -> str:
        return f"{self.refer(function)}({', '.join(arguments)})"

    def use(self, unit: Unit) -> str:
        self.unit.uses[unit] = None
        return unit.name

    def unit_call(self, unit: Unit, variables: Sequence[Local]) -> str:
        return f"{self.use(unit)}({', '.join(local.code for local in variables)})"

    def variables(self, term: Term) -> list[Local]:
        """The free variables of a term, outermost first."""
        found = (self.scope[name] for name in self.facts(term).free if name in self.scope)
        return sorted(found, key=lambda local: local.position)

    def bind(self, binder: Binder, code: str | None = None, is_parameter: bool = False) -> str:
        """Brings a variable into scope, under a new Python name unless it is given an atom."""
        code = code or self.fresh("unused" if binder.name == "_" else binder.name)
        local = Local(code, binder, self.block, self.scope, self.linker.serial(), is_parameter)
        self.scope = {**self.scope, binder.name: local}
        return code

    @contextmanager
    def scoped(self) -> Iterator[None]:
        scope = self.scope
        try:
            yield
        finally:
            self.scope = scope

    @contextmanager
    def nested(self, repeats: bool = False, chance: float = 0.5) -> Iterator[Block]:
        """Sends statements to a new block, which the caller puts in its place.

        A block that repeats pays for itself. Any other adds its price, times the chance that it
        runs, to the block around it.
        """
        block, scope = self.block, self.scope
        self.block = Block(block, block.depth + 1, block.repeats + repeats)
        try:
            yield self.block
        finally:
            block.units += 0 if repeats else self.block.units * chance
            self.block, self.scope = block, scope

    def metered(self, meter: Any, *arguments: str) -> str:
        """The first argument, passed through one of `runtime/metering.py`'s functions."""
        return self.call(meter, *arguments) if self.linker.counts else arguments[0]

    def repeat(self, meter: Any, name: str, source: str, body: Block) -> None:
        """Adds a `for` loop that pays for its rounds."""
        source = self.metered(meter, source, f"{body.units + prices.OPERATOR:.1f}")
        self.block.nest(f"for {name} in {source}:", body)

    def pay_on_entry(self, body: Block) -> None:
        """Makes the body of a function, or of a `while` loop, pay for itself."""
        if not self.linker.counts:
            return
        tick = f"{self.linker.ticker(round(body.units + prices.CALL))}()"
        if len(body.lines) == 1 and body.lines[0].startswith(RETURN):
            body.lines[0] = f"{RETURN}{tick} or {body.lines[0].removeprefix(RETURN)}"
        else:
            body.lines.insert(0, tick)

    @contextmanager
    def untraced(self) -> Iterator[None]:
        trace, self._trace = self._trace, None
        try:
            yield
        finally:
            self._trace = trace

    def _watch(self, term: Term) -> None:
        if self._trace:
            tracing.watch(self, term, self._trace)

    def named(self, code: str, hint: str = "value") -> str:
        if is_atom(code):
            return code
        name = self.fresh(hint)
        self.block.add(f"{name} = {code}")
        return name

    def atom(self, term: Term, hint: str = "value") -> str:
        return self.named(self.expression(term), hint)

    def result(self, term: Term, sink: str) -> None:
        too_deep = self.block.depth > MAX_DEPTH and not self.looping
        if too_deep or not branching.into(self, term, sink):
            self.block.add(sink + self.expression(term))

    def expression(self, term: Term) -> str:
        self._brackets += 1
        try:
            code = self.sharing.shared(term) or self.computed(term)
        except CannotEvaluate as error:
            if error.span is None and isinstance(term, App | Num):
                error.span = term.span
            raise
        finally:
            self._brackets -= 1
        return self.named(code) if self._brackets % MAX_BRACKETS == MAX_BRACKETS - 1 else code

    def computed(self, term: Term) -> str:
        """Code that works the value out, rather than looking it up."""
        if self.block.depth > MAX_DEPTH and isinstance(term, App | Forall | Let | Match):
            variables = self.variables(term)
            unit = self.linker.outlined(term, [local.binder for local in variables], self.inside)
            return self.unit_call(unit, variables)
        return self.linker.native_call(self, term) or self.in_python(term)

    def in_python(self, term: Term) -> str:
        spend(prices.COMPILING)
        self.block.units += prices.price(self.symbols, term)
        match term:
            case Var(name) if name in self.scope:
                return self.scope[name].code
            case Proof() | App(Proof()):
                return "None"
            case Const() | App():
                return self._application(term)
            case Num():
                self._watch(term)
                return numbers.numeral(self, term)
            case Text(value):
                return repr(str(value))
            case Python(value, name):
                return self.literal(value, name)
            case Lam():
                return functions.function(self, term)
            case Pi() | Sort():
                return functions.function_type(self, term)
            case Forall():
                return quantifiers.forall(self, term)
            case Let():
                with self.scoped():
                    branching.let(self, term)
                    return self.expression(term.body)
            case Match():
                name = self.fresh("matched")
                branching.match(self, term, f"{name} = ")
                return name
            case Proj(value, index):
                return f"({self.expression(value)}).fields[{int(index)}]"
        raise CannotEvaluate(f"the unbound variable `{getattr(term, 'name', term)}`")

    def literal(self, value: Any, hint: str) -> str:
        if value is None or (isinstance(value, int) and abs(value) < 10**40):
            return repr(value) if not value or value > 0 else f"({value})"
        return self.refer(value, hint)

    def type(self, term: Term) -> str:
        """A `LeanType`. In the place of a type, a proposition stands for the type of its proofs."""
        code = self.expression(term)
        if isinstance(term, Proj):  # a field may be either, as `Dom : Prop` is
            return self.call(as_type, code)
        return self.call(ProofType, code) if self.is_proposition(term) else code

    def is_proposition(self, term: Term) -> bool:
        function, args = (term.function, term.args) if isinstance(term, App) else (term, ())
        if isinstance(function, Var) and function.name in self.scope:
            binders, result = telescope(self.scope[function.name].binder.type)
            return result == PROP and len(binders) == len(args)
        return self.symbols.sort(term) == PROP

    def applied(self, function: Term, *arguments: Term) -> str:
        return self.expression(self.linker.simplify(apply(function, *arguments)))

    def _application(self, term: Const | App) -> str:
        name, args = spine(term)
        if name is not None:
            arity = self.symbols.arity(name)
            if len(args) < arity:
                return self.expression(self.linker.simplify(term))
            if len(args) == arity:
                return self._constant(term, name, args)
            function, args = apply(name, *args[:arity]), args[arity:]
        else:
            assert isinstance(term, App)
            function = term.function
        if isinstance(function, Python):
            with self.untraced():
                return f"{self.expression(function)}({', '.join(map(self._bare, args))})"
        code = functions.bare(self, function, len(args))
        code = code if code.isidentifier() or code[-1] in ")]" else f"({code})"
        return code + "".join([f"({self.expression(arg)})" for arg in args])

    def _bare(self, term: Term) -> str:
        if isinstance(term, Lam) and term.binder == NO_ARGUMENT:
            return functions.closure(self, [], term.body)
        return functions.bare(self, term, 1)

    def _constant(self, term: Term, name: str, args: Sequence[Term]) -> str:
        if name in self.symbols.declarations:
            return self.declared_call(name, args)
        if name in self.symbols.constructors:
            return functions.constructed(self, name, args)
        constant = self.symbols.library.get(name)
        if constant is None:
            raise CannotEvaluate(f"unknown constant `{name}`")
        self._watch(term)
        form = FORMS.get(name)
        return (form and form(self, *args)) or self.library_call(constant, args)

    def declared_call(self, name: str, args: Sequence[Term]) -> str:
        binders = self.symbols.binders(name)
        codes = [
            self.type(arg) if binder.role == "type" else self.expression(arg)
            for binder, arg in zip(binders, args, strict=False)
        ]
        return f"{self.use(self.linker.declaration(name, len(args)))}({', '.join(codes)})"

    def library_call(self, constant: Constant, args: Sequence[Term]) -> str:
        def argument(index: int) -> str:
            parameter = constant.parameters[index]
            if parameter.term == TYPE:
                return self.type(args[index])
            code = functions.bare(self, args[index], parameter.arity)
            if parameter.arity and self.linker.quoter.reads(constant.name):
                return self.linker.quoter.code(self, args[index], code)
            return self.metered(sized, code) if index in scanned else code

        names = tuple(parameter.name for parameter in constant.parameters)
        pattern = None if constant.template is None else template(constant.template, names)
        scanned = prices.scanned(constant, args) if pattern is None or pattern.scans else ()
        if pattern is not None:
            codes = {name: argument(names.index(name)) for name in pattern.holes}
            codes |= {name: self.named(codes[name], name) for name in sorted(pattern.repeated)}
            return pattern.fill(codes, self.linker.serial())
        if constant.meaning is None:
            raise NoMeaning(constant.name)
        if not args and constant.result == TYPE:
            return self.refer(_simple_type(constant), constant.name)
        function = self.refer(constant.meaning, constant.name)
        return f"{function}({', '.join(map(argument, constant.needs))})"

    def tuple(self, terms: Sequence[Term]) -> str:
        return tuple_of([self.expression(term) for term in terms])


def _simple_type(constant: Constant) -> LeanType:
    assert constant.meaning is not None
    try:
        return constant.meaning()
    except Unsupported as error:
        raise CannotEvaluate(str(error)) from None
