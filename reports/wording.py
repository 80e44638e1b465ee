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
    "external": "in another package",
}
_STOPS = {
    "exhausted": "no case is left",
    "refuted": "a counterexample was found",
    "budget": "the budget ran out",
    "max-size": "the largest size was reached",
    "enough": "enough cases were tried",
    "undecided": "a case could not be decided",
    "memory": "memory ran out",
    "watchdog": "the watchdog cut it short",
    "killed": "it overran its limits and was stopped",
}
_NO_SIDES = "its conclusion does not compare two values that can be written out"
_METHODS = {
    "bounds": "the bounds derived for a search",
    "period": "a period found for a search",
    "analysis": "reasoning about a formula",
    "construction": "a value built to meet its hypothesis",
    "smt": "the SMT solver",
    "compiled": "the compiled evaluator",
}
_KINDS_OF_EVIDENCE = {
    "proof": "by proof",
    "sample": "on samples only",
    "numeric": "numerically, with no rigorous bound",
}


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def some(names: Sequence[str], limit: int) -> str:
    """`a, b and 3 more`."""
    rest = f" and {len(names) - limit:,} more" if len(names) > limit else ""
    return ", ".join(names[:limit]) + rest


def quotations(message: str) -> list[tuple[str, bool]]:
    """A message in parts, each with whether it is Lean that stood between backticks."""
    return [(part, index % 2 == 1) for index, part in enumerate(_QUOTED.split(message))]


def clip_message(message: str, limit: int) -> str:
    """A quotation that is cut short is still closed."""
    clipped = clip(message, limit)
    return clipped + "`" * (clipped != message and clipped.count("`") % 2)


def position(file: str, line: int, column: int = 0) -> str:
    return ":".join(str(part) for part in (file, line, line and column) if part)


def status_label(status: str) -> str:
    return _STATUSES.get(status) or status.replace("_", " ") or "no status"


def value(text: str) -> str:
    return clip(text, MAX_VALUE)


def assignments(case: Mapping[str, str]) -> list[str]:
    return [f"{name} = {value(text)}" for name, text in case.items()]


def bounds(complete: Mapping[str, int], brief: bool = False) -> str:
    """`every case up to m = n = 4, r = 6`, or briefly `m, n ≤ 4, r ≤ 6`."""
    names: dict[int, list[str]] = {}
    for name, bound in complete.items():
        names.setdefault(bound, []).append(name)
    if brief:
        return ", ".join(f"{', '.join(group)} ≤ {bound}" for bound, group in names.items())
    listed = ", ".join(f"{' = '.join(group)} = {bound}" for bound, group in names.items())
    return f"every case up to {listed}"


def covered(result: Result, brief: bool = False) -> str:
    """The evidence in a few plain words."""
    if result.evidence in _KINDS_OF_EVIDENCE:
        return result.basis or _KINDS_OF_EVIDENCE[result.evidence]
    if result.evidence == "exhaustive" or result.exhaustive:
        return "exhaustive"
    if result.complete:
        return bounds(result.complete, brief)
    return "no complete range" if result.size is None else f"every case up to size {result.size}"


def cases(result: Result) -> str:
    parts = [f"{result.samples:,} sampled"] if result.samples else []
    if result.undecided:
        parts.append(f"{result.undecided:,} more undecided")
    return count(result.cases, "case") + (f" ({', '.join(parts)})" if parts else "")


def evidence(result: Result, brief: bool = False) -> str:
    return f"{covered(result, brief)} · {cases(result)}"


def engine_evidence(engine: EnginePass) -> str:
    reach = f"{bounds(engine.complete)} · " if engine.complete else ""
    return f"{engine.name}: {reach}{count(engine.cases, 'case')}"


def trusted(methods: Sequence[str]) -> str:
    """What a refutation rests on. A method with no words of its own goes by its name."""
    named = [f"{_METHODS[m]} ({m})" if m in _METHODS else m for m in methods]
    return f"{', '.join(named)}, as well as the reference interpreter"


def stop_reason(result: Result) -> str:
    return _STOPS.get(result.stopped, result.stopped)


def by_sides(result: Result) -> bool:
    """Whether it is a refutation that its two sides explain, so that they replace its reason."""
    sides = result.sides
    return result.verdict == "refuted" and sides is not None and sides.right is not None


def reason(result: Result) -> str:
    if by_sides(result) and (sides := result.sides):
        return f"left side {value(sides.left)}, right side {value(sides.right or '')}"
    return clip(result.reason, 4 * MAX_VALUE)


def headline(result: Result) -> str:
    """What the verdict rests on, in one line."""
    if result.verdict == "confirmed":
        return evidence(result)
    why = reason(result)
    if result.verdict == "refuted":
        case = ", ".join(assignments(result.counterexample or {}))
        opening = f"false at {case}" if case else "false as stated"
        return f"{opening}: {why}" if why else opening
    return why or result.verdict or ""


def qualifier(result: Result) -> str:
    """The finding that changes how a verdict is to be read, and is shown and counted with it."""
    if result.thin:
        return "thin"
    unreached = any(finding.kind == "unreached" for finding in result.findings)
    return "unreached" if unreached and result.verdict == "inconclusive" else ""


def lean_text(result: Result) -> str:
    """The declaration without its `blueprint` attribute, which is shown as title and prose."""
    text = result.text
    for attribute in result.attributes:
        if attribute.startswith("blueprint"):
            written = r"\s+".join(map(re.escape, attribute.split()))
            alone, first, later = (
                rf"@\[\s*{written}\s*\]\s*",
                rf"{written}\s*,\s*",
                rf",\s*{written}",
            )
            text = re.sub(f"{alone}|{later}|{first}", "", text, count=1)
    return text


def node_gap(node: Node) -> str:
    """Why a blueprint entry could not be checked in full, or nothing if it could."""
    if node.missing == (node.label,):
        return "is not found in the Lean sources"
    if node.missing:
        return f"names {', '.join(node.missing)}, not found in the Lean sources"
    if node.declarations:
        return ""
    if node.status == "external":
        return "is in another package"
    return "is in Mathlib" if node.status == "mathlib" else "has no Lean statement"


def why_no_table(result: Result) -> str:
    """Why a statement has no table of values."""
    if result.verdict in ("unsupported", "error"):
        return "it could not be run"
    if result.verdict == "refuted":
        return "it fails at its first case" if result.sides else _NO_SIDES
    if not result.cases:
        return (
            "no case meets its hypotheses" if result.verdict == "vacuous" else "no case was decided"
        )
    return "it has a single case" if result.cases == 1 else _NO_SIDES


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
