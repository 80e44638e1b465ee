"""Writes `library/signatures.tsv`: `python -m preproof.parser.signatures [--all]`.

Only new and changed signatures are elaborated. `--all` is for a change to the elaborator itself,
or to an alias that signatures use.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import dropwhile, takewhile

from .. import library
from ..library.signatures import TABLE, checksum, rows
from ..library.values import Unsupported
from ..spec.notation import write_term
from ..spec.terms import Term
from .elaborator.failures import Failure
from .elaborator.world import Elaborator
from .project.assembly import Project
from .syntax.headers import groups
from .syntax.tree import SyntaxProblem

_BODIES = (":=", "where", "|")


@cache
def _elaborator() -> Elaborator:
    return Project([]).elaborator


def elaborate(name: str) -> Term:
    """The signature of a library constant. Raises `Unsupported` if it cannot be read."""
    try:
        return _elaborator().signature(library.constants()[name])
    except (Failure, SyntaxProblem) as failure:
        raise Unsupported(f"the signature of `{name}`: {failure.message}") from None


def written_in_lean() -> Iterator[tuple[str, str]]:
    """The name and the signature, as text, of each constant in the library's Lean files."""
    for contents in Project([]).contents.values():
        for entry in contents.entries:
            words = list(groups(entry.blank.text))
            after = dropwhile(lambda word, entry=entry: word.text != entry.keyword, words)
            own = list(takewhile(lambda word: word.text not in _BODIES, after))[2:]
            if entry.kind != "theorem" and entry.keyword != "instance" and own:
                start, end = own[0].tokens[0].start, own[-1].tokens[-1].end
                yield entry.name, entry.blank.text[start:end]


def table_text(known: Mapping[tuple[str, str], str]) -> str:
    """The whole table, with the `known` rows taken as they are."""
    lines: list[str] = []
    for name, constant in sorted(library.constants().items()):
        digest = checksum(constant.signature)
        term = known.get((name, digest)) or write_term(elaborate(name), [])
        lines.append(f"{name}\t{digest}\t{term}\n")
    return "".join(lines)


if __name__ == "__main__":
    TABLE.write_text(table_text({} if "--all" in sys.argv else rows()), "utf-8", newline="\n")
