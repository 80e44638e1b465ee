"""Lines for a terminal: colour, wrapping, and the labelled block that describes one result."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence

from ..checks.results import Row
from . import wording
from .blocks import Block
from .dependencies import Dependencies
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

    def blocks(self, shown: Iterable[Block], dependencies: Dependencies | None = None) -> None:
        for block in shown:
            names = dependencies.listed(block.related) if dependencies else ""
            words = " ".join(filter(None, [block.text, names, block.tag and f"[{block.tag}]"]))
            lines = self.wrap(words, len(_MARGIN) + _LABEL_WIDTH)
            style = "bold" if block.tone == "case" else ""
            values = [self.paint(printable(value), style) for value in block.values]
            if block.place:
                values = ["  ".join([*values, self.paint(wording.position(*block.place), "dim")])]
            changes = [self.paint(line, mark) for mark, line in wording.diff_lines(block.diff)]
            style = "warning" if block.tone == "warning" else "dim"
            self.field(block.label, [*lines, *values, *changes], style)

    def table(self, rows: Sequence[Row], indent: int) -> None:
        header, body = wording.value_table(rows)
        cells = [[printable(cell) for cell in row] for row in (header, *body)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        for index, row in enumerate(cells):
            line = "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))
            self.add(" " * indent + self.paint(line.rstrip(), "" if index else "dim"))
