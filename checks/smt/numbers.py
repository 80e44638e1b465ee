"""Rules for comparisons and arithmetic, with Lean's values for `2 - 3`, `a / 0` and `√(-1)`."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from ...library.traits import System
from ...spec.terms import INT, NAT, PROP, REAL, Binder, Forall, Num, Pi, Term, Var, apply, spine
from ...spec.traverse import beta, constants, fresh_name, substitute
from ..logic import polynomials
from ..logic.comparisons import COMPARISONS, Relation, comparison
from .syntax import Expr, call, choice, equal, negated
from .translation import RULES, Translation, rule


def literal(t: Translation, type: Term, value: int) -> Expr:
    return value if t.sort(type) == "Int" else Fraction(value)


def _wrapped(t: Translation, type: Term, value: Expr) -> Expr:
    """Arithmetic in `Fin n` and `ZMod n` goes round."""
    return remainder(value, t.value(spine(type)[1][0], NAT)) if t.traits(type).modular else value


def _is_nonzero(value: Expr) -> bool:
    return not isinstance(value, str) and value != 0


def remainder(value: Expr, modulus: Expr) -> Expr:
    return call("mod" if _is_nonzero(modulus) else "emod", value, modulus)


def _compared(name: str, t: Translation, *args: Term) -> Expr | Term | None:
    found = comparison(apply(name, *args))
    assert found is not None
    relation, type, left, right = found._replace(type=t.plain(found.type))
    if relation is Relation.UNEQUAL:
        return negated(t.holds(apply("Eq", type, left, right)))
    if relation.is_order:
        if not t.traits(type).ordered:
            return None if name == relation.value else found.term()
        return call("<" if found.strict else "<=", t.value(left, type), t.value(right, type))
    if left == right and "unknownAnswer" not in constants(left):
        return True
    if polynomials.is_arithmetic(type) and not t.is_number(type):
        if polynomials.difference(type, left, right) == {}:
            return True
    elif (pointwise := _pointwise(t, type, left, right)) is not None:
        return pointwise
    return equal(t.value(left, type), t.value(right, type))


def _pointwise(t: Translation, type: Term, left: Term, right: Term) -> Term | None:
    """An equality of functions or of collections, as a claim about their points or their size."""
    name, args = t.spine(type)
    point = Var(fresh_name("x", t.free_in(type) | t.free_in(left) | t.free_in(right)))
    if isinstance(type, Pi) and type.binder.role == "data":
        result = substitute(type.body, {type.binder.name: point})
        same = apply("Eq", result, beta(left, [point]), beta(right, [point]))
        return Forall(Binder(point.name, type.binder.type), same)
    if name in ("Set", "Finset"):
        both = (apply("Membership.mem", args[0], type, side, point) for side in (left, right))
        return Forall(Binder(point.name, args[0]), apply("Iff", *both))
    for this, other in ((left, right), (right, left)):
        if t.spine(this)[0] == "List.nil":
            return apply("Eq", NAT, apply("List.length", args[0], other), Num(0, NAT))
    return None


for _name in COMPARISONS:
    RULES[_name] = partial(_compared, _name)


def _on_numbers(name: str) -> Callable[[Callable[..., Expr | None]], None]:
    """A rule for an operator whose arguments are all of its one type."""

    def register(operation: Callable[..., Expr | None]) -> None:
        @rule(name)
        def translated(t: Translation, type: Term, *args: Term) -> Expr | None:  # pyright: ignore[reportUnusedFunction]
            type = t.plain(type)
            if not t.is_number(type):
                return None
            return operation(t, type, *(t.value(arg, type) for arg in args))

    return register


@_on_numbers("Add.add")
def _add(t: Translation, type: Term, a: Expr, b: Expr) -> Expr:
    return _wrapped(t, type, call("+", a, b))


@_on_numbers("Mul.mul")
def _multiply(t: Translation, type: Term, a: Expr, b: Expr) -> Expr:
    t.products += isinstance(a, str) and isinstance(b, str)
    return _wrapped(t, type, call("*", a, b))


@_on_numbers("Sub.sub")
def _subtract(t: Translation, type: Term, a: Expr, b: Expr) -> Expr:
    traits, difference = t.traits(type), call("-", a, b)
    if traits.modular or traits.least is None:
        return _wrapped(t, type, difference)
    return call(f"max{t.sort(type)}", difference, literal(t, type, traits.least))


@_on_numbers("Neg.neg")
def _negate(t: Translation, type: Term, a: Expr) -> Expr:
    return _wrapped(t, type, call("-", a))


@_on_numbers("Div.div")
def _divide(t: Translation, type: Term, a: Expr, b: Expr) -> Expr | None:
    if t.traits(type).divisible:
        return call("/" if _is_nonzero(b) else "rdiv", a, b)
    return call("div" if _is_nonzero(b) else "ediv", a, b) if t.traits(type).euclidean else None


@_on_numbers("Inv.inv")
def _invert(t: Translation, type: Term, a: Expr) -> Expr | None:
    return call("rdiv", Fraction(1), a) if t.traits(type).divisible else None


@_on_numbers("Mod.mod")
def _modulo(t: Translation, type: Term, a: Expr, b: Expr) -> Expr | None:
    return remainder(a, b) if t.traits(type).euclidean else None


@_on_numbers("Dvd.dvd")
def _divides(t: Translation, type: Term, a: Expr, b: Expr) -> Expr | None:
    return equal(remainder(b, a), 0) if t.traits(type).whole else None


@_on_numbers("Even")
def _is_even(t: Translation, type: Term, a: Expr) -> Expr | None:
    return equal(remainder(a, 2), 0) if t.traits(type).euclidean else None


@_on_numbers("Odd")
def _is_odd(t: Translation, type: Term, a: Expr) -> Expr | None:
    return equal(remainder(a, 2), 1) if t.traits(type).euclidean else None


@_on_numbers("abs")
def _absolute(t: Translation, type: Term, a: Expr) -> Expr | None:
    return call(f"max{t.sort(type)}", a, call("-", a)) if t.traits(type).signed else None


@_on_numbers("Max.max")
def _greater(t: Translation, type: Term, a: Expr, b: Expr) -> Expr | None:
    return call(f"max{t.sort(type)}", a, b) if t.traits(type).ordered else None


@_on_numbers("Min.min")
def _lesser(t: Translation, type: Term, a: Expr, b: Expr) -> Expr | None:
    return call(f"min{t.sort(type)}", a, b) if t.traits(type).ordered else None


@_on_numbers("Int.floor")
def _floor(t: Translation, type: Term, a: Expr) -> Expr | None:
    return call("to_int", a) if t.traits(type).divisible else None


@_on_numbers("Int.ceil")
def _ceiling(t: Translation, type: Term, a: Expr) -> Expr | None:
    return call("-", call("to_int", call("-", a))) if t.traits(type).divisible else None


@rule("Coe.coe")
def _cast(t: Translation, source: Term, target: Term, value: Term, *at: Term) -> Expr | Term | None:
    source, target = t.plain(source), t.plain(target)
    if at:
        return t.cell(value, at)
    name, args = t.spine(source)
    if name == "Subtype":
        return t.value(value, source) if args[0] == target else None
    start, end = t.traits(source), t.traits(target)
    if not (start.ordered and t.is_number(target)):
        return None
    if end.modular:
        return _wrapped(t, target, t.value(value, source)) if start.whole else None
    if not (start.modular or polynomials.embeds(source, target)):
        return None
    inner = t.value(value, source)
    return call("to_real", inner) if start.system is System.INTEGERS != end.system else inner


def _same_as(name: str, rewritten: Callable[..., Term]) -> None:
    rule(name)(lambda _, *args: rewritten(*args))


def _cast_to(target: Term, source: Term) -> Callable[[Term], Term]:
    return lambda value: value if source == target else apply("Coe.coe", source, target, value)


def _congruent(type: Term, modulus: Term, *sides: Term) -> Term:
    return apply("Eq", type, *(apply("Mod.mod", type, side, modulus) for side in sides))


_same_as("Nat.cast", lambda type, n: _cast_to(type, NAT)(n))
_same_as("Int.cast", lambda type, n: _cast_to(type, INT)(n))
_same_as("Int.ofNat", _cast_to(INT, NAT))
_same_as("PNat.val", _cast_to(NAT, apply("PNat")))
_same_as("NNReal.toReal", _cast_to(REAL, apply("NNReal")))
_same_as("Fin.val", lambda n, i: _cast_to(NAT, apply("Fin", n))(i))
_same_as("Nat.succ", lambda n: apply("Add.add", NAT, n, Num(1, NAT)))
_same_as("Nat.pred", lambda n: apply("Sub.sub", NAT, n, Num(1, NAT)))
_same_as("Nat.floor", lambda type, a: apply("Int.toNat", apply("Int.floor", type, a)))
_same_as("Nat.ceil", lambda type, a: apply("Int.toNat", apply("Int.ceil", type, a)))
_same_as("Nat.ModEq", partial(_congruent, NAT))
_same_as("Int.ModEq", partial(_congruent, INT))
_same_as("NeZero", lambda type, n: apply("Ne", type, n, Num(0, type)))
_same_as("Fact", lambda claim: claim)
_same_as("id", lambda _, value: value)
_same_as("Function.comp", lambda *args: beta(args[3], [beta(args[4], args[5:])]))
_same_as("Iff", partial(apply, "Eq", PROP))
rule("Int.natAbs")(lambda t, a: t.value(apply("abs", INT, a), INT))
rule("Int.toNat")(lambda t, a: call("maxInt", t.value(a, INT), 0))
rule("Fin.mk")(lambda t, _, value, proof: t.value(value, NAT))
rule("Subtype.val")(lambda t, type, p, value: t.value(value, apply("Subtype", type, p)))


@rule("ite", "cond")
def _conditional(t: Translation, type: Term, test: Term, yes: Term, no: Term) -> Expr | Term:
    holds = t.holds(test)
    if isinstance(holds, bool):
        return yes if holds else no
    return choice(holds, t.value(yes, type), t.value(no, type))
