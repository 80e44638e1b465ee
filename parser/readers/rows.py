"""A data set as JSON Lines. Each row is a Lean file of its own: a header, then a statement.

Rows are read one at a time, so a file of any length takes no more memory than its longest row.
"""

from __future__ import annotations

import io
import json
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from ...spec.errors import InputError
from ...spec.files import encoding_of
from ..project.sources import MAX_FILE_BYTES
from ..syntax.masking import has_imports, mask
from ..syntax.outline import outline
from .files import STDIN
from .markdown import is_markdown
from .stored import is_spec

SUFFIXES = (".jsonl", ".ndjson")
MAX_ROW = MAX_FILE_BYTES
"""Characters. A row may hold a whole Lean file, and this is the limit of one."""
FIELDS: Mapping[str, Sequence[str]] = {
    "name": ("name", "id"),
    "header": ("header", "lean4_src_header", "src_header"),
    "helper": ("helper",),
    "statement": ("formal_statement", "lean4_code", "lean4_formalization", "formal_stmt"),
    "prose": ("informal_prefix", "informal_stmt", "nl_statement"),
}
"""The fields that real sets use for each part of a row. The first that a row fills counts."""
ONE_A_LINE = "a data set is a .jsonl file with one JSON object on each line"

_FENCED = re.compile(r"```+ *lean4?[^\S\n]*\n(.*?)(?:```+[^\S\n]*$|\Z)", re.DOTALL | re.MULTILINE)
_PROOF_LEFT_OUT = re.compile(r"(?::=|\bby)\s*\Z")


@dataclass(frozen=True)
class Row:
    file: str
    line: int
    name: str | int
    """Its `name` or `id`, or else its line."""
    lean: str = ""
    prose: str = ""
    fault: str = ""
    """Why it has no Lean."""


def fields_with(chosen: Sequence[str]) -> Mapping[str, Sequence[str]]:
    """`FIELDS` with choices such as `statement=code` put first."""
    fields = dict(FIELDS)
    for choice in chosen:
        part, _, field = choice.partition("=")
        if part not in fields or not field:
            raise InputError(f"--field {choice}: expected PART=FIELD, for {', '.join(fields)}")
        fields[part] = (field, *fields[part])
    return fields


def holds_rows(path: str | Path) -> bool:
    """By its suffix. Standard input holds rows if it opens with `{`, as no other input does."""
    if str(path) != "-":
        return Path(path).suffix.lower() in SUFFIXES
    stream = getattr(sys.stdin, "buffer", None)
    start: bytes = stream.peek(1) if isinstance(stream, io.BufferedReader) else b""
    text = start.decode(encoding_of(start), "ignore")
    return text.lstrip().startswith("{") and not is_spec(text)


def read_rows(path: str | Path, fields: Mapping[str, Sequence[str]] = FIELDS) -> Iterator[Row]:
    name = STDIN if str(path) == "-" else str(path)
    try:
        with ExitStack() as files:
            stream: Any = (
                sys.stdin.buffer if str(path) == "-" else files.enter_context(open(path, "rb"))
            )
            text = io.TextIOWrapper(stream, encoding_of(stream.peek(1)), errors="replace")
            try:
                for number, line in enumerate(_lines(text), 1):
                    if line is None or line.strip():
                        yield _row(name, number, line, fields)
            finally:
                text.detach()
    except OSError as error:
        raise InputError(f"{name}: {error.strerror}") from None


def _lines(text: IO[str]) -> Iterator[str | None]:
    """None for a line that is too long."""
    while line := text.readline(MAX_ROW):
        whole = len(line) < MAX_ROW or line.endswith("\n")
        yield line if whole else None
        while not whole and (line := text.readline(MAX_ROW)):
            whole = line.endswith("\n")


def _row(file: str, number: int, line: str | None, fields: Mapping[str, Sequence[str]]) -> Row:
    def bad(why: str, name: str | int = number) -> Row:
        return Row(file, number, name, fault=f"line {number} {why}")

    if line is None:
        return bad(f"is longer than the limit of {MAX_ROW >> 20} MB")
    if line.lstrip().startswith("["):
        return bad(f"opens an array; {ONE_A_LINE}")
    try:
        data = json.loads(line)
    except json.JSONDecodeError as error:
        return bad(f"is not JSON: {error.msg} at column {error.colno}")
    except (ValueError, RecursionError):
        return bad("is nested too deeply, or holds too long a number")
    if not isinstance(data, dict):
        return bad("is not a JSON object")
    filled = {_tidied(key): _tidied(each) for key, each in data.items() if each not in (None, "")}
    keys = {part: next((key for key in fields[part] if key in filled), "") for part in fields}
    name = _name(filled.get(keys.pop("name")), number)
    if not keys["statement"]:
        sought = ", ".join(fields["statement"])
        return bad(f"has none of the fields {sought}; --field statement=FIELD names another", name)
    parts = {part: filled.get(key, "") for part, key in keys.items()}
    prose = parts.pop("prose")
    for part, text in parts.items():
        if not isinstance(text, str):
            return bad(f"has a `{keys[part]}` that is not text", name)
        if "\ufffd" in text:
            return bad("is not UTF-8 or UTF-16 text; save the file as UTF-8", name)
    if not (parts["header"] or has_imports(parts["statement"])):
        unused = (key for key in filled if key not in keys.values())
        if key := next((key for key in unused if _is_header(filled[key])), None):
            return bad(f"seems to have its header in `{key}`; give --field header={key}", name)
    prose = prose.strip().removeprefix("/--").removesuffix("-/") if isinstance(prose, str) else ""
    return Row(file, number, name, _lean(**parts), prose.strip())


def _name(value: Any, line: int) -> str | int:
    """A table with a gap in its `id` column is exported with `7.0` for 7."""
    if type(value) is float:
        return int(value) if value.is_integer() else str(value)
    return value if type(value) in (str, int) else line


def _tidied(value: Any) -> Any:
    """Text as a file would give it. JSON can spell any line ending, and half a surrogate pair."""
    if not isinstance(value, str):
        return value
    return re.sub("[\ud800-\udfff]", "\ufffd", re.sub(r"\r\n?", "\n", value))


def _is_header(value: Any) -> bool:
    """Imports, and no statement. A field with a whole solution in it has both."""
    has_import = isinstance(value, str) and has_imports(value)
    return has_import and all(item.kind != "theorem" for item in outline(value))


def _lean(header: str, helper: str, statement: str) -> str:
    """Sets leave the proof out in several ways, and some have a model's whole answer."""
    if is_markdown(statement):
        statement = "\n".join(_FENCED.findall(statement))
    statement = statement.rstrip()
    statement += "\n  sorry" * bool(_PROOF_LEFT_OUT.search(mask(statement).code))
    is_whole = has_imports(statement) and helper.strip() in statement
    before = () if is_whole else (header.rstrip(), helper.rstrip())
    return "\n".join([*filter(None, before), statement, ""])
