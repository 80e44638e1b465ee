"""Walks core terms, and calls the library's meanings.

    Interpreter(spec).value(`∑ i ∈ Finset.range n, i`, {"n": 4})

looks up `Finset.sum`, evaluates the arguments that its meaning reads, and gives 6. There is no
simplifier and no generated code. A value that cannot be computed raises `Undecided`.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial
from typing import Any, TypeAlias

from ... import library
from ...library.base import LeanType
from ...library.core import types
from ...library.core.types.scalars import as_type
from ...library.kleene import both, either, no_arm_matches
from ...library.sources import SYMBOLIC, Quoted, Source
from ...library.values import Data, Fn, Function, Undecided, Unsupported, Value
from ...library.work import spend
from ...spec import terms
from ...spec.document import Declaration, Spec
from ...spec.terms import App, Binder, Const, Forall, Lam, Pi, Term, Var, apply
from ...spec.traverse import beta, constants, free_variables
from .patterns import matches
from .quantifiers import Quantifiers

Env: TypeAlias = Mapping[str, Value]

APPLICATION_UNITS = 40
"""The work of walking one application and its leaves: about 4 µs."""
_UNDER_WAY = object()


class Interpreter:
    """Evaluates terms against one spec. It remembers the values of calls to definitions."""

    def __init__(self, spec: Spec) -> None:
        self.quantifiers = Quantifiers(self)
        self._spec = spec
        self._library = library.constants()
        self._constructors = {c.name: (d, c) for d in spec.declarations for c in d.constructors}
        self._binders: dict[str, list[Binder]] = {}
        self._calls: dict[Hashable, tuple[Value, Sequence[Value]]] = {}
        self._free: dict[int, tuple[Term, set[str]]] = {}

    def is_library(self, name: str) -> bool:
        return name not in self._spec.by_key and name not in self._constructors

    def definition(self, name: str) -> Term | None:
        found = self._spec.by_key.get(name)
        return None if found is None or found.problem else found.value

    def free_in(self, term: Term) -> set[str]:
        if id(term) not in self._free:
            parts = (term.function, *term.args) if isinstance(term, App) else ()
            names = set[str]().union(*map(self.free_in, parts)) if parts else free_variables(term)
            self._free[id(term)] = term, names
        return self._free[id(term)][1]

    def type(self, term: Term, values: Env) -> LeanType:
        """In the place of a type, a proposition stands for the type of its proofs."""
        return as_type(self.value(term, values))

    def value(self, term: Term, values: Env) -> Value:
        match term:
            case Var():
                if term.name not in values:
                    raise Unsupported(f"the unbound variable `{term.name}`")
                return values[term.name]
            case App(function=Const(name=name)):
                spend(APPLICATION_UNITS)
                return self._applied(name, term.args, term, values)
            case Const():
                return self._applied(term.name, (), term, values)
            case terms.Num():
                type = self.type(term.type, values)
                if isinstance(term.value, Fraction):
                    return type.cast(term.value, types.RAT)
                return type.of_nat(term.value)
            case terms.Proof() | App(function=terms.Proof()):
                return None
            case App():
                spend(APPLICATION_UNITS)
                return self._call(self.value(term.function, values), term.args, values)
            case Lam():
                return Closure(self, term, values)
            case Forall():
                return self.quantifiers.every(term.binder, term.body, values)
            case terms.Let():
                if term.binder.name in self.free_in(term.body):
                    values = {**values, term.binder.name: self.value(term.value, values)}
                return self.value(term.body, values)
            case terms.Match():
                return self._match(term, values)
            case terms.Proj():
                return self.value(term.value, values).fields[term.index]
            case terms.Text():
                return term.value
            case Pi():
                return self._function_type(term, values)
            case terms.Sort(name="Prop"):
                return types.PROP
            case _:
                raise Undecided("`Type` is no value")

    def _call(self, function: Value, args: Sequence[Term], values: Env) -> Value:
        for arg in args:
            function = function(self.value(arg, values))
        return function

    def _applied(self, name: str, args: Sequence[Term], term: Term, values: Env) -> Value:
        binders = self._parameters(name)
        if len(args) < len(binders):
            return self._partial(name, args, term, values)
        own, rest = args[: len(binders)], args[len(binders) :]
        if self.is_library(name):
            result = self._built_in(name, own, values)
        else:
            given = [self._argument(b, arg, values) for b, arg in zip(binders, own, strict=True)]
            result = self._declared(name, given)
        return self._call(result, rest, values) if rest else result

    def _argument(self, binder: Binder, arg: Term, values: Env) -> Value:
        value = self.value(arg, values)
        return as_type(value) if type(value) is bool and binder.type == terms.TYPE else value

    def _parameters(self, name: str) -> list[Binder]:
        """What a constant takes before it is evaluated."""
        if name not in self._binders:
            found: list[Binder] = []
            if name in self._spec.by_key:
                found += self._spec.by_key[name].parameters
                body = self.definition(name)
                while isinstance(body, Lam):
                    found.append(body.binder)
                    body = body.body
            elif name in self._constructors:
                owner, constructor = self._constructors[name]
                found += [*owner.parameters, *constructor.fields]
            elif name in self._library:
                found += self._library[name].binders
            else:
                raise Unsupported(f"unknown constant `{name}`")
            self._binders[name] = [binder for binder in found if binder.role != "instance"]
        return self._binders[name]

    def _partial(self, name: str, args: Sequence[Term], term: Term, values: Env) -> Value:
        """`Nat.gcd 6` is `fun n => Nat.gcd 6 n`."""
        binders = [
            replace(binder, name=f"_{index}") if binder.name == "_" else binder
            for index, binder in enumerate(self._parameters(name))
        ]
        whole = apply(name, *(terms.PROOF if b.role == "proof" else Var(b.name) for b in binders))
        for binder in reversed(binders):
            whole = Lam(binder, whole)
        function = beta(whole, args)
        assert isinstance(function, Lam)
        # `Nat.nth` knows the library's own `Nat.Prime` when it sees it.
        is_bare = self.is_library(name) and len(binders) == 1 == len(self._library[name].reads)
        return Closure(self, function, values, self._library[name].function if is_bare else None)

    def _built_in(self, name: str, args: Sequence[Term], values: Env) -> Value:
        def operand(index: int) -> Callable[[], Value]:
            return lambda: self.value(args[index], values)

        if name in ("And", "Bool.and"):
            return both(operand(0), operand(1))
        if name in ("Or", "Bool.or"):
            return either(operand(0), operand(1))
        if name in ("ite", "cond"):
            return self.value(args[2 if self.value(args[1], values) else 3], values)
        if name in ("Eq", "Ne") and args[0] == terms.TYPE:
            return self._built_in("sameType", args[1:], values) == (name == "Eq")
        if name in Quantifiers.CONSTANTS:
            return self.quantifiers.constant(name, args[0], args[1], values)
        constant = self._library[name]
        if constant.function is None:
            raise Unsupported(f"`{name}` cannot be evaluated")
        binders = constant.binders
        given = [self._argument(binders[index], args[index], values) for index in constant.reads]
        if name in SYMBOLIC:
            pairs = zip(given, constant.reads, strict=True)
            given = [self._with_source(value, args[index], values) for value, index in pairs]
        return constant.function(*given)

    def _with_source(self, value: Value, term: Term, values: Env) -> Value:
        if isinstance(value, Fn) and not hasattr(value, "source"):
            return Quoted(value.domain, value, Source(term, values, self))
        return value

    def _declared(self, name: str, given: Sequence[Value]) -> Value:
        """A constructor, a type or a definition of the spec, at all of its arguments."""
        if name not in self._spec.by_key:
            fields = self._constructors[name][1].fields
            return Data(name, tuple(given[len(given) - len(fields) :]))
        key = (name, *map(identity, given))
        if key not in self._calls:
            self._calls[key] = _UNDER_WAY, given
            try:
                self._calls[key] = self._unfolded(self._spec.by_key[name], given), given
            except BaseException:
                del self._calls[key]
                raise
        if self._calls[key][0] is _UNDER_WAY:
            raise Undecided(f"a call of `{name}` leads back to itself")
        return self._calls[key][0]

    def _unfolded(self, declaration: Declaration, given: Sequence[Value]) -> Value:
        names = (binder.name for binder in self._parameters(declaration.key))
        values = dict(zip(names, given, strict=True))
        if declaration.kind == "type" and not declaration.problem:
            return self._data_type(declaration, values)
        body = self.definition(declaration.key)
        if body is None:
            raise Undecided(f"`{declaration.name}` has no definition")
        while isinstance(body, Lam):
            body = body.body
        return self.value(body, values)

    def _data_type(self, declaration: Declaration, values: Env) -> LeanType:
        def field(fields: Sequence[Binder], *earlier: Value) -> Value:
            known = {binder.name: value for binder, value in zip(fields, earlier, strict=False)}
            return self.value(fields[len(earlier)].type, {**values, **known})

        key, made = declaration.key, declaration.constructors
        if any(binder.role == "instance" for c in made for binder in c.fields):
            raise Unsupported(f"`{declaration.name}` has an instance as a field")
        named = {name for c in made for binder in c.fields for name in constants(binder.type)}
        return types.DataType(
            key,
            list(values.values()),
            [(c.name, [(b.name, partial(field, c.fields)) for b in c.fields]) for c in made],
            structure=len(made) == 1 and made[0].name.endswith(".mk"),
            recursive=any(used.key == key for used in self._spec.closure(named)),
        )

    def _function_type(self, term: Pi, values: Env) -> LeanType:
        binder, body = term.binder, term.body
        if binder.role == "instance":
            return self.type(body, values)
        domain = self.type(binder.type, values)
        if binder.role != "proof" and binder.name not in self.free_in(body):
            return types.FunctionType(domain, self.type(body, values))
        return types.DependentFunctionType(
            domain, lambda point: self.type(body, {**values, binder.name: point})
        )

    def _match(self, term: terms.Match, values: Env) -> Value:
        subjects = [self.value(subject, values) for subject in term.values]
        for arm in term.arms:
            bound: dict[str, Value] = {}
            pairs = zip(arm.patterns, subjects, strict=True)
            if all(matches(self, pattern, value, values, bound) for pattern, value in pairs):
                kept = {b.name: bound[b.name] for b in arm.binders if b.role != "proof"}
                return self.value(arm.body, {**values, **kept})
        return no_arm_matches()


class Closure(Fn):
    """A `fun` with the values of its free variables. Its domain is evaluated only if needed."""

    source: Source

    def __new__(
        cls, interpreter: Interpreter, term: Lam, values: Env, call: Function | None = None
    ) -> Any:
        def at(point: Value) -> Value:
            if term.binder.role == "proof":
                return interpreter.value(term.body, values)
            return interpreter.value(term.body, {**values, term.binder.name: point})

        self = partial.__new__(cls, call or at)
        self.source = Source(term, values, interpreter)
        return self

    @cached_property
    def domain(self) -> LeanType:  # pyright: ignore[reportIncompatibleVariableOverride]
        term, values, evaluator = self.source.term, self.source.values, self.source.evaluator
        assert isinstance(term, Lam)
        return as_type(evaluator.value(term.binder.type, values))


def identity(value: Value) -> Hashable:
    """Plain data stands for itself. Anything else is told apart by identity, which never errs."""
    kind: Any = type(value)  # pyright: ignore[reportUnknownVariableType]
    if value is None or kind in (int, bool, str, Fraction):
        return value
    if kind in (tuple, Data):
        return tuple(map(identity, value))
    if kind is frozenset:
        return frozenset(map(identity, value))
    return range(id(value), id(value) + 1)
