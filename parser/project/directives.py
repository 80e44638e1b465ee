"""What a `-- preproof: …` comment does to its declaration.

    -- preproof: allow thin, auto-bound, budget 10, as the range is small

One comment may hold several orders, and a remark may follow them.
"""

from __future__ import annotations

import math
import re
from difflib import get_close_matches
from itertools import takewhile

from ...spec.document import Declaration
from ...spec.kinds import FINDING_KINDS

_ORDERS = ("known", "allow", "budget")
_SECONDS = re.compile(r"[0-9]*\.?[0-9]+s?")


def obey(comment: str, declaration: Declaration) -> str:
    """Applies the words after `preproof:`. Returns what is wrong with them, if anything."""
    words = comment.replace(",", " ").replace(":", " ").split()[:100]
    while True:
        match words:
            case ["known", *words]:
                declaration.known = True
            case ["allow", kind, *_] if kind not in FINDING_KINDS:
                return _no_such_kind(kind)
            case ["allow", _, *_]:
                kinds = tuple(takewhile(FINDING_KINDS.__contains__, words[1:]))
                declaration.allowed += kinds
                words = words[1 + len(kinds) :]
            case ["budget", number, *words] if seconds := _seconds(number):
                declaration.budget = seconds
            case _:
                forms = "`-- preproof: known`, `allow KIND` or `budget SECONDS`"
                return f"expected {forms}, not `{comment[:40]}`"
        if not words or words[0] not in _ORDERS:
            return ""


def _seconds(word: str) -> float | None:
    seconds = float(word.removesuffix("s")) if _SECONDS.fullmatch(word) else 0
    return seconds if 0 < seconds < math.inf else None


def _no_such_kind(kind: str) -> str:
    close = get_close_matches(kind.lower(), FINDING_KINDS, 1)
    hint = f"did you mean `{close[0]}`?" if close else "to excuse a verdict, write `known`"
    return f"`allow {kind[:40]}` silences nothing, as no finding is of that kind; {hint}"
