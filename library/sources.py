"""Functions that keep the term they came from, so that a meaning can read their formula.

No number of values shows that `fun n => 1 / n ^ 2` is summable, but its formula does. So an
evaluator of core terms wraps each `fun`, and each function that it passes to a `symbolic` constant,
as `Quoted(domain, call, Source(term, values, evaluator))`. A function with no source is still a
function: less can be decided about it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from ..spec.terms import Term
from .base import LeanType
from .junk import JunkRule
from .registry import Meaning, define
from .values import Fn, Function, Value

SYMBOLIC: set[str] = set()
"""The constants that read the formulas of their arguments."""
KEEPERS: set[str] = set()
"""The constants whose value keeps a function, for one of those to read later."""


def symbolic(declaration: str, junk: JunkRule | None = None) -> Callable[[Meaning], Meaning]:
    """As `define`, for a constant that reads the formulas of its arguments."""
    SYMBOLIC.add(declaration.removeprefix("protected ").split()[0])
    return define(declaration, undecidable=True, junk=junk)


class Evaluator(Protocol):
    """What a reader of formulas asks of whoever made the function."""

    def is_library(self, name: str) -> bool:
        """False for a declaration or a constructor of the spec, which hides the library's name."""
        ...

    def definition(self, name: str) -> Term | None:
        """The value of a declaration, if it has one that may be unfolded."""
        ...

    def value(self, term: Term, values: Mapping[str, Value]) -> Value:
        """Evaluates a term. `values` holds all of its free variables."""
        ...


@dataclass(frozen=True, eq=False)
class Source:
    term: Term
    """Any term of function type: a `fun`, `Real.sin`, `f + g`."""
    values: Mapping[str, Value]
    """Of its free variables. It may hold more."""
    evaluator: Evaluator


class Quoted(Fn):
    """A function with its source. A reader looks only for the attribute `source`."""

    source: Source

    def __new__(cls, domain: LeanType, call: Function, source: Source) -> Any:
        self = super().__new__(cls, domain, call)
        self.source = source
        return self
