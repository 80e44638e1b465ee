"""Markdown for a job summary or a committed status page. The same results give the same bytes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from ..checks.results import Result, Results
from . import grouping, obstacles, summary, wording
from .alerts import node_alerts
from .blocks import Block
from .dependencies import MAX_NAMED, Dependencies
from .escaping import clip, without_log_commands
from .markdown_text import cell_code, code, fence, message, text
from .view import View

MAX_BYTES = 1_000_000
"""GitHub drops a step's summary above 1 MiB."""
MAX_OPEN_ROWS = 50
"""A longer table is folded."""
MAX_CELL = 300


def render(results: Results, view: View) -> str:
    report = _Report(results, view)
    about_a_change = view.comparison or results.selection.changed_since is not None
    body = report.change() if about_a_change else report.status()
    return without_log_commands(_within_limit(chain(report.opening(), body)))


def _within_limit(pieces: Iterable[str]) -> str:
    """Joins lines and code blocks until the limit, so that no fence or fold is left open."""
    kept: list[str] = []
    size = folds = 0
    for piece in pieces:
        size += len(without_log_commands(piece).encode()) + 1
        if size > MAX_BYTES:
            kept += ["", "</details>"] * folds
            kept += ["", "**Cut short to fit a job summary.** The HTML and JSON reports are whole."]
            break
        folds += piece.startswith("<details>") - (piece == "</details>")
        kept.append(piece)
    return "\n".join(kept).rstrip("\n") + "\n"


def _folded(label: str, pieces: Iterable[str]) -> Iterator[str]:
    """Nothing if there is nothing to fold. The label is never the input's text."""
    if held := list(pieces):
        yield from (f"<details><summary>{label}</summary>", "", *held, "</details>", "")


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    lines = [f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows)]
    return [*lines, ""] if rows else []


def _list(entries: Iterable[str]) -> list[str]:
    lines = [f"- {entry}" for entry in entries]
    return [*lines, ""] if lines else []


def _section(heading: str, pieces: Iterable[str]) -> list[str]:
    held = list(pieces)
    return [f"## {heading}", "", *held] if held else []


class _Report:
    def __init__(self, results: Results, view: View) -> None:
        self.results = results
        self.view = view
        self.dependencies = Dependencies(results)
        self.attention = grouping.needing_attention(results, view)

    def opening(self) -> Iterator[str]:
        results = self.results
        yield from (f"# {text(clip(results.title, MAX_CELL)) or 'preproof report'}", "")
        yield f"**{summary.totals(results.statements())}.**"
        yield from map(message, summary.head(results, self.view, after_totals=True))
        if any(result.verdict == "confirmed" for result in results.results):
            yield "*Confirmed* means true on every case tried: evidence, not proof."
        yield ""
        for caution in summary.cautions(results):
            yield from (f"> **Warning:** {caution}", "")

    def status(self) -> Iterator[str]:
        """The whole project."""
        yield from _section("Why statements are unsupported", self.reasons())
        yield from _section("Needs attention", chain(self.entries(self.attention), self.on_nodes()))
        for chapter in grouping.by_chapter(self.results, self.view, self.dependencies):
            yield from self.chapter(chapter)
        yield from _section("Warnings about the input", _list(map(text, self.results.warnings)))

    def change(self) -> Iterator[str]:
        """For a pull request: what it changed, and nothing that was so before."""
        view, comparison = self.view, self.view.comparison
        failing = {id(alert.result) for alert in view.failures}
        chosen = self.results.selection.changed_since is not None
        shown = [r for r in self.attention if id(r) in failing or (chosen and self.is_fresh(r))]
        on_nodes = [a for a in view.alerts(self.results) if a.result is None and view.fails(a)]
        lines = _list(f"{code(alert.name)}: {message(alert.message)}" for alert in on_nodes)
        heading = "New failures" if comparison and not chosen else "Needs attention"
        yield from _section(heading, chain(self.entries(shown), lines))
        if comparison:
            yield from _section("Fixed", _list(map(text, comparison.fixed)))
            yield from _section("No longer checked", _list(map(text, comparison.unchecked)))
            old = (f"{code(a.name)}: {a.kind}, {message(a.message)}" for a in comparison.old)
            yield from _folded(f"{len(comparison.old):,} already in the baseline", _list(old))
        listed = set(map(id, shown))
        rest = [result for result in self.results.statements() if id(result) not in listed]
        rows = self.rows(sorted(rest, key=grouping.urgency))
        if chosen and len(rest) <= MAX_OPEN_ROWS:
            yield from rows
        else:
            yield from _folded(summary.totals(rest, "other statement"), self.reasons() + rows)
        if warnings := len(self.results.warnings):
            yield f"The other reports list {wording.count(warnings, 'warning')} about the input."

    def is_fresh(self, result: Result) -> bool:
        """A definition is in a run on changes only because a statement uses it."""
        return result.verdict is not None and "old" not in self.view.marks(result)

    def reasons(self) -> list[str]:
        rows = [
            [f"{r.statements:,}", message(r.text, cell_code), message(r.remedy, cell_code)]
            for r in obstacles.commonest(self.results.results)
        ]
        return _table(["Statements", "Reason", "What would lift it"], rows)

    def linked(self, label: str, file: str, line: int) -> str:
        address = self.view.link(file, line)
        return f"[{label}]({address})" if address else label

    def verdict(self, result: Result) -> str:
        marks = ", ".join(self.view.marks(result))
        sign = f"{wording.GLYPHS[result.verdict]} {result.verdict}" if result.verdict else ""
        return (sign or "definition") + f" ({marks})" * bool(marks)

    def entries(self, results: Iterable[Result]) -> Iterator[str]:
        for result in results:
            yield from (f"### {self.verdict(result)}: {code(result.name)}", "")
            where = code(wording.position(result.file, result.line))
            standing = wording.status_label(result.status) if result.verdict else ""
            facts = [
                text(result.title),
                text(standing),
                self.linked(where, result.file, result.line),
            ]
            yield from (" · ".join(filter(None, facts)), "")
            if result.verdict != "confirmed":
                yield from fence(wording.lean_text(result), "lean")
            shown = self.view.blocks(result, self.dependencies)
            yield from _list(self.block(block) for block in shown if not block.diff)
            for block in (block for block in shown if block.diff):
                yield from (self.block(block), "")
                yield from fence("\n".join(l for _, l in wording.diff_lines(block.diff)), "diff")

    def block(self, block: Block) -> str:
        names = [code(self.dependencies.name(vertex)) for vertex in block.related]
        values = ", ".join(map(code, block.values))
        parts = [
            message(block.text),
            f"(at {values})" if values and block.text else values,
            wording.some(names, MAX_NAMED),
            block.tag and f"({code(block.tag)})",
        ]
        return f"**{wording.sentence_case(block.label)}:** {' '.join(filter(None, parts))}"

    def on_nodes(self) -> list[str]:
        alerts = (alert for node in self.results.nodes for alert in node_alerts(node))
        return _list(f"{code(a.name)}: {message(a.message)} ({code(a.kind)})" for a in alerts)

    def chapter(self, chapter: grouping.Chapter) -> list[str]:
        statements = [result for result in chapter.open if result.verdict]
        rows = self.rows(statements)
        if len(statements) > MAX_OPEN_ROWS:
            rows = list(_folded(summary.totals(statements), rows))
        rows += _folded(summary.totals(chapter.quiet, "proved statement"), self.rows(chapter.quiet))
        gaps = [
            [
                self.linked(cell_code(node.label), node.file, node.line),
                text(clip(node.title, MAX_CELL)),
                text(clip(wording.node_gap(node), MAX_CELL)),
            ]
            for node in chapter.gaps
        ]
        label = f"{len(gaps):,} of the blueprint's entries not checked"
        rows += _folded(label, _table(["Entry", "Title", "Why"], gaps))
        title = (code if chapter.is_file else text)(clip(chapter.title, MAX_CELL))
        return _section(title or "Statements", rows)

    def rows(self, statements: Iterable[Result]) -> list[str]:
        return _table(["Statement", "Verdict", "Evidence"], list(map(self.row, statements)))

    def row(self, result: Result) -> list[str]:
        name = self.linked(cell_code(result.name), result.file, result.line)
        title = f"<br>{text(clip(result.title, MAX_CELL))}" if result.title else ""
        evidence = message(wording.clip_message(wording.headline(result), MAX_CELL), cell_code)
        if causes := self.dependencies.refuted_below(result):
            names = [cell_code(self.dependencies.name(vertex)) for vertex in causes]
            evidence += f"<br>**At risk:** rests on the refuted {wording.some(names, MAX_NAMED)}"
        return [name + title, self.verdict(result), evidence]
