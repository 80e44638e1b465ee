"""The order in which a run's results are shown, and the groups that they are shown in."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..checks.results import VERDICTS, Result, Results
from ..spec.document import Node
from .dependencies import Dependencies
from .view import View
from .wording import node_gap, qualifier, sentence_case, status_label

_URGENCY = ("refuted", "vacuous", "unreached", "error", "inconclusive", "unsupported", "thin")


def urgency(result: Result) -> int:
    """Lower is more urgent. A search that met no case ranks next to one that has none to meet."""
    standing = qualifier(result) or result.verdict
    return _URGENCY.index(standing) if standing in _URGENCY else len(_URGENCY) + (not standing)


def is_alarming(result: Result) -> bool:
    """Whether no report may leave it out."""
    return result.verdict in VERDICTS[:2] or qualifier(result) == "unreached"


def by_status(results: Results) -> list[tuple[str, list[Result]]]:
    """Each status's heading and statements: ready to prove first, proved last."""
    groups: dict[str, list[Result]] = {}
    for statement in results.statements():
        groups.setdefault(statement.status, []).append(statement)
    order = sorted(groups, key=lambda status: (status != "ready", status == "proved"))
    return [(sentence_case(status_label(s)), sorted(groups[s], key=urgency)) for s in order]


def needing_attention(results: Results, view: View) -> list[Result]:
    """The results with an alert to show: failures, then by verdict, then unproved before proved."""
    failing = {id(alert.result) for alert in view.failures}
    flagged = [
        result
        for result in results.results
        if result.verdict in ("refuted", "vacuous", "error")
        or view.findings(result)
        or id(result) in failing
    ]
    return sorted(flagged, key=lambda r: (id(r) not in failing, urgency(r), not r.unproved))


def gaps(results: Results) -> list[Node]:
    """The blueprint entries that name a missing declaration, then those with no Lean."""
    return sorted(filter(node_gap, results.nodes), key=lambda node: not node.missing)


@dataclass
class Chapter:
    """A chapter of the blueprint, or else a file. All its lists are in source order."""

    title: str
    is_file: bool
    open: list[Result] = field(default_factory=list[Result])
    """What is unproved, or has something to say."""
    quiet: list[Result] = field(default_factory=list[Result])
    """Statements that are proved, and have nothing to say."""
    definitions: list[Result] = field(default_factory=list[Result])
    gaps: list[Node] = field(default_factory=list[Node])

    @property
    def statements(self) -> list[Result]:
        return [result for result in self.open if result.verdict] + self.quiet


def by_chapter(results: Results, view: View, dependencies: Dependencies) -> list[Chapter]:
    """The blueprint's chapters in its order, then the files that hold anything else."""
    chapters = {(n.chapter, False): Chapter(n.chapter, False) for n in results.nodes if n.chapter}

    def chapter(title: str, file: str) -> Chapter:
        return chapters.setdefault((title or file, not title), Chapter(title or file, not title))

    homes = _homes(results.nodes)
    loud = set(map(id, needing_attention(results, view)))
    for result in results.results:
        home = chapter(homes.get(result.key or result.name, ""), result.file)
        if result.unproved or id(result) in loud or dependencies.refuted_below(result):
            home.open.append(result)
        else:
            (home.quiet if result.verdict else home.definitions).append(result)
    for node in filter(node_gap, results.nodes):
        chapter(node.chapter, node.file).gaps.append(node)
    return [c for c in chapters.values() if c.open or c.quiet or c.definitions or c.gaps]


def _homes(nodes: Sequence[Node]) -> dict[str, str]:
    """The chapter of the first entry that names each declaration."""
    return {key: node.chapter for node in reversed(nodes) for key in node.declarations}
