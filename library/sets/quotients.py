"""`Setoid`, `Quotient` and `Quot`.

A class is represented by its first member where that can be found, as in a finite type. Otherwise
it is a `Class`, which holds any member and compares by the relation.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from random import Random

from ..base import LeanType
from ..choices import declare_choice
from ..classes import fun_like, instance
from ..combinatorics._splittings import set_partitions
from ..core.types import PROP, FunctionType
from ..core.types.algebra import Preordered
from ..core.types.tiers import atom, cached_tier, doubling_tier
from ..registry import alias, define, export, inline
from ..traits import Size, Traits, declare_type
from ..values import Fn, Function, Undecided, Value
from ..work import spend
from .finset_type import show_members

Relation = Callable[[Value, Value], bool]

UNITS_PER_COMPARISON = 5
UNITS_PER_MEMBERS_COMPARED = 40
"""In an infinite carrier. Its classes all hash alike, so a set of them compares each pair."""
LISTED_SIZES = 12
"""How many tiers of an infinite carrier are searched for classes. Each is compared with all before
it, and new ones may never come."""


class Class:
    def __init__(self, member: Value, related: Relation) -> None:
        self.member, self._related = member, related

    def __eq__(self, other: Value) -> bool:
        spend(UNITS_PER_MEMBERS_COMPARED)
        return self.member is other.member or self._related(self.member, other.member)

    def __hash__(self) -> int:
        return 0


class QuotientType(LeanType):
    """The classes of an equivalence relation. A subclass may know better ways than comparing."""

    head = "Quotient"

    def __init__(self, carrier: LeanType, related: Relation, *args: Value) -> None:
        self.carrier, self.related = carrier, related
        self.args = (carrier, *args)

    @cached_property
    def firsts(self) -> dict[Value, Value]:
        """In a finite type, the first member of each value's class."""
        found: dict[Value, Value] = {}
        leaders: list[Value] = []
        for x in self.carrier.values:
            spend(UNITS_PER_COMPARISON * len(leaders))
            leader = next(((y,) for y in leaders if self.related(y, x)), None)
            leaders += [] if leader else [x]
            found[x] = leader[0] if leader else x
        return found

    def of(self, member: Value) -> Value:
        return self.firsts[member] if self.carrier.finite else Class(member, self.related)

    def member(self, value: Value) -> Value:
        return value.member if isinstance(value, Class) and not self.carrier.finite else value

    @property
    def finite(self) -> bool:
        return self.carrier.finite

    def elements(self) -> Iterator[Value]:
        if self.carrier.finite:
            yield from dict.fromkeys(self.firsts.values())
            return
        for size in range(LISTED_SIZES):
            yield from self.tier(size)
        raise Undecided(f"only some values of {self} are known")

    def tier(self, size: int) -> Iterable[Value]:
        if self.finite:
            return doubling_tier(self.values, size)
        seen: list[Value] = []
        start = 0
        for smaller in range(size + 1):
            start = len(seen)
            for value in map(self.of, cached_tier(self.carrier, smaller)):
                spend(UNITS_PER_COMPARISON * len(seen) + 1)
                seen += [] if value in seen else [value]
        return seen[start:]

    def sample(self, random: Random, size: int) -> Value:
        return self.of(self.carrier.sample(random, size))

    def show(self, value: Value) -> str:
        return f"⟦{self.carrier.show(self.member(value))}⟧"

    def default(self) -> Value:
        return self.of(self.carrier.default())

    def out(self, value: Value) -> Value:
        if not self.carrier.finite or list(self.firsts.values()).count(value) > 1:
            raise Undecided("a member of a class is an arbitrary choice")
        return value

    def __str__(self) -> str:
        return f"a quotient of {atom(str(self.carrier))}"


def relation(α: LeanType, related: Relation) -> Value:
    """The value of `Setoid α`."""
    return Fn(α, lambda a: Fn(α, lambda b: related(a, b)))


class SetoidType(Preordered):
    head = "Setoid"

    def __init__(self, α: LeanType) -> None:
        self.carrier = α
        self.args = (α,)
        self._plain = FunctionType(α, FunctionType(α, PROP))

    @property
    def finite(self) -> bool:
        return self.carrier.finite

    def _kernel(self, label: Function) -> Value:
        return relation(self.carrier, lambda a, b: label(a) == label(b))

    def elements(self) -> Iterator[Value]:
        if not self.finite:
            return super().elements()
        found = set_partitions(self.carrier.values)
        labels = ({x: n for n, block in enumerate(blocks) for x in block} for blocks in found)
        return (self._kernel(each.__getitem__) for each in labels)

    def tier(self, size: int) -> Iterable[Value]:
        """On ℕ and ℤ: equality, and then congruence modulo the size."""
        if self.finite:
            return doubling_tier(self.values, size)
        if not self.carrier.traits.euclidean:
            return super().tier(size)
        found = self._kernel(lambda x: x % size if size else x)
        found.text = f"Setoid.ker (· % {size})"
        return (found,)

    def show(self, value: Value) -> str:
        if not self.finite:
            return vars(value).get("text") or self._plain.show(value)
        firsts = quotient(self.carrier, value).firsts
        blocks = (
            [x for x in firsts if firsts[x] == each] for each in dict.fromkeys(firsts.values())
        )
        return f"the classes {', '.join(show_members(self.carrier, each) for each in blocks)}"

    def le(self, a: Value, b: Value) -> bool:
        return self._plain.le(a, b)

    def min(self, a: Value, b: Value) -> Value:
        return self._plain.min(a, b)

    def max(self, a: Value, b: Value) -> Value:
        return generated(self.carrier, self._plain.max(a, b))

    def top(self) -> Value:
        return self._plain.top()

    def bot(self) -> Value:
        return self._kernel(lambda x: x)


def quotient(α: LeanType, s: Value) -> QuotientType:
    if "quotient" not in vars(s):
        s.quotient = QuotientType(α, lambda a, b: s(a)(b), s)
    return s.quotient


@define("Relation.EqvGen.setoid {α : Type} (r : α → α → Prop) : Setoid α", undecidable=True)
def generated(α: LeanType, r: Function) -> Value:
    points: Sequence[Value] = α.values
    spend(UNITS_PER_COMPARISON * len(points) ** 2)
    blocks = {x: frozenset([x]) for x in points}
    for a, b in ((a, b) for a in points for b in points if r(a)(b)):
        blocks |= dict.fromkeys(merged := blocks[a] | blocks[b], merged)
    return relation(α, lambda a, b: b in blocks[a])


declare_choice("Setoid (α : Type)", SetoidType, traits=Traits(Size.LIKE_PARTS, callable=True))
fun_like("Setoid α", "α → α → Prop")
instance("Setoid α", "CompleteLattice")
inline("Setoid.r {α : Type} [self : Setoid α] (a b : α) : Prop", "{self}({a})({b})")
export("Setoid.r", "HasEquiv.Equiv")


@define("Setoid.mk {α : Type} (r : α → α → Prop) (iseqv : True) : Setoid α")
def make_setoid(α: LeanType, r: Function) -> Value:
    return relation(α, lambda a, b: r(a)(b))


alias("Setoid.ker {α β : Type} (f : α → β) : Setoid α", "⟨fun a b => f a = f b, trivial⟩")
alias(
    "Setoid.comap {α β : Type} (f : α → β) (r : Setoid β) : Setoid α",
    "⟨fun a b => r.r (f a) (f b), trivial⟩",
)

declare_type("Quotient {α : Type} (s : Setoid α)", quotient, traits=Traits(Size.WITHIN_PARTS))
alias("Quot {α : Type} (r : α → α → Prop) : Type", "Quotient (Relation.EqvGen.setoid r)")
alias(
    "Quot.mk {α : Type} (r : α → α → Prop) (a : α) : Quot r",
    "Quotient.mk (Relation.EqvGen.setoid r) a",
)


@define("protected Quotient.mk {α : Type} (s : Setoid α) (a : α) : Quotient s", undecidable=True)
def class_of(α: LeanType, s: Value, a: Value) -> Value:
    return quotient(α, s).of(a)


alias("protected Quotient.mk' {α : Type} [s : Setoid α] (a : α) : Quotient s", "Quotient.mk s a")
alias("protected Quotient.mk'' {α : Type} {s : Setoid α} (a : α) : Quotient s", "Quotient.mk s a")


@define("Quotient.out {α : Type} {s : Setoid α} (q : Quotient s) : α", undecidable=True)
def chosen_member(α: LeanType, s: Value, q: Value) -> Value:
    return quotient(α, s).out(q)


@define(
    "protected Quotient.lift {α β : Type} {s : Setoid α} (f : α → β) (h : True) (q : Quotient s)"
    " : β"
)
def lift(α: LeanType, s: Value, f: Function, q: Value) -> Value:
    return f(quotient(α, s).member(q))


_TWO = "{α β γ : Type} {s : Setoid α} {t : Setoid β}"
for _prime in ("", "'"):
    alias(
        f"protected Quotient.liftOn{_prime} {{α β : Type}} {{s : Setoid α}} (q : Quotient s)"
        " (f : α → β) (h : True) : β",
        "Quotient.lift f h q",
    )
    alias(
        f"protected Quotient.liftOn₂{_prime} {_TWO} (p : Quotient s) (q : Quotient t)"
        " (f : α → β → γ) (h : True) : γ",
        "Quotient.lift₂ f h p q",
    )
    alias(
        f"protected Quotient.map{_prime} {{α β : Type}} {{s : Setoid α}} {{t : Setoid β}}"
        " (f : α → β) (h : True) (q : Quotient s) : Quotient t",
        "Quotient.lift (fun a => Quotient.mk t (f a)) h q",
    )
    alias(
        f"protected Quotient.map₂{_prime} {_TWO} {{u : Setoid γ}} (f : α → β → γ) (h : True)"
        " (p : Quotient s) (q : Quotient t) : Quotient u",
        "Quotient.lift₂ (fun a b => Quotient.mk u (f a b)) h p q",
    )
alias(
    f"protected Quotient.lift₂ {_TWO} (f : α → β → γ) (h : True) (p : Quotient s) (q : Quotient t)"
    " : γ",
    "Quotient.lift (fun a => Quotient.lift (f a) h q) h p",
)
alias(
    "Quot.lift {α β : Type} {r : α → α → Prop} (f : α → β) (h : True) (q : Quot r) : β",
    "Quotient.lift f h q",
)
