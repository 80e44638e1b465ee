"""What the elaborator is given: declarations as written, and what each name in them can mean."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from ...library import Constant
from ...spec.document import Declaration, Obstacle, Problem
from .tree import Binder, Command, SyntaxProblem
from .versions import Version


@dataclass(frozen=True)
class Variables:
    """The `variable`, `include` and `omit` commands in force.

    `binders` are in declared order, with later changes of brackets applied. The type of one that
    could not be read is `Unsupported`. `omitted` holds places in `binders`.
    """

    binders: tuple[Binder, ...] = ()
    included: frozenset[str] = frozenset()
    omitted: frozenset[int] = frozenset()


class Environment(Protocol):
    """The names that one declaration can see. Local variables are the elaborator's business."""

    @property
    def namespace(self) -> str:
        """The namespace in which names are resolved: `A.B` for `def B.f` inside `namespace A`."""
        ...

    @property
    def auto_implicit(self) -> bool: ...

    @property
    def mathlib(self) -> bool | None:
        """Whether Mathlib is imported. None means that this is not known."""
        ...

    @property
    def version(self) -> Version | None:
        """The release of Lean that the text is written for, if that is known."""
        ...

    @property
    def reads_mathlib(self) -> bool:
        """Whether a name that the library lacks is looked for in Mathlib's source."""
        ...

    @property
    def is_standard(self) -> bool:
        """Whether the declaration stands in Lean's or Mathlib's own source."""
        ...

    def variables(self) -> Variables: ...

    def resolve(self, name: str) -> list[tuple[Meaning, tuple[str, ...]]]:
        """Lean's search through namespaces, `open` and `export`, for a name as it is written.

        Each candidate comes with the last components that are left over as fields. The
        declaration itself, and the others of its `mutual` block, are among the names.
        """
        ...

    def set_aside(self, name: str) -> list[tuple[Meaning, tuple[str, ...]]]:
        """The library's candidates that `resolve` leaves out, as they may be Mathlib's alone."""
        ...

    def find(self, full_name: str) -> Meaning | None:
        """What exactly this name means here, as dot notation needs."""
        ...

    def additive_name(self, name: str) -> str | None:
        """The full name that `@[to_additive]` gives to a constant's twin, if one is in sight."""
        ...

    def dual_name(self, name: str) -> str | None:
        """The same for `@[to_dual]`, which is known of Mathlib's constants only."""
        ...

    def is_open(self, namespace: str) -> bool:
        """Whether the scoped notation and instances of a namespace are in force."""
        ...

    def instances(self) -> Sequence[Entry]:
        """The user's instances in force, oldest first, with `attribute [instance]` definitions.

        Those of Lean's own sources are left out unless scoped or local: the library has them.
        """
        ...

    def instances_about(self, type: Entry, classes: Sequence[str]) -> Sequence[Entry]:
        """Mathlib's instances of these classes that may be about a type from Mathlib's source."""
        ...

    def foreign_instances(self) -> Sequence[str]:
        """Names that `attribute [local instance]` made instances, and that are not the user's."""
        ...


@dataclass(eq=False)
class Entry:
    """One declaration of a file, an import or a library prelude, parsed when it is first needed.

    `keyword` is as written: `theorem`, `lemma`, `example`, `axiom`, `def`, `abbrev`, `opaque`,
    `instance`, `structure`, `class`, `inductive`, `def_wanted` and so on. An `axiom` has the kind
    `theorem`, though its type may turn out not to be a proposition.
    """

    blank: Declaration
    """Its name, key, origin, status, position, text and prose: all but the terms."""
    keyword: str
    modifiers: frozenset[str]
    """Any of `private protected noncomputable partial unsafe nonrec local scoped`."""
    environment: Environment
    parse: Callable[[], Command] = field(repr=False)
    deriving: tuple[str, ...] = ()
    mutual: tuple[Entry, ...] = field(default=(), repr=False)
    """All the entries of its `mutual` block, itself too; or empty."""
    twin: Entry | None = field(default=None, repr=False)
    """What `@[to_additive]` makes this one from; or `@[to_dual]`, which is then its `keyword`."""
    doubt: str = ""
    """Why it cannot be used though it may be readable: it has an unknown attribute."""
    proof: str = field(default="", repr=False)
    """A theorem's, without comments and the insides of strings."""
    _tree: Command | SyntaxProblem | None = field(default=None, repr=False)

    @property
    def name(self) -> str:
        return self.blank.name

    @property
    def key(self) -> str:
        """What a `Const` says. It is `name@…` where another file or the library has the name."""
        return self.blank.key

    @property
    def kind(self) -> Literal["theorem", "definition", "type"]:
        return self.blank.kind

    def tree(self) -> Command:
        """Its surface tree, whose `name` is as written. Raises `SyntaxProblem`."""
        if self._tree is None:
            try:
                self._tree = self.parse()
            except SyntaxProblem as problem:
                self._tree = problem.with_traceback(None)
        if isinstance(self._tree, SyntaxProblem):
            found = self._tree
            raise SyntaxProblem(found.message, found.offset, found.kind, found.notation)
        return self._tree

    def problem(
        self,
        kind: Literal["unsupported", "error"],
        message: str,
        offset: int = 0,
        internal: bool = False,
    ) -> Problem:
        """A problem at an offset into this declaration's text."""
        before = self.blank.text[:offset]
        lines = before.count("\n")
        column = len(before) - before.rfind("\n") if lines else self.blank.column + len(before)
        return Problem(
            kind, message, self.blank.line + lines, column, internal, Obstacle("other", message)
        )


@dataclass(frozen=True)
class Member:
    """A name that another declaration brings: `Color.red`, `Point.x`, `Point.mk` or `f.go`."""

    owner: Entry
    short_name: str
    role: Literal["constructor", "field", "helper"]

    @property
    def name(self) -> str:
        return f"{self.owner.name}.{self.short_name}"

    @property
    def key(self) -> str:
        return f"{self.owner.key}.{self.short_name}"


Meaning = Entry | Member | Constant
