"""The reference interpreter, and the only code that makes a refutation.

Searches propose, and `decide` decides. It is slow and plain on purpose: it shares no code with the
compilers, the bounds or the rewriting of claims, so that no fault of theirs can refute anything.
"""

from .decision import Candidate, Disagreement, Lemma, Method, Refutation, Unfinished, decide
from .interpreter import Interpreter

__all__ = [
    "Candidate",
    "Disagreement",
    "Interpreter",
    "Lemma",
    "Method",
    "Refutation",
    "Unfinished",
    "decide",
]
