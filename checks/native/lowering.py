"""Runs a core term at compile time, and emits code for whatever is known only at run time."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import partial

from ...library import constants
from ...spec.document import Declaration, Spec
from ...spec.terms import (
    App,
    Arm,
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
    Var,
    spine,
)
from ...spec.traverse import free_variables
from . import patterns, quantifiers
from .code.ir import Builder, NotLowered
from .definitions import Definitions
from .exchange import Requests
from .hoisting import Hoisting
from .large import Large
from .loops import LOOPS, Loops, is_quantifier
from .rules import FORMS, RULES, operation
from .values.base import Closure, Scope, Type, Value, apply, curried, expect
from .values.data import ProofType, TupleType
from .values.functions import FunctionType
from .values.numbers import BoolType
from .values.streams import Stream

_STORED = ("Finset.image", "Finset.image₂", "Finset.biUnion", "List.toFinset", "Set.image")
"""Constants whose values are built in the arena."""


class Lowering:
    """The state of one kernel's translation. Definitions in `replaced` are left to Python."""

    def __init__(self, b: Builder, spec: Spec, replaced: Collection[str]) -> None:
        self.b = b
        self.spec = spec
        self.requests = Requests(b)
        self._replaced = replaced
        self.loops = Loops(spec)
        self.large = Large(self)
        self._hoisting = Hoisting(b)
        self._definitions = Definitions(self)
        self._structures = {
            d.constructors[0].name: d
            for d in spec.declarations
            if d.kind == "type" and len(d.constructors) == 1
        }

    def value(self, term: Term, scope: Scope) -> Value:
        match term:
            case Var():
                if term.name not in scope:
                    raise NotLowered("a variable whose type has no native form")
                return scope[term.name]
            case App(function=Const(name=name)) if self._is_costly(name):
                return self._once(term, scope, partial(self._constant, name, term.args, scope))
            case App(function=Const(name=name)):
                spared = self.large.value(term, scope)
                return self._constant(name, term.args, scope) if spared is None else spared
            case App():
                function = self.value(term.function, scope)
                return apply(function, *(self.value(arg, scope) for arg in term.args))
            case Const():
                return self._constant(term.name, (), scope)
            case Num():
                return operation(self.type(term.type, scope), "numeral")(term.value)
            case Lam():
                return Closure(partial(self._enter, term, scope), term, scope)
            case Let():
                bound = self.value(term.value, scope) if term.binder.role != "proof" else None
                return self.value(term.body, self.bind(scope, term.binder, bound))
            case Forall() if is_quantifier(term):
                return self._once(term, scope, partial(quantifiers.for_all, self, term, scope))
            case Forall():
                return quantifiers.for_all(self, term, scope)
            case Match():
                values = [self.value(value, scope) for value in term.values]
                return self._match(values, term.arms, term, scope)
            case Pi():
                return self._function_type(term, scope)
            case Proj():
                return expect(self.value(term.value, scope), tuple)[term.index]
            case Sort():
                return BoolType(self.b) if term.name == "Prop" else Type(self.b)
            case Proof():
                return None
        raise NotLowered(f"a term of the kind {type(term).__name__}")

    def type(self, term: Term, scope: Scope) -> Type:
        return expect(self.value(term, scope), Type)

    def binder_type(self, binder: Binder, scope: Scope) -> Type:
        return ProofType(self.b) if binder.role == "proof" else self.type(binder.type, scope)

    def bind(self, scope: Scope, binder: Binder, value: Value) -> Scope:
        if isinstance(value, Closure) or (isinstance(value, Stream) and not value.cheap):
            settled = self.b.attempt(lambda: self.type(binder.type, scope).settle(value))
            value = value if settled is None else settled
        self._hoisting.note(value)
        return {**scope, binder.name: value}

    def _is_costly(self, name: str) -> bool:
        if not self.b.loops or self.b.in_lanes:
            return False
        if name in self.spec.by_key:
            return self.loops.in_definition(name)
        return name in LOOPS or name in _STORED

    def _once(self, term: Term, scope: Scope, emit: Callable[[], Value]) -> Value:
        if not self.b.loops or self.b.in_lanes:
            return emit()
        return self._hoisting.once(map(scope.get, free_variables(term)), emit)

    def _enter(self, function: Lam, scope: Scope, argument: Value) -> Value:
        return self.value(function.body, self.bind(scope, function.binder, argument))

    def _function_type(self, term: Pi, scope: Scope) -> Type:
        binder = term.binder
        if binder.role == "instance":
            return self.type(term.body, scope)
        return FunctionType(
            self.b,
            lambda: self.binder_type(binder, scope),
            lambda argument: self.type(term.body, {**scope, binder.name: argument}),
            dependent=binder.name in free_variables(term.body),
        )

    def _match(self, values: list[Value], arms: Sequence[Arm], whole: Match, scope: Scope) -> Value:
        if not arms:
            raise NotLowered("a match without alternatives")
        first, *rest = arms
        matches = patterns.test_all(self, first.patterns, values)

        def body() -> Value:
            bound, inner = patterns.bindings(self, first.patterns, values), scope
            for binder in first.binders:
                inner = self.bind(inner, binder, bound.get(binder.name))
            return self.value(first.body, inner)

        if not rest:
            if not self.b.in_lanes:
                self.b.require(matches)
            return body()
        if isinstance(matches, bool):
            return body() if matches else self._match(values, rest, whole, scope)
        other = partial(self._match, values, rest, whole, scope)
        return self.type(whole.type, scope).choose(matches, body, other)

    def is_builtin(self, name: str | None) -> bool:
        """Whether a name has the library's meaning, rather than one that the input gives it."""
        declaration = self.spec.by_key.get(name or "")
        return declaration is None or declaration.origin == "library"

    def spine(self, term: Term) -> tuple[str | None, tuple[Term, ...]]:
        """The head and arguments, with no head unless it has the library's meaning."""
        name, args = spine(term)
        return (name if self.is_builtin(name) else None), args

    def is_structure(self, constructor: str) -> bool:
        return constructor in self._structures

    def _constant(self, name: str, args: Sequence[Term], scope: Scope) -> Value:
        if name in self._replaced:
            raise NotLowered(f"`{name}`, which is replaced")
        if name in FORMS and self.is_builtin(name):
            arity, form = FORMS[name]
            if len(args) >= arity:
                result = form(self, scope, *args[:arity])
                return apply(result, *(self.value(arg, scope) for arg in args[arity:]))
        arity, meaning = self._meaning(name)
        return curried(arity, meaning, [self.value(arg, scope) for arg in args])

    def _meaning(self, name: str) -> tuple[int, Callable[..., Value]]:
        if structure := self._structures.get(name):
            skipped = sum(binder.role != "instance" for binder in structure.parameters)
            fields = structure.constructors[0].fields
            if any(field.role == "instance" for field in fields):
                raise NotLowered(f"`{name}`, which has an instance field")
            return skipped + len(fields), lambda *values: values[skipped:]
        if name in RULES and self.is_builtin(name):
            arity, rule = RULES[name]
            return arity, partial(rule, self)
        if declaration := self.spec.by_key.get(name):
            if declaration.kind == "type":
                parameters = [p for p in declaration.parameters if p.role != "instance"]
                return len(parameters), partial(self._structure, declaration, parameters)
            return self._definitions.meaning(declaration)
        if constant := constants().get(name):
            return len(constant.parameters), partial(self.requests.library_call, constant)
        raise NotLowered(f"`{name}`")

    def _structure(self, declaration: Declaration, binders: list[Binder], *values: Value) -> Type:
        if len(declaration.constructors) != 1 or self.loops.graph.is_recursive(declaration.key):
            return Type(self.b)
        scope = {binder.name: value for binder, value in zip(binders, values, strict=True)}
        fields = declaration.constructors[0].fields
        return TupleType(self.b, [self.binder_type(f, scope) for f in fields], is_product=False)
