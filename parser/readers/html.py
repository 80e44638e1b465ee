"""An autoform page as HTML. Its markup gives back the full names that the code on it has lost."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from html.parser import HTMLParser

from ...spec.errors import InputError
from ..project import Source
from .autoform_status import STATUS_KEYS, status_key
from .files import tidy
from .model import Blueprint, Entry, make_labels_unique

MAX_DEPTH = 200
"""Elements nested deeper count as siblings. A real page goes about 20 deep."""

_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "wbr"}
_BREAKS = {"p": "\n\n", "div": "\n\n", "ul": "\n\n", "ol": "\n\n", "li": "\n- ", "br": "\n"}
_MARKS = {"em": "*", "strong": "**", "code": "`"}
_NAME = re.compile(r"[^\s,:;()\[\]{}`\"]+")
_DECLARED = re.compile(
    r"^(?:@\[[^\]\n]*\] *)?(?:[a-z]+ +){0,4}?"
    r"(theorem|lemma|def|abbrev|structure|class|inductive|instance|axiom|opaque|[a-z]+_wanted)"
    r"\s+([^\s:({\[⦃]+)",
    re.MULTILINE,
)


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    line: int = 1
    children: list[_Element | str] = field(default_factory=list)

    def classes(self) -> list[str]:
        return self.attributes.get("class", "").split()

    def find(self, *names: str, outside: str = "") -> Iterator[_Element]:
        """The outermost elements below with one of these tags or classes."""
        for child in self.children:
            if isinstance(child, _Element) and outside not in (classes := child.classes()):
                if child.tag in names or any(name in classes for name in names):
                    yield child
                else:
                    yield from child.find(*names, outside=outside)

    def text(self) -> str:
        return "".join(c if isinstance(c, str) else c.text() for c in self.children)

    def words(self, name: str) -> str:
        """The text of the first element below with this tag or class, on one line."""
        return next((" ".join(element.text().split()) for element in self.find(name)), "")


class _Tree(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [_Element("")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = _Element(tag, {name: value or "" for name, value in attrs}, self.getpos()[0])
        self.open[-1].children.append(element)
        if tag not in _VOID and len(self.open) < MAX_DEPTH:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self.open) - 1, 0, -1):
            if self.open[depth].tag == tag:
                del self.open[depth:]
                return

    def handle_data(self, data: str) -> None:
        if self.open[-1].tag not in ("script", "style"):
            self.open[-1].children.append(tidy(data))


def is_html(text: str) -> bool:
    return text.lstrip().startswith("<") and "bp-thmwrapper" in text


def read_html(text: str, name: str) -> Blueprint:
    tree = _Tree()
    try:
        tree.feed(text[: text.rfind(">") + 1])  # an unfinished last tag costs quadratic time
        tree.close()
    except (AssertionError, ValueError):
        raise InputError(f"{name}:{tree.getpos()[0]}: not readable as HTML") from None
    return _Page(tree.open[0], name).read()


class _Page:
    def __init__(self, root: _Element, name: str) -> None:
        self.root, self.name = root, name
        self.code: list[str] = []
        self.declared: set[str] = set()
        self.referenced: dict[str, set[str]] = {}
        for element in root.find("bp-lean-ref"):
            full = element.attributes.get("data-lean-name", "")
            self.referenced.setdefault(full.rpartition(".")[2], set()).add(full)

    def read(self) -> Blueprint:
        wrappers = list(self.root.find("bp-thmwrapper"))
        entries = [self.entry(wrapper) for wrapper in wrappers]
        make_labels_unique(entries)
        labels = {
            element.attributes["id"]: entry.label
            for wrapper, entry in zip(wrappers, entries, strict=True)
            for element in (wrapper, *wrapper.find("bp-thmheading"))
            if "id" in element.attributes
        }
        for wrapper, entry in zip(wrappers, entries, strict=True):
            entry.statement_uses = _uses(wrapper, "Statement uses", labels)
            entry.proof_uses = _uses(wrapper, "Proof uses", labels)
        borrowed = self.previews()
        source = Source(self.name, "\n".join(self.code) + "\n", loose=True)
        title = self.root.words("h1").rstrip("¶# ") or self.root.words("title")
        return Blueprint(title, entries, [source], [borrowed] if borrowed.lines else [])

    def entry(self, wrapper: _Element) -> Entry:
        title = wrapper.words("bp-thmtitle")
        label = wrapper.attributes.get("data-autoform-node-id") or wrapper.attributes.get("id")
        entry = Entry(label or title or f"line {wrapper.line}", self.name, wrapper.line)
        entry.kind, entry.title = wrapper.words("bp-thmcaption").lower(), title
        keys = (key for key in STATUS_KEYS if f"bp-{key}" in wrapper.classes())
        entry.status = next(keys, "") or status_key(wrapper.words("bp-mark-label"))
        entry.in_mathlib = entry.status == "mathlib"
        entry.prose = "\n\n".join(map(_prose, wrapper.find("bp-thmcontent")))
        notes = (item for note in wrapper.find("bp-thmnotes") for item in note.find("li"))
        entry.sources = tuple(" ".join(item.text().split()) for item in notes)
        titles = [link.attributes.get("title", "") for link in wrapper.find("bp-code-link")]
        entry.names = tuple(filter(None, map(_linked_name, titles)))
        for block in wrapper.find("bp-lean", outside="bp-lean-names"):
            entry.lines.append(self.place(self.lean(block, titles)[0], block.line))
        return entry

    def previews(self) -> Entry:
        """The whole definitions that the page shows from other pages. A cut one ends in `⋯`."""
        borrowed = Entry("", self.name, 1)
        for block in (b for box in self.root.find("bp-lean-names") for b in box.find("bp-lean")):
            before = len(self.declared)
            if not block.text().rstrip().endswith("⋯"):
                code, keyword = self.lean(block, [])
                if len(self.declared) > before and keyword not in ("theorem", "lemma"):
                    borrowed.lines.append(self.place(code, block.line))
        return borrowed

    def lean(self, block: _Element, titles: Sequence[str]) -> tuple[str, str]:
        """A block's code, with the names that the markup knows written in full, and its keyword."""
        pieces: list[str] = []
        _write_code(block, pieces)
        code = "".join(pieces).rstrip()
        if not (found := _DECLARED.search(code)):
            return code, ""
        known = self.referenced.get(found[2].rpartition(".")[2], ())
        name = _full_name(found[2], titles) or _full_name(found[2], known) or found[2]
        self.declared.add(name)
        return code[: found.start(2)] + name + code[found.end(2) :], found[1]

    def place(self, code: str, line: int) -> range:
        """Puts code at its line of the page, or at the next free one."""
        self.code += [""] * (line - 1 - len(self.code))
        start = len(self.code) + 1
        self.code += code.split("\n")
        return range(start, len(self.code) + 1)


def _full_name(written: str, hints: Iterable[str]) -> str:
    """The one name in the hints of which `written` is the end, if there is just one."""
    words = {word for hint in hints for word in _NAME.findall(hint)}
    names = [word for word in words if word == written or word.endswith(f".{written}")]
    return names[0] if len(names) == 1 else ""


def _linked_name(title: str) -> str:
    """The declaration in a link's title: the word that looks like a name, or else the last."""
    words = [word.rstrip(".") for word in _NAME.findall(title)]
    names = [w for w in words if re.search(r"[._]|.[A-Z]", w) and not re.search(r"/|Hub|\.lean", w)]
    return "".join(names[:1] or words[-1:])


def _write_code(element: _Element, pieces: list[str]) -> None:
    for child in element.children:
        if isinstance(child, str):
            pieces.append(child)
            continue
        hint = child.attributes.get("data-lean-name", "")
        hint = hint or child.attributes.get("title", "") * ("bp-lean-doc" in child.classes())
        is_field = bool(pieces) and pieces[-1].endswith(".")
        if hint and not is_field and (name := _full_name(child.text(), [hint])):
            pieces.append(name)
        else:
            _write_code(child, pieces)


def _prose(element: _Element) -> str:
    return re.sub(r"[^\S\n]*\n\s*\n[^\S\n]*", "\n\n", _markdown(element)).strip()


def _markdown(element: _Element | str) -> str:
    if isinstance(element, str):
        return re.sub(r"\s+", " ", element)
    mark, before = _MARKS.get(element.tag, ""), _BREAKS.get(element.tag, "")
    inner = "".join(map(_markdown, element.children))
    return before + mark + inner + mark + before * (before == "\n\n")


def _uses(wrapper: _Element, key: str, labels: dict[str, str]) -> tuple[str, ...]:
    rows = (row for row in wrapper.find("bp-row") if row.words("bp-key") == key)
    links = (link.attributes.get("href", "") for row in rows for link in row.find("bp-ref"))
    anchors = (link.partition("#")[2] for link in links)
    return tuple(labels[anchor] for anchor in anchors if anchor in labels)
