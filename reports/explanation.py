"""The page that `preproof explain` prints: one declaration, from its text to its verdict."""

from __future__ import annotations

from collections.abc import Sequence

from ..checks.results import Result
from . import wording
from .blocks import blocks, finding_block
from .terminal import Screen
from .view import View


def render_explanation(
    result: Result,
    *,
    variables: Sequence[str] = (),
    hypotheses: Sequence[str] = (),
    conclusion: str = "",
    predicate: str = "",
    definitions: Sequence[Result] = (),
    color: bool = False,
    width: int = 100,
) -> str:
    """How `result` was read and checked. `definitions` are those it rests on, with their values."""
    screen = Screen(View(verbose=True, color=color, width=width))
    standing = wording.status_label(result.status) if result.verdict else "definition"
    where = wording.position(result.file, result.line)
    screen.heading(result.name, " · ".join(filter(None, [standing, where])))
    screen.paragraph(result.title)
    if result.text:
        screen.gap()
        screen.code(wording.lean_text(result), 4)
    if conclusion:
        screen.heading("Read as")
        screen.field("variables", map(screen.paint, variables or ["none"]))
        screen.field("hypotheses", map(screen.paint, hypotheses or ["none"]))
        screen.prose_field("conclusion", conclusion)
    if predicate:
        screen.heading("Python predicate")
        screen.code(predicate, 4)
    _verdict(screen, result)
    if result.table:
        screen.heading("Values by size" if result.verdict else "First values")
        screen.table(wording.rows_by_size(result), 4)
    _definitions(screen, definitions)
    screen.heading("Findings", "" if result.findings else "none")
    screen.blocks(map(finding_block, result.findings))
    return screen.text()


def _verdict(screen: Screen, result: Result) -> None:
    if result.verdict is None:
        screen.prose_field("why", result.reason)
        return
    screen.heading("Verdict")
    confirmed = result.verdict == "confirmed"
    evidence = wording.evidence(result) if confirmed else ""
    screen.add(f"  {screen.verdict(result.verdict)} {screen.paint(evidence)}")
    screen.blocks(b for b in blocks(result) if not (b.tag or (confirmed and b.in_headline)))


def _definitions(screen: Screen, definitions: Sequence[Result]) -> None:
    if definitions:
        screen.heading("Definitions it rests on")
    for definition in definitions:
        where = screen.paint(wording.position(definition.file, definition.line), "dim")
        screen.add(f"  {screen.paint(definition.name, 'bold')}  {where}")
        if definition.table:
            screen.table(definition.table, 4)
        screen.blocks(map(finding_block, definition.findings))
        if definition.table or definition.findings:
            screen.gap()
