"""Instances and casts of type terms, which may still have holes: what the elaborator asks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from ...spec.terms import App, Lam, Term, Var, spine
from ...spec.traverse import substitute
from ..traits import type_head
from .patterns import MEMBERS, type_args
from .tables import (
    CLASSES,
    COERCIONS,
    DECIDERS,
    ELEMENTS,
    FUNCTION_COERCIONS,
    Answer,
    Conversion,
    rules_for,
)

MAX_COERCION_STEPS = 4
"""Enough for a subtype of `Fin n` to reach `WithTop ℤ`."""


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
        if name in DECIDERS:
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
        return self._convert(FUNCTION_COERCIONS, type)

    def element_type(self, type: Term) -> Term | None:
        """The type of a container's members."""
        return self._convert(ELEMENTS, type)

    def _answers(self, name: str, args: Sequence[Term]) -> Iterator[Answer]:
        if args and _is_hole(args[0]):
            yield None
            return
        if args and self._more and self._more(name, args):
            yield True
        for local, local_args in self._local:
            if local == name or name in CLASSES.get(str(local), ()):
                yield _all(map(self._same, args, local_args))
        for found in rules_for(name, type_head(args[0])) if args else ():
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
        if type_head(pattern) == MEMBERS:
            owner = self._owner(term)
            return owner is not None and self._match(type_args(pattern)[0], owner, bound)
        if type_head(pattern) != type_head(term):
            return False
        pairs = zip(type_args(pattern), type_args(term), strict=False)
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
        if type_head(left) != type_head(right) or type_head(left) is None:
            return False
        return type_head(left) in ("Fin", "ZMod") or _all(
            map(self._same, type_args(left), type_args(right))
        )

    def _path(self, source: Term, target: Term, steps: int) -> list[Term] | None:
        if steps == 0:
            return None
        detours: list[tuple[Term, Term, bool]] = []
        for step in COERCIONS:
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

    def _convert(self, table: Iterable[Conversion], type: Term) -> Term | None:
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


def _is_hole(term: Term) -> bool:
    head = term.function if isinstance(term, App) else term
    return type(head).__module__ != Term.__module__
