"""A seeded generator of small Lean programs, each with a few questions about what it declares.

A program is a handful of features, such as a type synonym, an instance or a notation. Each feature
writes its commands, and adds ways to make a term: `"({Word}).reverse.sum"` makes a `Nat` from any
term of type `Word`. Later features and the questions draw on all the ways so far, so features meet.
Lean rejects some of what comes out, which is then left out of the comparison.
"""

import random
import re
from dataclasses import dataclass

_SLOT = re.compile(r"\{([A-Z]\w*)\}")
_TYPES = {"Nats": "(List Nat)", "Hour": "(Fin 4)", "Pair": "(Nat × Nat)"}
_LEAVES = {
    "Nat": ["0", "1", "2", "3", "7", "(5 : Nat)"],
    "Int": ["(-3 : Int)", "(2 : Int)"],
    "Bool": ["true", "false"],
    "Nats": ["[4, 0, 1]", "[(2 : Nat)]"],
    "Hour": ["(3 : Fin 4)", "(1 : Fin 4)"],
    "Pair": ["(0, 0)", "(3, 1)", "((1, 0) : Nat × Nat)"],
}
_WAYS = {
    "Nat": ["{Nat} + {Nat}", "{Nat} - {Nat}", "{Nat} * {Nat}", "({Nat} / {Nat})", "({Nats}).sum"]
    + ["({Int}).toNat", "({Hour}).val", "({Nats})[1]!", "(if {Bool} then {Nat} else {Nat})"],
    "Int": ["({Nat} : Int)", "{Int} - {Nat}", "{Int} * {Int}", "({Hour} + {Int})"],
    "Bool": ["({Nat} == {Nat})", "(decide ({Nat} < {Int}))", "(({Nats}).contains ({Nat}))"],
    "Nats": ["({Nat} :: {Nats})", "({Nats}).reverse"],
    "Hour": ["({Hour} + {Hour})"],
    "Pair": ["({Nat}, {Nat})"],
}


@dataclass(frozen=True)
class Question:
    term: str


class Writer:
    """One program. Its `lines` are commands, with the questions at their places among them."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.lines = []
        self.leaves = {type: list(texts) for type, texts in _LEAVES.items()}
        self.ways = {type: list(texts) for type, texts in _WAYS.items()}
        self.fresh = []
        """The ways that the features have added, which questions start from."""
        self.count = 0

    def pick(self, *choices):
        return self.random.choice(choices)

    def maybe(self, text, chance=0.5):
        return text if self.random.random() < chance else ""

    def name(self, stem):
        self.count += 1
        return f"{stem}{self.count}"

    def spelt(self, type):
        return _TYPES.get(type, type)

    def own_types(self):
        return [type for type in self.leaves if type not in _LEAVES]

    def some_type(self):
        return self.pick("Nat", "Nat", "Int", "Nats", *self.own_types() * 3)

    def as_number(self, type, term):
        """Some way to see a term of this type as a natural number."""
        ways = [way for way in self.ways["Nat"] if _SLOT.findall(way) == [type]]
        return self.pick(*ways).replace(f"{{{type}}}", term) if type != "Nat" else term

    def term(self, type, depth=1):
        if depth <= 0 or not self.ways[type] or self.random.random() < 0.25:
            return self.pick(*self.leaves[type])
        return self.filled(self.pick(*self.ways[type]), depth - 1)

    def filled(self, way, depth=0):
        return _SLOT.sub(lambda slot: self.term(slot[1], depth), way)

    def write(self, *commands):
        self.lines += [self.filled(command) for command in commands if command]

    def declare(self, type, *leaves):
        self.leaves[type], self.ways[type] = [self.filled(leaf) for leaf in leaves], []

    def offer(self, type, *ways, sure=True):
        """A way that is not `sure` to be well typed is only asked about, never built on."""
        self.ways[type] += ways if sure else []
        self.fresh += [(type, way) for way in ways]

    def ask(self, count):
        for _ in range(count if self.fresh else 0):
            type, way = self.pick(*self.fresh, *self.fresh[-6:])
            term = self.filled(way, self.pick(0, 1, 1, 2))
            if type not in _LEAVES:
                type, term = "Nat", self.as_number(type, term)
            if type == "Nat" and self.random.random() < 0.3:
                term = self.filled(
                    self.pick("(@ - {Nat} : Int)", "(@ : Int)", "@ - {Int}", "@ = {Nat}")
                ).replace("@", term)
            self.lines.append(Question(term))


def generate(seed):
    from .features import FEATURES

    writer = Writer(seed)
    for _ in range(writer.pick(2, 3, 3, 4)):
        writer.pick(*FEATURES)(writer)
        writer.ask(1)
    writer.ask(4)
    return writer.lines
