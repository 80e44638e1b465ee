"""Lean texts to be read, and how to find them in files and folders."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Literal


@dataclass(frozen=True)
class Source:
    """One Lean text.

    `path` is the name that results show. `file` is where the text lies on disk, if it is a real
    Lean file: its imports are then followed, and its lakefile is obeyed. An `input` gets results.
    An `import` lends its definitions to every input, without being imported: that is `--with`.
    A `loose` text has lost its namespaces and `open` commands, as a copied page has.
    """

    path: str
    text: str
    file: Path | None = None
    origin: Literal["input", "import"] = "input"
    loose: bool = False
