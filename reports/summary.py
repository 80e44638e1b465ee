"""A run's totals, in the sentences with which every report opens."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from ..checks.results import VERDICTS, Result, Results
from ..spec.document import Node
from ..spec.kinds import DEFINITION_KINDS
from .view import View
from .wording import count, qualifier

DECIDED = ("confirmed", "refuted", "vacuous")
QUALIFIERS = {"confirmed": "thin", "inconclusive": "unreached"}
"""The part of a verdict's count that is also given apart."""

_Paint = Callable[[str, str], str]
_LACKS = {
    "unstated": "with no Lean",
    "missing": "not found in the Lean sources",
    "mathlib": "in Mathlib",
    "external": "in another package",
    "definition": "with only definitions",
}


def tally(statements: Iterable[Result]) -> dict[str, int]:
    """How many statements got each verdict that occurs, most urgent first."""
    counts = Counter(statement.verdict for statement in statements)
    return {verdict: counts[verdict] for verdict in VERDICTS if counts[verdict]}


def qualified(statements: Iterable[Result]) -> Counter[str]:
    """How many are `thin`, and how many `unreached`."""
    return Counter(map(qualifier, statements))


def ready(results: Results) -> list[Result]:
    return [statement for statement in results.statements() if statement.status == "ready"]


def unproved(results: Results) -> list[Result]:
    return [result for result in results.results if result.unproved]


def undecided(statements: Iterable[Result]) -> int:
    return sum(statement.verdict not in DECIDED for statement in statements)


def _unpainted(text: str, verdict: str) -> str:
    return text


def verdict_counts(statements: Sequence[Result], paint: _Paint = _unpainted) -> str:
    """`1 refuted, 20 confirmed (2 thin)`."""
    return counts_in_words(tally(statements), qualified(statements), paint)


def counts_in_words(
    verdicts: Mapping[str, int], apart: Counter[str], paint: _Paint = _unpainted
) -> str:
    parts: list[str] = []
    for verdict in filter(verdicts.__contains__, VERDICTS):
        number = verdicts[verdict]
        text = count(number, verdict) if verdict == "error" else f"{number:,} {verdict}"
        if (word := QUALIFIERS.get(verdict)) and apart[word]:
            text += f" ({apart[word]:,} {word})"
        parts.append(paint(text, verdict))
    return ", ".join(parts)


def totals(statements: Sequence[Result], noun: str = "statement") -> str:
    """`21 statements: 1 refuted, 20 confirmed`."""
    parts = verdict_counts(statements)
    return count(len(statements), noun) + (f": {parts}" if parts else "")


def unproved_line(results: Results, after_totals: bool) -> str:
    waiting, statements = unproved(results), results.statements()
    if not waiting:
        return "Every statement that was read is proved in Lean." if statements else ""
    if after_totals and len(waiting) == len(statements) > 1:
        return "All of them are unproved in Lean."
    verb = "is" if len(waiting) == 1 else "are"
    return f"{count(len(waiting), 'statement')} {verb} unproved in Lean: {verdict_counts(waiting)}."


def ready_line(results: Results) -> str:
    """Nothing where every ready statement was decided."""
    statements = ready(results)
    left = undecided(statements)
    return f"{left:,} of {count(len(statements), 'ready statement')} not decided." if left else ""


def lacks(results: Results) -> Counter[str]:
    """The blueprint's entries with no statement to check, counted by the keys of `_LACKS`."""
    kinds = {result.key or result.name: result.kind for result in results.results}
    whole = not results.selection.left_out and len(results.selection.shards) == results.selection.of

    def lack(node: Node) -> str:
        if not node.declarations:
            elsewhere = node.status if node.status in ("mathlib", "external") else "unstated"
            return "missing" if node.missing else elsewhere
        known = {kinds.get(key) for key in node.declarations}
        defines = node.kind in DEFINITION_KINDS or known == {"definition"} or whole
        return "definition" if defines and "theorem" not in known else ""

    return Counter(filter(None, map(lack, results.nodes)))


def blueprint_line(results: Results) -> str:
    if not results.nodes:
        return ""
    found, entries = lacks(results), f"the blueprint's {len(results.nodes):,} entries"
    if not found:
        return "Every entry of the blueprint has a statement to check."
    parts = ", ".join(f"{found[key]:,} {words}" for key, words in _LACKS.items() if found[key])
    if len(found) == 1 and found.total() > 1:
        parts = f"all {_LACKS[next(iter(found))]}"
    verb = "has" if found.total() == 1 else "have"
    return f"{found.total():,} of {entries} {verb} no statement to check: {parts}."


def selection_lines(results: Results) -> list[str]:
    """What the run was told to leave out."""
    chosen = results.selection
    lines: list[str] = []
    if chosen.left_out:
        by = [f"only {' '.join(chosen.only)}"] * bool(chosen.only)
        by += [f"status {chosen.status}"] * (chosen.status != "all")
        by += [f"changed-since {chosen.changed_since}"] * bool(chosen.changed_since)
        why = f", by {' and '.join(f'`{each}`' for each in by)}" if by else ""
        verb = "was" if chosen.left_out == 1 else "were"
        lines.append(f"{count(chosen.left_out, 'other statement')} {verb} left out{why}.")
    if len(chosen.shards) < chosen.of:
        held = ", ".join(map(str, chosen.shards))
        lines.append(f"This is only shard{'s' * (len(chosen.shards) > 1)} {held} of {chosen.of}.")
    return lines


def head(results: Results, view: View, after_totals: bool = False) -> list[str]:
    """The sentences about the whole run. Lean and flags stand between backticks."""
    about_a_change = results.selection.changed_since is not None
    lines = [
        unproved_line(results, after_totals),
        view.comparison.line() if view.comparison else "",
        ready_line(results),
        "" if about_a_change else blueprint_line(results),
        *selection_lines(results),
        *engine_lines(results),
    ]
    return list(filter(None, lines))


def one_line(results: Results, view: View) -> str:
    return " ".join([f"{totals(results.statements())}.", *head(results, view, after_totals=True)])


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
