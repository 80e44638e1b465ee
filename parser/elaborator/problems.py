"""From what ended a declaration's reading to the problem that its result shows."""

from __future__ import annotations

import re
from dataclasses import replace

from ...library.work import OutOfWork
from ...spec.document import Obstacle, Problem
from ..syntax import tree
from ..syntax.entries import Entry
from .failures import Failure, TooCostly

_PLACED = re.compile(r":[0-9]+\)$")


def problem_of(entry: Entry, caught: BaseException, placed: bool) -> Problem:
    if isinstance(caught, Failure):
        offset = caught.span[0] if caught.span and placed else 0
        return replace(entry.problem(caught.kind, caught.message, offset), obstacle=caught.obstacle)
    if isinstance(caught, tree.SyntaxProblem):
        problem = entry.problem(caught.kind, caught.message, caught.offset if placed else 0)
        lacking = Obstacle("notation", caught.notation) if caught.notation else problem.obstacle
        return replace(problem, obstacle=lacking)
    if isinstance(caught, TooCostly | OutOfWork):
        return entry.problem("unsupported", "working out its types takes too many steps")
    if isinstance(caught, RecursionError):
        return entry.problem("unsupported", "the term is nested too deeply")
    return entry.problem("error", f"{type(caught).__name__}: {caught}", internal=True)


def failure_through(entry: Entry, problem: Problem) -> Failure:
    """For a user of a declaration that has a problem. It names the innermost place at fault."""
    message = problem.message
    where = f"({entry.blank.file.rpartition('/')[2]}:{problem.line or entry.blank.line})"
    if message.startswith(f"`{entry.name}` "):
        message = f"{message} {where}"
    elif not message.startswith("in `") and not _PLACED.search(message):
        message = f"in `{entry.name}` {where}: {message}"
    return Failure("unsupported", message, None, problem.obstacle)
