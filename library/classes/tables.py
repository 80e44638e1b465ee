"""What each area declares of its types: instances, coercions and members."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from ...spec.terms import Term, Var, apply, spine
from .patterns import key_of, parse, parse_all

Answer = bool | None
"""None: not known until a hole is filled."""


@dataclass(frozen=True)
class Rule:
    """The types that match `patterns` have a class if each of `given` holds."""

    patterns: tuple[Term, ...]
    given: tuple[Term, ...] = ()
    when: Callable[..., bool] | None = None


@dataclass(frozen=True)
class Conversion:
    """Relates a type that matches `source` to the type `target`."""

    source: Term
    target: Term
    given: tuple[Term, ...] = ()


CLASSES: dict[str, frozenset[str]] = {}
"""Each class, with itself and all that it implies about the same arguments."""

SET_LIKE: set[str] = set()
"""The types whose values coerce to sets, and so to the types of their members."""

LAWS: dict[str, Callable[..., Answer]] = {}
"""For the classes whose laws are written down, in `models/laws.py`, the test of those laws."""

RULES: defaultdict[tuple[str, str | None], list[Rule]] = defaultdict(list)
"""By the class and the head of its first type, or None for a rule about every type."""
DECIDERS: dict[str, Callable[..., bool]] = {}
"""The meaning of each computed class."""
COERCIONS: list[Conversion] = []
FUNCTION_COERCIONS: list[Conversion] = []
ELEMENTS: list[Conversion] = []
"""From a container to the type of its members."""


def instance(
    pattern: str, classes: str, *, given: str = "", when: Callable[[Any], bool] | None = None
) -> None:
    """Gives a type these classes and all that they extend.

    `given` lists class applications, with commas between. `when` tests the run-time type; the
    elaborator takes it as true.
    """
    found = Rule((parse(pattern),), parse_all(given), when)
    head = key_of(found.patterns[0])
    for name in implied(classes.split()):
        RULES[name, head].append(found)


def inherit(pattern: str, classes: str, *, source: str) -> None:
    """Gives a type each of these classes, and of their parents, that all of `source` have."""
    shape = parse(pattern)
    head = key_of(shape)
    for name in implied(classes.split()):
        RULES[name, head].append(Rule((shape,), _each_has(name, source)))


def inherit_members(pattern: str, classes: str, *, source: str) -> None:
    """The same for the members of a `set_like` value: those of a subgroup form a group."""
    inherit(f"Members ({pattern})", classes, source=source)


@cache
def _each_has(name: str, variables: str) -> tuple[Term, ...]:
    return tuple(apply(name, Var(variable)) for variable in variables.split())


def rule(goal: str, *, given: str = "", when: Callable[..., bool] | None = None) -> None:
    """Declares an instance of any class, such as `HPow Real Real` or `HSMul Nat α`."""
    name, patterns = spine(parse(goal))
    for each in CLASSES[str(name)]:
        RULES[each, key_of(patterns[0])].append(Rule(patterns, parse_all(given), when))


def coercion(source: str, target: str, *, given: str = "") -> None:
    """Declares one step of a cast. At run time it is the target's `cast(value, source)`."""
    COERCIONS.append(Conversion(parse(source), parse(target), parse_all(given)))


def function_coercion(source: str, target: str) -> None:
    """Lets a value be applied, as in `("Equiv α β", "α → β")`.

    At run time it is the source's `as_function(value)`, or else the value itself.
    """
    FUNCTION_COERCIONS.append(Conversion(parse(source), parse(target)))


def container(pattern: str, element: str) -> None:
    """Gives the type of the members of a container, for `∈`, `insert` and `{a}`."""
    ELEMENTS.append(Conversion(parse(pattern), parse(element)))


def set_like(pattern: str, element: str) -> None:
    """Gives values members, an order and coercions to `Set` and `Type`: `("Subgroup G", "G")`.

    In patterns, `Members (Subgroup G)` is the type of the members of any one subgroup. At run time
    the type is a `SetLikeType`.
    """
    SET_LIKE.add(pattern.split()[0])
    container(pattern, element)
    coercion(pattern, f"Set ({element})")
    instance(pattern, "PartialOrder")


def fun_like(pattern: str, function: str, *, weakens: str = "") -> None:
    """Lets values be applied, and coerced to the kinds of map in `weakens`, with commas between.

    At run time the type is a `MapType`, whose values are functions.
    """
    function_coercion(pattern, function)
    for weaker in filter(str.strip, weakens.split(",")):
        coercion(pattern, weaker)


def implied(names: Iterable[str]) -> frozenset[str]:
    """These classes and all that they extend."""
    return frozenset().union(*(CLASSES[name] for name in names))


def rules_for(name: str, head: str | None) -> list[Rule]:
    general = RULES.get((name, None), [])
    return general if head is None else [*RULES.get((name, head), ()), *general]
