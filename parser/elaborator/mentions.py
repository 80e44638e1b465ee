"""Which names a piece of syntax mentions."""

from __future__ import annotations

from dataclasses import fields
from functools import cache

from ..syntax import tree


def mentioned_names(*nodes: tree.Syntax | None) -> set[str]:
    """The first component of every name in some trees, bound or not."""
    names: set[str] = set()
    stack: list[object] = list(nodes)
    while stack:
        node = stack.pop()
        if type(node) is tree.Ident:
            names.add(node.name.partition(".")[0])
        elif type(node) is tuple:
            stack.extend(node)
        elif isinstance(node, tree.Syntax):
            stack.extend([getattr(node, name) for name in _parts(type(node))])
    return names


@cache
def _parts(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if field.name != "span")
