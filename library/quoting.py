"""Values as core terms, so that a counterexample can be stored, evaluated again and given to Lean.

    Quoter(evaluator, {}).term(`List (Fin 3)`, (2,))      # `[⟨2, _⟩]`

A type says how its values are written with one function, beside the type or in this file:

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
from itertools import starmap
from typing import Any, TypeAlias

from ..spec.terms import (
    INT,
    NAT,
    PROOF,
    PROP,
    REAL,
    App,
    Arm,
    Bind,
    Binder,
    Const,
    Equal,
    Lam,
    Let,
    Match,
    Num,
    Pi,
    Term,
    Text,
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
"""Likewise for a collection, whose term is as deep as it is long."""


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
            arms += [Arm((), (Bind("_"),), apply("Inhabited.default", result))] * (
                not domain.finite
            )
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


def list_term(element: Term, items: Sequence[Term]) -> Term:
    term = apply("List.nil", element)
    for item in reversed(items):
        term = apply("List.cons", element, item, term)
    return term


def braces(element: Term, container: Term, items: Sequence[Term]) -> Term:
    """`{a, b}`, or `∅`."""
    if not items:
        return apply("EmptyCollection.emptyCollection", container)
    term = apply("Singleton.singleton", element, container, items[-1])
    for item in reversed(items[:-1]):
        term = apply("Insert.insert", element, container, item, term)
    return term


def _args(type: Term) -> tuple[Term, ...]:
    return type.args if isinstance(type, App) else ()


def _named(head: str, names: Mapping[Value, str]) -> None:
    quotes(head)(lambda q, type, value: Const(names[value]))


_named("Prop", {True: "True", False: "False"})
_named("Bool", {True: "Bool.true", False: "Bool.false"})
_named("Unit", {(): "Unit.unit"})
_named("Ordering", {-1: "Ordering.lt", 0: "Ordering.eq", 1: "Ordering.gt"})
_named("DyckStep", {1: "DyckStep.U", -1: "DyckStep.D"})
quotes("Nat", "Int", "Rat", "ZMod", "SignType")(lambda q, type, value: number(value, type))
quotes("Char")(lambda q, type, value: Text(value, is_char=True))
quotes("String")(lambda q, type, value: Text(value))
quotes("Fin")(lambda q, type, value: apply("Fin.mk", *_args(type), Num(value, NAT), PROOF))
quotes("PNat")(lambda q, type, value: apply("PNat.mk", Num(value, NAT), PROOF))
quotes("NNReal")(lambda q, type, value: apply("NNReal.mk", q.term(REAL, value), PROOF))
quotes("Complex")(lambda q, type, value: apply("Complex.mk", *q.each(REAL, value)))
quotes("Zsqrtd")(lambda q, type, value: apply("Zsqrtd.mk", *_args(type), *q.each(INT, value)))


@quotes("Real")
def _real(q: Quoter, type: Term, value: Value) -> Term:
    """A rational, or a sum of products of powers of `π`, of rationals and of function values."""

    def factor(atom: Any, exponent: Fraction) -> Term:
        name = "Real.pi" if atom.key == "π" else f"Real.{atom.key[0]}"
        args = [] if atom.argument is None else [_real(q, type, atom.argument)]
        if name in CONSTANTS and len(CONSTANTS[name].binders) == len(args):
            base = apply(name, *args)
        elif not atom.key[0]:
            (base,) = args
        else:
            raise Unquotable("a real number that is known only as a root or a ball")
        if exponent == Fraction(1, 2):
            return apply("Real.sqrt", base)
        power = apply("HPow.hPow", type, type, base, number(exponent, type))
        return base if exponent == 1 else power

    if isinstance(value, int | Fraction):
        return number(value, type)
    parts = [
        _joined("Mul.mul", type, [number(weight, type), *sorted(starmap(factor, powers), key=repr)])
        for powers, weight in value.terms.items()
    ]
    return _joined("Add.add", type, sorted(parts, key=repr))


def _joined(operator: str, type: Term, parts: Sequence[Term]) -> Term:
    *first, last = parts
    return apply(operator, type, _joined(operator, type, first), last) if first else last


@quotes("List", "Array", "Multiset")
def _sequence(q: Quoter, type: Term, value: Value) -> Term:
    name, (element,) = spine(type)
    if name == "Multiset":
        return braces(element, type, q.members(element, value))
    items = list_term(element, q.each(element, value))
    return items if name == "List" else apply("List.toArray", element, items)


@quotes("Finset", "Set")
def _set(q: Quoter, type: Term, value: Value) -> Term:
    name, (element,) = spine(type)
    if name == "Set" and value.shape[:1] == ("interval",):
        interval = value.shape[1]
        return apply(interval.name(), element, *q.each(element, interval.ends()))
    return braces(element, type, q.members(element, value.members() if name == "Set" else value))


@quotes("Option", "WithTop", "WithBot")
def _optional(q: Quoter, type: Term, value: Value) -> Term:
    name, (element,) = spine(type)
    if value:
        return apply(f"{name}.some", element, q.term(element, value[0]))
    if name == "Option":
        return apply("Option.none", element)
    return apply("Top.top" if name == "WithTop" else "Bot.bot", type)


@quotes("Prod")
def _pair(q: Quoter, type: Term, value: Value) -> Term:
    return apply("Prod.mk", *_args(type), *map(q.term, _args(type), value))


@quotes("Sum")
def _side(q: Quoter, type: Term, value: Value) -> Term:
    side = _args(type)[value.constructor == "Sum.inr"]
    return apply(value.constructor, *_args(type), q.term(side, value.fields[0]))


@quotes("Sigma")
def _dependent_pair(q: Quoter, type: Term, value: Value) -> Term:
    base, family = _args(type)
    first = q.term(base, value[0])
    return apply("Sigma.mk", base, family, first, q.term(beta(family, [first]), value[1]))


@quotes("Subtype")
def _member(q: Quoter, type: Term, value: Value) -> Term:
    return apply("Subtype.mk", *_args(type), q.term(_args(type)[0], value), PROOF)


@quotes("Sym2")
def _unordered_pair(q: Quoter, type: Term, value: Value) -> Term:
    ends = q.members(_args(type)[0], value)
    return apply("Sym2.mk", *_args(type), ends[0], ends[-1])


def _arrow(*types: Term) -> Term:
    return types[0] if len(types) == 1 else Pi(Binder("_", types[0]), _arrow(*types[1:]))


@quotes("Equiv")
def _equivalence(q: Quoter, type: Term, value: Value) -> Term:
    source, target = _args(type)
    back = {value(x): x for x in q.type(source).values}
    forth = q.term(_arrow(source, target), value)
    return apply(
        "Equiv.mk", source, target, forth, q.term(_arrow(target, source), back.get), PROOF, PROOF
    )


@quotes("Function.Embedding")
def _embedding(q: Quoter, type: Term, value: Value) -> Term:
    return apply("Function.Embedding.mk", *_args(type), q.term(_arrow(*_args(type)), value), PROOF)


@quotes("Matrix")
def _matrix(q: Quoter, type: Term, value: Value) -> Term:
    return apply("Matrix.of", *_args(type), q.term(_arrow(*_args(type)), value))


@quotes("SimpleGraph")
def _graph(q: Quoter, type: Term, value: Value) -> Term:
    edges = q.members(edge := apply("Sym2", *_args(type)), value.edges())
    return apply("SimpleGraph.fromEdgeSet", *_args(type), braces(edge, apply("Set", edge), edges))


@quotes("Polynomial")
def _polynomial(q: Quoter, type: Term, value: Value) -> Term:
    (ring,) = _args(type)
    parts = [
        apply("Polynomial.monomial", ring, Num(degree, NAT), coefficient)
        for degree, coefficient in enumerate(q.each(ring, value))
    ]
    return _joined("Add.add", type, parts or [Num(0, type)])


@quotes("Nat.Partition", "Composition")
def _parts(q: Quoter, type: Term, value: Value) -> Term:
    name, args = spine(type)
    parts = q.term(apply("List" if name == "Composition" else "Multiset", NAT), value)
    return apply(f"{name}.mk", *args, parts, PROOF, PROOF)


@quotes("YoungDiagram")
def _diagram(q: Quoter, type: Term, value: Value) -> Term:
    return apply("YoungDiagram.ofRowLens", q.term(apply("List", NAT), value), PROOF)


@quotes("DyckWord")
def _dyck_word(q: Quoter, type: Term, value: Value) -> Term:
    return apply("DyckWord.mk", q.term(apply("List", Const("DyckStep")), value), PROOF, PROOF)
