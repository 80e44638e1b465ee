"""A module: one source with its commands, and what its imports let it see."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from ..syntax.answers import with_answers
from ..syntax.lexer import NAME, STRING
from ..syntax.outline import Item, outline
from ..syntax.versions import Version
from ..syntax.verso import without_prose
from .sources import Source

TOOLCHAIN = frozenset(["Init", "Std", "Lean", "Lake"])
"""The libraries that come with Lean."""
_LEAN_3_PROOF = re.compile(r":=\s*begin\s(?!\s*[:=)])")
_IMPORTED = re.compile(rf"\s*(all\s+)?({NAME})")
_COMPONENT = re.compile("«([^»]*)»|([^.]+)")
_DECOMPOSED = re.compile(rf"{STRING}|(.[\u0300-\u036f]+)", re.DOTALL)


@dataclass(eq=False)
class Module:
    source: Source
    origin: Literal["input", "import", "library"]
    text: str
    items: Sequence[Item]
    auto_implicit: bool = True
    standard: bool = False
    """Whether it is part of Lean or Mathlib. The library's names and notation then win."""
    mathlib: bool | None = False
    """Whether it imports Mathlib, directly or not. None where that is not known: an import is
    missing, or the text has none and belongs to no project, so its header may have been left out.
    """
    public_mathlib: bool | None = False
    """The same of its `public` imports, which is what a `module` that imports it gets."""
    version: Version | None = None
    """The release of Lean that it is written for, if that is known."""
    lacks_imports: bool = False
    """Whether one of its imports, or of theirs, could not be found."""
    lean_3: bool = False
    package: str = ""
    """`Mathlib` or `Batteries`, for a file of theirs that was read on demand."""
    imports: list[Module] = field(default_factory=list)
    confidants: list[Module] = field(default_factory=list)
    """The modules whose private names it sees, through `import all`."""
    number: int = -1
    """Its place in an order in which imports come first."""
    reach: int = 0
    """A bit for the `number` of each module whose names it sees through its imports."""
    public_reach: int = 0
    """The part of `reach` that it passes on to a `module`."""
    whole_reach: int = 0
    """Every module that it imports, directly or not, which a file that is no `module` sees."""
    private_imports: list[Module] = field(default_factory=list)

    @property
    def is_module(self) -> bool:
        """Whether it starts with `module`, so that an import is passed on only if `public`."""
        return any(item.keyword == "module" for item in self.items[:1])

    def passes_on(self, command: Item) -> bool:
        return not self.is_module or "public" in command.modifiers

    def note_mathlib(self, answer: bool | None, public: bool) -> None:
        """Takes in what one import says: a yes outranks a doubt, and a doubt a no."""
        self.mathlib = _either(self.mathlib, answer)
        if public:
            self.public_mathlib = _either(self.public_mathlib, answer)

    def sees(self, other: Module) -> bool:
        return bool(self.reach >> other.number & 1)


def _either(first: bool | None, second: bool | None) -> bool | None:
    return first or second or (None if None in (first, second) else False)


def module_of(source: Source, origin: Literal["input", "import", "library"]) -> Module:
    text, items = _outline(source.text)
    module = Module(source, origin, text, items, version=source.lean_version)
    roots = {name[0] for _, name, _ in imports_in(items)}
    module.standard = any(item.keyword == "prelude" for item in items[:2]) and roots <= TOOLCHAIN
    module.lean_3 = any(
        item.keyword == "open_locale" or _LEAN_3_PROOF.match(item.proof or "") for item in items
    )
    return module


@lru_cache(maxsize=256)  # repairs read a file and its imports again and again
def _outline(text: str) -> tuple[str, Sequence[Item]]:
    text = with_answers(without_prose(text.replace("\r\n", "\n")))
    if not unicodedata.is_normalized("NFC", text):
        text = _DECOMPOSED.sub(lambda m: unicodedata.normalize("NFC", m[1]) if m[1] else m[0], text)
    return text, outline(text)


def imports_in(items: Sequence[Item]) -> Iterator[tuple[Item, list[str], bool]]:
    """Each `import`, with the components of its module and whether it is `import all`."""
    for item in items:
        if item.keyword == "import" and (found := _IMPORTED.match(item.bare)):
            name = item.text[item.rest + found.start(2) : item.rest + found.end(2)]
            yield (
                item,
                [quoted or plain for quoted, plain in _COMPONENT.findall(name)],
                bool(found[1]),
            )


def imported_names(module: Module) -> list[list[str]]:
    """The components of each module that it imports directly, followed or not."""
    return [name for _, name, _ in imports_in(module.items)]
