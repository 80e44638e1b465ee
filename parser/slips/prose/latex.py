"""The mathematics in a piece of prose, as surface trees.

    For $n \\ge 4$ there are $2^n - 2n - 2$ of them.

gives the trees of `n ≥ 4` and `2 ^ n - 2 * n - 2`. What is not arithmetic, such as `L_n`, `f(x)`
or a sum, is an `Unsupported` leaf. A formula that cannot be read with confidence is left out.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from fractions import Fraction
from unicodedata import lookup

from ...syntax.tree import (
    Apply,
    Ident,
    Infix,
    Notation,
    Number,
    Postfix,
    Prefix,
    Syntax,
    Unsupported,
)

MAX_FORMULA = 400
"""Characters. A longer formula is a derivation, not a claim; this also bounds the recursion."""

_MATH = re.compile(
    r"\$\$(.+?)\$\$|\$([^$]+)\$|\\\((.+?)\\\)|\\\[(.+?)\\\]|`([^`\n]+)`"
    r"|\\begin\{(?:equation|align|gather|multline)\*?\}(.+?)\\end\{",
    re.DOTALL,
)
_TOKEN = re.compile(
    r"\\(?:text\w*|mbox|label|tag)\s*\{[^{}]*\}|\\[A-Za-z]+|\\.|[<>!]=|"
    r"[0-9]{1,3}(?:(?:,|\{,\}|\\[,; ]| )[0-9]{3})+(?![0-9])|[0-9]+(?:\.[0-9]+)?|\S",
    re.DOTALL,
)
_PARAGRAPH_END = re.compile(r"[.?][$\\\])\s]*\n\s*\n(?=\s*(?!Then|Prove|Show|Let)[A-Z*])")
"""A statement goes on past a displayed formula, and past a gap before `Then`."""
_OPERATOR = re.compile(r"[-+*/^!<>=≤≥⩽⩾−·×√]|\\(?:[lg][et]|.?frac|.?binom|choose|sqrt|cdot|log)")
"""A piece with none of these is neither a bound nor a formula."""
_WORD = re.compile(r"(?<![\\A-Za-z])[A-Za-z]{3,}")
_IGNORED = re.compile(
    r"\\(?:left|right|[bB]igg?[lr]?|displaystyle|textstyle|nonumber|limits|[,;!: ])|[&~]"
)
"""Spacing and sizes."""
_GREEK = "alpha beta gamma delta epsilon eta theta kappa mu nu pi rho sigma tau"
_SPELLINGS = {
    **dict.fromkeys([r"\ge", r"\geq", r"\geqslant", r"\geqq", ">=", "⩾"], "≥"),
    **dict.fromkeys([r"\le", r"\leq", r"\leqslant", r"\leqq", "<=", "⩽"], "≤"),
    **dict.fromkeys([r"\ne", r"\neq", "!="], "≠"),
    **dict.fromkeys([r"\cdot", r"\times", "·", "×", "⋅"], "*"),
    **dict.fromkeys([r"\dfrac", r"\tfrac"], r"\frac"),
    **dict.fromkeys([r"\dbinom", r"\tbinom"], r"\binom"),
    **dict.fromkeys([r"\lvert", r"\rvert", r"\vert"], "|"),
    **{r"\gt": ">", r"\lt": "<", "−": "-", r"\ln": r"\log", "√": r"\sqrt", r"\mid": "∣"},
    **{r"\lfloor": "⌊", r"\rfloor": "⌋", r"\lceil": "⌈", r"\rceil": "⌉"},
    **{r"\varepsilon": "ε", r"\varphi": "φ"},
    **{f"\\{name}": lookup(f"GREEK SMALL LETTER {name}") for name in _GREEK.split()},
}
RELATIONS = frozenset("=≠<≤>≥∣")
_BREAKS = frozenset([",", ";", ":", r"\quad", r"\qquad", "\\\\", r"\implies", r"\iff", r"\land"])
_CLOSERS = {"(": ")", "{": "}", "[": "]", "⌊": "⌋", "⌈": "⌉"}
_BRACKETS = {"⌊": "⌊⌋", "⌈": "⌈⌉"}
_FUNCTIONS = (r"\log", r"\exp", r"\sin", r"\cos")
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True)
class Written:
    """A formula of the prose, and its words."""

    tree: Syntax
    text: str
    offset: int
    """Where in the prose its piece of mathematics starts."""


class _Unreadable(Exception):
    pass


def statement_end(prose: str) -> int:
    """Where the first paragraph with a formula ends. Remarks on other things may follow."""
    first = _MATH.search(prose)
    gap = first and _PARAGRAPH_END.search(prose, first.start())
    return gap.end() if gap else len(prose)


def has_formulas(prose: str) -> bool:
    pieces = _MATH.finditer(prose, 0, statement_end(prose))
    return any(_OPERATOR.search(piece[0]) for piece in pieces)


def formulas_in(prose: str, variables: Collection[str]) -> Iterator[list[Written | str]]:
    """Each chain such as `1 ≤ k < n`: its sides, with the relations between them.

    A side that cannot be read is an `Unsupported` leaf.
    """
    for found in _MATH.finditer(prose):
        text = found[found.lastindex or 0]
        if len(text) > MAX_FORMULA or not _OPERATOR.search(text):
            continue
        for clause in _split(list(_tokens(text)), _is_break):
            if isinstance(clause, list):
                yield [
                    part if isinstance(part, str) else _side(part, text, found.start(), variables)
                    for part in _split(clause, RELATIONS.__contains__)
                ]


_Token = tuple[str, int, int]


def _tokens(text: str) -> Iterator[_Token]:
    words = {index for word in _WORD.finditer(text) for index in range(*word.span())}
    for found in _TOKEN.finditer(text.rstrip(" .\n")):
        if not _IGNORED.fullmatch(found[0]):
            yield (
                "?" if found.start() in words else _SPELLINGS.get(found[0], found[0]),
                *found.span(),
            )


def _is_break(word: str) -> bool:
    return word in _BREAKS or word.startswith((r"\text", r"\mbox", r"\label", r"\tag"))


def _split(tokens: list[_Token], is_cut: Callable[[str], bool]) -> list[list[_Token] | str]:
    """The runs of tokens between the cuts that no bracket encloses, and the cuts."""
    parts: list[list[_Token] | str] = []
    run: list[_Token] = []
    depth = 0
    for token in tokens:
        depth += (token[0] in _CLOSERS or token[0] == r"\{") - (token[0] in (*")}]⌋⌉", r"\}"))
        if depth == 0 and is_cut(token[0]):
            parts += (run, token[0])
            run = []
        else:
            run.append(token)
    return [*parts, run]


def _side(tokens: list[_Token], text: str, offset: int, variables: Collection[str]) -> Written:
    words = " ".join(text[tokens[0][1] : tokens[-1][2]].split()) if tokens else ""
    try:
        return Written(_Parser([token[0] for token in tokens], variables).whole(), words, offset)
    except _Unreadable:
        return Written(Unsupported(words), words, offset)


def _ends_unknown(tree: Syntax) -> bool:
    return isinstance(tree.right if isinstance(tree, Infix) else tree, Unsupported)


class _Parser:
    def __init__(self, words: list[str], variables: Collection[str]) -> None:
        self._words = words[::-1]
        self._variables = variables
        self._in_bars = False

    def whole(self) -> Syntax:
        tree = self._sum()
        if self._words:
            raise _Unreadable
        return tree

    def _peek(self) -> str:
        return self._words[-1] if self._words else ""

    def _next(self) -> str:
        if not self._words:
            raise _Unreadable
        return self._words.pop()

    def _take(self, *words: str) -> str:
        return self._next() if self._words and self._peek() in words else ""

    def _sum(self) -> Syntax:
        tree = Prefix("-", self._product()) if self._take("-") else self._product()
        while op := self._take("+", "-"):
            tree = Infix(op, tree, self._product())
        return tree

    def _product(self) -> Syntax:
        tree = self._power()
        while True:
            if self._take("/"):
                tree = Infix("/", tree, self._power())
                if self._at_factor():  # `1/2n` is read both ways
                    raise _Unreadable
            elif self._at_factor() and _ends_unknown(tree):  # `f n` may be a call
                raise _Unreadable
            elif self._take("*") or self._at_factor():
                tree = Infix("*", tree, self._power())
            else:
                return tree

    def _at_factor(self) -> bool:
        word = self._peek()
        if word == "|":
            return not self._in_bars
        if word.isdigit():  # `(n + 2) 2^n` is a product, but `x2` may be a name
            return self._words[-2:-1] == ["^"]
        is_command = word.startswith("\\") and word != r"\choose"
        return word.isalpha() or word in ("(", "{", "⌊", "⌈") or is_command

    def _power(self) -> Syntax:
        tree = self._atom()
        while word := self._take("^", "!", "²", "³"):
            if word == "!" and self._peek() == "!":
                raise _Unreadable
            if word == "!":
                tree = Postfix("!", tree)
            else:
                tree = Infix(
                    "^", tree, self._argument() if word == "^" else Number("²³".index(word) + 2)
                )
        return tree

    def _argument(self) -> Syntax:
        """What a command takes: a group, or else one character."""
        if self._peek().isdigit() and len(self._peek()) > 1:
            raise _Unreadable  # `2^10` and `\frac12` are seldom typed as they are rendered
        return self._atom(subscripted=False)

    def _atom(self, subscripted: bool = True) -> Syntax:
        word = self._next()
        if word[0] in "0123456789":
            return Number(Fraction(word) if "." in word else int(re.sub("[^0-9]", "", word)))
        if word in _CLOSERS and word != "[":
            return self._group(word)
        if word == "|" and not self._in_bars:
            self._in_bars = True
            inner = self._sum()
            self._in_bars = False
            return Notation("||", (self._closed(inner, "|"),))
        if word == r"\frac":
            return Infix("/", self._argument(), self._argument())
        if word == r"\binom":
            return Apply(Ident("Nat.choose"), (self._argument(), self._argument()))
        if word == r"\sqrt":
            return Prefix("√", self._argument())
        if word in _FUNCTIONS:
            return self._call(word[1:])
        if word.isalpha() and len(word) == 1:
            return self._letter(word) if subscripted else Ident(word)
        raise _Unreadable

    def _group(self, opener: str) -> Syntax:
        inner = self._sum()
        if opener == "{" and self._take(r"\choose"):
            inner = Apply(Ident("Nat.choose"), (inner, self._sum()))
        inner = self._closed(inner, _CLOSERS[opener])
        return Notation(_BRACKETS[opener], (inner,)) if opener in _BRACKETS else inner

    def _closed(self, inner: Syntax, closer: str) -> Syntax:
        if self._next() != closer:
            raise _Unreadable
        return inner

    def _call(self, name: str) -> Syntax:
        """`\\log x` and `\\log(x + 1)`, but not `\\log 2x`, whose argument's end is unsure."""
        is_bracketed = self._peek() in ("(", "{")
        argument = self._atom()
        is_function = self._peek() in _FUNCTIONS
        if self._peek() in ("^", "!") or (self._at_factor() and not (is_bracketed or is_function)):
            raise _Unreadable
        return Apply(Ident(f"Real.{name}"), (argument,))

    def _letter(self, letter: str) -> Syntax:
        """A variable, or else something unknown with its subscript and its arguments."""
        written = [letter]
        while self._peek() == "'" or "₀" <= self._peek() <= "₉":
            written.append(self._next())
        if self._take("_"):
            index = self._balanced()
            if (name := "".join(written) + index.translate(_SUBSCRIPTS)) in self._variables:
                return Ident(name)
            written += ("_", index)
        name = "".join(written)
        if name in self._variables or (name in ("π", "e") and self._peek() != "("):
            return Ident(name)
        return Unsupported(name + (self._balanced() if self._peek() == "(" else ""))

    def _balanced(self) -> str:
        words = [self._next()]
        depth = words[0] in _CLOSERS
        while depth:
            words.append(self._next())
            depth += (words[-1] in _CLOSERS) - (words[-1] in _CLOSERS.values())
        return "".join(words).strip("{}")
