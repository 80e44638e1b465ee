"""The run-time type of a user's structure or inductive type."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from random import Random
from typing import TypeAlias

from ...base import LeanType
from ...kleene import UNGUARDED
from ...values import Data, Undecided, Unsupported, Value
from ...work import spend
from .lawful import Lawful
from .scalars import ProofType, as_type
from .tiers import atom, cached_tier, doubling_tier

Field: TypeAlias = tuple[str, Callable[..., LeanType | bool]]
"""A name, and a function from the earlier fields to the type; to a bool, for a proof."""

MAX_PREFIXES = 50_000
"""A field's type may depend on earlier fields, so finiteness is learnt by listing this many."""
SAMPLE_TRIES = 20
"""How often a random value is begun again because a proof field fails."""
UNITS_PER_FIELD = 20
"""To try one size for a field. Where a later field has no value, that is all the work there is."""


class DataType(LeanType):
    lasts = False

    def __init__(
        self,
        name: str,
        args: Sequence[Value],
        constructors: Iterable[tuple[str, Sequence[Field]]],
        *,
        structure: bool = False,
        recursive: bool = False,
    ) -> None:
        self.head = name
        self.args = tuple(args)
        self.constructors = dict(constructors)
        self._structure = structure
        self._recursive = recursive

    @property
    def finite(self) -> bool:
        return self._finite

    @cached_property
    def _lawful(self) -> Lawful | None:
        if self._recursive or len(self.constructors) != 1:
            return None
        (fields,) = self.constructors.values()
        if len(fields) < 2:
            return None
        try:
            found = Lawful([type for _, type in fields])
        except (Unsupported, *UNGUARDED):  # a law may rely on an earlier one
            return None
        return found if found.is_tabular else None

    @cached_property
    def _finite(self) -> bool:
        if self._lawful is not None:
            return True
        try:
            return not self._recursive and all(map(_all_finite, self.constructors.values()))
        except Undecided:
            return False

    def tier(self, size: int) -> Iterable[Value]:
        if self._lawful is not None:
            yield from doubling_tier(self.elements(), size)
            return
        for name, fields in self.constructors.items():
            # Without a cost for each node, a recursive type would have endless values of size 0.
            rest = size - 1 if fields and self._recursive else size
            if rest >= 0:
                yield from (Data(name, values) for values in _fields_tier(fields, (), rest))

    def elements(self) -> Iterator[Value]:
        if not self.finite:
            return super().elements()
        if self._lawful is not None:
            return (Data(name, values) for name in self.constructors for values in self._lawful)
        named = self.constructors.items()
        return (Data(name, values) for name, fields in named for values in _all_fields(fields, ()))

    def sample(self, random: Random, size: int) -> Value:
        if not self._recursive and self.constructors and self._lawful is None:
            for _ in range(SAMPLE_TRIES):
                name = random.choice(list(self.constructors))
                values: list[Value] = []
                try:
                    for field in self.constructors[name]:
                        values.append(_type_of(field, values).sample(random, size))
                except Undecided:
                    continue
                return Data(name, tuple(values))
            raise Undecided(f"no value of {self} was found")
        return super().sample(random, size)

    def show(self, value: Data) -> str:
        shown = []
        for index, field in enumerate(self.constructors[value.constructor]):
            type = _type_of(field, value.fields[:index])
            is_proof = isinstance(type, ProofType)
            shown.append((field[0], "_" if is_proof else type.show(value.fields[index])))
        if self._structure:
            data = ", ".join(f"{name} := {text}" for name, text in shown if text != "_")
            return f"{{ {data} }}"
        return " ".join([value.constructor, *(atom(text) for _, text in shown)])


def _type_of(field: Field, earlier: Sequence[Value]) -> LeanType:
    return as_type(field[1](*earlier))


def _fields_tier(
    fields: Sequence[Field], earlier: tuple[Value, ...], size: int
) -> Iterator[tuple[Value, ...]]:
    if len(earlier) == len(fields):
        if size == 0:
            yield earlier
        return
    type = _type_of(fields[len(earlier)], earlier)
    for share in range(size + 1) if len(earlier) + 1 < len(fields) else (size,):
        spend(UNITS_PER_FIELD)
        for value in cached_tier(type, share):
            yield from _fields_tier(fields, (*earlier, value), size - share)


def _all_fields(fields: Sequence[Field], earlier: tuple[Value, ...]) -> Iterator[tuple[Value, ...]]:
    if len(earlier) == len(fields):
        yield earlier
        return
    for value in _type_of(fields[len(earlier)], earlier).elements():
        yield from _all_fields(fields, (*earlier, value))


def _all_finite(fields: Sequence[Field]) -> bool:
    for index, field in enumerate(fields):
        for seen, earlier in enumerate(islice(_all_fields(fields[:index], ()), MAX_PREFIXES + 1)):
            type = _type_of(field, earlier)
            if isinstance(type, ProofType):
                break
            if seen == MAX_PREFIXES or not type.finite:
                return False
    return True
