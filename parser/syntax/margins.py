"""Finds the commands that the outline has no keyword for: words at the margin.

    theorem a : p := by
      simp
    theorm b : q := sorry

Lean takes no argument from the column at which a command began, so `theorm` starts something new.
Whether that is a slip or a command of the project's own is for `project/unknowns.py` to say.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cache

from .blocks import LETS
from .lexer import NAME, NAME_CHARACTER, STRING
from .masking import Masked

MODIFIERS = "private|protected|public|noncomputable|partial|unsafe|nonrec|meta|local|scoped"

_MAX_COLUMN = 40
"""A command that starts further right shares its line with another, and sets no margin."""

_WORD = re.compile(rf"(?:@\[[^\]\n]*+\]\s*+|(?:{MODIFIERS})\s++)*+(#?{NAME}%?)")
_CLAUSES = """
    where termination_by termination_by? decreasing_by partial_fixpoint inductive_fixpoint
    coinductive_fixpoint deriving extends with then else from in at using by do match if fun show
    finally _
"""
_CONTINUATIONS = frozenset(_CLAUSES.split())
_AWAITS_MORE = _CONTINUATIONS - {"_"} | LETS
"""Words after which a command cannot end."""
_BLOCK_OPENER = re.compile(
    r"(?:\b(?:where|by|do|calc|classical|all_goals|decreasing_by|finally)|=>|·)$"
)
_OPERAND_END = re.compile(rf"(?:[{NAME_CHARACTER})\]}}⟩⦄⌋⌉\"»⊢ᶜ¹]|\S[|‖]|\bat \*|(?:Type|Sort)\*)$")
_DECLARATION = re.compile(rf"\s++(?:{NAME}\s*+)?[(\[{{⦃:]")
_STATEMENT_WORDS = ("theorem", "lemma", "example", "corollary", "proposition", "conjecture")
_DECLARES_COMMAND = re.compile(
    rf"\b(?:macro|syntax|elab)\b[^\"]{{0,200}}+({STRING})(?:(?!=>|\n\S).){{0,500}}?:\s*command\b",
    re.DOTALL,
)


def opened(code: str) -> int:
    """How many more brackets open than close."""
    return sum(map(code.count, "([{⟨⦃")) - sum(map(code.count, ")]}⟩⦄"))


def own_commands(masked: Masked) -> set[str]:
    """The first words of the commands that a text declares."""
    found = _DECLARES_COMMAND.finditer(masked.code) if "command" in masked.code else ()
    return {masked.text[slice(*each.span(1))].strip('" ') for each in found}


def is_misspelt_statement(word: str, following: str) -> bool:
    """For `theorm`, `Lemma` or `corollary`, when a name and a signature follow."""
    if not word.isalpha() or not _DECLARATION.match(following):
        return False
    return bool(get_close_matches(word.lower(), _STATEMENT_WORDS, 1, 0.8))


def words_at_margin(
    code: str, start: int, end: int, column: int, complete: bool, own: Collection[str]
) -> Iterator[re.Match[str]]:
    """Each word that begins a new command, in a command's text from after its keyword to `end`.

    `complete` says that the keyword needs nothing after it. Group 1 of a match is the word.
    """
    depth, counted = 0, start
    # After `by`, `where` and the like, a word at the margin may be a tactic or a field.
    in_block = False
    for line in _margin(column if column <= _MAX_COLUMN else 0).finditer(code, max(start, 0), end):
        if line.end() < counted:
            continue
        gap = code[counted : line.end()]
        passed, counted = gap.rstrip(), line.end()
        depth += opened(passed)
        if passed:
            tail = passed[-20:]
            complete = bool(_OPERAND_END.search(tail)) and tail.split()[-1] not in _AWAITS_MORE
            in_block = in_block or (depth <= 0 and bool(_BLOCK_OPENER.search(tail)))
        found = _WORD.match(code, counted, end)
        if found is None or found[1] in _CONTINUATIONS:
            continue
        word = found[1]
        in_block = in_block or word in LETS
        stands_apart = gap.count("\n", len(passed)) > 1 and word[0] == "#" and len(word) > 3
        is_sure = word in own or is_misspelt_statement(word, code[found.end() : found.end() + 200])
        if is_sure or (depth <= 0 and complete and (stands_apart or not in_block)):
            yield found
            depth, counted, in_block, complete = 0, found.end(), False, True


@cache
def _margin(column: int) -> re.Pattern[str]:
    return re.compile(rf"(?:\A|\n) {{0,{column}}}(?=\S)")
