"""Gives compiled functions their sources, from which the library's analysis reads formulas."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from ...library.base import LeanType
from ...library.sources import KEEPERS, SYMBOLIC, Quoted, Source
from ...library.values import Function, Unsupported, Value
from ...library.work import spend
from ...spec.terms import Binder, Lam, Term
from ...spec.traverse import constants
from ..logic.signatures import UNKNOWN_TYPE
from .errors import CannotEvaluate

if TYPE_CHECKING:
    from .emitter import Emitter
    from .linker import Linker

COMPILE_UNITS = 3_000
"""The work of compiling one small part of a formula."""


class Quoter:
    """The `Evaluator` of one program. A part of a formula is compiled when it is first needed."""

    def __init__(self, linker: Linker) -> None:
        self._linker = linker
        self._compiled: dict[Term, tuple[list[str], Callable[..., Any]]] = {}

    @cached_property
    def _is_analysis(self) -> bool:
        declarations = self._linker.symbols.declarations.values()
        terms = (term for found in declarations for term in (found.type, found.value) if term)
        return any(not SYMBOLIC.isdisjoint(constants(term)) for term in terms)

    def wants(self, term: Lam) -> bool:
        """Sources cost a little, so discrete mathematics goes without."""
        return self._is_analysis or "Real" in constants(term)

    def reads(self, constant: str) -> bool:
        """Whether the functions that a library constant is given need their sources."""
        return constant in SYMBOLIC or (constant in KEEPERS and self._is_analysis)

    def code(self, emitter: Emitter, term: Term, call: str, domain: Term = UNKNOWN_TYPE) -> str:
        """Code for the function that `call` computes, with the term as its source."""
        names = [name for name in sorted(emitter.facts(term).free) if name in emitter.scope]
        make = emitter.refer(partial(self._quoted, term, names), "with_source")
        values = (emitter.scope[name].code for name in names)
        return f"{make}({', '.join([emitter.type(domain), call, *values])})"

    def _quoted(
        self, term: Term, names: list[str], domain: LeanType, call: Function, *values: Value
    ) -> Quoted:
        return Quoted(domain, call, Source(term, dict(zip(names, values, strict=True)), self))

    def is_library(self, name: str) -> bool:
        return self._linker.symbols.is_library(name)

    def definition(self, name: str) -> Term | None:
        return self._linker.simplify.body(name)

    def value(self, term: Term, values: Mapping[str, Value]) -> Value:
        if (found := self._compiled.get(term)) is None:
            spend(COMPILE_UNITS)
            linker = self._linker
            names = sorted(linker.facts(term).free)
            binders = [Binder(name, UNKNOWN_TYPE) for name in names]
            try:
                function = linker.link(linker.entry(term, binders, "part", False))
            except CannotEvaluate as error:
                raise Unsupported(str(error)) from None
            found = self._compiled[term] = names, function
        return found[1](*(values[name] for name in found[0]))


def predicate(emitter: Emitter, term: Lam, call: str) -> str:
    """A condition on a variable, with its source if that may be of use."""
    quoter = emitter.linker.quoter
    is_number = emitter.symbols.traits(term.binder.type).number is not None
    return quoter.code(emitter, term, call) if is_number and quoter.wants(term) else call
