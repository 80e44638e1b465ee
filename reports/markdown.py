"""Markdown for a job summary or a committed status page. The same results give the same bytes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from ..checks.results import Result, Results
from . import summary, wording
from .dependencies import Dependencies
from .escaping import clip, printable, visible, without_log_commands
from .view import View

MAX_BYTES = 1_000_000
"""GitHub drops a step's summary above 1 MiB."""
MAX_OPEN_ROWS = 50
"""A longer table is folded."""
MAX_CELL = 300
MAX_CODE = 4_000

_MARKUP = re.compile(r"[\\`*\[\]<>&|~$#]|(?<![^\W_])_|_(?![^\W_])|:(?=[:/\w])|(?<=www)\.|@")
_LIST_MARKER = re.compile(r"^(\d*)([-+=.)])")


def render(results: Results, view: View) -> str:
    blocks = chain(
        _opening(results),
        _attention(results, view),
        _tables(results, view),
        _gaps(results, view),
        _warnings(results),
    )
    return without_log_commands(_within_limit(blocks))


def _within_limit(blocks: Iterable[str]) -> str:
    """Joins lines and code blocks until the limit, so that no fence or fold is left open."""
    kept, size, folded = [], 0, False
    for block in blocks:
        size += len(without_log_commands(block).encode()) + 1
        if size > MAX_BYTES:
            kept += ["", "</details>"] * folded
            kept += ["", "**Cut short to fit a job summary.** The HTML and JSON reports are whole."]
            break
        folded = block.startswith("<details>") or (folded and block != "</details>")
        kept.append(block)
    return "\n".join(kept).rstrip("\n") + "\n"


def _text(text: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", printable(text))
    return _LIST_MARKER.sub(r"\1\\\2", escaped)


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _code(text: str) -> str:
    text = printable(text)
    ticks, space = _ticks(text, 1), " " * ("`" in text)
    return f"{ticks}{space}{text}{space}{ticks}" if text else ""


def _cell_code(text: str) -> str:
    return _code(text).replace("|", "\\|")


def _message(text: str, code: Callable[[str], str] = _code) -> str:
    """One of preproof's own messages, with the Lean that it quotes as code."""
    parts = wording.quotations(printable(text))
    return "".join(
        code(part) if quoted else _MARKUP.sub(r"\\\g<0>", part) for part, quoted in parts
    )


def _fence(text: str, language: str) -> list[str]:
    text = visible(clip(text, MAX_CODE)).strip("\n")
    ticks = _ticks(text, 3)
    return [f"{ticks}{language}\n{text}\n{ticks}", ""] if text else []


def _linked(label: str, file: str, line: int, view: View) -> str:
    address = view.link(file, line)
    return f"[{label}]({address})" if address else label


def _verdict(result: Result) -> str:
    if result.verdict is None:
        return "definition"
    return f"{wording.GLYPHS[result.verdict]} {result.verdict}" + " (known)" * result.known


def _opening(results: Results) -> Iterator[str]:
    yield from (f"# {_text(clip(results.title, MAX_CELL)) or 'preproof report'}", "")
    totals = summary.totals(results.statements())
    lines = [f"**{totals}.**", f"{summary.ready_line(results)}."]
    yield from (*lines, *map(_text, summary.engine_lines(results)), "")
    for caution in summary.cautions(results):
        yield from (f"> **Warning:** {caution}", "")
    yield from ("*Confirmed* means true on every case tried: evidence, not proof.", "")


def _attention(results: Results, view: View) -> Iterator[str]:
    flagged = summary.needing_attention(results, view)
    dependencies = Dependencies(results)
    if flagged:
        yield from ("## Needs attention", "")
    for result in flagged:
        yield from (f"### {_verdict(result)}: {_code(result.name)}", "")
        where = _code(wording.position(result.file, result.line))
        standing = wording.status_label(result.status) if result.verdict else ""
        facts = [
            _text(result.title),
            _text(standing),
            _linked(where, result.file, result.line, view),
        ]
        yield from (" · ".join(filter(None, facts)), "")
        if result.verdict != "confirmed":
            yield from _fence(result.text, "lean")
        yield from _facts(result, view, dependencies.names_at_risk(result))
        yield ""
        for repair in result.repairs:
            checked = f" (confirmed on {wording.count(repair.cases, 'case')})" * bool(repair.cases)
            yield from (f"**Repair:** {_message(repair.description)}{checked}", "")
            yield from _fence("\n".join(l for _, l in wording.diff_lines(repair.diff)), "diff")


def _facts(result: Result, view: View, at_risk: Sequence[str]) -> Iterator[str]:
    if result.counterexample:
        case = map(_code, wording.assignments(result.counterexample))
        yield f"- **Counterexample:** {', '.join(case)}"
    if result.sides and result.sides.right is not None:
        yield f"- **Left side:** {_code(wording.value(result.sides.left))}"
        yield f"- **Right side:** {_code(wording.value(result.sides.right))}"
    if result.verdict == "confirmed":
        yield f"- **Evidence:** {_text(wording.evidence(result))}"
    elif why := wording.reason(result):
        yield f"- **Why:** {_message(why)}"
    if result.suspect:
        yield f"- **Undecided at:** {', '.join(map(_code, wording.assignments(result.suspect)))}"
    for cause in result.causes:
        source = f" in {_code(cause.source)}" if cause.source else ""
        yield f"- **Cause**{source}: {_message(cause.message)}"
    for finding in view.findings(result):
        yield f"- **Finding** {_code(finding.kind)}: {_message(finding.message)}"
    if at_risk:
        yield f"- **Puts at risk:** {wording.some([_code(name) for name in at_risk], 10)}"


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    folded = len(rows) > MAX_OPEN_ROWS
    if folded:
        yield from (f"<details><summary>{len(rows):,} rows</summary>", "")
    for row in (header, ["---"] * len(header), *rows):
        yield f"| {' | '.join(row)} |"
    yield from ("", "</details>", "") if folded else ("",)


def _tables(results: Results, view: View) -> Iterator[str]:
    for heading, statements in summary.by_status(results):
        yield from (f"## {_text(heading)}", "", f"{summary.totals(statements)}.", "")
        rows = [_row(statement, view) for statement in statements]
        yield from _table(["Statement", "Verdict", "Evidence"], rows)


def _row(result: Result, view: View) -> list[str]:
    name = _linked(_cell_code(result.name), result.file, result.line, view)
    title = f"<br>{_text(clip(result.title, MAX_CELL))}" if result.title else ""
    evidence = _message(clip(wording.headline(result), MAX_CELL), _cell_code)
    return [name + title, _verdict(result), evidence]


def _gaps(results: Results, view: View) -> Iterator[str]:
    rows = [
        [
            _linked(_cell_code(node.label), node.file, node.line, view),
            _text(clip(node.title, MAX_CELL)),
            _text(clip(wording.node_gap(node), MAX_CELL)),
        ]
        for node in summary.gaps(results)
    ]
    if rows:
        yield from ("## Blueprint entries not checked", "")
        yield from _table(["Entry", "Title", "Why"], rows)


def _warnings(results: Results) -> Iterator[str]:
    if results.warnings:
        yield from ("## Warnings about the input", "")
        yield from (f"- {_text(warning)}" for warning in results.warnings)
