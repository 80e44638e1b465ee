"""The commands that last to the `end` of a section: `open`, `variable`, `include`, options."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from ..syntax.blocks import bracket_end
from ..syntax.entries import Variables
from ..syntax.lexer import ANY_NAME, Token, plain_name, tokenize
from ..syntax.operators import Table
from ..syntax.outline import Item
from ..syntax.parsing import parse_binders
from ..syntax.tree import Apply, Binder, Ident, Syntax, SyntaxProblem, Unsupported
from ..syntax.walking import without_spans

if TYPE_CHECKING:
    from .environment import Effect

MAX_IN_FORCE = 200
"""How many open namespaces, and how many commands such as `variable`, may be in force at once."""

_INNER_OPEN = re.compile(r"(?<![\w.'])open\s([^,:=]{0,500}?)\sin\s")


@dataclass(frozen=True)
class Open:
    """One namespace of an `open` command, which stands in the namespace `within`."""

    name: str
    within: str
    only_scoped: bool = False
    hiding: frozenset[str] = frozenset()
    only: tuple[tuple[str, str], ...] | None = None
    """For `open A (x)` and `open A renaming x → y`: each short name, and its name in `A`."""


@dataclass(frozen=True, eq=False)
class Scope:
    namespace: str = ""
    opens: tuple[Open, ...] = ()
    variables: VariableCommand | None = None
    local_effects: tuple[Effect, ...] = ()
    auto_implicit: bool = True
    public: bool = True
    """False in a `module`, outside any `public section`."""
    context: tuple[str, ...] = ()
    """The commands that made this scope, as written, but for imports."""
    overfull: bool = False
    """Whether a command was left out, since the limit of those in force had been reached."""
    hazard: str = ""
    """Why nothing in it can be read, after a command whose effect is not followed."""
    memo: dict[object, object] = field(default_factory=dict, init=False)
    """What environments have worked out from it."""


def names_in(item: Item) -> list[str]:
    """The names that follow a command's keyword."""
    spans = (found.span() for found in ANY_NAME.finditer(item.bare))
    return [plain_name(item.text[item.rest + start : item.rest + end]) for start, end in spans]


def opens_of(names: list[str], has_list: bool, within: str) -> tuple[Open, ...]:
    """What `open` makes of the names after it; `has_list` says that some are in parentheses."""
    match names:
        case ["private", *_]:
            return ()
        case ["scoped", *spaces]:
            return tuple(Open(space, within, only_scoped=True) for space in spaces)
        case [space, "hiding", *hidden]:
            return (Open(space, within, hiding=frozenset(hidden)),)
        case [space, "renaming", *pairs]:
            return (Open(space, within, only=tuple(zip(pairs[1::2], pairs[::2], strict=False))),)
        case [space, *listed] if has_list:
            return (Open(space, within, only=tuple(zip(listed, listed, strict=True))),)
    return tuple(Open(space, within) for space in names)


def with_inner_opens(scope: Scope, item: Item) -> Scope:
    """An `open … in` inside a declaration is taken to hold for the whole of it."""
    for written in dict.fromkeys(_INNER_OPEN.findall(item.bare)):
        scope = opened(scope, opens_of(ANY_NAME.findall(written), "(" in written, scope.namespace))
    return scope


def opened(scope: Scope, opens: tuple[Open, ...]) -> Scope:
    together = tuple(dict.fromkeys(scope.opens + opens))
    if len(together) > MAX_IN_FORCE:
        return replace(scope, overfull=True)
    return replace(scope, opens=together)


@dataclass(eq=False)
class VariableCommand:
    """A `variable`, `include` or `omit`, read when a declaration first needs it."""

    item: Item
    table: Callable[[], Table]
    earlier: VariableCommand | None

    def in_force(self) -> Variables:
        unread = []
        command = self
        while command and "_result" not in vars(command):
            unread.append(command)
            command = command.earlier
        for command in reversed(unread):  # oldest first, so that nothing recurses deeply
            _ = command._result
        return self._result

    @cached_property
    def _result(self) -> Variables:
        before = self.earlier._result if self.earlier else Variables()
        if self.item.keyword == "include":
            names = names_in(self.item)
            omitted = before.omitted - _places(before, names)
            return Variables(before.binders, before.included.union(names), omitted)
        binders = list(self._binders())
        if self.item.keyword == "omit":
            omitted = _places(before, [binder.type or binder.name for binder in binders])
            names = [binder.name for binder in binders]
            return Variables(before.binders, before.included - {*names}, before.omitted | omitted)
        declared = list(before.binders)
        for binder in binders:
            _declare(declared, binder)
        return replace(before, binders=tuple(declared))

    def _binders(self) -> Iterator[Binder]:
        """Each group is read alone, so that one out of reach costs only those who name it."""
        item, table = self.item, self.table()
        text = item.text[: item.rest + len(item.bare)]
        try:
            tokens = tokenize(text, table.symbols, item.rest, item.column)
        except SyntaxProblem:
            return
        index = 0
        while tokens[index].kind != "end":
            end = bracket_end(tokens, index)
            group = tokens[index:end]
            written = " " * max(0, min(group[0].column, 200)) + text[group[0].start : group[-1].end]
            try:
                yield from map(without_spans, parse_binders(written, table))
            except (SyntaxProblem, RecursionError) as problem:
                yield from _unread(group, str(problem))
            index = end


def _places(variables: Variables, wanted: Sequence[str | Syntax]) -> set[int]:
    """Of the variables with these names or types. One that is declared later is not meant."""
    found = enumerate(variables.binders)
    return {place for place, binder in found if binder.name in wanted or binder.type in wanted}


def _declare(declared: list[Binder], binder: Binder) -> None:
    """Adds a variable. One with no type, as in `variable {m}`, only gets other brackets."""
    name = binder.name if binder.type is None else None
    if binder.brackets == "instance" and isinstance(binder.type, Ident) and binder.name == "_":
        name = binder.type.name
    for index in reversed(range(len(declared))) if name else ():
        if declared[index].name == name:
            declared[index] = replace(declared[index], brackets=binder.brackets)
            return
    declared.append(binder)


def _unread(group: list[Token], why: str) -> Iterator[Binder]:
    """The variables of a group that has no tree, with a type that names what the group names."""
    texts = [token.text for token in group]
    colon = texts.index(":") if ":" in texts else 0
    if any(token.kind != "name" for token in group[1:colon]):
        colon = 0
    mentioned = tuple(Ident(token.text) for token in group[colon:] if token.kind == "name")
    type: Syntax = Apply(Unsupported(why), mentioned) if mentioned else Unsupported(why)
    brackets = "instance" if texts[0] == "[" else "explicit" if texts[0] == "(" else "implicit"
    for name in texts[1:colon] or ["_"]:
        yield Binder(name, type, brackets)
