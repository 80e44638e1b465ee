"""Splits a file into its commands without parsing any, so that one failure costs one command.

It works on a copy of the text in which comments and strings are blanked out. Proofs are never
read, only searched for `sorry` and for names.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass
from typing import Literal

from .blocks import block_end, depth_change
from .lexer import NAME, NAME_CHARACTER, Token, plain_name, tokenize
from .masking import Masked, mask
from .operators import default_table
from .tree import SyntaxProblem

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
_MODIFIER = re.compile(
    rf"(?<![{NAME_CHARACTER}.])"
    r"(?:private|protected|public|noncomputable|partial|unsafe|nonrec|meta|local|scoped)$"
)
_DECLARED_NAME = re.compile(
    rf"\s*+(?:\(priority\s*+:=[^()]*+\)\s*+)?(?:({NAME})(?:\.\{{[^{{}}]*+\}})?)?"
)
_INNER = re.compile(rf"(?<![{NAME_CHARACTER}.])in\s+[^\s]")
_ENDS_WITH_IN = re.compile(r"[\s)\]}]in$")
_HOLE = re.compile(rf"(?<![{NAME_CHARACTER}.])(?:sorry|admit|sorry_using)(?![{NAME_CHARACTER}])")
_MARGIN_WORD = re.compile(rf"\n(#?{NAME})")
_CONTINUATIONS = """
    where termination_by decreasing_by partial_fixpoint deriving extends with then else from in
    by do match if fun let have letI haveI show private protected
"""
_CLAUSE_WORDS = frozenset(_CONTINUATIONS.split())
_DIRECTIVE = re.compile(r"--\s*preproof:(.*)")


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
    """The line and the words of each `-- preproof: …` comment before it or in it."""
    proof: str | None = None
    """Without comments and the insides of strings."""
    prefixes_next: bool = False
    """Whether it ends with `in`, and so holds for the next command only."""
    fault: str = ""
    """Set on a last item that is no command, but a comment or string that is never closed."""

    @property
    def kind(self) -> Kind | None:
        return KINDS.get(self.keyword)

    @property
    def has_hole(self) -> bool:
        """Whether a proof is still owed."""
        if self.keyword.endswith("_wanted"):
            return True
        return self.kind == "theorem" and (self.proof is None or bool(_HOLE.search(self.proof)))


def outline(text: str) -> list[Item]:
    """The commands of a file, up to any `#exit`."""
    return _Splitter(mask(text)).items()


class _Splitter:
    def __init__(self, masked: Masked) -> None:
        self.masked = masked
        self.text = masked.text
        self.code = masked.code
        self.line_starts = [0, *(newline.end() for newline in re.finditer("\n", self.text))]
        self.directives = [
            (start, found[1].strip())
            for start, end in masked.line_comments
            if (found := _DIRECTIVE.match(self.text, start, end))
        ]

    def items(self) -> list[Item]:
        heads = self._heads()
        ends = [start for start, _ in heads[1:]] + [len(self.code)]
        items = []
        for (start, keyword), end in zip(heads, ends, strict=False):
            if keyword[0] == "#exit":
                break
            items.append(self._item(start, keyword, end))
        else:
            if self.masked.fault:
                start, what = self.masked.fault
                items.append(Item("", start, self._line(start), 0, "", 0, "", fault=what))
        self._attach_directives(items)
        return items

    def _heads(self) -> list[tuple[int, re.Match[str]]]:
        """Each command's keyword, after the offset at which its modifiers begin."""
        code = self.masked.without_quotations()
        keywords = list(_KEYWORD.finditer(code))
        heads: list[tuple[int, re.Match[str]]] = []
        floor = counted = depth = 0
        for index, keyword in enumerate(keywords):
            passed = code[counted : keyword.start()]
            depth += _opened(passed)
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
        if keyword[0] in KINDS:
            return leads and bool(re.match(rf"\s+{NAME}", self.code[keyword.end() :][:200]))
        return column == 0

    def _line(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset)

    def _column(self, offset: int) -> int:
        return offset - self.line_starts[self._line(offset) - 1]

    def _before_modifiers(self, position: int, floor: int) -> int:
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
        code, word = self.code, " ".join(keyword[0].split())
        rest, name, proof = keyword.end(), "", None
        column = self._column(start)
        if word in KINDS and word != "example":
            declared = _DECLARED_NAME.match(code, rest, end)
            assert declared is not None  # every part of the pattern is optional
            rest, name = declared.end(), plain_name(self.text[slice(*declared.span(1))])
        if KINDS.get(word) == "theorem":
            body = value_start(self.text[start:end], rest - start, column) + start
            if body < end:
                proof, end = code[body:end], body
        if proof is None and word != "import":
            end = self._before_unknown_command(rest, end, column)
        end = start + len(code[start:end].rstrip())
        rest = min(rest, end)
        bare = code[rest:end]
        prefixes_next = word not in KINDS and bool(_ENDS_WITH_IN.search(bare[-3:]))
        attributes, modifiers = self.masked.attributes(start, keyword.start())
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
        )

    def _before_unknown_command(self, rest: int, end: int, column: int) -> int:
        """Lean takes no argument from the left margin: a word there begins another command."""
        code = self.code
        depth, counted = 0, rest
        for word in _MARGIN_WORD.finditer(code, rest, end):
            passed = code[counted : word.start()].rstrip()
            counted = word.start()
            depth += _opened(passed)
            if word[1] in ("let", "have", "letI", "haveI") or _ends_open(passed, ("where", "by")):
                break
            ends_operand = re.search(rf"[{NAME_CHARACTER})\]}}⟩⌋⌉\"]$", passed[-1:])
            if depth > 0 or word[1] in _CLAUSE_WORDS or not ends_operand:
                continue
            if not _ends_open(passed, _CLAUSE_WORDS):
                return word.start()
        return end

    def _attach_directives(self, items: list[Item]) -> None:
        """A comment on a line of its own belongs to the declaration that it is in, or the next."""
        declarations = [item for item in items if item.kind]
        starts = [item.start for item in declarations]
        for offset, words in self.directives:
            index = bisect_right(starts, offset) - 1
            own_line = not self.code[offset - self._column(offset) : offset].strip()
            if index < 0 or (own_line and offset >= starts[index] + len(declarations[index].text)):
                index += 1
            if index < len(declarations):
                line = self._line(offset)
                declarations[index].directives += ((line, words),)


def _ends_open(code: str, words: frozenset[str] | tuple[str, ...]) -> bool:
    return bool(code) and code[-20:].split()[-1] in words


def value_start(text: str, rest: int, column: int) -> int:
    """The offset of the `:=`, `where` or `|` that ends a declaration's signature; else the end."""
    code = mask(text).code
    first = _first_assignment(code, rest)
    if not _NEEDS_TOKENS.search(code, rest, first):
        return first
    try:
        tokens = tokenize(code, default_table().symbols, rest, column)
    except SyntaxProblem:
        return first
    token = _value_token(tokens)
    if token.kind != "end":
        return token.start
    return first if _opened(code[rest:]) > 0 else len(text)


_NEEDS_TOKENS = re.compile(r"\||\b(?:let|have|letI|haveI|let_fun|by|where)\b")


def _first_assignment(code: str, start: int) -> int:
    """The first `:=` outside brackets. If the brackets never close, the last of all."""
    depth, position = 0, start
    while (found := code.find(":=", position)) >= 0:
        depth += _opened(code[position:found])
        if depth <= 0:
            return found
        position = found + 2
    unclosed = position > start and depth + _opened(code[position:]) > 0
    return code.rfind(":=") if unclosed else len(code)


def _opened(code: str) -> int:
    """How many more brackets open than close."""
    return sum(map(code.count, "([{⟨⦃")) - sum(map(code.count, ")]}⟩⦄"))


def _value_token(tokens: list[Token]) -> Token:
    depth = lets = index = 0
    arms: int | None = None
    """The column of the first bar of the outermost `match` that is open; -1 before that bar."""
    arrows = [at for at, token in enumerate(tokens) if token.text in ("=>", "↦", ":=")]
    while (token := tokens[index]).kind != "end":
        text = token.text
        index += 1
        depth += depth_change(token)
        if depth > 0:
            continue
        if text == "by":
            index = block_end(tokens, index - 1)
        elif text in ("let", "have", "letI", "haveI", "let_fun"):
            lets += 1
        elif text == ":=" and lets:
            lets -= 1
        elif text in (":=", "where"):
            return token
        elif text == "match" or (text in ("fun", "λ") and tokens[index].text == "|"):
            arms = -1 if arms is None else arms
        elif text == "|" and token.spaced and tokens[index].spaced:
            if arms == -1:
                arms = token.column
            elif lets and arms is None:
                lets, arms = lets - 1, token.column
            elif arms is None or token.column < arms:
                following = bisect_right(arrows, index)
                # With no `=>` to come, it is a slip for `∣`, which the parser will point out.
                if following < len(arrows) and tokens[arrows[following]].text != ":=":
                    return token
    return token
