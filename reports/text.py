"""The terminal report: an overview, what is ready to prove first, and the totals last."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from ..checks.results import Result, Results
from . import grouping, obstacles, summary, wording
from .blocks import finding_block
from .dependencies import Dependencies
from .escaping import printable
from .terminal import Screen
from .view import View

MAX_LISTED = 30
"""Entries in one list before the rest are only counted: about a screen. `--verbose` lifts it."""
MAX_SAMPLE = 8
"""Entries that stand for a list that is too long."""
_NAME_COLUMN = 19


def render(results: Results, view: View) -> str:
    return _Report(results, view).write()


class _Report:
    def __init__(self, results: Results, view: View) -> None:
        self.results = results
        self.view = view
        self.screen = Screen(view)
        self.dependencies = Dependencies(results)
        self.failing = {id(alert.result) for alert in view.failures}
        self.shortened = False

    def write(self) -> str:
        self.screen.heading(self.results.title)
        self.overview()
        groups = grouping.by_status(self.results)
        for heading, statements in groups:
            self.screen.heading(heading, summary.totals(statements) if len(groups) > 1 else "")
            for _, group in groupby(statements, grouping.urgency):
                self.verdict_group(list(group))
        self.definitions()
        self.blueprint_gaps()
        self.warnings()
        self.closing()
        return self.screen.text()

    def overview(self) -> None:
        screen = self.screen
        for line in summary.head(self.results, self.view):
            screen.paragraph(line)
        statements = self.results.statements()
        if len(statements) > MAX_SAMPLE and (reasons := obstacles.commonest(statements)):
            screen.heading("Why statements are unsupported")
            for reason in reasons:
                screen.prose_field(f"{reason.statements:>11,} ×", reason.text)
                screen.paragraph(reason.remedy, _NAME_COLUMN, "dim")
        if len(statements) > MAX_LISTED:
            self.chapters()

    def chapters(self) -> None:
        """Where the unproved statements are, in a run too long to be listed."""
        found = grouping.by_chapter(self.results, self.view, self.dependencies)
        waiting = [(c.title, rest) for c in found if (rest := [r for r in c.open if r.unproved])]
        if len(found) > 1 and waiting:
            self.screen.heading("Unproved, by chapter or file")
            limit = self.limit(len(waiting))
            for title, statements in waiting[:limit]:
                counts = summary.verdict_counts(statements, self.screen.paint)
                self.screen.add(f"  {printable(title)}  {counts}")
            if limit < len(waiting):
                self.more(f"and {len(waiting) - limit:,} more")

    def name(self, result: Result) -> str:
        marks = ", ".join(self.view.marks(result))
        return printable(result.name) + f" ({marks})" * bool(marks)

    def limit(self, length: int, longest: int = MAX_LISTED) -> int:
        """How many entries of a list to show."""
        return length if self.view.verbose or length <= longest else MAX_SAMPLE

    def more(self, text: str) -> None:
        self.shortened = True
        self.screen.add(self.screen.paint(f"  … {text}", "dim"))

    def verdict_group(self, statements: Sequence[Result]) -> None:
        shown = self.selection(statements)
        if statements[0].verdict == "confirmed":
            self.confirmed(shown)
        else:
            for statement in shown:
                self.unconfirmed(statement)
        if len(shown) < len(statements):
            listed = set(map(id, shown))
            self.remainder([s for s in statements if id(s) not in listed], bool(shown))

    def selection(self, statements: Sequence[Result]) -> Sequence[Result]:
        """What is alarming or fails the run is always shown; other long lists are cut."""
        verdict, limit = statements[0].verdict, self.limit(len(statements))
        if limit == len(statements) or grouping.is_alarming(statements[0]):
            return statements
        notable = [
            each
            for each in statements
            if verdict == "error"
            or self.view.findings(each)
            or self.dependencies.refuted_below(each)
        ]
        kept = self.failing | set(map(id, notable[: self.limit(len(notable))]))
        return [statement for statement in statements if id(statement) in kept]

    def remainder(self, statements: Sequence[Result], after_others: bool) -> None:
        """Counts the statements that are left out."""
        self.shortened = True
        screen, verdict = self.screen, statements[0].verdict or ""
        line = wording.count(len(statements), "more statement" if after_others else "statement")
        if verdict == "confirmed":
            exhaustive = sum(statement.exhaustive for statement in statements)
            cases = wording.count(sum(statement.cases for statement in statements), "case")
            line += f", {exhaustive:,} of them exhaustively · {cases}"
        marked = " (thin)" * statements[0].thin
        screen.add(f"  {screen.verdict(verdict)} {line}{marked}")

    def confirmed(self, statements: Sequence[Result]) -> None:
        """A line each, in columns. Long names first shorten the evidence, then push it down."""
        screen, room = self.screen, self.view.width - _NAME_COLUMN - 2
        names = [self.name(statement) for statement in statements]
        evidence = [screen.paint(wording.evidence(statement)) for statement in statements]
        longest = max(map(len, names), default=0)
        if longest + max(map(len, evidence), default=0) > room:
            evidence = [screen.paint(wording.evidence(each, brief=True)) for each in statements]
        fitting = (len(n) for n, text in zip(names, evidence, strict=True) if len(n + text) <= room)
        column = max(fitting, default=0)
        for statement, name, text in zip(statements, names, evidence, strict=True):
            opening = f"  {screen.verdict('confirmed')} "
            if len(name + text) <= room:
                screen.add(f"{opening}{name.ljust(min(column, room - len(text)))}  {text}")
            else:
                screen.add(opening + name)
                screen.add(" " * (_NAME_COLUMN + 2 + max(min(column, room - len(text)), 0)) + text)
            shown = self.view.blocks(statement, self.dependencies)
            screen.blocks((block for block in shown if not block.in_headline), self.dependencies)

    def unconfirmed(self, result: Result) -> None:
        screen = self.screen
        name = screen.paint(self.name(result), "bold")
        where = screen.paint(wording.position(result.file, result.line), "dim")
        screen.add(f"  {screen.verdict(result.verdict or '')} {name}  {where}")
        screen.prose_field("title", result.title)
        screen.blocks(self.view.blocks(result, self.dependencies), self.dependencies)
        if grouping.is_alarming(result):
            screen.gap()

    def definitions(self) -> None:
        flagged = [r for r in self.results.results if r.verdict is None and self.view.findings(r)]
        kept = self.failing | set(map(id, flagged[: self.limit(len(flagged))]))
        shown = [definition for definition in flagged if id(definition) in kept]
        if flagged:
            self.screen.heading("Definitions with findings")
        for definition in shown:
            where = self.screen.paint(wording.position(definition.file, definition.line), "dim")
            self.screen.add(f"  {self.screen.paint(self.name(definition), 'bold')}  {where}")
            self.screen.blocks(map(finding_block, self.view.findings(definition)))
        if len(shown) < len(flagged):
            self.more(f"and {len(flagged) - len(shown):,} more")

    def blueprint_gaps(self) -> None:
        if flagged := [node for node in self.results.nodes if node.findings]:
            self.screen.heading("Blueprint entries with findings")
            for node in flagged:
                where = self.screen.paint(wording.position(node.file, node.line), "dim")
                self.screen.add(f"  {self.screen.paint(printable(node.label), 'bold')}  {where}")
                self.screen.blocks(map(finding_block, node.findings))
        gaps = grouping.gaps(self.results)
        if self.results.selection.changed_since is not None and not self.view.verbose:
            failing = {alert.name for alert in self.view.failures if alert.result is None}
            gaps = [node for node in gaps if node.label in failing]
        if gaps:
            note = f"{len(gaps):,} of {len(self.results.nodes):,}"
            self.screen.heading("Blueprint entries not checked", note)
        for missing, group in groupby(gaps, lambda node: bool(node.missing)):
            nodes = list(group)
            limit = self.limit(len(nodes), MAX_SAMPLE)
            for node in nodes[:limit]:
                gap = self.screen.paint(wording.node_gap(node), "warning" if missing else "")
                where = self.screen.paint(wording.position(node.file, node.line), "dim")
                self.screen.add(f"  {printable(node.label)} {gap}  {where}")
            if limit < len(nodes):
                lack = "a missing declaration" if missing else "no Lean statement"
                self.more(f"and {len(nodes) - limit:,} more with {lack}")

    def warnings(self) -> None:
        warnings = self.results.warnings
        limit = self.limit(len(warnings), MAX_SAMPLE)
        if warnings:
            self.screen.heading("Warnings about the input")
        for warning in warnings[:limit]:
            for index, line in enumerate(self.screen.wrap(warning, 4)):
                self.screen.add(("    " if index else "  ") + line)
        if limit < len(warnings):
            self.more(f"and {len(warnings) - limit:,} more")

    def closing(self) -> None:
        screen, statements = self.screen, self.results.statements()
        counts = summary.tally(statements)
        parts = summary.verdict_counts(statements, screen.paint)
        total = screen.paint(wording.count(len(statements), "statement"), "bold")
        screen.gap()
        screen.add(f"{total}: {parts}." if parts else f"{total}.")
        for caution in summary.cautions(self.results):
            screen.paragraph(f"Warning: {caution}", style="warning")
        screen.paragraph(" ".join(self.hints("confirmed" in counts)), style="dim")

    def hints(self, confirmed: bool) -> list[str]:
        hints = ["Confirmed means true on every case tried: evidence, not proof."] * confirmed
        minor = sum(f.minor for result in self.results.results for f in result.findings)
        hidden = ["the full lists"] * self.shortened
        if minor and not self.view.verbose:
            hidden.append(wording.count(minor, "minor finding"))
        return hints + [f"--verbose shows {' and '.join(hidden)}."] * bool(hidden)
