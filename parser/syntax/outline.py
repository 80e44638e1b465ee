"""Splits a file into its commands without parsing any, so that one failure costs one command.

It works on a copy of the text in which comments and strings are blanked out. Proofs are never
read, only searched for `sorry` and for names.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass
from typing import Literal

from .directives import directives
from .lexer import NAME, NAME_CHARACTER, plain_name
from .margins import MODIFIERS, opened, own_commands, words_at_margin
from .masking import Masked, mask
from .values import value_start

Kind = Literal["theorem", "definition", "type"]

KINDS: dict[str, Kind] = {
    **dict.fromkeys(["theorem", "lemma", "example", "axiom", "problem"], "theorem"),
    **dict.fromkeys(["theorem_wanted", "proof_wanted"], "theorem"),
    **dict.fromkeys(["def", "abbrev", "instance", "opaque", "irreducible_def"], "definition"),
    **dict.fromkeys(["determine", "def_wanted", "instance_wanted"], "definition"),
    **dict.fromkeys(["structure", "class", "inductive", "class inductive"], "type"),
    **dict.fromkeys(["coinductive", "class abbrev"], "type"),
}
"""The keywords of declarations. `problem` and `determine` are those of the compfiles project."""

_COMMANDS = """
    import namespace section end mutual open export variable include omit universe set_option
    attribute notation notation3 infix infixl infixr prefix postfix macro macro_rules syntax elab
    elab_rules declare_syntax_cat binder_predicate initialize builtin_initialize grind_pattern
    add_decl_doc recommended_spelling unif_hint simproc dsimproc
"""
_AT_LINE_START = """
    problem determine coinductive problem_file snip alias seal unseal module prelude variables
    open_locale run_cmd run_meta run_elab suppress_compilation
"""
"""Words that begin a command only at the left margin, since elsewhere they may be names."""
_LINE_STARTERS = frozenset(_AT_LINE_START.split())
_QUERIES = "check eval print reduce synth guard exit help find lint simp norm_num time min_imports"

_WORDS = sorted({*KINDS, *_COMMANDS.split(), *_LINE_STARTERS}, key=len, reverse=True)
_KEYWORD = re.compile(
    rf"(?<![{NAME_CHARACTER}.`$])(?:deriving\s++instance|snip\s++end|{'|'.join(_WORDS)}"
    rf"|#(?:{'|'.join(_QUERIES.split())}|[a-z]++_)[\w!?]*+)(?![{NAME_CHARACTER}]|\.\w)"
)
_MODIFIER = re.compile(rf"(?<![{NAME_CHARACTER}.])(?:{MODIFIERS})$")
_DECLARED_NAME = re.compile(
    rf"\s*+(?:\(priority\s*+:=[^()]*+\)\s*+)?(?:({NAME})(?:\.\{{[^{{}}]*+\}})?)?"
    r"(?:\s*+\(lemma\s*+:=[^()]*+\))?"
)
_INNER = re.compile(rf"(?<![{NAME_CHARACTER}.])in\s+[^\s]")
_ENDS_WITH_IN = re.compile(r"[\s)\]}]in$")
_HOLE = re.compile(
    rf"(?<![{NAME_CHARACTER}.])(?:sorry|admit|sorry_using|plausible|slim_check)"
    rf"(?![{NAME_CHARACTER}]|\.\w|\s*:)"
)
_UNFINISHED = re.compile(r"(?::=|\bby|=>)$")
_ALIAS = re.compile(rf"\s+(?:{NAME}\s*:=|⟨)")
_FREE_LAYOUT = re.compile(r"notation.*?(?==>)|attribute\s*\[[^\]]*\]", re.DOTALL)
"""The start of a command in which, for once, a word may stand at the margin."""
_NEED_NOTHING = ("end", "section", "mutual", "module", "prelude", "snip end", "problem_file")


@dataclass(slots=True)
class Item:
    """One command. Offsets in `text` are counted from its first modifier or attribute."""

    keyword: str
    start: int
    """Where `text` begins in the file."""
    line: int
    column: int
    """From 0, as the lexer counts."""
    text: str
    """As written, but for a proof and the comments that follow."""
    rest: int
    """Where in `text` the keyword, and a declaration's name, have ended."""
    bare: str
    """`text` from `rest` on, without comments and the insides of strings."""
    name: str = ""
    modifiers: tuple[str, ...] = ()
    attributes: tuple[str, ...] = ()
    doc: str = ""
    directives: tuple[tuple[int, str], ...] = ()
    """The line and the words of each `-- preproof: …` comment in it or right above it."""
    proof: str | None = None
    """Without comments and the insides of strings."""
    prefixes_next: bool = False
    """Whether it ends with `in`, and so holds for the next command only."""
    fault: str = ""
    """Set on a last item that is no command, but a comment or string that is never closed."""
    unknown: bool = False
    """Whether `keyword` is merely a word at the margin, where only a command can begin."""
    end: int = 0
    """Where it ends in the file, its proof included."""

    @property
    def kind(self) -> Kind | None:
        return None if self.unknown else KINDS.get(self.keyword)

    @property
    def has_hole(self) -> bool:
        """Whether a proof is still owed."""
        if self.keyword.endswith("_wanted"):
            return True
        proof = (self.proof or ":=").rstrip()
        return self.kind == "theorem" and bool(
            _HOLE.search(proof) or _UNFINISHED.search(proof[-4:])
        )


def outline(text: str) -> list[Item]:
    """The commands of a file, up to any `#exit`."""
    return _Splitter(mask(text)).items()


class _Splitter:
    def __init__(self, masked: Masked) -> None:
        self.masked = masked
        self.text = masked.text
        self.code = masked.code
        self.line_starts = [0, *(newline.end() for newline in re.finditer("\n", self.text))]

    def items(self) -> list[Item]:
        heads = self._with_unknown_words(self._heads())
        ends = [start for start, _ in heads[1:]] + [len(self.code)]
        items = []
        for (start, keyword), end in zip(heads, ends, strict=False):
            if keyword[0] == "#exit":
                return self._with_directives(items, start)
            items.append(self._item(start, keyword, end))
        items = self._with_directives(items, len(self.code))
        if self.masked.fault:
            start, what = self.masked.fault
            opening = self.text[start : start + 200].partition("\n")[0]
            items.append(self._note(start, opening, fault=what))
        return items

    def _note(self, start: int, text: str, fault: str = "") -> Item:
        """An item that is no command."""
        return Item("", start, self._line(start), self._column(start), text, 0, "", fault=fault)

    def _with_directives(self, items: list[Item], end: int) -> list[Item]:
        """A comment that belongs to no declaration gets an item of its own, after all others."""
        loose = []
        for offset, words, index in directives(self.masked, items):
            if index is not None and items[index].kind:
                items[index].directives += ((self._line(offset), words),)
            elif offset < end:
                loose.append(self._note(offset, ""))
                loose[-1].directives = ((self._line(offset), words),)
        return items + loose

    def _with_unknown_words(
        self, heads: list[tuple[int, re.Match[str]]]
    ) -> list[tuple[int, re.Match[str]]]:
        """Adds each word at the margin that is no keyword, and yet begins a command."""
        code, own = self.masked.without_quotations(), own_commands(self.masked)
        starts = [start for start, _ in heads] + [len(code)]
        first = words_at_margin(code, 0, starts[0], 0, True, own)
        found = [(word.start(), word) for word in first]
        for (start, keyword), end in zip(heads, starts[1:], strict=True):
            column = self._column(start)
            column = 0 if column > 200 or code[start - column : start].strip() else column
            if doc := self.masked.doc_span_before(start):  # the command begins there
                column = min(column, self._column(doc[0]))
            complete = keyword[0] in _NEED_NOTHING
            free = _FREE_LAYOUT.match(code, keyword.start(), end) or keyword
            words = words_at_margin(code, free.end(), end, column, complete, own)
            found += [(start, keyword), *((word.start(), word) for word in words)]
        return found

    def _heads(self) -> list[tuple[int, re.Match[str]]]:
        """Each command's keyword, after the offset at which its modifiers begin."""
        code = self.masked.without_quotations()
        keywords = list(_KEYWORD.finditer(self.masked.without_attributes(code)))
        heads: list[tuple[int, re.Match[str]]] = []
        floor = counted = depth = 0
        for index, keyword in enumerate(keywords):
            passed = code[counted : keyword.start()]
            depth += opened(passed)
            start = self._before_modifiers(keyword.start(), max(floor, counted - 2000))
            counted = keyword.start()
            column = self._column(start)
            before = code[start - min(column, 200) : start].strip()
            leads = not before
            if (depth > 0 and not leads) or before == "|":  # a constructor may be called `open`
                continue
            if keyword[0] in _LINE_STARTERS and not self._is_command(keyword, column, leads):
                continue
            if keyword[0][0] == "#" and heads and leads and column > self._column(heads[-1][0]):
                continue  # `#check` and the like are tactics too
            if keyword[0] in ("open", "set_option"):
                stop = keywords[index + 1].start() if index + 1 < len(keywords) else len(code)
                stop = self._before_modifiers(stop, keyword.end())
                if _INNER.search(code, keyword.end(), stop) or (depth > 0 and column > 0):
                    continue
            heads.append((start, keyword))
            floor, depth = keyword.end(), 0
        return self._without_inner_prefixes(heads)

    def _without_inner_prefixes(
        self, heads: list[tuple[int, re.Match[str]]]
    ) -> list[tuple[int, re.Match[str]]]:
        """Drops the first of `open A in open B in e`, where `e` is a term or a tactic."""
        ends = [start for start, _ in heads[1:]] + [len(self.code)]
        return [
            (start, keyword)
            for (start, keyword), end in zip(heads, ends, strict=False)
            if keyword[0] not in ("open", "set_option")
            or not _INNER.search(self.code, keyword.end(), end)
        ]

    def _is_command(self, keyword: re.Match[str], column: int, leads: bool) -> bool:
        """For a word such as `problem` or `alias`, which may be a name. `leads` its line or not."""
        if keyword[0] in KINDS:
            return leads and bool(re.match(rf"\s+{NAME}", self.code[keyword.end() :][:200]))
        is_alias = keyword[0] == "alias" and leads and _ALIAS.match(self.code, keyword.end())
        return column == 0 or bool(is_alias)

    def _line(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset)

    def _column(self, offset: int) -> int:
        return offset - self.line_starts[self._line(offset) - 1]

    def _before_modifiers(self, position: int, floor: int) -> int:
        """Where the attributes and modifiers before a keyword begin, at `floor` or after it."""
        code = self.code
        while True:
            end = position
            while end > floor and code[end - 1].isspace():
                end -= 1
            if end > floor and code[end - 1] == "]":
                end = self.masked.opening_bracket(end - 1)
                if end > floor and code[end - 1] == "@":
                    position = end - 1
                    continue
                if end <= floor or not code.endswith("scoped", floor, end):
                    return position
            modifier = _MODIFIER.search(code, max(floor, end - 13), end)
            if modifier is None:
                return position
            position = modifier.start()

    def _item(self, start: int, keyword: re.Match[str], end: int) -> Item:
        unknown = keyword.re is not _KEYWORD
        group = 1 if unknown else 0  # the match of an unknown word includes its modifiers
        code, word = self.code, " ".join(keyword[group].split())
        rest, name, proof = keyword.end(), "", None
        column, whole_end = self._column(start), start + len(code[start:end].rstrip())
        if word in KINDS and word != "example":
            declared = _DECLARED_NAME.match(code, rest, end)
            assert declared is not None  # every part of the pattern is optional
            rest, name = declared.end(), plain_name(self.text[slice(*declared.span(1))])
        if KINDS.get(word) == "theorem":
            body = value_start(self.text[start:end], rest - start, column) + start
            if body < end:
                proof, end = code[body:end], body
        end = start + len(code[start:end].rstrip())
        rest = min(rest, end)
        bare = code[rest:end]
        prefixes_next = word not in KINDS and bool(_ENDS_WITH_IN.search(bare[-3:]))
        attributes, modifiers = self.masked.attributes(start, keyword.start(group))
        return Item(
            word,
            start,
            self._line(start),
            column,
            self.text[start:end],
            rest - start,
            bare[:-2] if prefixes_next else bare,
            name,
            modifiers,
            attributes,
            self.masked.doc_before(start),
            proof=proof,
            prefixes_next=prefixes_next,
            unknown=unknown,
            end=whole_end,
        )
