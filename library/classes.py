"""Type classes and coercions, as tables that serve the elaborator and the evaluator alike.

An area declares what its types have, in Lean's notation. One-letter names are variables:

    instance("Nat", "CommSemiring LinearOrder")
    instance("List α", "LT", given="LT α")
    instance("ZMod n", "Field", when=lambda ring: is_prime(ring.args[0]))
    inherit("Prod α β", "CommRing PartialOrder", source="α β")
    rule("HPow α Nat", given="Monoid α")
    coercion("Finset α", "Set α")
    container("List α", "α")

`Instances` answers questions about type terms, and `holds` about run-time types. A class is listed
only where its laws are true, so a missing entry means "not known", never "false".
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from ..spec.terms import PROP, App, Binder, Const, Lam, Pi, Sort, Term, Var, apply, spine
from ..spec.traverse import substitute
from .base import LeanType
from .registry import define
from .values import Undecided, Unsupported

Answer = bool | None
"""None: not known until a hole is filled."""

MAX_COERCION_STEPS = 4
"""Enough for a subtype of `Fin n` to reach `WithTop ℤ`."""

_MEMBERS = "Members"


@dataclass(frozen=True)
class _Rule:
    """The types that match `patterns` have a class if each of `given` holds."""

    patterns: tuple[Term, ...]
    given: tuple[Term, ...] = ()
    when: Callable[..., bool] | None = None


@dataclass(frozen=True)
class _Conversion:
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

_AMBIENT: set[str] = set()
_RULES: defaultdict[tuple[str, str | None], list[_Rule]] = defaultdict(list)
_DECIDERS: dict[str, Callable[..., bool]] = {}
_COERCIONS: list[_Conversion] = []
_FUNCTION_COERCIONS: list[_Conversion] = []
_ELEMENTS: list[_Conversion] = []
_SMALL_TYPES: list[tuple[int, Callable[[], LeanType], frozenset[str]]] = []


def declare_class(name: str, extends: str = "", *, sort: str = "Type", arity: int = 1) -> None:
    """Declares a class of one or two types whose instances come from the tables."""
    CLASSES[name] = _implied(extends.split()) | {name}

    def known(*types: LeanType) -> bool:
        if holds(name, *types):
            return True
        if by_laws(name, *types) is False:
            return False
        raise Undecided(f"no instance of {name} is known for {', '.join(map(str, types))}")

    if arity == 1:
        define(f"{name} (α : Type) : {sort}", undecidable=True)(lambda α: known(α))
    else:
        define(f"{name} (α β : Type) : {sort}", undecidable=True)(lambda α, β: known(α, β))


def computed_class(
    declaration: str, extends: str = "", *, positional: bool = False
) -> Callable[[Any], Any]:
    """Declares a class that is decided by running its meaning, such as `Finite` or `NeZero`.

    The elaborator grants it everywhere: Lean has accepted the source, and no choice hangs on it.
    """
    name = declaration.removeprefix("protected ").split()[0]
    CLASSES[name] = _implied(extends.split()) | {name}
    _AMBIENT.add(name)

    def register(meaning: Any) -> Any:
        _DECIDERS[name] = meaning
        return define(declaration, undecidable=True, positional=positional)(meaning)

    return register


def is_computed(name: str) -> bool:
    """Whether a class is decided by running its meaning, and so adds no operation to a type."""
    return name in _AMBIENT


def instance(
    pattern: str, classes: str, *, given: str = "", when: Callable[[Any], bool] | None = None
) -> None:
    """Gives a type these classes and all that they extend.

    `given` lists class applications, with commas between. `when` tests the run-time type; the
    elaborator takes it as true.
    """
    found = _Rule((_parse(pattern),), _parse_all(given), when)
    head = _index(found.patterns[0])
    for name in _implied(classes.split()):
        _RULES[name, head].append(found)


def inherit(pattern: str, classes: str, *, source: str) -> None:
    """Gives a type each of these classes, and of their parents, that all of `source` have."""
    shape = _parse(pattern)
    head = _index(shape)
    for name in _implied(classes.split()):
        _RULES[name, head].append(_Rule((shape,), _each_has(name, source)))


def inherit_members(pattern: str, classes: str, *, source: str) -> None:
    """The same for the members of a `set_like` value: those of a subgroup form a group."""
    inherit(f"Members ({pattern})", classes, source=source)


@cache
def _each_has(name: str, variables: str) -> tuple[Term, ...]:
    return tuple(apply(name, Var(variable)) for variable in variables.split())


def rule(goal: str, *, given: str = "", when: Callable[..., bool] | None = None) -> None:
    """Declares an instance of any class, such as `HPow Real Real` or `HSMul Nat α`."""
    name, patterns = spine(_parse(goal))
    for implied in CLASSES[str(name)]:
        _RULES[implied, _index(patterns[0])].append(_Rule(patterns, _parse_all(given), when))


def coercion(source: str, target: str, *, given: str = "") -> None:
    """Declares one step of a cast. At run time it is the target's `cast(value, source)`."""
    _COERCIONS.append(_Conversion(_parse(source), _parse(target), _parse_all(given)))


def function_coercion(source: str, target: str) -> None:
    """Lets a value be applied, as in `("Equiv α β", "α → β")`.

    At run time it is the source's `as_function(value)`, or else the value itself.
    """
    _FUNCTION_COERCIONS.append(_Conversion(_parse(source), _parse(target)))


def container(pattern: str, element: str) -> None:
    """Gives the type of the members of a container, for `∈`, `insert` and `{a}`."""
    _ELEMENTS.append(_Conversion(_parse(pattern), _parse(element)))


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


def small_type(make: Callable[[], LeanType], *, rank: int, needing: str = "") -> None:
    """Offers a type for type variables, lowest rank first.

    With `needing`, it is offered only to a variable that has one of those classes, so that a
    non-commutative group is not tried where nothing is multiplied.
    """
    _SMALL_TYPES.append((rank, make, frozenset(needing.split())))


def small_types(classes: Iterable[str] = ()) -> list[LeanType]:
    """The types to try for a variable with these one-parameter classes, simplest first.

    Nothing is known to satisfy an unknown class, so one leaves no type to try.
    """
    names = list(classes)
    if not all(name in CLASSES for name in names):
        return []
    implied = _implied(names)
    offers = sorted(_SMALL_TYPES, key=lambda offer: offer[0])
    types = (make() for _, make, needing in offers if not needing or needing & implied)
    return [found for found in types if all(holds(name, found) for name in names)]


def holds(name: str, *types: Any) -> bool:
    """Whether run-time types are known to have a class."""
    if decide := _DECIDERS.get(name):
        try:
            return decide(*types[: decide.__code__.co_argcount])
        except (Undecided, Unsupported):
            return False
    if not all(isinstance(found, LeanType) for found in types):
        return False
    return is_declared(name, *types) or by_laws(name, *types) is True


def is_declared(name: str, *types: LeanType) -> bool:
    """Whether the tables or the types themselves say so. It tests no law, and so is cheap."""
    found = _rules(name, types[0].head)
    return types[-1].declares(name, *types[:-1]) or any(_applies(each, types) for each in found)


def by_laws(name: str, *types: LeanType) -> Answer:
    """Whether types that the tables do not know have a class, as far as its laws show."""
    decide = LAWS.get(name)
    return decide(*types) if decide else None


def _applies(found: _Rule, types: Sequence[LeanType]) -> bool:
    bound: dict[str, Any] = {}
    if not all(_match_type(*pair, bound) for pair in zip(found.patterns, types, strict=True)):
        return False
    for name, args in map(spine, found.given):
        if not holds(str(name), *(_run_time_type(arg, bound) for arg in args)):
            return False
    return found.when is None or found.when(*types)


def _match_type(pattern: Term, value: Any, bound: dict[str, Any]) -> bool:
    if isinstance(pattern, Var):
        return bound.setdefault(pattern.name, value) == value
    if _head(pattern) == _MEMBERS and isinstance(value, LeanType):
        return _match_type(_args(pattern)[0], value.owners, bound)
    if not isinstance(value, LeanType) or value.head != _head(pattern):
        return False
    return all(_match_type(*pair, bound) for pair in zip(_args(pattern), value.args, strict=False))


def _run_time_type(pattern: Term, bound: dict[str, Any]) -> Any:
    if isinstance(pattern, Var):
        return bound[pattern.name]
    described = LeanType()
    described.head = str(_head(pattern))
    described.args = tuple(_run_time_type(arg, bound) for arg in _args(pattern))
    return described


class Instances:
    """Answers for type terms, under the instance binders in scope.

    `local` holds the binders' class applications. `resolve` fills a term's solved holes and unfolds
    its aliases, at least at the head. A term that is still no core term counts as a hole. `more`
    says whether an instance that is in no table gives a class.
    """

    def __init__(
        self,
        local: Iterable[Term] = (),
        resolve: Callable[[Term], Term] = lambda term: term,
        more: Callable[[str, Sequence[Term]], bool] | None = None,
    ) -> None:
        self._local = [spine(resolve(term)) for term in local]
        self._resolve = resolve
        self._more = more

    def has(self, name: str, *args: Term) -> Answer:
        """Whether the class has an instance: `has("Add", α)`, `has("HPow", base, exponent)`."""
        if name in _AMBIENT:
            return True
        return _any(self._answers(name, [self._resolve(arg) for arg in args]))

    def has_numeral(self, type: Term, value: int) -> Answer:
        return self.has({0: "Zero", 1: "One"}.get(value, "Numerals"), type)

    def coercion(self, source: Term, target: Term) -> list[Term] | None:
        """The type after each step of the shortest cast, or None if there is none.

        The caller unifies the last of them with `target`: holes inside either match anything, but
        a type that is itself a hole has no cast. A step out of a subtype is `Subtype.val`.
        """
        source, target = self._resolve(source), self._resolve(target)
        if _is_hole(source) or _is_hole(target):
            return None
        return self._path(source, target, MAX_COERCION_STEPS)

    def function_type(self, type: Term) -> Term | None:
        """The function type to which `Coe.coe` takes a value that is applied."""
        return self._convert(_FUNCTION_COERCIONS, type)

    def element_type(self, type: Term) -> Term | None:
        """The type of a container's members."""
        return self._convert(_ELEMENTS, type)

    def _answers(self, name: str, args: Sequence[Term]) -> Iterator[Answer]:
        if args and _is_hole(args[0]):
            yield None
            return
        if args and self._more and self._more(name, args):
            yield True
        for local, local_args in self._local:
            if local == name or name in CLASSES.get(str(local), ()):
                yield _all(map(self._same, args, local_args))
        for found in _rules(name, _head(args[0])) if args else ():
            bound: dict[str, Term] = {}
            pairs = zip(found.patterns, args, strict=False)
            matched = _all(self._match(pattern, arg, bound) for pattern, arg in pairs)
            yield matched and self._given(found.given, bound)

    def _given(self, goals: Iterable[Term], bound: dict[str, Term]) -> Answer:
        applications = (spine(substitute(goal, bound)) for goal in goals)
        return _all(self.has(str(name), *args) for name, args in applications)

    def _match(self, pattern: Term, term: Term, bound: dict[str, Term]) -> Answer:
        if isinstance(pattern, Var):  # as it is spelt: dot notation goes by an abbreviation's name
            earlier = bound.setdefault(pattern.name, term)
            return earlier is term or self._same(earlier, term)
        term = self._resolve(term)
        if _is_hole(term):
            return None
        if _head(pattern) == _MEMBERS:
            owner = self._owner(term)
            return owner is not None and self._match(_args(pattern)[0], owner, bound)
        if _head(pattern) != _head(term):
            return False
        pairs = zip(_args(pattern), _args(term), strict=False)
        return _all(self._match(inner, arg, bound) for inner, arg in pairs)

    def _owner(self, type: Term) -> Term | None:
        """The type of `s`, if this is the type `{x // x ∈ s}`."""
        name, args = spine(type)
        test = self._resolve(args[1]) if name == "Subtype" else None
        if not isinstance(test, Lam):
            return None
        name, args = spine(self._resolve(test.body))
        is_member = name == "Membership.mem" and self._resolve(args[3]) == Var(test.binder.name)
        return args[1] if is_member else None

    def _same(self, left: Term, right: Term) -> Answer:
        """Compares type constructors only: `Fin (n + 1)` and `Fin n.succ` are left to Lean."""
        left, right = self._resolve(left), self._resolve(right)
        if left == right:
            return True
        if _is_hole(left) or _is_hole(right):
            return None
        if _head(left) != _head(right) or _head(left) is None:
            return False
        return _head(left) in ("Fin", "ZMod") or _all(map(self._same, _args(left), _args(right)))

    def _path(self, source: Term, target: Term, steps: int) -> list[Term] | None:
        if steps == 0:
            return None
        detours: list[tuple[Term, Term, bool]] = []
        for step in _COERCIONS:
            bound: dict[str, Term] = {}
            if isinstance(step.source, Var):  # into a wrapper, such as `Option α`
                if self._match(step.target, target, bound):
                    inner = bound[step.source.name]
                    if self._same(source, inner) is not False:
                        return [substitute(step.target, {**bound, step.source.name: source})]
                    detours.append((source, inner, True))
            elif self._match(step.source, source, bound):
                if isinstance(step.target, Var):
                    bound.setdefault(step.target.name, target)
                after = substitute(step.target, bound)
                if not self._given(step.given, bound):
                    continue
                if self._same(after, target) is not False:
                    return [after]
                detours.append((after, target, False))
        for start, end, wraps in detours:
            if not _is_hole(self._resolve(start)) and (path := self._path(start, end, steps - 1)):
                return [*path, target] if wraps else [start, *path]
        return None

    def _convert(self, table: Iterable[_Conversion], type: Term) -> Term | None:
        for entry in table:
            bound: dict[str, Term] = {}
            if self._match(entry.source, type, bound):
                return substitute(entry.target, bound)
        return None


def _any(answers: Iterable[Answer]) -> Answer:
    result: Answer = False
    for answer in answers:
        if answer:
            return True
        if answer is None:
            result = None
    return result


def _all(answers: Iterable[Answer]) -> Answer:
    result: Answer = True
    for answer in answers:
        if answer is False:
            return False
        if answer is None:
            result = None
    return result


def _implied(names: Iterable[str]) -> frozenset[str]:
    return frozenset().union(*(CLASSES[name] for name in names))


def _rules(name: str, head: str | None) -> list[_Rule]:
    general = _RULES.get((name, None), [])
    return general if head is None else [*_RULES.get((name, head), ()), *general]


def _is_hole(term: Term) -> bool:
    head = term.function if isinstance(term, App) else term
    return type(head).__module__ != Term.__module__


def _head(term: Term) -> str | None:
    if isinstance(term, Pi):
        return "Pi"
    return term.name if isinstance(term, Sort) else spine(term)[0]


def _index(pattern: Term) -> str | None:
    """The head of the types that a pattern can match."""
    return "Subtype" if _head(pattern) == _MEMBERS else _head(pattern)


def _args(term: Term) -> tuple[Term, ...]:
    return (term.binder.type, term.body) if isinstance(term, Pi) else spine(term)[1]


def _parse_all(text: str) -> tuple[Term, ...]:
    return tuple(_parse(part) for part in text.split(",") if part.strip())


@cache
def _parse(text: str) -> Term:
    """Reads names, application, `→` and brackets."""
    return _parse_tokens(re.findall(r"[()→]|[^\s()→]+", text)[::-1])


def _parse_tokens(stack: list[str]) -> Term:
    parts: list[Term] = []
    while stack and (token := stack.pop()) != ")":
        if token == "→":
            return Pi(Binder("_", apply(*parts)), _parse_tokens(stack))
        if token == "(":
            parts.append(_parse_tokens(stack))
        else:
            parts.append(PROP if token == "Prop" else (Var if len(token) == 1 else Const)(token))
    return apply(*parts)
