"""Evaluating a costly term once, and only if its value is needed.

A term that repeats, or that does not change in a loop, gets a cell where its last variable is
bound. The first use fills the cell, so a guard still protects the term. A closed term, or one
that depends on a few plain variables, becomes a function that remembers its values across cases.
"""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from ...spec.terms import TYPE, App, Const, Forall, Lam, Pi, Term, Var, head, spine
from ...spec.traverse import children
from ..logic.facts import Cost
from ..logic.symbols import Python
from .code import Block, Local
from .runtime.memory import keep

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

    def is_reused(self, term: Term) -> bool:
        """Whether a term occurs again, or stays the same in the loop around it."""
        deepest = max((local.block.repeats for local in self._emitter.variables(term)), default=0)
        if deepest < self._emitter.block.repeats:
            return True
        return self._is_worth_a_name(term) and self._occurrences[term] > 1

    def shared(self, term: Term) -> str | None:
        """Code that looks the value up, if the term is worth it."""
        symbols = self._emitter.symbols
        if self._is_trivial(term):
            return None
        is_type = symbols.sort(term) == TYPE
        variables = self._emitter.variables(term)
        if is_type and head(term) != "Subtype" and self._are_plain(variables):
            return self._lifted(term, variables)
        if self._emitter.linker.trace:
            return None
        if not self.is_reused(term):
            return self._across_cases(term, variables)
        return self._kept(term, variables) if variables else self._lifted(term, [])

    def _is_trivial(self, term: Term) -> bool:
        if self._emitter.facts(term).cost == Cost.NONE:
            return True
        if isinstance(term, Const):
            return self._emitter.symbols.sort(term) == TYPE or not self._is_library(term)
        if isinstance(term, App) and isinstance(term.function, Python):
            return True
        name, args = spine(term)
        return name == "List.nil" or (name == "Coe.coe" and isinstance(args[-1], Var))

    def _is_library(self, term: Term) -> bool:
        return self._emitter.symbols.is_library(head(term))

    def _are_plain(self, variables: list[Local]) -> bool:
        return all(self._emitter.symbols.is_plain(local.binder.type) for local in variables)

    def _across_cases(self, term: Term, variables: list[Local]) -> str | None:
        if not variables:
            return None if self._runs_once else self._lifted(term, [])
        worth_it = (
            self._emitter.facts(term).cost == Cost.LOOP
            and len(variables) < self._case_variables
            and all(local.is_parameter for local in variables)
            and self._are_plain(variables)
            and not isinstance(term, Lam)
        )
        return self._lifted(term, variables) if worth_it else None

    def _lifted(self, term: Term, variables: list[Local]) -> str:
        emitter = self._emitter
        binders = [local.binder for local in variables]
        unit = emitter.linker.remembered(term, binders, _hint(term), emitter.inside)
        return emitter.unit_call(unit, variables)

    def _kept(self, term: Term, variables: list[Local]) -> str:
        emitter = self._emitter
        key = (term, *variables)
        if known := emitter.block.look_up(key):
            return known
        home = max((local.block for local in variables), key=lambda block: block.depth)
        if home is emitter.block and key not in home.cells:
            home.known[key] = emitter.named(self._computed(term, variables), _hint(term))
            return home.known[key]
        return self._in_cell(term, variables, home)

    def _computed(self, term: Term, variables: list[Local]) -> str:
        return self._across_cases(term, variables) or self._emitter.computed(term)

    def _in_cell(self, term: Term, variables: list[Local], home: Block) -> str:
        emitter = self._emitter
        key = (term, *variables)
        if key not in home.cells:
            home.cells[key] = emitter.fresh(_hint(term))
            home.add(f"{home.cells[key]} = []")
        cell = home.cells[key]
        with emitter.nested(chance=0.1) as block:
            block.repeats = home.repeats
            code = self._computed(term, variables)
        if not block.lines:
            return f"({cell}[0] if {cell} else {emitter.call(keep, cell, code)})"
        block.add(f"{cell}.append({code})")
        emitter.block.nest(f"if not {cell}:", block)
        emitter.block.known[key] = f"{cell}[0]"
        return f"{cell}[0]"


def _hint(term: Term) -> str:
    name, args = spine(term)
    if name == "Coe.coe":
        return _hint(args[-1])
    if name:
        return "the_" + name.rpartition(".")[2]
    return {Lam: "function", Pi: "Functions", Forall: "claim"}.get(type(term), "shared")
