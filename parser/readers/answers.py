"""Tells each statement that it was checked against an answer from a comment."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...spec.document import Finding, Spec
from ..project import Source
from ..syntax.answers import answered_lines


def note_answers(spec: Spec, sources: Sequence[Source]) -> None:
    places = {(source.path, line) for source in sources for line in answered_lines(source.text)}
    lookup = replace(spec)  # a spec remembers its declarations once it has looked one up
    for statement in spec.statements() if places else ():
        for used in lookup.closure(statement.uses):
            last = used.line + used.text.partition("_solution")[0].count("\n")  # after attributes
            if (used.file, last) in places:
                message = f"the value of `{used.name}` was read from the comment under its `sorry`"
                statement.findings += (Finding("answer-in-comment", message),)
