"""A result in a few lines, for a model to act on: the verdict, its evidence, and any `thin`."""

from __future__ import annotations

from ..checks.results import Result
from . import wording
from .blocks import blocks, plain_lines
from .escaping import visible


def answer(result: Result) -> str:
    word = wording.qualifier(result)
    verdict = (result.verdict or "definition") + f" ({word})" * bool(word)
    evidence = f" [evidence: {result.evidence}]" if result.evidence else ""
    opening = f"{verdict}: {result.name}: {wording.headline(result)}{evidence}"
    shown = (block for block in blocks(result) if not block.minor or (word and block.tag == word))
    rest = plain_lines(sorted(shown, key=lambda block: not (word and block.tag == word)))
    return visible("\n".join([opening, *rest]))
