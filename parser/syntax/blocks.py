"""Where a bracket, a tactic block or a trailing clause ends, found without reading it."""

from __future__ import annotations

from collections.abc import Iterator

from .lexer import Token

CLAUSES = frozenset(
    ["termination_by", "termination_by?", "decreasing_by", "partial_fixpoint", "deriving"]
)
LETS = frozenset(["let", "have", "letI", "haveI"])
BEFORE_BLOCK = frozenset(["do", "then", "else", "=>"])
"""Inside a `do` block, another block may begin after each of these."""

_OPENING = "([{⟨⦃‹"
_CLOSING = ")]}⟩⦄›"
_TAKES_ONE_COMMA = frozenset(["∀", "∃", "∃!", "∑", "∏", "⋃", "⋂", "⨆", "⨅"])
_TAKES_COMMAS = frozenset(["use", "exists", "match", "rcases", "cases", "induction"])
_TAKES_A_VALUE = LETS | {"obtain", "set", "replace", "calc"}


def depth_change(token: Token) -> int:
    """1 for a token that opens a bracket, such as `(` or `![`, and -1 for one that closes it."""
    if token.kind != "symbol":
        return 0
    return sum((char in _OPENING) - (char in _CLOSING) for char in token.text)


def outer(tokens: list[Token]) -> Iterator[tuple[int, Token]]:
    """The tokens that begin outside all brackets."""
    depth = 0
    for index, token in enumerate(tokens):
        if depth <= 0:
            yield index, token
        depth += depth_change(token)


def bracket_end(tokens: list[Token], start: int) -> int:
    """The index after the bracket that closes the one at `start`, or that of the last token."""
    depth = 0
    for index in range(start, len(tokens) - 1):
        depth += depth_change(tokens[index])
        if depth <= 0:
            return index + 1
    return len(tokens) - 1


def block_end(tokens: list[Token], start: int, column: int | None = None) -> int:
    """The index after the tactic or `do` block whose keyword is at `start`.

    It ends at a line left of `column`, by default that of its first item, or at a comma, `:=`,
    `then` or `else` that nothing in it owns.
    """
    column = tokens[start + 1].column if column is None else column
    depth = commas = conditionals = 0
    any_commas = any_values = False
    for index in range(start + 1, len(tokens) - 1):
        token = tokens[index]
        text = token.text
        if depth == 0 and token.first and index > start + 1:
            if token.column < column and tokens[index - 1].text != ">":  # as after `<;>`
                return index
            any_commas = any_commas and token.column > column
        depth += depth_change(token)
        if depth < 0:
            return index
        if depth > 0:
            continue
        commas += (text in _TAKES_ONE_COMMA) - (text == "," and not any_commas)
        conditionals += text == "if"
        conditionals -= text == "else"
        any_commas = any_commas or text in _TAKES_COMMAS
        any_values = any_values or text in _TAKES_A_VALUE or tokens[start].text != "by"
        stray = (text == "then" and not conditionals) or (text == ":=" and not any_values)
        if stray or commas < 0 or conditionals < 0 or text in CLAUSES or text == "where":
            return index
    return len(tokens) - 1


def clause_end(tokens: list[Token], start: int, column: int, opener: str) -> int:
    """The index after `termination_by …` and the like, in what the keyword `opener` began.

    It ends at a `where`, at a line up to `column`, or at the sign that parts two helpers.
    """
    stops = ["where"]
    if opener == "let":
        stops.append(",")
    if opener in ("let", "where") and tokens[start].text != "decreasing_by":
        stops.append(";")
    depth = 0
    for index in range(start + 1, len(tokens) - 1):
        token = tokens[index]
        if depth == 0 and (token.text in stops or (token.first and token.column <= column)):
            return index
        depth += depth_change(token)
        if depth < 0:
            return index
    return len(tokens) - 1


def wrapped_term(tokens: list[Token], start: int, end: int) -> list[Token] | None:
    """For a tactic block that only wraps a term, such as `by classical exact e`, that term.

    Lines of `let` and `have` may come before the `exact`, since a term may begin with them too.
    """
    term: list[Token] = []
    index = start + 1
    column = tokens[index].column
    while index < end:
        head = tokens[index]
        if head.text in ("classical", ";"):
            index += 1
            column = tokens[index].column if tokens[index].first else column
            continue
        stop = next(
            (i for i in range(index + 1, end) if tokens[i].first and tokens[i].column <= column),
            end,
        )
        if head.text == "exact" and index + 1 < stop == end:
            if term:
                tokens[index + 1].first, tokens[index + 1].column = head.first, head.column
            return term + tokens[index + 1 : end]
        if head.text not in LETS:
            return None
        term += tokens[index:stop]
        index = stop
    return None


def holds_fields(tokens: list[Token], start: int) -> str | None:
    """The `:=` or `with` that makes the brace at `start` a structure instance, if there is one."""
    depth = 0
    for index in range(start, len(tokens) - 1):
        token = tokens[index]
        depth += depth_change(token)
        if depth <= 0:
            break
        if depth == 1 and token.text in (":=", "with"):
            return token.text
        if depth == 1 and token.text in ("|", "//", "let", "have", "match", "by", "∑", "∏"):
            break
    return None
