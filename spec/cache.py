"""A folder of JSON entries, safe under concurrent runs and damage. Nothing in it is ever run."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from .files import replace_bytes

VERSION = "0.1.0"

_STAGES = ("spec", "library", "parser", "engine", "checks", "workflow")


def default_folder() -> Path:
    """Outside any checkout, so that a pull request cannot bring verdicts of its own."""
    if chosen := os.environ.get("PREPROOF_CACHE"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")) / "preproof"


@cache
def fingerprint() -> str:
    """preproof's version and a hash of its code, which also tells apart two unreleased commits."""
    root = Path(__file__).parent.parent
    total = sha256(VERSION.encode())
    for stage in _STAGES:
        for path in sorted((root / stage).rglob("*")):
            if path.suffix in (".py", ".lean", ".lark", ".tsv", ".txt"):
                total.update(path.read_bytes())
    return total.hexdigest()


def digest(*parts: Any) -> str:
    """A key for these parts, which are JSON data, under this version of preproof."""
    return sha256(json.dumps([fingerprint(), parts]).encode()).hexdigest()


class Cache:
    """Each entry is a file: a checksum, then JSON. Any failure is a miss."""

    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder)

    def get(self, key: str) -> Any:
        try:
            checksum, _, body = self._path(key).read_bytes().partition(b"\n")
            return json.loads(body) if checksum == _checksum(key, body) else None
        except (OSError, ValueError, RecursionError):
            return None

    def put(self, key: str, data: Any) -> None:
        body = json.dumps(data, separators=(",", ":")).encode()
        with suppress(OSError):
            replace_bytes(self._path(key), _checksum(key, body) + b"\n" + body)

    def _path(self, key: str) -> Path:
        return self.folder / key[:2] / key[2:]


def _checksum(key: str, body: bytes) -> bytes:
    return sha256(key.encode() + body).hexdigest().encode()
