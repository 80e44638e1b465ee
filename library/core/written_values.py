"""How the values of the library's common types are written as terms. See `quoting.py`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import starmap
from typing import Any

from ...spec.terms import (
    INT,
    NAT,
    PROOF,
    REAL,
    App,
    Binder,
    Const,
    Num,
    Pi,
    Term,
    Text,
    apply,
    spine,
)
from ...spec.traverse import beta
from ..quoting import Quoter, Unquotable, number, quotes
from ..registry import CONSTANTS
from ..values import Value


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
