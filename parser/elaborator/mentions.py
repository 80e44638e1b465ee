"""Which names a piece of syntax mentions."""

from __future__ import annotations

from ..syntax import tree
from ..syntax.walking import walk

OF_SECTION = "✝section"
"""Follows the name of a section variable inside a notation, so that no binder can capture it."""


def mentioned_names(*nodes: tree.Syntax | None) -> set[str]:
    """The first component of every name in some trees, bound or not."""
    parts = (part for node in nodes if node is not None for part in walk(node))
    names = (part.name.partition(".")[0] for part in parts if type(part) is tree.Ident)
    return {name.removesuffix(OF_SECTION) for name in names}


def has_tactic(node: tree.Syntax) -> bool:
    return any(type(part) is tree.Tactic for part in walk(node))
