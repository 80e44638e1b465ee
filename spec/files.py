"""Reading text as people really save it, and writing it so that nothing is lost."""

from __future__ import annotations

import codecs
import os
import stat
from pathlib import Path
from typing import TextIO

from .errors import InputError

MAX_DOCUMENT_BYTES = 256 << 20
"""The largest spec or results file. That of 5,000 statements takes about 10 MB."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def encoding_of(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark, from the first bytes of a text."""
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "utf-8-sig")
    start = data[:400]
    if encoding == "utf-8-sig" and start.count(0) * 4 > len(start):
        return "utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"
    return encoding


def decode(data: bytes, name: object) -> str:
    """The text, with any line endings made newlines."""
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{name}:{line}: not UTF-8 or UTF-16 text; save it as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode_pasted(data: bytes) -> str:
    """Never fails. Text that is in no Unicode encoding is taken for Windows-1252."""
    encoding = encoding_of(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.decode("cp1252" if encoding == "utf-8-sig" else encoding, errors="replace")


def read_file(path: str | Path, limit: int = MAX_DOCUMENT_BYTES) -> str:
    """The text of a file of at most `limit` bytes."""
    try:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit >> 20} MB")
    return decode(data, path)


def write_file(path: str | Path, text: str) -> None:
    """Replaces a file atomically: a reader, or a failure, finds the old text or the new."""
    try:
        replace_bytes(Path(path), text.encode("utf-8", "replace"))
    except OSError as error:
        raise InputError(f"{path}: cannot write: {error.strerror}") from None


def replace_bytes(path: Path, data: bytes) -> None:
    """`write_file` for callers that handle `OSError` themselves."""
    if path.exists() and not path.is_file():  # a device or a pipe is written to, never replaced
        path.write_bytes(data)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:100]}.{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            file.write(data)
        if path.exists():
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)  # a symbolic link is replaced too: a checkout may have planted it
    finally:
        draft.unlink(missing_ok=True)


def open_afresh(path: str | Path) -> TextIO:
    """An empty file to write to bit by bit. As in `replace_bytes`, a link is not followed."""
    replace_bytes(Path(path), b"")
    return open(path, "a", encoding="utf-8", errors="replace", newline="\n")
