"""A run's totals, and the order in which its statements are shown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from ..checks.results import VERDICTS, Result, Results
from ..spec.document import Node
from .view import View
from .wording import count, node_gap, status_label

DECIDED = ("confirmed", "refuted", "vacuous")


def tally(statements: Iterable[Result]) -> dict[str, int]:
    """How many statements got each verdict that occurs, most urgent first."""
    counts = Counter(statement.verdict for statement in statements)
    return {verdict: counts[verdict] for verdict in VERDICTS if counts[verdict]}


def ready(results: Results) -> list[Result]:
    return [statement for statement in results.statements() if statement.status == "ready"]


def undecided(statements: Iterable[Result]) -> int:
    return sum(statement.verdict not in DECIDED for statement in statements)


def by_urgency(statements: Sequence[Result]) -> list[Result]:
    """Most urgent verdict first, and in source order within a verdict."""
    return [s for verdict in VERDICTS for s in statements if s.verdict == verdict]


def by_status(results: Results) -> list[tuple[str, list[Result]]]:
    """Each status's heading and statements: ready to prove first, proved last."""
    groups: dict[str, list[Result]] = {}
    for statement in results.statements():
        groups.setdefault(statement.status, []).append(statement)
    order = sorted(groups, key=lambda status: (status != "ready", status == "proved"))
    return [(_sentence_case(status_label(s)), by_urgency(groups[s])) for s in order]


def _sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def needing_attention(results: Results, view: View) -> list[Result]:
    """The results with an alert to show: failures, then by verdict, then ready before proved."""
    failing = {id(alert.result) for alert in view.failures}
    rank: dict[str | None, int] = {verdict: index for index, verdict in enumerate(VERDICTS)}
    flagged = [
        result
        for result in results.results
        if result.verdict in ("refuted", "vacuous", "error")
        or view.findings(result)
        or id(result) in failing
    ]
    return sorted(
        flagged,
        key=lambda r: (id(r) not in failing, rank.get(r.verdict, len(rank)), r.status != "ready"),
    )


def gaps(results: Results) -> list[Node]:
    """The blueprint entries that name a missing declaration, then those with no Lean."""
    return sorted(filter(node_gap, results.nodes), key=lambda node: not node.missing)


def verdict_count(verdict: str, number: int) -> str:
    return count(number, verdict) if verdict == "error" else f"{number:,} {verdict}"


def totals(statements: Sequence[Result]) -> str:
    """`21 statements: 1 refuted, 20 confirmed`."""
    parts = ", ".join(verdict_count(*entry) for entry in tally(statements).items())
    return count(len(statements), "statement") + (f": {parts}" if parts else "")


def ready_line(results: Results) -> str:
    statements = ready(results)
    return f"{undecided(statements):,} of {count(len(statements), 'ready statement')} not decided"


def cautions(results: Results) -> list[str]:
    """What limits the run as a whole. Every summary shows these."""
    lines = ["The run was interrupted, so these results are partial."] * results.interrupted
    statements, waiting = results.statements(), ready(results)
    if not statements:
        lines.append("No statement was checked.")
    elif undecided(statements) == len(statements):
        lines.append("No statement was decided: this run is no evidence for or against any.")
    elif waiting and undecided(waiting) == len(waiting):
        lines.append("No ready statement was decided.")
    return lines


def one_line(results: Results) -> str:
    return f"{totals(results.statements())}. {ready_line(results)}."


def engine_lines(results: Results) -> list[str]:
    """For each engine, how many statements it ran, and whether it ever disagreed."""
    runs = Counter(s.engine.name for s in results.statements() if s.engine and s.engine.cases)
    lines = [
        f"{count(number, 'statement')} also ran against the {name} engine."
        for name, number in runs.items()
    ]
    differing = sum(any(f.kind == "engine-mismatch" for f in r.findings) for r in results.results)
    if differing:
        lines.append(f"Lean and the engine disagree on {count(differing, 'declaration')}.")
    return lines
