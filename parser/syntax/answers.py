"""Answers that are kept in comments, as PutnamBench keeps them:

    abbrev stack_solution : ℕ → ℕ := sorry        abbrev stack_solution : ℕ → ℕ :=
    -- fun n => n * (2 * n + 1)                      fun n => n * (2 * n + 1)

The left is read as the right, in which every character keeps its place.
"""

from __future__ import annotations

import re

_ANSWER = re.compile(
    r"^(?P<head>(?:noncomputable +)?(?:abbrev|def) +\S+_solution\b[^\n]*(?:\n +[^\n]*)*?:=\s*)"
    r"(?P<hole>(?:by +)?sorry *)(?P<comment>(?:\n *--(?! *preproof:) *\S[^\n]*)+)",
    re.MULTILINE,
)
_DASHES = re.compile(r"^( *)--", re.MULTILINE)


def with_answers(text: str) -> str:
    def uncommented(found: re.Match[str]) -> str:
        return found["head"] + " " * len(found["hole"]) + _DASHES.sub(r"\1  ", found["comment"])

    return _ANSWER.sub(uncommented, text) if "_solution" in text else text


def answered_lines(text: str) -> list[int]:
    """The line of each definition that has its answer in a comment."""
    found = _ANSWER.finditer(text) if "_solution" in text else ()
    return [text.count("\n", 0, each.start()) + 1 for each in found]
