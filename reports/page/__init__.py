"""The HTML report: one file, with no script needed for its content and no request to a network."""

from __future__ import annotations

from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ...checks.results import Result, Results
from ...spec.document import Node
from .. import grouping, obstacles, summary, wording
from ..alerts import VERDICT_KINDS
from ..blocks import Block, Place, blocks
from ..dependencies import Dependencies
from ..escaping import clip, visible
from ..view import View
from . import plot
from .graph import draw, is_listed
from .highlighting import highlight
from .prose import inline_html, message_html, prose_html

MAX_ATTENTION, MAX_ALIKE = 25, 5
"""Entries in the opening list, and of one kind short of `vacuous`. The filters lead to the rest."""
MAX_LINKS = 40
"""Links in one entry's list of what it uses, or puts at risk."""

_FOLDER = Path(__file__).parent
_SCRIPTS = ("filters.js", "drawing.js", "navigation.js")


def render(results: Results, view: View) -> str:
    environment: Any = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        prose=prose_html, inline=inline_html, message=message_html, clip=wording.clip_message
    )
    page = _Page(results, view)
    environment.globals.update(summary=summary, wording=wording, view=view, page=page, plot=plot)
    style = (_FOLDER / "page.css").read_text("utf-8")
    script = "\n".join((_FOLDER / name).read_text("utf-8") for name in _SCRIPTS)
    html = environment.get_template("page.html.j2").render(
        results=results,
        reasons=obstacles.commonest(results.results),
        meanings=VERDICT_KINDS | {"confirmed": "True on every case tried: evidence, not proof."},
        style=Markup(style),
        script=Markup(script),
        policy=f"default-src 'none'; img-src data:; style-src {_hash(style)}; "
        f"script-src {_hash(script)}; base-uri 'none'; form-action 'none'",
    )
    return visible(html) + "\n"


def _hash(text: str) -> str:
    """The browser runs only this script, and so would ignore one that the input smuggled in."""
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


class _Page:
    """What the template asks about one run."""

    max_links = MAX_LINKS

    def __init__(self, results: Results, view: View) -> None:
        self._view = view
        self.dependencies = Dependencies(results)
        self.attention = grouping.needing_attention(results, view)
        self.chapters = grouping.by_chapter(results, view, self.dependencies)
        self.statuses = grouping.by_status(results)
        self.safe = sum(map(self.dependencies.is_safe, results.results))
        self.graph = draw(self.dependencies)
        self._drawn = {box.vertex for box in self.graph.boxes}
        self.anchors = _anchors(self.dependencies)
        self.foremost = _foremost(self.attention, view)
        self._opened = {id(r) for r in self.foremost if r.verdict == "refuted"}
        self._nodes = {
            id(item): vertex
            for vertex, item in enumerate(self.dependencies.items)
            if isinstance(item, Node)
        }

    def anchor(self, result: Result) -> str:
        return self.anchors[self.dependencies.vertex(result)]

    def node_anchor(self, node: Node) -> str:
        """Nothing for an entry that has declarations, since those stand for it."""
        return self.anchors[self._nodes[id(node)]] if id(node) in self._nodes else ""

    def is_open(self, result: Result) -> bool:
        return id(result) in self._opened

    def is_drawn(self, result: Result) -> bool:
        return self.dependencies.vertex(result) in self._drawn

    def tags(self, result: Result) -> str:
        """The words under which the filters find it."""
        holds = {
            "unproved": result.unproved,
            "safe": self.dependencies.is_safe(result),
            "risk": self.dependencies.refuted_below(result),
            "finding": self._view.findings(result),
        }
        return " ".join([*(tag for tag in holds if holds[tag]), *self._view.marks(result)])

    def blocks(self, result: Result) -> list[Block]:
        """All that any format shows, then what only the page has room for."""
        shown = blocks(result, self.dependencies)
        if result.verdict and not (result.table or result.trend):
            shown.append(Block("values", f"no table, since {wording.why_no_table(result)}"))
        if used := self._uses(result):
            shown.append(Block("uses", related=tuple(used)))
        if result.file:
            shown.append(Block("source", place=Place(result.file, result.line)))
        return shown

    def links(self, vertices: Sequence[int]) -> list[tuple[str, str]]:
        """Anchors and names. An entry that the page does not list has no anchor."""
        items, name = self.dependencies.items, self.dependencies.name
        return [(self.anchors[v] * is_listed(items[v]), name(v)) for v in vertices[:MAX_LINKS]]

    def _uses(self, result: Result) -> list[int]:
        """What it names or is said to need, then the definitions behind those, nearest first."""
        graph = self.dependencies
        found = dict.fromkeys(graph.needs[graph.vertex(result)])
        queue = list(found)
        for vertex in queue:
            item = graph.items[vertex]
            if len(found) <= MAX_LINKS and isinstance(item, Result) and item.verdict is None:
                fresh = [other for other in graph.needs[vertex] if other not in found]
                found.update(dict.fromkeys(fresh))
                queue += fresh
        return queue

    def lean(self, result: Result) -> Markup:
        used = [self.dependencies.by_key.get(key) for key in result.uses]
        targets = {self.dependencies.name(v): self.anchors[v] for v in used if v is not None}
        return highlight(wording.lean_text(result), targets)


def _foremost(attention: Sequence[Result], view: View) -> list[Result]:
    """Fifty findings of one kind should not push the only one of another off the list."""
    seen: Counter[str | None] = Counter()
    kept: list[Result] = []
    for result in attention:
        findings = view.findings(result)
        kind = wording.qualifier(result) or (findings[0].kind if findings else result.verdict)
        seen[kind] += 1
        if result.verdict in ("refuted", "vacuous") or seen[kind] <= MAX_ALIKE:
            kept.append(result)
    return kept[:MAX_ATTENTION]


def _anchors(dependencies: Dependencies) -> list[str]:
    """An id per vertex, made from its name so that a link outlives the next run."""
    anchors, seen = list[str](), dict[str, int]()
    for vertex in range(len(dependencies.items)):
        name = clip(dependencies.name(vertex), 200)
        stem = "d-" + "".join(c if c.isalnum() or c in "._" else "-" for c in name)
        seen[stem] = seen.get(stem, 0) + 1
        anchors.append(stem if seen[stem] == 1 else f"{stem}~{seen[stem]}")
    return anchors
