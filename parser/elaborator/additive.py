"""The definitions that `@[to_additive]` makes, by translating the multiplicative one's terms.

    def mulSquares [Monoid M] (s : Finset M) : ℕ := #(s.image (· ^ 2)) * 2
    def addSquares [AddMonoid M] (s : Finset M) : ℕ := #(s.image (2 • ·)) * 2

An operation is translated where its type is a variable, or is built from variables, and stays where
its type is a fixed one such as ℕ. Mathlib has further rules for the types in between, and options
that change them. Wherever those could matter, the twin is declined.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from ...library.classes import CLASSES
from ...spec.terms import App, Const, Lam, Match, Num, Pi, Sort, Term, Var, apply, spine
from ...spec.traverse import free_variables, map_children, subterms
from ..index.twins import translated_word
from ..syntax.entries import Entry, Environment
from .failures import Failure, unsupported
from .holes import given_parameters, parameters_of, result_of
from .known import Known, World

_OPERATIONS = {
    "Mul.mul": "Add.add",
    "Div.div": "Sub.sub",
    "Inv.inv": "Neg.neg",
    "One.one": "Zero.zero",
}
_MULTIPLICATIVE = frozenset(["Mul", "One", "Inv", "Div"])
_TRANSPARENT = frozenset(["Set", "Finset", "Multiset", "List", "Prod", "Subtype", "Option"])
"""Types that are translated if their parts are."""
_OPTIONS = re.compile(r"\(\s*(?:reorder|dont_translate|relevant_arg)\b")


class Translation:
    """Translates the terms of one multiplicative declaration, `source`, for its twin `target`."""

    attribute = "to_additive"

    def __init__(self, world: World, source: Entry, target: Entry) -> None:
        self._world = world
        self._source, self._target = source, target
        self._environment: Environment = target.environment
        if any(_OPTIONS.search(attribute) for attribute in source.blank.attributes):
            raise self._declined("has options")

    def _declined(self, why: str) -> Failure:
        return unsupported(f"`{self._target.name}` is made by a `{self.attribute}` that {why}")

    def known(self, source: Known) -> Known:
        """What the elaborator knows of the twin. Its value is not unfolded."""
        if source.inlined or source.is_class or source.constructors:
            raise self._declined("makes a type")
        target, type = self._target, self.term(source.type)
        return replace(
            source, key=target.key, name=target.name, type=type, value=None, entry=target
        )

    def term(self, term: Term) -> Term:
        if isinstance(term, Num) and self._is_translated(term.type, None):
            if term.value != 1:
                raise self._declined(f"meets the numeral {term.value}")
            return Num(0, self.term(term.type), term.span)
        if isinstance(term, Match) and any(
            self._has_twin(b.type) for a in term.arms for b in a.binders
        ):
            raise self._declined("meets a pattern")
        name, args = spine(term)
        if name is None:
            return map_children(term, self.term)
        twin, args = self._head(name, args)
        return apply(twin, *map(self.term, args), span=term.span if isinstance(term, App) else None)

    def _head(self, key: str, args: Sequence[Term]) -> tuple[str, Sequence[Term]]:
        """The constant that takes the place of this one, and its arguments."""
        if key == self._source.key:
            return self._target.key, args
        if key == "HPow.hPow" and len(args) == 4 and self._is_translated(args[0], key):
            return "HSMul.hSMul", (args[1], args[0], args[3], args[2])
        known = self._world.known(key)
        places = self._affected_parameters(known)
        if not places:
            if self._may_have_twin(known, args):
                raise self._declined(f"meets `{known.name}`, which may or may not be translated")
            return key, args
        if max(places) >= len(args):
            raise self._declined(f"meets `{known.name}` with no type")
        answers = {self._is_translated(args[place], key) for place in places}
        if answers == {False}:
            return key, args
        twin = self._twin(known) if answers == {True} else None
        if twin is None or twin.inlined or _outline(twin.type) != _outline(known.type):
            raise self._declined(f"meets `{known.name}`, whose twin is not known")
        return twin.key, args

    def _may_have_twin(self, known: Known, args: Sequence[Term]) -> bool:
        """For a constant whose signature names no operation, as the library's `Units` does not."""
        if known.entry is not None:
            return bool(self._twin_name(known))
        pairs = zip(given_parameters(known.type), args, strict=False)
        types = (arg for each, arg in pairs if isinstance(result_of(each.type), Sort))
        if not any(map(free_variables, types)):
            return False
        if known.name in _TRANSPARENT:
            return False
        parts = [part for part in known.name.split(".") if part not in _TRANSPARENT]
        is_renamed = any(translated_word(self.attribute, part) != part for part in parts)
        return is_renamed or self._twin_name(known) not in (None, known.name)

    def _twin_name(self, known: Known) -> str | None:
        return _OPERATIONS.get(known.name) or self._environment.additive_name(known.name)

    def _twin(self, known: Known) -> Known | None:
        name = self._twin_name(known)
        meaning = self._environment.find(name) if name else None
        return meaning and self._world.meaning(meaning)

    def _has_twin(self, type: Term) -> bool:
        keys = (part.name for part in subterms(type) if isinstance(part, Const))
        return any(self._affected_parameters(self._world.known(key)) for key in keys)

    def _affected_parameters(self, known: Known) -> list[int]:
        """The places of the type arguments whose multiplication a constant uses."""
        if known.name in ("HPow.hPow", "HSMul.hSMul") or self._is_affected(known.name):
            return [0]
        binders = parameters_of(known.type)
        subjects = {
            args[0]
            for name, args in (spine(each.type) for each in binders if each.role == "instance")
            if args and name and self._is_affected(name)
        }
        given = given_parameters(known.type)
        places = [place for place, each in enumerate(given) if Var(each.name) in subjects]
        if len(places) < len(subjects) and any(map(free_variables, subjects)):
            raise self._declined(f"meets `{known.name}`, whose twin is not known")
        return places

    def _is_affected(self, name: str) -> bool:
        """Whether this is a class that speaks of a multiplication."""
        if name in CLASSES and CLASSES[name] & _MULTIPLICATIVE:
            return True
        is_class = name in CLASSES or self._world.known(name).is_class
        return is_class and self._environment.additive_name(name) is not None

    def _is_translated(self, type: Term, operation: str | None) -> bool:
        if isinstance(type, Pi | Lam):
            return self._is_translated(type.body, operation)
        if isinstance(type.function if isinstance(type, App) else type, Var):
            return True
        name, args = spine(type)
        if isinstance(type, Sort) or (name and not args):
            return False
        parts = args[: 2 if name == "Prod" else 1] if name in _TRANSPARENT else ()
        answers = {self._is_translated(part, operation) for part in parts}
        if len(answers) != 1:
            raise self._declined(f"meets `{operation or 'a numeral'}` on a type made by `{name}`")
        return answers.pop()


def _outline(type: Term) -> list[set[int]]:
    """For each parameter, the earlier ones that its type names. Twins agree in this."""
    given = given_parameters(type)
    places = {each.name: place for place, each in enumerate(given)}
    return [{places[n] for n in free_variables(each.type) if n in places} for each in given]
