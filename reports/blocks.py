"""What a report says about one result, as a list of blocks that every format draws.

A refuted statement gives, for example:

    Block("counterexample", values=("n = 1",), tone="case", in_headline=True)
    Block("cause", "1 / 2 rounds down", values=("n / 2",), place=Place("A.lean", 1, 15))
    Block("puts at risk", related=(4, 7))

The terminal draws each as a labelled line, Markdown as a list item and HTML as a term with its
description. So a new field of `Result` is shown everywhere by one function in `_SOURCES`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..checks.results import Result
from ..spec.document import Finding
from . import wording
from .dependencies import Dependencies


class Place(NamedTuple):
    file: str
    line: int
    column: int = 0


@dataclass(frozen=True)
class Block:
    """One labelled fact. Nothing in it is escaped, and any part but the label may be empty."""

    label: str
    text: str = ""
    """Words of preproof's own, with any Lean between backticks."""
    values: tuple[str, ...] = ()
    """Pieces of Lean."""
    related: tuple[int, ...] = ()
    """Other declarations, as vertices of the run's `Dependencies`."""
    place: Place | None = None
    diff: str = ""
    tag: str = ""
    """The kind of a finding."""
    tone: Literal["", "case", "warning"] = ""
    in_headline: bool = False
    """Whether `wording.headline` says it too, so that a format which shows that leaves it out."""
    minor: bool = False
    """Shown on the HTML page, and elsewhere with `--verbose`."""


def blocks(result: Result, dependencies: Dependencies | None = None) -> list[Block]:
    """Without `dependencies`, only what the result says by itself."""
    found = [block for source in _SOURCES for block in source(result)]
    return found + list(_risks(result, dependencies) if dependencies else ())


def plain_lines(shown: Iterable[Block], dependencies: Dependencies | None = None) -> list[str]:
    """For the formats that hold only plain text, and that open with the headline."""
    lines: list[str] = []
    for block in shown:
        if not block.in_headline:
            names = dependencies.listed(block.related) if dependencies else ""
            parts = [block.text, ", ".join(block.values), names, block.tag and f"[{block.tag}]"]
            label = wording.sentence_case(block.label)
            lines.append(f"{label}: {'  '.join(filter(None, parts))}\n{block.diff}".rstrip())
    return lines


def _counterexample(result: Result) -> Iterator[Block]:
    if result.counterexample:
        case = tuple(wording.assignments(result.counterexample))
        yield Block("counterexample", values=case, tone="case", in_headline=True)
    if (sides := result.sides) and sides.right is not None:
        for label, side in (("left side", sides.left), ("right side", sides.right)):
            yield Block(label, values=(wording.value(side),), in_headline=wording.by_sides(result))


def _reason(result: Result) -> Iterator[Block]:
    if result.reason and result.verdict != "confirmed" and not wording.by_sides(result):
        yield Block("why", wording.reason(result), in_headline=result.verdict is not None)
    if result.suspect:
        yield Block("undecided at", values=tuple(wording.assignments(result.suspect)))


def _evidence(result: Result) -> Iterator[Block]:
    if result.verdict == "confirmed":
        yield Block("evidence", wording.evidence(result), in_headline=True)
    elif result.verdict == "vacuous" and result.evidence:
        yield Block("evidence", wording.covered(result))
    elif result.verdict == "inconclusive" and result.cases:
        yield Block("held on", wording.evidence(result))
    for name, models in result.models.items():
        yield Block("models", f"{name} = {'; '.join(models)}", minor=True)
    if result.rests_on:
        yield Block("rests on", wording.trusted(result.rests_on))
    if result.stopped and result.verdict in ("confirmed", "inconclusive"):
        yield Block("stopped", wording.stop_reason(result), minor=True)
    if result.engine:
        yield Block("engine", wording.engine_evidence(result.engine), minor=True)


def _trend(result: Result) -> Iterator[Block]:
    for point in result.trend[::2] if len(result.trend) > 6 else result.trend:
        right = "" if point.right is None else f" against {point.right:.6g}"
        ratio = "" if point.ratio is None else f", ratio {point.ratio:.4g}"
        yield Block("trend", f"at {point.place:,.7g}: {point.left:.6g}{right}{ratio}")


def _diagnosis(result: Result) -> Iterator[Block]:
    for cause in result.causes:
        place = Place(cause.file, cause.line, cause.column) if cause.file or cause.line else None
        yield Block("cause", cause.message, (cause.source,) if cause.source else (), place=place)
    for repair in result.repairs:
        checked = f" (confirmed on {wording.count(repair.cases, 'case')})" * bool(repair.cases)
        yield Block("repair", repair.description + checked, diff=repair.diff)


def _findings(result: Result) -> Iterator[Block]:
    unsaid = (finding for finding in result.findings if finding.message != result.reason)
    return (finding_block(finding, result.file) for finding in unsaid)


def finding_block(finding: Finding, file: str = "") -> Block:
    place = Place(file, finding.line, finding.column) if file and finding.line else None
    if finding.minor:
        return Block("note", finding.message, place=place, tag=finding.kind, minor=True)
    return Block("finding", finding.message, place=place, tag=finding.kind, tone="warning")


_SOURCES: tuple[Callable[[Result], Iterator[Block]], ...] = (
    _counterexample,
    _reason,
    _evidence,
    _trend,
    _diagnosis,
    _findings,
)


def _risks(result: Result, dependencies: Dependencies) -> Iterator[Block]:
    if causes := dependencies.refuted_below(result):
        yield Block("at risk", "rests on the refuted", related=tuple(causes), tone="warning")
    if users := dependencies.at_risk(result):
        yield Block("puts at risk", related=tuple(users))
