"""Feeds damaged input to the lexer, the parser, the readers and the spec loader.

    python benchmarks/fuzz.py [MINUTES] [SEED]

The inputs are this project's own examples, test data and library preludes, changed at random.
A failure is anything but a result or an `InputError`: a traceback, an internal error on a
declaration, or a read that takes too long. Each kind is printed once, with a shrunken input.
"""

from __future__ import annotations

import ast
import random
import re
import signal
import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from preproof.parser import read
from preproof.parser.syntax.operators import BUILT_IN, FOREIGN
from preproof.parser.syntax.outline import KINDS
from preproof.spec.errors import InputError
from preproof.spec.storage import dump_spec, parse_spec

ROOT = Path(__file__).resolve().parent.parent
SUFFIXES = (".lean", ".md", ".tex", ".html", ".txt", ".yaml")
MAX_SECONDS = 20
"""Of CPU time, for one input of a few kilobytes."""

_MARKS = {
    "</": ".html",
    "\\begin{": ".tex",
    "#✓": ".txt",
    "#●": ".txt",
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


class _TooSlow(BaseException):
    """Not an `Exception`, which the parser would take for a fault of one declaration."""


def seeds() -> list[tuple[str, str]]:
    """The suffix and the text of each input to start from."""
    folders = ("examples", "library", "tests")
    paths = sorted(path for folder in folders for path in (ROOT / folder).rglob("*.*"))
    found = [(path.suffix, path.read_text("utf-8")) for path in paths if path.suffix in SUFFIXES]
    found.append((".yaml", dump_spec(read(ROOT / "examples" / "catch" / "blueprint.lean"))))
    for path in sorted((ROOT / "tests" / "parser").rglob("*.py")):
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        texts = [n.value for n in nodes if isinstance(n, ast.Constant) and type(n.value) is str]
        found += [(_suffix_for(text), text) for text in texts if len(text) > 30 and "\n" in text]
    return found


def _suffix_for(text: str) -> str:
    return next((suffix for mark, suffix in _MARKS.items() if mark in text), ".lean")


def damaged(rng: random.Random, text: str) -> str:
    """A part of the text, with a few pieces dropped, repeated, moved or replaced."""
    if len(text) > 4000:
        start = rng.choice([0, text.find("\n\n", rng.randrange(len(text))) + 1])
        text = text[start : start + rng.choice([500, 1500, 4000])]
    pieces = _PIECE.findall(text) or [""]
    for _ in range(rng.choice([1, 1, 2, 3, 8, 30])):
        at, other = rng.randrange(len(pieces) + 1), rng.randrange(len(pieces) + 1)
        size = rng.choice([1, 1, 1, 2, 3, 10])
        word = rng.choice(_WORDS)
        pieces[at : at + rng.choice([0, size])] = rng.choice(
            [[""], [word], [f" {word} "], pieces[other : other + size], pieces[at : at + size] * 3]
        )
    return "".join(pieces)


def failure(folder: Path, suffix: str, text: str) -> str | None:
    """The kind of failure that reading the text gives, if any. What is read must also be stored."""
    path = folder / f"input{suffix}"
    path.write_text(text, "utf-8", newline="")
    try:
        with _time_limit():
            spec = read(path)
            internal = [d.problem for d in spec.declarations if d.problem and d.problem.internal]
            if internal and suffix != ".yaml":
                return "internal: " + re.sub("['`].*", "", internal[0].message)
            stored = dump_spec(spec)
    except InputError:
        return None
    except _TooSlow:
        return "too slow"
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return f"{type(error).__name__} in {Path(frame.filename).name}, {frame.name}"
    try:
        parse_spec(stored)
    except InputError as error:
        return "its spec does not load: " + str(error).rpartition(": ")[2][:30]
    return None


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


def shrunk(folder: Path, suffix: str, text: str, kind: str) -> str:
    """A shorter text that fails in the same way."""
    pieces = _PIECE.findall(text)
    size = len(pieces) // 2 if kind != "too slow" else 0
    while size:
        for at in reversed(range(0, len(pieces), size)):
            shorter = pieces[:at] + pieces[at + size :]
            if failure(folder, suffix, "".join(shorter)) == kind:
                pieces = shorter
        size //= 2
    return "".join(pieces)


def inputs(seed: int) -> Iterator[tuple[str, str]]:
    """Half are Lean; the rest are shared evenly between the formats."""
    rng = random.Random(seed)
    by_suffix: dict[str, list[str]] = {}
    for suffix, text in seeds():
        by_suffix.setdefault(suffix, []).append(text)
    suffixes = [*by_suffix, *[".lean"] * len(by_suffix)]
    while True:
        suffix = rng.choice(suffixes)
        yield suffix, damaged(rng, rng.choice(by_suffix[suffix]))


def main(minutes: float = 20, seed: float = 0) -> int:
    tried: Counter[str] = Counter()
    failures: Counter[str] = Counter()
    with TemporaryDirectory() as name:
        for suffix, text in inputs(int(seed)):
            if time.process_time() > 60 * minutes:
                break
            tried[suffix] += 1
            if kind := failure(Path(name), suffix, text):
                if kind not in failures:
                    print(
                        f"{kind}\n  {suffix} {shrunk(Path(name), suffix, text, kind)!r}", flush=True
                    )
                failures[kind] += 1
    print(f"{time.process_time() / 60:.1f} minutes of CPU, {tried.total()} inputs: {dict(tried)}")
    print(f"{failures.total()} failures of {len(failures)} kinds")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*map(float, sys.argv[1:])))
