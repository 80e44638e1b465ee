"""Lines for a terminal: colour, wrapping, and the labelled block that describes one result."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence

from ..checks.results import Result, Row
from ..spec.document import Finding
from . import wording
from .escaping import printable, visible, without_log_commands
from .view import View

_STYLES = {
    "bold": "1",
    "dim": "2",
    "added": "32",
    "removed": "31",
    "warning": "33",
    "refuted": "1;31",
    "vacuous": "1;33",
    "error": "1;35",
    "inconclusive": "36",
    "unsupported": "2",
    "confirmed": "32",
}
_MARGIN = " " * 4
_LABEL_WIDTH = 15
"""Fits `counterexample`, the longest label, and puts values under the names of statements."""
_NARROWEST = 30
"""Prose is never wrapped to fewer columns, however narrow the terminal."""


class Screen:
    """Collects a report. Text from the input passes through `paint` or `visible` on its way in."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.lines: list[str] = []

    def text(self) -> str:
        return without_log_commands("\n".join(self.lines).strip("\n") + "\n")

    def paint(self, text: str, style: str = "") -> str:
        text = visible(text).replace("\n", " ")
        if self.view.color and style and text:
            return f"\x1b[{_STYLES[style]}m{text}\x1b[0m"
        return text

    def add(self, line: str) -> None:
        self.lines.append(line.rstrip())

    def gap(self) -> None:
        if self.lines and self.lines[-1]:
            self.lines.append("")

    def heading(self, title: str, note: str = "") -> None:
        self.gap()
        self.add(f"{self.paint(printable(title), 'bold')}  {self.paint(note, 'dim')}")

    def wrap(self, text: str, indent: int) -> list[str]:
        width = max(self.view.width - indent, _NARROWEST)
        return textwrap.wrap(printable(text), width, break_long_words=False, break_on_hyphens=False)

    def paragraph(self, text: str, indent: int = 0, style: str = "") -> None:
        for line in self.wrap(text, indent):
            self.add(" " * indent + self.paint(line, style))

    def code(self, text: str, indent: int) -> None:
        for line in visible(text).strip("\n").split("\n"):
            self.add(" " * indent + line)

    def field(self, label: str, lines: Iterable[str], style: str = "dim") -> None:
        """Lines that are already painted, with a label before the first."""
        for line in lines:
            padding = " " * max(_LABEL_WIDTH - len(label), 1)
            self.add(_MARGIN + self.paint(label, style) + padding + line)
            label = ""

    def prose_field(self, label: str, text: str, style: str = "dim") -> None:
        self.field(label, self.wrap(text, len(_MARGIN) + _LABEL_WIDTH), style)

    def verdict(self, verdict: str) -> str:
        return self.paint(f"{wording.GLYPHS[verdict]} {verdict}".ljust(_LABEL_WIDTH + 1), verdict)

    def outcome(self, result: Result) -> None:
        """Everything that backs a verdict other than `confirmed`."""
        if result.counterexample:
            case = wording.assignments(result.counterexample)
            self.field("counterexample", [self.paint(line, "bold") for line in case])
        if result.sides and result.sides.right is not None:
            self.field("left side", [self.paint(wording.value(result.sides.left))])
            self.field("right side", [self.paint(wording.value(result.sides.right))])
        self.prose_field("why", wording.reason(result))
        if result.suspect:
            self.field("undecided at", map(self.paint, wording.assignments(result.suspect)))
        if result.verdict == "inconclusive" and result.cases:
            self.prose_field("held on", wording.evidence(result))
        self._diagnosis(result)

    def _diagnosis(self, result: Result) -> None:
        for cause in result.causes:
            self.prose_field("cause", cause.message)
            where = wording.position(cause.file, cause.line, cause.column)
            quoted = [self.paint(printable(cause.source)), self.paint(where, "dim")]
            if any(quoted):
                self.field("", ["  ".join(filter(None, quoted))])
        for repair in result.repairs:
            checked = f" (confirmed on {wording.count(repair.cases, 'case')})" * bool(repair.cases)
            self.prose_field("repair", repair.description + checked)
            changes = wording.diff_lines(repair.diff)
            self.field("", [self.paint(line, style) for style, line in changes])

    def findings(self, findings: Sequence[Finding]) -> None:
        for finding in findings:
            label, style = ("note", "dim") if finding.minor else ("finding", "warning")
            self.prose_field(label, f"{finding.message} [{finding.kind}]", style)

    def table(self, rows: Sequence[Row], indent: int) -> None:
        header, body = wording.value_table(rows)
        cells = [[printable(cell) for cell in row] for row in (header, *body)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        for index, row in enumerate(cells):
            line = "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))
            self.add(" " * indent + self.paint(line.rstrip(), "" if index else "dim"))
