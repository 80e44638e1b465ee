"""Values as core terms, so that a counterexample can be stored, evaluated again and given to Lean.

    Quoter(evaluator, {}).term(`List (Fin 3)`, (2,))      # `[⟨2, _⟩]`

A type says how its values are written with one function, beside it or in `core/written_values.py`:

    @quotes("Option")
    def _option(q: Quoter, type: Term, value: Value) -> Term:
        (item,) = spine(type)[1]
        return apply("Option.some", item, q.term(item, value[0])) if value else ...

A type that says nothing raises `Unquotable`. Its refutations stand, but have no certificate.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, TypeAlias

from ..spec.terms import (
    PROP,
    Arm,
    Bind,
    Binder,
    Equal,
    Lam,
    Let,
    Match,
    Num,
    Pi,
    Term,
    Var,
    apply,
    spine,
)
from ..spec.traverse import beta, free_variables, fresh_name, substitute
from .base import LeanType
from .core.types import FunctionType
from .core.types.scalars import as_type
from .registry import CONSTANTS
from .sets.finset_type import in_order
from .sources import Evaluator
from .values import Function, Value

MAX_POINTS = 64
"""The longest table of a function that is written. Lean slows down on longer chains of `if`."""
MAX_ITEMS = 1_000
"""The largest collection that is written. Its term is as deep as it is long."""


class Unquotable(Exception):
    """The message says what cannot be written."""


Writer: TypeAlias = Callable[["Quoter", Term, Value], Term]
WRITERS: dict[str, Writer] = {}


def quotes(*heads: str) -> Callable[[Writer], Writer]:
    """Says how the values of these types are written."""

    def register(writer: Writer) -> Writer:
        WRITERS.update(dict.fromkeys(heads, writer))
        return writer

    return register


class Quoter:
    """`values` gives the variables that types mention. The terms may mention them too."""

    def __init__(self, evaluator: Evaluator, values: Mapping[str, Value]) -> None:
        self._evaluator = evaluator
        self._values = values

    def type(self, term: Term) -> Any:
        return as_type(self._evaluator.value(term, self._values))

    def term(self, type: Term, value: Value) -> Term:
        if isinstance(value, LeanType):
            return type_term(value)
        if isinstance(type, Pi):
            return self._function(type, value)
        if isinstance(type, Let):
            return self.term(substitute(type.body, {type.binder.name: type.value}), value)
        if isinstance(type, Var):
            return self.term(type_term(self._values[type.name]), value)
        name, args = ("Prop", ()) if type == PROP else spine(type)
        if name is not None and not self._evaluator.is_library(name):
            return self.declared(name, args, value)
        if name not in WRITERS:
            raise Unquotable(f"a value of {self.type(type)}")
        return WRITERS[name](self, type, value)

    def declared(self, name: str, args: Sequence[Term], value: Value) -> Term:
        """For a type that the spec declares."""
        body = self._evaluator.definition(name)
        if body is None:
            raise Unquotable(f"a value of {name}")
        return self.term(beta(body, args), value)

    def members(self, element: Term, items: Iterable[Value]) -> list[Term]:
        """Those of an unordered collection, in an order that is the same on every run."""
        return self.each(element, in_order(self.type(element), items))

    def each(self, element: Term, items: Sequence[Value]) -> list[Term]:
        if len(items) > MAX_ITEMS:
            raise Unquotable(f"a collection of more than {MAX_ITEMS:,} items")
        return [self.term(element, item) for item in items]

    def points(self, domain: Any, function: Function) -> list[Value]:
        """Where a function has to be written."""
        if not domain.finite or domain.cardinality() > MAX_POINTS:
            raise Unquotable(f"a function on {domain}")
        return list(domain.values)

    def _function(self, type: Pi, function: Function) -> Term:
        binder, domain = type.binder, self.type(type.binder.type)
        if binder.role != "data":
            raise Unquotable("a function of a type or a proof")
        if domain.finite and not domain.cardinality():
            if domain.head != "Fin":
                raise Unquotable(f"a function on {domain}")
            return apply("Fin.elim0", type.body)

        own = Var(fresh_name("x", free_variables(type)))
        result = substitute(type.body, {binder.name: own})
        table: list[tuple[Term, Term]] = []
        for point in self.points(domain, function):
            at = self.term(binder.type, point)
            table.append((at, self.term(substitute(type.body, {binder.name: at}), function(point))))
        if binder.name in free_variables(type.body) and len(table) <= MAX_POINTS:
            # Each output has a type of its own, which only a `match` lets Lean see.
            arms = [Arm((), (Equal(at),), output) for at, output in table]
            if not domain.finite:
                arms.append(Arm((), (Bind("_"),), apply("Inhabited.default", result)))
            body = Match((own,), tuple(arms), result)
            return Lam(Binder(own.name, binder.type), body)
        ((body, _),) = Counter(output for _, output in reversed(table)).most_common(1)
        exceptions = [(at, output) for at, output in table if output != body]
        if len(exceptions) > MAX_POINTS or binder.name in free_variables(type.body):
            raise Unquotable(f"a function on {domain} that takes many values")
        for at, output in reversed(exceptions):
            body = apply("ite", result, apply("Eq", binder.type, own, at), output, body)
        return Lam(Binder(own.name, binder.type), body)


def type_term(type: LeanType) -> Term:
    """For a type whose arguments are types and numbers."""
    if isinstance(type, FunctionType):
        return Pi(Binder("_", type_term(type.domain)), type_term(type.codomain))
    if type.head == "Prop":
        return PROP
    constant = CONSTANTS.get(type.head)
    are_plain = all(isinstance(arg, LeanType | int) for arg in type.args)
    if constant is None or len(constant.binders) != len(type.args) or not are_plain:
        raise Unquotable(f"the type {type}")
    pairs = zip(type.args, constant.binders, strict=True)
    args = (number(a, b.type) if isinstance(a, int) else type_term(a) for a, b in pairs)
    return apply(type.head, *args)


def number(value: int | Fraction, type: Term) -> Term:
    """`-2 / 3`, as one would write it."""
    top: Term = Num(abs(value.numerator), type)
    top = apply("Neg.neg", type, top) if value < 0 else top
    bottom = value.denominator
    return top if bottom == 1 else apply("Div.div", type, top, Num(bottom, type))
