"""Visiting and rewriting surface trees of any kind."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

from .tree import Syntax

Node = TypeVar("Node", bound=Syntax)


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if field.name != "span")


@cache
def _last_to_first(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    """Gives a node's fields as a tuple, which `attrgetter` does only for two or more."""
    names = _field_names(kind)[::-1]
    return (
        attrgetter(*names) if len(names) > 1 else lambda node: (*(getattr(node, n) for n in names),)
    )


def children(node: Syntax) -> Iterator[Syntax]:
    """The nodes directly below one, in the order of its fields."""
    stack: list[Any] = list(_last_to_first(type(node))(node))
    while stack:
        item = stack.pop()
        if isinstance(item, tuple):
            stack += reversed(item)
        elif isinstance(item, Syntax):
            yield item


def walk(node: Syntax) -> Iterator[Syntax]:
    """The node and all below it. A shared part comes once for each of its places."""
    stack: list[Any] = [node]
    while stack:
        item = stack.pop()
        if type(item) is tuple:
            stack += item[::-1]
        elif isinstance(item, Syntax):
            yield item
            stack += _last_to_first(type(item))(item)


def rewrite(node: Syntax, change: Callable[[Any], Syntax]) -> Any:
    """A copy in which `change` has replaced each node, from the leaves up."""

    def visit(item: Any) -> Any:
        if isinstance(item, tuple):
            return tuple(map(visit, item))
        if not isinstance(item, Syntax):
            return item
        parts = {name: visit(getattr(item, name)) for name in _field_names(type(item))}
        return change(replace(item, **parts))

    return visit(node)


def without_spans(node: Node) -> Node:
    return rewrite(node, lambda part: replace(part, span=None))
