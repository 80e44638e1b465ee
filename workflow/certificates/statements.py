"""A theorem's header as one closed proposition, in the author's own words."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from ...parser.syntax.lexer import Symbols, Token, tokenize
from ...parser.syntax.tree import SyntaxProblem
from ...spec.display import show_term
from ...spec.document import Declaration
from ...spec.terms import Binder, Forall, spine
from .errors import NoCertificate

_OPENERS = ("(", "[", "{", "⦃", "⟨", "@[", "#[")
_CLOSERS = (")", "]", "}", "⦄", "⟩")
_SYMBOLS = Symbols([":=", "::", "@[", "#["])
_MODIFIERS = {"private", "protected", "public", "noncomputable", "nonrec", "unsafe", "meta"}


@dataclass(frozen=True)
class _Group:
    """A token, or all from a bracket to its match."""

    tokens: list[Token]
    text: str


def tokens_of(text: str) -> list[Token]:
    try:
        return tokenize(text, _SYMBOLS)[:-1]
    except SyntaxProblem:
        raise NoCertificate("its text is not Lean") from None


def closed_proposition(statement: Declaration) -> str:
    """With the section variables and auto-bound names that Lean would add."""
    groups = list(_groups(statement.text))
    while groups and (groups[0].text in _MODIFIERS or groups[0].text.startswith("@[")):
        del groups[0]
    colon = next((index for index, group in enumerate(groups) if group.text == ":"), None)
    if colon is None:
        raise NoCertificate("its text has no statement")
    own = groups[1 if groups[0].text == "example" else 2 : colon]
    binders = [*_added_binders(statement), *(_without_default(group) for group in own)]
    body = statement.text[groups[colon].tokens[0].end : groups[-1].tokens[-1].end].strip(" ")
    return f"∀ {' '.join(binders)},{'' if body[0] == chr(10) else ' '}{body}" if binders else body


def _added_binders(statement: Declaration) -> Iterator[str]:
    commands = (line for line in statement.context if line.startswith("variable"))
    declared = [group for line in commands for group in list(_groups(line))[1:]]
    body = statement.type
    while isinstance(body, Forall) and (body.binder.span is None or body.binder.brackets == "auto"):
        binder, body = body.binder, body.body
        if binder.brackets == "auto":
            yield f"{{{binder.name} : _}}"
        elif text := _as_declared(binder, declared):
            yield text
        else:
            return


def _as_declared(binder: Binder, declared: list[_Group]) -> str | None:
    """The binder as the latest `variable` command that gives its type wrote it."""
    for group in reversed(declared):
        words = [token.text for token in group.tokens]
        if binder.role == "instance":
            wanted = show_term(binder.type).split()[1:]
            name = str(spine(binder.type)[0])
            fits = any(name == word or name.endswith(f".{word}") for word in words)
            if words[0] == "[" and fits and all(w in words for w in wanted if w.isidentifier()):
                return group.text
        elif ":" in words and binder.name in words[: words.index(":")]:
            start = group.tokens[words.index(":")].start - group.tokens[0].start
            return f"{words[0]}{binder.name} {group.text[start:]}"
    return None


def _without_default(group: _Group) -> str:
    """`∀` takes no `(n : ℕ := 3)`, and a default changes no statement."""
    inner = group.text[1:-1] if group.text[0] == "(" else ""
    parts = list(_groups(inner))
    words = [part.text for part in parts]
    if ":=" not in words or {"let", "have"} & set(words):
        return group.text
    return f"({inner[: parts[words.index(':=')].tokens[0].start].strip()})"


def _groups(text: str) -> Iterator[_Group]:
    tokens: list[Token] = []
    depth = 0
    for token in tokens_of(text):
        tokens.append(token)
        depth += (token.text in _OPENERS) - (token.text in _CLOSERS)
        if depth <= 0:
            yield _Group(tokens, text[tokens[0].start : token.end])
            tokens, depth = [], 0
