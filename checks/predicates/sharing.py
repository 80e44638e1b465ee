"""Evaluating a costly term once, and only if its value is needed.

A term that repeats, or that does not change in a loop, gets a cell where its last variable is
bound. The first use fills the cell, so a guard still protects the term. A closed term, or one
that depends on a few plain variables, becomes a function that remembers its values across cases.
"""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from ...spec.terms import TYPE, App, Binder, Const, Forall, Lam, Pi, Term, Var, spine
from ...spec.traverse import children
from .code import Local
from .facts import Cost
from .runtime.memory import keep
from .symbols import Python, head

if TYPE_CHECKING:
    from .emitter import Emitter


class Sharing:
    def __init__(self, emitter: Emitter) -> None:
        self._emitter = emitter
        self._occurrences: Counter[Term] = Counter()
        self._case_variables = 0
        self._runs_once = False

    def prepare(self, body: Term, case_variables: int = 0, runs_once: bool = False) -> None:
        """Call before a function's body is emitted. A statement gives its number of variables."""
        self._case_variables = case_variables
        self._runs_once = runs_once
        pending = [body]
        while pending:
            term = pending.pop()
            if self._emitter.facts(term).cost == Cost.NONE:
                continue
            if self._is_worth_a_name(term):
                self._occurrences[term] += 1
                if self._occurrences[term] > 1:
                    continue
            pending.extend(children(term))

    def _is_worth_a_name(self, term: Term) -> bool:
        symbols = self._emitter.symbols
        if not isinstance(term, App | Forall) or symbols.sort(term) == TYPE:
            return False
        return self._emitter.facts(term).cost == Cost.LOOP or not symbols.is_library(head(term))

    def shared(self, term: Term) -> str | None:
        """Code that looks the value up, if the term is worth it."""
        emitter = self._emitter
        free, cost, _ = emitter.facts(term)
        if cost == Cost.NONE or not free <= emitter.scope.keys():
            return None
        if isinstance(term, Const) and not emitter.symbols.is_library(term.name):
            return None
        is_type = emitter.symbols.sort(term) == TYPE
        if (emitter.linker.trace and not is_type) or _is_trivial(term):
            return None
        if self._runs_once and not (emitter.block.repeats or is_type or self._repeats(term)):
            return None
        variables = sorted((emitter.scope[name] for name in free), key=lambda v: v.position)
        plain = all(emitter.symbols.is_plain(local.binder.type) for local in variables)
        if not variables or (plain and is_type and head(term) != "Subtype"):
            return self._lifted(term, variables)
        across_cases = (
            plain
            and cost == Cost.LOOP
            and len(variables) < self._case_variables
            and all(local.is_parameter for local in variables)
            and not isinstance(term, Lam)
        )
        home = max((local.block for local in variables), key=lambda block: block.depth)
        if home.repeats == emitter.block.repeats and not self._repeats(term):
            return self._lifted(term, variables) if across_cases else None
        key = (term, *variables)
        if key not in home.cells:
            home.cells[key] = emitter.fresh(_hint(term))
            home.add(f"{home.cells[key]} = []")
        cell = home.cells[key]
        with emitter.nested() as block:
            block.repeats = home.repeats
            code = self._lifted(term, variables) if across_cases else emitter.computed(term)
        if not block.lines:
            return f"({cell}[0] if {cell} else {emitter.call(keep, cell, code)})"
        block.add(f"{cell}.append({code})")
        emitter.block.nest(f"if not {cell}:", block)
        return f"{cell}[0]"

    def _repeats(self, term: Term) -> bool:
        return self._is_worth_a_name(term) and self._occurrences[term] > 1

    def _lifted(self, term: Term, variables: list[Local]) -> str:
        emitter = self._emitter
        binders: list[Binder] = [local.binder for local in variables]
        unit = emitter.linker.remembered(term, binders, _hint(term), emitter.inside)
        return f"{emitter.use(unit)}({', '.join(local.code for local in variables)})"


def _is_trivial(term: Term) -> bool:
    if isinstance(term, App) and isinstance(term.function, Python):
        return True
    name, args = spine(term)
    return name == "List.nil" or (name == "Coe.coe" and isinstance(args[-1], Var))


def _hint(term: Term) -> str:
    if name := head(term):
        return "the_" + name.rpartition(".")[2]
    return {Lam: "function", Pi: "Functions", Forall: "claim"}.get(type(term), "shared")
