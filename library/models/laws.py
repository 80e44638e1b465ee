"""The laws of the classes, so that a class can be tested on a type and a model can be sought.

    "Semigroup": [lambda T, a, b, c: T.mul(T.mul(a, b), c) == T.mul(a, T.mul(b, c))]

An entry lists what a class adds to those that it extends, and must leave nothing out: whatever
passes is used to refute. A class with no entry gets only the instances of the tables.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice, product

from ..base import LeanType
from ..classes import CLASSES, LAWS, Answer, by_laws, holds
from ..core import hierarchy
from ..remembering import remembered
from ..values import Undecided, Unsupported, Value
from ..work import counted

Axiom = Callable[..., bool]
"""Takes the class's types, and then a value for each of its variables."""

MAX_CASES = 300_000
"""Associativity on 64 points: about a fifth of a second."""
PROBED_POINTS = 5
"""How many values of an infinite type are tried. They can only show that a law fails."""

UNITS_PER_CASE = 10


def _monoid_laws(mul: str, unit: int, inv: str, div: str) -> list[list[Axiom]]:
    """The laws that are stated once for `*` and once for `+`, in the order of `_TWINS`."""

    def op(T: LeanType, a: object, b: object) -> object:
        return getattr(T, mul)(a, b)

    def back(T: LeanType, a: object) -> object:
        return getattr(T, inv)(a)

    return [
        [lambda T, a, b: op(T, a, b) == op(T, b, a)],
        [lambda T, a, b, c: op(T, op(T, a, b), c) == op(T, a, op(T, b, c))],
        [lambda T, a: op(T, T.of_nat(unit), a) == a, lambda T, a: op(T, a, T.of_nat(unit)) == a],
        [lambda T, a, b, c: b == c or op(T, a, b) != op(T, a, c)],
        [lambda T, a, b, c: b == c or op(T, b, a) != op(T, c, a)],
        [lambda T, a: back(T, back(T, a)) == a],
        [lambda T, a, b: getattr(T, div)(a, b) == op(T, a, back(T, b))],
        [
            lambda T, a, b: back(T, op(T, a, b)) == op(T, back(T, b), back(T, a)),
            lambda T, a, b: op(T, a, b) != T.of_nat(unit) or back(T, a) == b,
        ],
        [lambda T, a: op(T, back(T, a), a) == T.of_nat(unit)],
        [lambda T, a, b, c: not T.le(a, b) or T.le(op(T, c, a), op(T, c, b))],
        [lambda T, a, b, c: not T.le(a, b) or T.le(op(T, a, c), op(T, b, c))],
        [lambda T, a, b, c: not T.lt(a, b) or T.lt(op(T, c, a), op(T, c, b))],
        [lambda T, a, b, c: not T.lt(a, b) or T.lt(op(T, a, c), op(T, b, c))],
        [lambda T, a, b, c: T.le(b, c) or not T.le(op(T, a, b), op(T, a, c))],
        [lambda T, a, b: not T.le(a, b) or any(op(T, a, c) == b for c in T.values)],
        [lambda T, a, b: T.le(a, op(T, a, b)) and T.le(a, op(T, b, a))],
    ]


_TWINS = """
CommMagma AddCommMagma; Semigroup AddSemigroup; MulOneClass AddZeroClass
IsLeftCancelMul IsLeftCancelAdd; IsRightCancelMul IsRightCancelAdd; InvolutiveInv InvolutiveNeg
DivInvMonoid SubNegMonoid; DivisionMonoid SubtractionMonoid; Group AddGroup
MulLeftMono AddLeftMono; MulRightMono AddRightMono; MulLeftStrictMono AddLeftStrictMono
MulRightStrictMono AddRightStrictMono; IsOrderedCancelMonoid IsOrderedCancelAddMonoid
ExistsMulOfLE ExistsAddOfLE; CanonicallyOrderedMul CanonicallyOrderedAdd
"""

_NOTHING_MORE = """
CommSemigroup AddCommSemigroup Monoid AddMonoid CommMonoid AddCommMonoid CancelMonoid
CancelCommMonoid AddCancelMonoid AddCancelCommMonoid LeftCancelMonoid RightCancelMonoid
AddLeftCancelMonoid AddRightCancelMonoid LeftCancelSemigroup RightCancelSemigroup
AddLeftCancelSemigroup AddRightCancelSemigroup IsCancelMul IsCancelAdd DivisionCommMonoid
SubtractionCommMonoid CommGroup AddCommGroup MulZeroOneClass SemigroupWithZero MonoidWithZero
CommMonoidWithZero CancelCommMonoidWithZero CommGroupWithZero AddMonoidWithOne
AddCommMonoidWithOne AddGroupWithOne AddCommGroupWithOne NonUnitalNonAssocSemiring
NonUnitalSemiring NonUnitalCommSemiring NonAssocSemiring Semiring CommSemiring
NonUnitalNonAssocRing NonUnitalRing NonUnitalCommRing NonAssocRing Ring CommRing DivisionSemiring
Semifield DivisionRing Field IsOrderedMonoid IsOrderedAddMonoid IsOrderedRing Lattice
BoundedOrder
"""

_OF_FINITE_ORDERS = """
Countable LocallyFiniteOrder LocallyFiniteOrderBot LocallyFiniteOrderTop CompleteLattice
CompleteLinearOrder CompleteBooleanAlgebra ConditionallyCompleteLinearOrderBot
"""
"""These add nothing on a finite type, and no other passes a test."""


def _is_zero(T: LeanType, a: object) -> bool:
    return a == T.of_nat(0)


def _scales(relation: str, on_left: bool) -> list[Axiom]:
    def law(T: LeanType, a: object, b: object, c: object) -> bool:
        below = getattr(T, relation)
        scaled = (T.mul(c, a), T.mul(c, b)) if on_left else (T.mul(a, c), T.mul(b, c))
        return not (below(T.of_nat(0), c) and below(a, b)) or below(*scaled)

    return [law]


def _is_acyclic(T: LeanType) -> bool:
    left = set(T.values)
    while least := {a for a in left if not any(T.lt(b, a) for b in left)}:
        left -= least
    return not left


AXIOMS: dict[str, list[Axiom]] = {
    **{name: [] for name in (_NOTHING_MORE + _OF_FINITE_ORDERS).split()},
    "MulZeroClass": [
        lambda T, a: _is_zero(T, T.mul(T.of_nat(0), a)),
        lambda T, a: _is_zero(T, T.mul(a, T.of_nat(0))),
    ],
    "Distrib": [
        lambda T, a, b, c: T.mul(a, T.add(b, c)) == T.add(T.mul(a, b), T.mul(a, c)),
        lambda T, a, b, c: T.mul(T.add(a, b), c) == T.add(T.mul(a, c), T.mul(b, c)),
    ],
    "GroupWithZero": [
        lambda T: not _is_zero(T, T.of_nat(1)) and _is_zero(T, T.inv(T.of_nat(0))),
        lambda T, a: _is_zero(T, a) or T.mul(a, T.inv(a)) == T.of_nat(1),
    ],
    "NoZeroDivisors": [
        lambda T, a, b: _is_zero(T, a) or _is_zero(T, b) or not _is_zero(T, T.mul(a, b))
    ],
    "IsCancelMulZero": [
        lambda T, a, b, c: _is_zero(T, a) or b == c or T.mul(a, b) != T.mul(a, c),
        lambda T, a, b, c: _is_zero(T, a) or b == c or T.mul(b, a) != T.mul(c, a),
    ],
    "IsDomain": [lambda T: not _is_zero(T, T.of_nat(1))],
    "CharZero": [lambda T: not T.finite],
    "Preorder": [
        lambda T, a: T.le(a, a),
        lambda T, a, b, c: not (T.le(a, b) and T.le(b, c)) or T.le(a, c),
        lambda T, a, b: T.lt(a, b) == (T.le(a, b) and not T.le(b, a)),
    ],
    "PartialOrder": [lambda T, a, b: a == b or not (T.le(a, b) and T.le(b, a))],
    "SemilatticeSup": [lambda T, a, b, c: T.le(T.max(a, b), c) == (T.le(a, c) and T.le(b, c))],
    "SemilatticeInf": [lambda T, a, b, c: T.le(c, T.min(a, b)) == (T.le(c, a) and T.le(c, b))],
    "DistribLattice": [lambda T, a, b, c: T.min(a, T.max(b, c)) == T.max(T.min(a, b), T.min(a, c))],
    "LinearOrder": [lambda T, a, b: T.le(a, b) or T.le(b, a)],
    "OrderBot": [lambda T, a: T.le(T.bot(), a)],
    "OrderTop": [lambda T, a: T.le(a, T.top())],
    "GeneralizedBooleanAlgebra": [
        lambda T, a, b: T.max(T.min(a, b), T.sdiff(a, b)) == a,
        lambda T, a, b: T.min(T.min(a, b), T.sdiff(a, b)) == T.bot(),
    ],
    "BooleanAlgebra": [
        lambda T, a: T.min(a, T.compl(a)) == T.bot() and T.max(a, T.compl(a)) == T.top()
    ],
    "ConditionallyCompleteLattice": [lambda T: bool(T.values)],
    "ConditionallyCompleteLinearOrder": [],
    "NoMaxOrder": [lambda T, a: any(T.lt(a, b) for b in T.values)],
    "NoMinOrder": [lambda T, a: any(T.lt(b, a) for b in T.values)],
    "DenselyOrdered": [
        lambda T, a, b: not T.lt(a, b) or any(T.lt(a, c) and T.lt(c, b) for c in T.values)
    ],
    "WellFoundedLT": [_is_acyclic],
    "WellFoundedGT": [_is_acyclic],
    "ZeroLEOneClass": [lambda T: T.le(T.of_nat(0), T.of_nat(1))],
    "OrderedSub": [lambda T, a, b, c: T.le(T.sub(a, b), c) == T.le(a, T.add(c, b))],
    "PosMulMono": _scales("le", on_left=True),
    "MulPosMono": _scales("le", on_left=False),
    "PosMulStrictMono": _scales("lt", on_left=True),
    "MulPosStrictMono": _scales("lt", on_left=False),
}
for _side, _laws in enumerate(
    (_monoid_laws("mul", 1, "inv", "div"), _monoid_laws("add", 0, "neg", "sub"))
):
    _names = _TWINS.replace(";", " ").split()[_side::2]
    AXIOMS.update(zip(_names, _laws, strict=True))

OPERATIONS: dict[str, tuple[str, int]] = {
    **{name: (name.lower(), 0) for name in ("Zero", "One", "Top", "Bot")},
    **{name: (name.lower(), 1) for name in ("Neg", "Inv", "Compl")},
    **{name: (name.lower(), 2) for name in ("Add", "Sub", "Mul", "Div", "Max", "Min", "SDiff")},
    **{name: (name.lower(), 2) for name in ("LE", "LT")},
}
"""The classes that are one operation and no law: its name, and how many arguments it takes."""

_TOO_STRONG = ("IsCancelMulZero", "IsOrderedCancelMonoid", "IsOrderedCancelAddMonoid")
"""The tables let these imply more than Mathlib does in a preorder or a magma, so a type that fails
their test may still have them."""


def operation(T: LeanType, name: str) -> Callable[..., object]:
    """An operation of any type, in the form that `Equipped` takes."""
    if name in ("zero", "one"):
        return partial(T.of_nat, int(name == "one"))
    return getattr(T, name)


def is_axiomatic(name: str) -> bool:
    """Whether all that the class asks is written down here."""
    return name in AXIOMS or name in OPERATIONS


def _probed(T: LeanType) -> tuple[Value, ...]:
    """Unless the type is known to be infinite, a next value may never come: `(ZMod 1)[X]`."""
    small = chain.from_iterable(map(T.tier, range(PROBED_POINTS)))
    return tuple(islice(T.elements() if T.infinite else small, PROBED_POINTS))


def instances_of(T: LeanType, axioms: Iterable[Axiom]) -> Iterator[Callable[[], bool]]:
    """Each axiom at all values of its variables, or at a few of an infinite type."""
    points = T.values if T.finite else _probed(T)
    for axiom in axioms:
        variables = axiom.__code__.co_argcount - 1
        if len(points) ** variables > MAX_CASES:
            raise Undecided(f"{T} is too large for a law to be tested")
        yield from (partial(axiom, T, *case) for case in product(points, repeat=variables))


@remembered
def _obeys(T: LeanType, name: str) -> Answer:
    is_law = name in hierarchy.PROPOSITIONS
    if not is_law and not (T.checks_laws and T.finite):
        return None
    can_fail = is_law and name not in _TOO_STRONG
    answer: Answer = True if T.finite else None
    for parent in sorted(CLASSES[name] - {name}):
        if is_axiomatic(parent) and not holds(parent, T):
            if not is_law or by_laws(parent, T) is False:
                return False if can_fail else None
            answer = None
    try:
        if name in OPERATIONS:
            method, arity = OPERATIONS[name]
            for operands in product(T.values, repeat=arity):
                operation(T, method)(*operands)
        laws = instances_of(T, AXIOMS.get(name, ()))
        if not all(law() for law in counted(laws, UNITS_PER_CASE)):
            return False if can_fail else None
    except (Undecided, Unsupported):
        return None
    return answer


def declare_axioms(name: str, *axioms: Axiom) -> None:
    AXIOMS[name] = list(axioms)
    LAWS[name] = lambda T: _obeys(T, name)


LAWS.update((name, lambda T, name=name: _obeys(T, name)) for name in (*AXIOMS, *OPERATIONS))
