"""What every reader produces: Lean sources, and what the blueprint says about them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ...spec.document import Spec
from ..project import Source
from .latex_text import Macro


@dataclass(eq=False)
class Entry:
    """One entry of a blueprint. Its Lean is at `lines` of its file, or has `names` or `keys`.

    `stated` and `proved` are the blueprint's claims; None leaves them to the Lean source.
    """

    label: str
    file: str
    line: int
    kind: str = ""
    title: str = ""
    prose: str = ""
    sources: tuple[str, ...] = ()
    lines: list[range] = field(default_factory=list)
    names: tuple[str, ...] = ()
    status: str = ""
    stated: bool | None = None
    proved: bool | None = None
    in_mathlib: bool = False
    not_ready: bool = False
    has_proof: bool = False
    """Whether the blueprint gives an informal proof."""
    statement_uses: tuple[str, ...] = ()
    proof_uses: tuple[str, ...] = ()
    chapter: str = ""
    keys: tuple[str, ...] = ()
    from_lean: bool = False
    """Whether it is written in a Lean file, with the proofs, and so claims no status of its own."""

    @property
    def sought(self) -> tuple[str, ...]:
        """The names to look for in the project. A page that shows the code needs none."""
        return self.names if self.from_lean or not self.lines else ()

    @property
    def uses(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.statement_uses + self.proof_uses))


@dataclass(frozen=True)
class Inclusion:
    """Where a LaTeX document asks for an entry, or a module's entries, from the Lean sources."""

    name: str
    is_module: bool
    chapter: str
    after: int
    """How many of the document's own entries come before it."""


@dataclass
class Blueprint:
    title: str = ""
    entries: list[Entry] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)
    """The Lean that it holds itself, each line where the blueprint has it."""
    borrowed: list[Entry] = field(default_factory=list)
    """Code that belongs to another page: there to be used, not checked."""
    grade: Callable[[Sequence[Entry]], None] | None = None
    """Sets each entry's status by the format's own rule, once `stated` and `proved` are known."""
    has_nodes: bool = True
    """False where the entries are only passages of a document."""
    within: Path | None = None
    """The part of the blueprint that was asked for. The rest only bears on statuses."""
    warnings: list[str] = field(default_factory=list)
    macros: dict[str, Macro] = field(default_factory=dict)
    labels: dict[str, str] | None = None
    """For LaTeX: each label with that of its entry. One of an equation stands for itself."""
    inclusions: list[Inclusion] = field(default_factory=list)
    from_lean: bool = False
    """Whether it is written in Lean files, so that `@[blueprint]` attaches declarations to it."""


@dataclass
class Input:
    """All that the paths of one run hold."""

    sources: list[Source] = field(default_factory=list)
    consulted: list[Source] = field(default_factory=list)
    """Project files of which only the declarations that a blueprint names are wanted."""
    blueprints: list[Blueprint] = field(default_factory=list)
    spec: Spec | None = None
    warnings: list[str] = field(default_factory=list)

    def all_sources(self) -> list[Source]:
        return self.sources + self.consulted


def fully_proved(entries: Sequence[Entry], done: Callable[[Entry], bool]) -> set[str]:
    """The labels of the entries that are `done`, as is all that they rest on."""
    users: dict[str, list[str]] = {}
    for entry in entries:
        for label in entry.uses:
            users.setdefault(label, []).append(entry.label)
    queue = [entry.label for entry in entries if not done(entry)]
    unfinished = set(queue)
    for label in queue:
        queue.extend(user for user in users.get(label, ()) if user not in unfinished)
        unfinished.update(users.get(label, ()))
    return {entry.label for entry in entries} - unfinished


def make_labels_unique(entries: Iterable[Entry]) -> None:
    """The first entry with a label keeps it; later ones are numbered."""
    seen: dict[str, int] = {}
    for entry in entries:
        seen[entry.label] = seen.get(entry.label, 0) + 1
        if seen[entry.label] > 1:
            entry.label += f" ({seen[entry.label]})"
