"""Reading a blueprint's files, and never one outside its project."""

from __future__ import annotations

import os
import unicodedata
from pathlib import Path

from ...spec.files import read_file
from ..project import project_root
from ..project.sources import MAX_FILE_BYTES

STDIN = "<stdin>"
"""The name under which standard input is shown."""

_SPACES = dict.fromkeys([0xA0, 0x202F, *range(0x2000, 0x200B)], " ") | dict.fromkeys(
    [0x200B, 0xFEFF], ""
)


def tidy(text: str) -> str:
    """Undoes what browsers and editors do to text: odd spaces and decomposed accents."""
    return unicodedata.normalize("NFC", text.translate(_SPACES))


def read_document(path: Path) -> str:
    return tidy(read_file(path, MAX_FILE_BYTES))


def project_beside(path: Path) -> Path | None:
    """The Lake project around a blueprint, or else the folder that holds `blueprint/`."""
    absolute = Path(os.path.abspath(path))
    holders = (p.parent for p in (absolute, *absolute.parents[:3]) if p.name == "blueprint")
    root = project_root(absolute) or next(holders, None)
    return root if root is None or path.is_absolute() else Path(os.path.relpath(root))


def boundary(path: Path) -> Path:
    """The folder outside which a blueprint at `path` can have nothing read."""
    return project_beside(path) or (path if path.is_dir() else path.parent)
