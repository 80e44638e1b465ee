"""JSON Lines: a line for each statement, which can be written as soon as it is decided."""

from __future__ import annotations

import json

from ..checks.results import Result, Results, Selection
from ..spec.records import to_plain
from .escaping import visible
from .results_file import FORMAT
from .view import View


def line(result: Result, selection: Selection | None = None) -> str:
    """The keys of a result in the JSON report, with `row` first. Nothing for a definition.

    In a run of only a part of the input, each line says which, as any line may be the only one.
    """
    data = {"format": FORMAT, "row": result.row, **to_plain(result)}
    if selection is not None and selection != Selection():
        data["selection"] = to_plain(selection)
    return visible(json.dumps(data, ensure_ascii=False)) + "\n" if result.verdict else ""


def render(results: Results, view: View) -> str:
    return "".join(line(result, results.selection) for result in results.results)
