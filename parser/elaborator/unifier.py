"""Reduction, the types of core terms, and unification."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence

from ...library.classes import SET_LIKE
from ...library.work import spend
from ...spec.terms import (
    NAT,
    PROOF,
    TRUE,
    TYPE,
    App,
    Binder,
    Const,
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
from .failures import Failure, TooCostly, unsupported
from .holes import (
    VISIT,
    Delayed,
    Hole,
    beta,
    has_holes,
    head_normal,
    hole_at_head,
    loose_parts,
    substitute,
    unique,
)
from .known import World

MAX_UNFOLDINGS = 200_000
"""Per declaration. Unfolding can take exponential time, and real types need only a few steps."""

_MAX_EXPONENT = 256

_NAT_OPERATIONS: dict[str, Callable[[int, int], int | None]] = {
    "Mul.mul": operator.mul,
    "Sub.sub": lambda a, b: max(a - b, 0),
    "Div.div": lambda a, b: a // b if b else 0,
    "Mod.mod": lambda a, b: a % b if b else a,
    "HPow.hPow": lambda a, b: a**b if max(a.bit_length(), b) <= _MAX_EXPONENT else None,
}
_ARITHMETIC = {*_NAT_OPERATIONS, "Add.add", "Nat.add", "Nat.succ", "Nat.zero", "List.length"}

# Each with its constructor, the number of parameters, and which field it is.
_PROJECTIONS = {
    "Fin.val": ("Fin.mk", 1, 0),
    "Subtype.val": ("Subtype.mk", 2, 0),
    "Prod.fst": ("Prod.mk", 2, 0),
    "Prod.snd": ("Prod.mk", 2, 1),
    "Sigma.fst": ("Sigma.mk", 2, 0),
}
_BUILT_IN_STEPS = {"Coe.coe", "Nat.cast", "Array.size", "Membership.mem", *_PROJECTIONS}


class Unifier:
    """The variables and holes of one declaration. Every assignment can be undone."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.binders: dict[str, Binder] = {}
        self.let_values: dict[str, Term] = {}
        self.refinements: Mapping[str, Term] = {}
        """Inside an arm of a `match`, the pattern that each matched variable is known to equal."""
        self.trail: list[Hole] = []
        self._unfoldings = 0

    def set(self, hole: Hole, value: Term) -> None:
        hole.value = value
        self.trail.append(hole)

    def undo(self, mark: int) -> None:
        while len(self.trail) > mark:
            self.trail.pop().value = None

    # Reduction

    def unfold(self, term: Term, definitions: bool = True) -> Term | None:
        """One step at the head of a term in head normal form, or None if there is none."""
        head, args = (term.function, term.args) if type(term) is App else (term, ())
        value = None
        if type(head) is Const:
            known = self.world.known(head.name)
            if definitions or known.reducible:
                value = known.value
            if definitions and head.name in _BUILT_IN_STEPS:
                return self._built_in_step(head.name, args)
        elif type(head) is Var:
            value = self.let_values.get(head.name) or self.refinements.get(head.name)
        elif type(head) is Let:
            value = substitute(head.body, {head.binder.name: head.value})
        elif type(head) is Proj:
            name, fields = spine(self.whnf(head.value))
            if name and (count := self.world.known(name).field_count):
                value = fields[head.index - count]
        if value is None:
            return None
        self._unfoldings += 1
        if self._unfoldings > MAX_UNFOLDINGS:
            raise TooCostly
        return head_normal(beta(value, args))

    def _built_in_step(self, name: str, args: Sequence[Term]) -> Term | None:
        """The few equations between library constants that types rely on."""
        if name == "Coe.coe" and len(args) == 3:
            head, size = spine(self.reduce(args[0]))
            is_value = head == "Fin" and self._is_natural(args[1])
            return apply("Fin.val", *size, args[2]) if is_value else None
        if name in _PROJECTIONS and args:
            constructor, count, index = _PROJECTIONS[name]
            head, parts = spine(self.whnf(args[-1]))
            is_redex = head == constructor and len(args) == count + 1
            return head_normal(parts[count + index]) if is_redex else None
        if name == "Nat.cast" and len(args) == 2:
            return apply("Coe.coe", NAT, *args)
        if name == "Membership.mem" and len(args) == 4:
            head, parts = spine(self.whnf(args[2]))
            if head == "Coe.coe" and spine(self.reduce(parts[0]))[0] in {"Finset", *SET_LIKE}:
                return apply(name, args[0], parts[0], parts[2], args[3])
            return head_normal(beta(parts[1], args[3:])) if head == "setOf" else None
        if name == "Array.size" and len(args) == 2:
            head, parts = spine(self.whnf(args[1]))
            return apply("List.length", *parts) if head == "List.toArray" else None
        return None

    def whnf(self, term: Term, definitions: bool = True) -> Term:
        term = head_normal(term)
        while (unfolded := self.unfold(term, definitions)) is not None:
            term = unfolded
        return term

    def reduce(self, term: Term) -> Term:
        """Unfolds only aliases, abbreviations and `let`, as instance search does."""
        return self.whnf(term, False)

    def is_unknown(self, type: Term | None) -> bool:
        if type is None:
            return True
        hole = hole_at_head(head_normal(type))
        return hole is not None and not hole.is_sort

    def is_sort(self, type: Term) -> bool:
        type = self.whnf(type)
        hole = hole_at_head(type)
        return hole.is_sort if hole else isinstance(type, Sort)

    # Types

    def type_of(self, term: Term) -> Term:
        term = head_normal(term)
        match term:
            case Var():
                return self.binders[term.name].type
            case Const():
                return self.result_type(self.world.known(term.name).type, ())
            case App():
                return self.result_type(self.type_of(term.function), term.args)
            case Num() | Match() | Hole():
                return term.type
            case Delayed():
                return substitute(term.hole.type, term.values)
            case Pi():
                self.binders[term.binder.name] = term.binder
                return self.type_of(term.body)
            case Lam():
                self.binders[term.binder.name] = term.binder
                return Pi(term.binder, self.type_of(term.body))
            case Let():
                return self.type_of(substitute(term.body, {term.binder.name: term.value}))
            case Text():
                return Const("Char" if term.is_char else "String")
            case Proj():
                return self._field_type(term)
            case Proof():
                return TRUE
        return TYPE

    def result_type(self, function_type: Term, args: Sequence[Term]) -> Term:
        """The type of an application, past any instance parameters."""
        values: dict[str, Term] = {}
        current = function_type
        for arg in args:
            while not isinstance(current, Pi) or current.binder.role == "instance":
                if isinstance(current, Pi):
                    current = current.body
                    continue
                current, values = self.whnf(substitute(current, values)), {}
                if not isinstance(current, Pi):
                    raise unsupported("the type of a function could not be worked out")
            values[current.binder.name] = arg
            current = current.body
        while isinstance(current, Pi) and current.binder.role == "instance":
            current = current.body
        return substitute(current, values) if values else current

    def _field_type(self, term: Proj) -> Term:
        name, parameters = spine(self.whnf(self.type_of(term.value)))
        constructor = self.world.known(str(name)).constructors[0]
        earlier = [Proj(term.value, index) for index in range(term.index)]
        rest = self.result_type(constructor.type, [*parameters, *earlier])
        assert isinstance(rest, Pi)
        return rest.binder.type

    def is_proposition(self, term: Term) -> bool:
        """Whether a type is known to be a proposition, so that its values are proofs."""
        term = head_normal(term)
        while type(term) is Pi:
            self.binders[term.binder.name] = term.binder
            term = head_normal(term.body)
        if type(term) is App and type(term.function) is Const:
            result = self.world.known(term.function.name).type
            while type(result) is Pi:
                result = result.body
            if type(result) is Sort:
                return result.name == "Prop"
        sort = self.whnf(self.type_of(term))
        return type(sort) is Sort and sort.name == "Prop"

    # Unification

    def unify(self, left: Term, right: Term) -> bool:
        """Makes two terms equal by filling holes, or else changes nothing."""
        mark = len(self.trail)
        if self._unify(left, right):
            return True
        self.undo(mark)
        return False

    def could_unify(self, left: Term, right: Term) -> bool:
        mark = len(self.trail)
        answer = self._unify(left, right)
        self.undo(mark)
        return answer

    def _unify(self, left: Term, right: Term) -> bool:
        left, right = head_normal(left), head_normal(right)
        if left is right:
            return True
        if type(left) is type(right) and isinstance(left, Const | Var | Sort) and left == right:
            return True
        spend(VISIT)
        if hole_at_head(left) or hole_at_head(right):
            return self._unify_flexible(left, right)
        if left is PROOF or right is PROOF:
            return True
        mark = len(self.trail)
        if self._unify_alike(left, right):
            return True
        self.undo(mark)
        if (_is_arithmetic(left) or _is_arithmetic(right)) and self._unify_offsets(left, right):
            return True
        self.undo(mark)
        if self._unify_unfolded(left, right):
            return True
        self.undo(mark)
        return self._unify_membership(left, right) or self._unify_membership(right, left)

    def _unify_membership(self, left: Term, right: Term) -> bool:
        """Solves `x ∈ ?s` against any proposition about `x`, since a set is a predicate."""
        name, args = spine(left)
        if name != "Membership.mem" or spine(self.reduce(args[1]))[0] != "Set":
            return False
        members, member = head_normal(args[2]), head_normal(args[3])
        if not hole_at_head(members) or type(member) is not Var:
            return False
        binder = Binder(unique(member.name), self.type_of(member))
        predicate = Lam(binder, substitute(right, {member.name: Var(binder.name)}))
        return self._unify(members, apply("setOf", binder.type, predicate))

    def _unify_alike(self, left: Term, right: Term) -> bool:
        if type(left) is App and type(right) is App:
            if len(left.args) != len(right.args):
                return False
            if type(left.function) is Const and left.function != right.function:
                return False
            if type(right.function) is Const and left.function != right.function:
                return False
            pairs = zip((left.function, *left.args), (right.function, *right.args), strict=True)
            return all(self._unify(a, b) for a, b in pairs)
        if isinstance(left, Pi | Lam) and type(right) is type(left):
            assert isinstance(right, Pi | Lam)
            return self._unify_binding(left, right)
        if type(left) is Num and type(right) is Num:
            return left.value == right.value and self._unify(left.type, right.type)
        if type(left) is Proj and type(right) is Proj:
            return left.index == right.index and self._unify(left.value, right.value)
        if type(right) is Lam:
            left, right = right, left
        if type(left) is Lam:
            self.binders[left.binder.name] = left.binder
            return self._unify(left.body, apply(right, Var(left.binder.name)))
        return isinstance(left, Text | Match) and left == right

    def _unify_binding(self, left: Pi | Lam, right: Pi | Lam) -> bool:
        if not self._unify(left.binder.type, right.binder.type):
            return False
        first, second = left.binder, right.binder
        self.binders[first.name], self.binders[second.name] = first, second
        if first.name == second.name or "_" in (first.name, second.name):
            return self._unify(left.body, right.body)
        return self._unify(left.body, substitute(right.body, {second.name: Var(first.name)}))

    def _unify_unfolded(self, left: Term, right: Term) -> bool:
        for definitions in (False, True):
            new_left, new_right = self.unfold(left, definitions), self.unfold(right, definitions)
            if new_left is not None or new_right is not None:
                return self._unify(new_left or left, new_right or right)
        return False

    def _unify_flexible(self, left: Term, right: Term) -> bool:
        """One side, or both, has an unsolved hole at its head."""
        first, second = hole_at_head(left), hole_at_head(right)
        if first is second:
            pairs = zip(spine(left)[1], spine(right)[1], strict=False)
            return all(self._unify(a, b) for a, b in pairs)
        if first is None or (second and _readiness(right, second) > _readiness(left, first)):
            left, right, first, second = right, left, second, first
        mark = len(self.trail)
        if self._solve(left, right):
            return True
        self.undo(mark)
        if second is not None:
            return self._solve(right, left)
        unfolded = self.unfold(right)
        return unfolded is not None and self._unify(left, unfolded)

    def _solve(self, flexible: Term, value: Term) -> bool:
        """Fills the hole at the head of `flexible`. `?f x = e` gives `?f := fun x => e`."""
        if type(flexible) is Hole:
            return self._assign(flexible, value)
        if type(flexible) is Delayed:
            hole = flexible.hole
            inverse: dict[str, Term] = {
                new.name: Var(old)
                for old, new in flexible.values.items()
                if type(new) is Var and new.name not in hole.scope
            }
            return self._assign(hole, substitute(value, inverse) if inverse else value)
        assert type(flexible) is App
        *earlier, last = flexible.args
        function, last = apply(flexible.function, *earlier), head_normal(last)
        if type(last) is Var and last.name in self.binders:
            binder = Binder(unique(last.name), self.binders[last.name].type)
            body = substitute(value, {last.name: Var(binder.name)})
            return self._solve(function, Lam(binder, body))
        if type(value) is App:
            mark = len(self.trail)
            shorter = apply(value.function, *value.args[:-1])
            if (
                self._unify(self.type_of(last), self.type_of(value.args[-1]))
                and self._unify(last, value.args[-1])
                and self._unify(function, shorter)
            ):
                return True
            self.undo(mark)
        return self._solve(function, Lam(Binder(unique("_"), self.type_of(last)), value))

    def _assign(self, hole: Hole, value: Term) -> bool:
        if hole.is_sort and not self.is_sort(value):
            return False
        if type(value) is not Const:
            names, holes = loose_parts(value)
            if any(other is hole for other in holes):
                return False
            if escaping := names - hole.scope:
                if not escaping <= self.let_values.keys():
                    return False
                values = {name: self.let_values[name] for name in escaping}
                return self._assign(hole, substitute(value, values))
        self.set(hole, value)
        if type(hole.type) is not Sort and has_holes(hole.type):
            # Universes are not tracked, so a mismatch here proves nothing.
            try:
                self.unify(hole.type, self.type_of(value))
            except Failure:
                return False
        return True

    # Arithmetic in types: `Fin (?n + 1)` against `Fin 5`

    def _unify_offsets(self, left: Term, right: Term) -> bool:
        (first, m), (second, n) = self.offset(left), self.offset(right)
        if first is left and second is right:
            return False
        if m > n:
            first, m, second, n = second, n, first, m
        if first is None:
            return m == n and (second is None or self._unify(second, Num(0, NAT)))
        is_opaque = first is left or first is right
        if m == n and second is not None:
            return self._unify(first, second)
        rest = Num(n - m, NAT)
        other = rest if second is None else apply("Add.add", NAT, second, rest)
        return not is_opaque and self._unify(first, other)

    def offset(self, term: Term) -> tuple[Term | None, int]:
        """A natural number as a term plus a literal. The term is None for a bare literal."""
        term = head_normal(term)
        if type(term) is Num:
            is_natural = type(term.value) is int and self._is_natural(term.type)
            return (None, int(term.value)) if is_natural else (term, 0)
        name, args = spine(term)
        if name == "Nat.zero":
            return None, 0
        if name == "Nat.succ" and args:
            base, amount = self.offset(args[0])
            return base, amount + 1
        if name == "List.length" and len(args) == 2:
            return self._length(term, args[0], args[1])
        is_operation = name in _ARITHMETIC and len(args) >= 3 and self._is_natural(args[0])
        if is_operation or (name == "Nat.add" and len(args) == 2):
            left, right = list(args)[-2:]
            (first, m), (second, n) = self.offset(left), self.offset(right)
            if second is None and name in ("Add.add", "Nat.add"):
                return first, m + n
            if n and second is not None and name in ("Add.add", "Nat.add"):
                return apply("Add.add", NAT, left, second), n
            if first is None and second is None:
                value = _NAT_OPERATIONS[str(name)](m, n)
                return (term, 0) if value is None else (None, value)
        elif not hole_at_head(term) and (unfolded := self.unfold(term)) is not None:
            base, amount = self.offset(unfolded)
            if base is None or amount:
                return base, amount
        return term, 0

    def _length(self, whole: Term, element: Term, items: Term) -> tuple[Term | None, int]:
        count = 0
        while (parts := spine(self.whnf(items)))[0] == "List.cons":
            items, count = parts[1][2], count + 1
        if parts[0] == "List.nil":
            return None, count
        return (apply("List.length", element, items) if count else whole), count

    def _is_natural(self, type: Term) -> bool:
        return self.reduce(type) == NAT


def _is_arithmetic(term: Term) -> bool:
    return type(term) is Num or spine(term)[0] in _ARITHMETIC


def _readiness(term: Term, hole: Hole) -> tuple[bool, bool, bool, int]:
    """Of two holes, the one to fill is the one with fewer constraints."""
    return not hole.is_waiting, not hole.is_sort, term is hole, len(hole.scope)
