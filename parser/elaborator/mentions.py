"""Which names a piece of syntax mentions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import fields
from functools import cache

from ..syntax import tree

OF_SECTION = "✝section"
"""Follows the name of a section variable inside a notation, so that no binder can capture it."""


def mentioned_names(*nodes: tree.Syntax | None) -> set[str]:
    """The first component of every name in some trees, bound or not."""
    names = (node.name.partition(".")[0] for node in _walk(nodes) if type(node) is tree.Ident)
    return {name.removesuffix(OF_SECTION) for name in names}


def has_tactic(node: tree.Syntax) -> bool:
    return any(type(part) is tree.Tactic for part in _walk([node]))


def _walk(nodes: Iterable[tree.Syntax | None]) -> Iterator[tree.Syntax]:
    stack: list[object] = list(nodes)
    while stack:
        node = stack.pop()
        if type(node) is tuple:
            stack.extend(node)
        elif isinstance(node, tree.Syntax):
            yield node
            stack.extend([getattr(node, name) for name in _parts(type(node))])


@cache
def _parts(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if field.name != "span")
