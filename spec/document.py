"""Declarations, and the spec that holds them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Literal

from .terms import Binder, Term


@dataclass(frozen=True)
class Obstacle:
    """The root of a problem, without the place or the declarations that lead to it.

    `subject` is the constant, notation or class that is lacking. For `other` it is the message.
    """

    kind: Literal["constant", "notation", "instance", "uncomputable", "other"]
    subject: str


@dataclass(frozen=True)
class Problem:
    """Why a declaration has no meaning for preproof. `internal` marks a fault of our own."""

    kind: Literal["unsupported", "error"]
    message: str
    line: int = 0
    column: int = 0
    internal: bool = False
    obstacle: Obstacle | None = None


@dataclass(frozen=True)
class Finding:
    """Something worth knowing beside the verdict. One that is `minor` is shown on request."""

    kind: str
    message: str
    minor: bool = False
    line: int = 0
    """The line and column of the words that it is about, or 0 for the whole declaration."""
    column: int = 0


@dataclass(frozen=True)
class Constructor:
    """One constructor. Each field's type may use the type's parameters and the earlier fields."""

    name: str
    fields: tuple[Binder, ...] = ()


@dataclass
class Declaration:
    """A statement, a definition or a type.

    - A statement (`theorem`) has a closed proposition as its `type`, or else a `problem`.
    - A `definition` has a `type` and a closed `value`, a `fun` per parameter, which may name the
      definition itself. Only one whose `origin` is `assumed` has neither value nor problem.
    - A `type` (structure or inductive) has `parameters` and `constructors`. In a term, a
      constructor is a `Const` applied to the parameters and then to its fields.

    `name` is Lean's full name. `key` is what a `Const` and `uses` say: the same, unless two files
    declare one name. Only `input` declarations get results; the others are there to be used.
    """

    name: str
    kind: Literal["theorem", "definition", "type"]
    key: str = ""
    origin: Literal["input", "import", "library", "assumed"] = "input"
    status: str = "proved"
    file: str = ""
    line: int = 0
    """The line and column, from 1, at which `text` starts."""
    column: int = 1
    title: str = ""
    prose: str = ""
    sources: tuple[str, ...] = ()
    attributes: tuple[str, ...] = ()
    text: str = ""
    """The Lean source exactly as written, from its modifiers on; a statement has no proof."""
    context: tuple[str, ...] = ()
    """The `import`, `namespace`, `open`, `variable` and `set_option` commands in force."""
    uses: tuple[str, ...] = ()
    """The keys of the declarations that the terms name directly."""
    depends_on: tuple[str, ...] = ()
    """The keys of the declarations that the blueprint, or the proof, says that it rests on."""
    type: Term | None = None
    value: Term | None = None
    parameters: tuple[Binder, ...] = ()
    constructors: tuple[Constructor, ...] = ()
    problem: Problem | None = None
    findings: tuple[Finding, ...] = ()
    budget: float | None = None
    """Seconds for this statement, from a `-- preproof: budget 10` comment."""
    known: bool = False
    """Set by a `-- preproof: known` comment: the verdict is reported but never fails a run."""
    package: str = ""
    """`Mathlib` or `Batteries`, for a declaration that was read from that package's source."""
    allowed: tuple[str, ...] = ()
    """The kinds of finding that a `-- preproof: allow KIND` comment silences."""
    lean_status: str = ""
    """The status that the Lean source gives it, where the blueprint gives another."""
    inductive: bool = False
    """Whether a definition is an inductive predicate: the least solution of its equation."""
    row: str | int | None = None
    """For one from a data set: the row's name. Its `line` then counts in the row's Lean."""
    row_line: int = 0

    def __post_init__(self) -> None:
        self.key = self.key or self.name

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column, in the file, of an offset into `text`."""
        before = self.text[:offset]
        column = offset - before.rfind("\n") if "\n" in before else self.column + offset
        return self.line + before.count("\n"), column


@dataclass(frozen=True)
class Node:
    """A blueprint entry, with the keys of the declarations that it names and were found."""

    label: str
    kind: str = ""
    title: str = ""
    status: str = ""
    file: str = ""
    line: int = 0
    declarations: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    depends_on: tuple[str, ...] = ()
    """The labels of other nodes."""
    chapter: str = ""
    findings: tuple[Finding, ...] = ()


@dataclass
class Spec:
    """Everything that checking needs. Treat it as frozen once `by_key` has been read."""

    declarations: list[Declaration] = field(default_factory=list[Declaration])
    title: str = ""
    nodes: list[Node] = field(default_factory=list[Node])
    warnings: list[str] = field(default_factory=list[str])
    """Messages about the input as a whole, each saying where."""

    @cached_property
    def by_key(self) -> dict[str, Declaration]:
        return {declaration.key: declaration for declaration in self.declarations}

    def statements(self) -> list[Declaration]:
        return [d for d in self.declarations if d.kind == "theorem" and d.origin == "input"]

    def closure(self, keys: Iterable[str], most: int | None = None) -> list[Declaration]:
        """The declarations with these keys and all that they use, nearest first, up to `most`."""
        queue = list(dict.fromkeys(keys))
        seen = set(queue)
        found: list[Declaration] = []
        for key in islice(queue, most):
            if declaration := self.by_key.get(key):
                found.append(declaration)
                queue.extend(used for used in declaration.uses if used not in seen)
                seen.update(declaration.uses)
        return found
