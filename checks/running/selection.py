"""Which declarations a run covers."""

from __future__ import annotations

import zlib
from collections.abc import Collection, Sequence
from fnmatch import fnmatchcase

from ...spec.document import Declaration, Spec
from ...spec.errors import InputError


def matches(name: str, patterns: Sequence[str]) -> bool:
    """Whether a pattern fits the full name or its last component."""
    names = (name, name.rpartition(".")[2])
    return any(
        each == pattern or fnmatchcase(each, pattern) for pattern in patterns for each in names
    )


def select_statements(
    spec: Spec, only: Sequence[str] = (), status: str = "all"
) -> list[Declaration]:
    """`ready` stands for all that is not proved, whatever a blueprint calls it."""
    only = [only] if only and isinstance(only, str) else only
    statuses = dict.fromkeys(["all", "ready", "proved", *(d.status for d in spec.statements())])
    if status not in statuses:
        raise InputError(f"there is no status {status!r}: choose from {', '.join(statuses)}")
    return [
        statement
        for statement in spec.statements()
        if status in ("all", statement.status) or (status == "ready" and _is_open(statement))
        if not only or matches(statement.name, only)
    ]


def _is_open(statement: Declaration) -> bool:
    return (statement.lean_status or statement.status) != "proved"


def select(
    spec: Spec,
    only: Sequence[str] = (),
    status: str = "all",
    keys: Collection[str] | None = None,
    shard: tuple[int, int] = (1, 1),
) -> list[Declaration]:
    """The chosen statements and the input's definitions that go with them, in source order.

    A run of everything also covers the definitions that no statement uses.
    """
    if keys is not None:
        roots = [d for d in spec.declarations if d.key in keys and d.kind != "theorem"]
        roots += [d for d in select_statements(spec, only, status) if d.key in keys]
    elif only or status != "all":
        roots = select_statements(spec, only, status)
    else:
        roots = [d for d in spec.declarations if d.origin == "input"]
    ours = {
        d.key
        for d in roots
        if shard_of(d.name if d.row is None else str(d.row), shard[1]) == shard[0]
    }
    used = {d.key for d in spec.closure(ours) if d.kind == "definition"}
    return [
        d
        for d in spec.declarations
        if d.origin == "input" and d.key in (ours if d.kind == "theorem" else used)
    ]


def shard_of(name: str, shards: int) -> int:
    """By name, so that an edit moves no other statement away from the machine that cached it."""
    return zlib.crc32(name.encode("utf-8", "replace")) % shards + 1
