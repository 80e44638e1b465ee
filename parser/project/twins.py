"""Declares the additive twins of a project's own declarations that are marked `@[to_additive]`."""

from __future__ import annotations

from dataclasses import replace

from ..index.twins import additive_twin
from ..syntax.entries import Entry
from .commands import Contents
from .environment import Place, World
from .modules import Module
from .names import Declared


def declare_twins(world: World, module: Module, contents: Contents) -> None:
    """A twin can be used, but gets no result: it holds wherever its source does."""
    written = {entry.name for entry in contents.entries}
    for source in contents.entries:
        name = additive_twin(source.name, source.blank.attributes, world.additive_names)
        place = source.environment
        if name is None or not isinstance(place, Place):
            continue
        if source.kind != "theorem":
            world.additive_names[source.name] = name
        if name not in written and not any("existing" in a for a in source.blank.attributes):
            key = f"{name}@{source.blank.file}:{source.blank.line}"
            blank = replace(source.blank, name=name, key=key, origin="import")
            twin = Entry(blank, source.keyword, source.modifiers, place, source.parse, twin=source)
            private = "private" in source.modifiers
            world.names.declare(name, Declared(module, place.position + 1, twin, private))
