"""Feeds damaged input to the lexer, the parser, the readers and the spec loader.

    python benchmarks/fuzz.py [MINUTES] [SEED] [--only documents|jsonl|verso|index|prose]

The inputs are this project's own examples, test data and library preludes, changed at random.
A failure is anything but a result or an `InputError`: a traceback, an internal error on a
declaration, a row with no result, or a read that takes too long. Each kind is printed once, with a
shrunken input.
"""

from __future__ import annotations

import argparse
import ast
import json
import os
import random
import re
import signal
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from preproof.parser import read, read_text
from preproof.parser.index import Checkout
from preproof.parser.index.indexing import tables
from preproof.parser.index.scanning import scan
from preproof.parser.readers.rows import FIELDS
from preproof.parser.slips.prose import with_prose_findings
from preproof.parser.syntax.operators import BUILT_IN, FOREIGN
from preproof.parser.syntax.outline import KINDS, outline
from preproof.spec.document import Declaration, Spec
from preproof.spec.errors import InputError
from preproof.spec.storage import dump_spec, parse_spec

ROOT = Path(__file__).resolve().parent.parent
SUFFIXES = (".lean", ".md", ".tex", ".html", ".txt", ".yaml")
MAX_SECONDS = 20
"""Of CPU time, for one input of a few kilobytes."""

Case = tuple[str, str]
"""How a text is to be read, which is a file's suffix or a key of `_READERS`, and the text."""

_MARKS = {
    "</": ".html",
    "\\begin{": ".tex",
    "#✓": ".txt",
    "#●": ".txt",
    "#doc": ".lean",
    "```": ".md",
    "---\n": ".md",
}
_PIECE = re.compile(r"\s+|\w+|.", re.DOTALL)
_PHRASES = [
    *["\n", "\n  ", "\t", "\r", "\0", "\ufeff", "\u0301", "«", "»", "/-", "-/", "/--", "--", '"'],
    *["'", "\\", "0x", "1e", "9" * 50, "_root_.", "namespace A", "section", "end", "mutual"],
    *["variable", "include", "omit", "open", "export", "import", "module", "attribute [instance]"],
    *["notation", 'infixl:65 " + " =>', "macro_rules | `(", "#guard_msgs in", "local", "scoped"],
    *["Id.run do", "let mut", "for", "return", "rec", "-- preproof: budget", "```lean", "```"],
    *["\\begin{theorem}", "\\end{proof}", "\\lean{", "\\uses{", "\\input{", "<div", "</pre>", "&#"],
    *["---", "&a", "*a", "!!python/object", ": ", "- ", "null", "1e999", "-1", "{}", "[]"],
]
_WORDS = [*sorted(BUILT_IN), *sorted(FOREIGN), *KINDS, *_PHRASES, *_PHRASES]
_JSON_WORDS = [*'{}[]",:\\\n\r\0', "null", "NaN", "1e999", "9" * 5000, "\\ud800", "[" * 2000]
_VERSO_WORDS = [
    *['\n#doc (Manual) "T" =>\n', '\n#docs (Manual) d "T" :=\n', "\n:::::::\n", "\n:::\n"],
    *['\n:::theorem "a"', '\n::::proof "a"\n', '\n```lean "a"\n', "\n```lean +error\n", "\n```\n"],
    *['(lean := "', '(uses := "a, ")', '{uses "a"}[', "\n{include 0 A}\n", '\ntex_prelude r#"'],
    *["\\newcommand{\\a}[2]{\\a#3}", '@[blueprint "a"]', *'*_`"[]{}()\n', "/-", "-/", "$`", '"#'],
]
_INDEX_WORDS = [
    *["\n@[to_additive] ", "\n@[to_dual] ", "\n@[to_additive existing a.b] ", "\n@[simps] ", "."],
    *["\nattribute [to_additive] ", "\ninsert_to_additive_translation ", "\nalias ", "\nexport "],
    *["\nscoped[A] ", "\nirreducible_def ", "\npublic import Mathlib.A\n", "\nimport Mathlib\n"],
]
_PROSE_WORDS = [
    *"$^_{}()|!/-+=<>,.'nkx0129²√π",
    *[r"\frac", r"\binom", r"\sqrt", r"\log", r"\exp", r"\ge", r"\le", r"\mid", r"\choose"],
    *[r"\lfloor", r"\rfloor", r"\text{", r"\(", r"\)", r"\[", r"\]", r"\sqrt{n} 10^{307}"],
    *["$$", "`", "\n\n", "^{n^n}", "^{-1}", "^{1/2}", "/0", "0.5", "1,000", "9" * 300, "10^{308}"],
]


class _TooSlow(BaseException):
    """Not an `Exception`, which the parser would take for a fault of one declaration."""


# Inputs


@cache
def seeds() -> list[Case]:
    """The suffix and the text of each input to start from."""
    folders = ("examples", "library", "tests")
    paths = sorted(path for folder in folders for path in (ROOT / folder).rglob("*.*"))
    found = [(path.suffix, path.read_text("utf-8")) for path in paths if path.suffix in SUFFIXES]
    found.append((".yaml", dump_spec(read(ROOT / "examples" / "catch" / "blueprint.lean"))))
    for path in sorted((ROOT / "tests" / "parser").rglob("*.py")):
        texts = (text for text in _strings(_syntax(path)) if len(text) > 30 and "\n" in text)
        found += [(_suffix_for(text), text) for text in texts]
    return found


def _syntax(path: Path) -> ast.AST:
    return ast.parse(path.read_text("utf-8"))


def _strings(node: ast.AST) -> list[str]:
    return [n.value for n in ast.walk(node) if isinstance(n, ast.Constant) and type(n.value) is str]


def _suffix_for(text: str) -> str:
    return next((suffix for mark, suffix in _MARKS.items() if mark in text), ".lean")


def _lean_seeds() -> list[str]:
    return [text for suffix, text in seeds() if suffix == ".lean"]


def _described_statements() -> list[tuple[str, str]]:
    """Prose and Lean: the examples' statements, and the pairs in the prose reader's tests."""
    items = (item for text in _lean_seeds() for item in outline(text))
    found = [(item.doc, item.text) for item in items if item.kind == "theorem" and "$" in item.doc]
    tests = ast.walk(_syntax(ROOT / "tests" / "parser" / "slips" / "test_prose.py"))
    rows = (_strings(node) for node in tests if isinstance(node, ast.Tuple))
    return found + [(row[0], f"theorem t {row[1]}") for row in rows if "$" in "".join(row[:1])]


def damaged(rng: random.Random, text: str, words: Sequence[str] = _WORDS) -> str:
    """A part of the text, with a few pieces dropped, repeated, moved or replaced by `words`."""
    if len(text) > 4000:
        start = rng.choice([0, text.find("\n\n", rng.randrange(len(text))) + 1])
        text = text[start : start + rng.choice([500, 1500, 4000])]
    pieces = _PIECE.findall(text) or [""]
    for _ in range(rng.choice([1, 1, 2, 3, 8, 30])):
        at, other = rng.randrange(len(pieces) + 1), rng.randrange(len(pieces) + 1)
        size = rng.choice([1, 1, 1, 2, 3, 10])
        word = rng.choice(words)
        pieces[at : at + rng.choice([0, size])] = rng.choice(
            [[""], [word], [f" {word} "], pieces[other : other + size], pieces[at : at + size] * 3]
        )
    return "".join(pieces)


def _documents(rng: random.Random) -> Iterator[Case]:
    """Half are Lean; the rest are shared evenly between the formats."""
    by_suffix: dict[str, list[str]] = {}
    for suffix, text in seeds():
        by_suffix.setdefault(suffix, []).append(text)
    suffixes = [*by_suffix, *[".lean"] * len(by_suffix)]
    while True:
        suffix = rng.choice(suffixes)
        yield suffix, damaged(rng, rng.choice(by_suffix[suffix]))


def _data_sets(rng: random.Random) -> Iterator[Case]:
    """Rows with damage in a field, a value of the wrong type, or damage to the JSON itself."""
    statements = _described_statements()
    odd_values = [None, "", 0, 1.5, True, [], ["a"], {"a": 1}, "\ud800", 10**30]

    def row() -> str:
        prose, statement = rng.choice(statements)
        statement += rng.choice(["", " :=", " := by", " := by sorry"])
        parts: dict[str, object] = {
            "name": rng.choice(["a", "b", 7]),
            "header": "import Mathlib\nopen Nat Real\n",
            "helper": "def f (n : ℕ) := n + 1",
            "statement": rng.choice(["{}", "{}", "Here:\n```lean4\n{}\n```"]).format(statement),
            "prose": prose,
        }
        part, how = rng.choice([*parts]), rng.randrange(4)
        parts[part] = damaged(rng, str(parts[part])) if how else rng.choice(odd_values)
        line = json.dumps({rng.choice(FIELDS[part]): value for part, value in parts.items()})
        return damaged(rng, line, _JSON_WORDS) if how == 1 else line

    while True:
        yield ".jsonl", rng.choice(["\n", "\r\n", "\n\n"]).join(row() for _ in range(2))


def _verso_documents(rng: random.Random) -> Iterator[Case]:
    texts = [text for text in _lean_seeds() if "#doc" in text]
    while True:
        text = rng.choices(texts, list(map(len, texts)))[0]
        yield ".lean", damaged(rng, text, rng.choice([_VERSO_WORDS, _VERSO_WORDS, _WORDS]))


def _mathlib_files(rng: random.Random) -> Iterator[Case]:
    """Most are only indexed. Using a file's definitions too costs fifty times as much."""
    path = ROOT / "tests" / "parser" / "project" / "test_mathlib_source.py"
    like_mathlib = [text for text in _strings(_syntax(path)) if text.count("\n") > 3]
    while True:
        text = rng.choice(rng.choice([like_mathlib, like_mathlib, _lean_seeds()]))
        reader = "borrowed" if rng.randrange(20) == 0 else "indexed"
        yield reader, damaged(rng, text, rng.choice([_INDEX_WORDS, _WORDS]))


def _prose(rng: random.Random) -> Iterator[Case]:
    """Mostly the prose is damaged, and sometimes the Lean that it is held against."""
    statements = _described_statements()
    while True:
        prose, statement = rng.choice(statements)
        if rng.randrange(4):
            prose = damaged(rng, prose, _PROSE_WORDS)
        else:
            statement = damaged(rng, statement, [*"+-*/^<≤=∣()0129nkx!√", "^ 999", "1e300"])
        yield "prose", f"/-- {prose} -/\n{statement}"


TARGETS: dict[str, Callable[[random.Random], Iterator[Case]]] = {
    "documents": _documents,
    "jsonl": _data_sets,
    "verso": _verso_documents,
    "index": _mathlib_files,
    "prose": _prose,
}


def inputs(seed: int, targets: Sequence[str] = tuple(TARGETS)) -> Iterator[Case]:
    """One from each target in turn."""
    rng = random.Random(seed)
    for cases in zip(*(TARGETS[target](rng) for target in targets), strict=False):
        yield from cases


# Reading them


def failure(folder: Path, reader: str, text: str) -> str | None:
    """The kind of failure that reading the text gives, if any."""
    try:
        with _time_limit():
            if reader in _READERS:
                return _READERS[reader](folder, text)
            return _read_file(folder / f"input{reader}", text)
    except InputError:
        return None
    except _TooSlow:
        return "too slow"
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return f"{type(error).__name__} in {Path(frame.filename).name}, {frame.name}"


def _read_file(path: Path, text: str) -> str | None:
    path.write_text(text, "utf-8", newline="")
    spec = read(path)
    if path.suffix == ".jsonl":
        lines = re.split(r"\r\n?|\n", text.removeprefix("\ufeff"))
        rows = {number for number, line in enumerate(lines, 1) if line.strip()}
        if rows != {each.row_line for each in spec.statements()} and "\0" not in text:
            return "the results are not those of the rows"
    is_stored = path.suffix == ".yaml"  # it may say that it has any problem at all
    return (None if is_stored else _internal(spec.declarations)) or _unstorable(spec)


def _internal(declarations: Iterable[Declaration]) -> str | None:
    """A fault of ours that was caught, and so became a problem or a finding."""
    for each in declarations:
        messages = [finding.message for finding in each.findings if finding.kind == "unfinished"]
        messages += [each.problem.message] if each.problem and each.problem.internal else []
        if messages:
            return "internal: " + re.sub("['`].*", "", messages[0])
    return None


def _unstorable(spec: Spec) -> str | None:
    stored = dump_spec(spec)
    try:
        parse_spec(stored)
    except InputError as error:
        return "its spec does not load: " + str(error).rpartition(": ")[2][:30]
    return None


def _checkout(folder: Path, text: str) -> Checkout:
    (folder / "Mathlib").mkdir(exist_ok=True)
    (folder / "Mathlib.lean").write_text("import Mathlib.A\n", "utf-8")
    (folder / "Mathlib" / "A.lean").write_text(text, "utf-8", newline="")
    return Checkout.at(folder)


def _index(folder: Path, text: str) -> None:
    json.dumps(tables(_checkout(folder, text), ["Mathlib", "Mathlib/A"]))


def _borrow(folder: Path, text: str) -> str | None:
    """Reads a use of each name that the index finds in the text, and of each additive twin."""
    _checkout(folder, text)
    found = scan(text)
    names = [name for name, kind, _ in found.names if kind != "theorem"]
    names += [name.replace("prod", "sum") for _, name, _, _ in found.twins]
    names += [f"{token} 1" for _, _, tokens, _ in found.notations for token in tokens[:1]]
    uses = "".join(f"def use{number} := {name}\n" for number, name in enumerate(names[:20]))
    with TemporaryDirectory() as cache, patch.dict(os.environ, PREPROOF_CACHE=cache):
        spec = read_text(f"import Mathlib\n{uses}", mathlib=folder)
    return _internal(spec.declarations) or _unstorable(spec)


def _compare_prose(folder: Path, text: str) -> str | None:
    prose, _, statement = text.removeprefix("/--").rpartition("-/")
    declaration = Declaration("t", "theorem", prose=prose, text=statement.strip())
    return _internal([with_prose_findings(declaration)])


_READERS: dict[str, Callable[[Path, str], str | None]] = {
    "indexed": _index,
    "borrowed": _borrow,
    "prose": _compare_prose,
}


@contextmanager
def _time_limit() -> Iterator[None]:
    def stop(*_: object) -> None:
        raise _TooSlow

    before = signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, MAX_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def shrunk(folder: Path, reader: str, text: str, kind: str) -> str:
    """A shorter text that fails in the same way."""
    pieces = _PIECE.findall(text)
    size = len(pieces) // 2 if kind != "too slow" else 0
    while size:
        for at in reversed(range(0, len(pieces), size)):
            shorter = pieces[:at] + pieces[at + size :]
            if failure(folder, reader, "".join(shorter)) == kind:
                pieces = shorter
        size //= 2
    return "".join(pieces)


def main() -> int:
    arguments = argparse.ArgumentParser(description=(__doc__ or "").partition("\n")[0])
    arguments.add_argument("minutes", nargs="?", type=float, default=20, help="of CPU time")
    arguments.add_argument("seed", nargs="?", type=int, default=0)
    arguments.add_argument("--only", action="append", choices=TARGETS, help="repeatable")
    given = arguments.parse_args()
    tried: Counter[str] = Counter()
    failures: Counter[str] = Counter()
    with TemporaryDirectory() as name:
        for reader, text in inputs(given.seed, given.only or tuple(TARGETS)):
            if time.process_time() > 60 * given.minutes:
                break
            tried[reader] += 1
            if kind := failure(Path(name), reader, text):
                if kind not in failures:
                    least = shrunk(Path(name), reader, text, kind)
                    print(f"{kind}\n  {reader} {least!r}", flush=True)
                failures[kind] += 1
    print(f"{time.process_time() / 60:.1f} minutes of CPU, {tried.total()} inputs: {dict(tried)}")
    print(f"{failures.total()} failures of {len(failures)} kinds")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
