"""The phrases that all formats share, so that they say the same thing. None is escaped."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from ..checks.results import EnginePass, Result, Row
from ..spec.document import Node
from .escaping import clip

GLYPHS = {
    "refuted": "✗",
    "vacuous": "∅",
    "error": "!",
    "inconclusive": "?",
    "unsupported": "–",
    "confirmed": "✓",
}
MAX_VALUE = 400
"""Characters of one value in a report for people. The JSON holds all of it."""

_QUOTED = re.compile(r"(?<!`)`([^`\s][^`\n]*)`(?!`)")
_STATUSES = {
    "ready": "ready to prove",
    "can_prove": "ready to prove",
    "can_state": "ready to state",
    "stated": "stated, not ready to prove",
    "conditional": "conditionally proved",
    "mathlib": "in Mathlib",
}
_STOPS = {
    "exhausted": "no case is left",
    "refuted": "a counterexample was found",
    "budget": "the budget ran out",
    "max-size": "the largest size was reached",
    "enough": "enough cases were tried",
    "undecided": "a case could not be decided",
    "memory": "memory ran out",
    "killed": "it overran its limits and was stopped",
}


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def some(names: Sequence[str], limit: int) -> str:
    """`a, b and 3 more`."""
    rest = f" and {len(names) - limit:,} more" if len(names) > limit else ""
    return ", ".join(names[:limit]) + rest


def quotations(message: str) -> list[tuple[str, bool]]:
    """A message in parts, each with whether it is Lean that stood between backticks."""
    return [(part, index % 2 == 1) for index, part in enumerate(_QUOTED.split(message))]


def position(file: str, line: int, column: int = 0) -> str:
    return ":".join(str(part) for part in (file, line, line and column) if part)


def status_label(status: str) -> str:
    return _STATUSES.get(status) or status.replace("_", " ") or "no status"


def value(text: str) -> str:
    return clip(text, MAX_VALUE)


def assignments(case: Mapping[str, str]) -> list[str]:
    return [f"{name} = {value(text)}" for name, text in case.items()]


def bounds(complete: Mapping[str, int]) -> str:
    """`m, n ≤ 4, r ≤ 6`."""
    names: dict[int, list[str]] = {}
    for name, bound in complete.items():
        names.setdefault(bound, []).append(name)
    return ", ".join(f"{', '.join(group)} ≤ {bound}" for bound, group in names.items())


def covered(result: Result) -> str:
    """The range in which every case was decided."""
    if result.exhaustive:
        return "exhaustive"
    if result.complete:
        return f"complete for {bounds(result.complete)}"
    return "no complete range" if result.size is None else f"complete up to size {result.size}"


def cases(result: Result) -> str:
    parts = [f"{result.samples:,} sampled"] if result.samples else []
    if result.undecided:
        parts.append(f"{result.undecided:,} more undecided")
    return count(result.cases, "case") + (f" ({', '.join(parts)})" if parts else "")


def evidence(result: Result) -> str:
    return f"{covered(result)} · {cases(result)}"


def engine_evidence(engine: EnginePass) -> str:
    reach = f"complete for {bounds(engine.complete)} · " if engine.complete else ""
    return f"{engine.name}: {reach}{count(engine.cases, 'case')}"


def stop_reason(result: Result) -> str:
    return _STOPS.get(result.stopped, result.stopped)


def reason(result: Result) -> str:
    """The result's reason, unless that only repeats the two sides, which are shown anyway."""
    sides = result.sides
    repeats = sides and result.reason == f"left side {sides.left}, right side {sides.right}"
    return "" if repeats else clip(result.reason, 4 * MAX_VALUE)


def headline(result: Result) -> str:
    """What the verdict rests on, in one line."""
    if result.verdict == "confirmed":
        return evidence(result)
    why = clip(result.reason, 4 * MAX_VALUE)
    if result.verdict == "refuted":
        case = ", ".join(assignments(result.counterexample or {}))
        opening = f"false at {case}" if case else "false as stated"
        return f"{opening}: {why}" if why else opening
    return why or result.verdict or ""


def details(result: Result) -> list[str]:
    """What follows the headline in the formats that hold only plain text."""
    lines = []
    if result.sides and result.sides.right is not None and reason(result):
        lines.append(
            f"left side {value(result.sides.left)}, right side {value(result.sides.right)}"
        )
    if result.suspect:
        lines.append(f"Undecided at {', '.join(assignments(result.suspect))}")
    lines += [f"Cause: {cause.message}" for cause in result.causes]
    lines += [f"Repair: {r.description}\n{r.diff}".rstrip() for r in result.repairs]
    return lines


def node_gap(node: Node) -> str:
    """Why a blueprint entry could not be checked in full, or nothing if it could."""
    if node.missing == (node.label,):
        return "is not found in the Lean sources"
    if node.missing:
        return f"names {', '.join(node.missing)}, not found in the Lean sources"
    if node.declarations:
        return ""
    return "is in Mathlib" if node.status == "mathlib" else "has no Lean statement"


def diff_lines(diff: str) -> list[tuple[str, str]]:
    """A diff's lines without its headers, each marked `added`, `removed` or nothing."""
    lines = diff.rstrip("\n").split("\n") if diff else []
    if len(lines) > 1 and lines[0].startswith("--- ") and lines[1].startswith("+++ "):
        del lines[:2]
    marks = {"+": "added", "-": "removed"}
    return [(marks.get(line[:1], ""), line) for line in lines if not line.startswith("@@")]


def rows_by_size(result: Result) -> list[Row]:
    """The table of values, ending with the counterexample if there is one."""
    failing = result.sides if result.table and result.counterexample else None
    if failing is None or any(row.case == result.counterexample for row in result.table):
        return result.table
    return [*result.table, Row(result.counterexample or {}, failing.left, failing.right)]


def value_table(rows: Sequence[Row]) -> tuple[list[str], list[list[str]]]:
    """A header and its cells: a column per variable, then both sides or the one value."""
    names = list(dict.fromkeys(name for row in rows for name in row.case))
    sided = any(row.right is not None for row in rows)
    body = [
        [*(row.case.get(name, "") for name in names), row.left, *[row.right or ""] * sided]
        for row in rows
    ]
    header = [*names, *(["left side", "right side"] if sided else ["value"])]
    return header, [[value(cell) for cell in row] for row in body]
