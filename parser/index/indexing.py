"""From the scans of all the files to the tables of an index, as JSON data."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from zlib import crc32

from ...spec.errors import InputError
from ...spec.files import read_file
from .checkout import Checkout
from .scanning import Scan, scan
from .twins import twin_name

SHARDS = 512
"""Names are stored in this many parts, so that looking one up takes about a millisecond."""

_MAX_FILE_BYTES = 8 << 20
"""Mathlib's largest file has about 0.5 MB, and lists its modules."""


def shard_of(name: str) -> str:
    """By the last component, since one name as written is looked for in many namespaces."""
    return f"names {crc32(name.rpartition('.')[2].encode('utf-8', 'replace')) % SHARDS}"


def tables(checkout: Checkout, modules: Sequence[str]) -> dict[str, Any]:
    """Each table by its label. A module is given by its place in `modules`."""
    scans = [Scan() for _ in modules]
    for number, module in enumerate(modules):
        with suppress(InputError):  # then it declares nothing, and its names stay unknown
            scans[number] = scan(read_file(checkout.file(module), _MAX_FILE_BYTES))
    names: dict[str, list[list[Any]]] = defaultdict(list)
    for number, found in enumerate(scans):
        for name, kind, line in found.names:
            names[name].append([kind, number, line])
    twins = _add_twins(scans, names)
    result: dict[str, Any] = {f"names {shard}": {} for shard in range(SHARDS)}
    for name, rows in names.items():
        result[shard_of(name)][name] = rows
    numbers = {module: number for number, module in enumerate(modules)}
    result["imports"] = [
        [[numbers[name] for name, passed in found.imports if name in numbers and passed == public]
         for public in (True, False)]
        for found in scans
    ]  # fmt: skip
    result["namespaces"] = sorted(_namespaces(names))
    result["notations"] = [[n, *row] for n, found in enumerate(scans) for row in found.notations]
    result["instances"], result["scoped instances"] = defaultdict(list), []
    for number, found in enumerate(scans):
        for line, scope, words in found.instances:
            if scope:
                result["scoped instances"].append([number, line, scope])
            elif words:
                endings = [word.rpartition(".")[2] for word in words[1:]]
                result["instances"][words[0]].append([number, line, endings])
    return result | twins


def _add_twins(scans: list[Scan], names: dict[str, list[list[Any]]]) -> dict[str, dict[str, str]]:
    """Adds the names that attributes make. Gives, per attribute, the twin of each definition."""
    marked = [(number, *row) for number, found in enumerate(scans) for row in found.twins]
    for number, found in enumerate(scans):
        for attribute, namespace, written, given, line in found.later_twins:
            parts = namespace.split(".")
            inner = (".".join([*parts[:length], written]) for length in range(len(parts), 0, -1))
            source = next((name for name in inner if name in names), written)
            marked.append((number, attribute, source, given, line))
    known = {"to_additive": dict(p for s in scans for p in s.renamed_namespaces), "to_dual": {}}
    # A namespace is translated before the names in it.
    for number, attribute, source, given, line in sorted(marked, key=lambda row: row[2].count(".")):
        twin = twin_name(attribute, source, given, known[attribute])
        if source not in names or names[source][0][0] != "theorem":
            known[attribute][source] = twin
            if attribute == "to_dual":
                known[attribute][twin] = source
        if twin not in names:
            names[twin].append([attribute, number, line, source])
    return known


def _namespaces(names: dict[str, Any]) -> set[str]:
    found: set[str] = set()
    for name in names:
        while (name := name.rpartition(".")[0]) and name not in found:
            found.add(name)
    return found
