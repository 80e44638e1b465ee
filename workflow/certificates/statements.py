"""A theorem's header as one closed proposition, in the author's own words."""

from __future__ import annotations

from collections.abc import Iterator

from ...parser.syntax.headers import Group, groups, header
from ...spec.display import show_term
from ...spec.document import Declaration
from ...spec.terms import Binder, Forall, spine


def closed_proposition(statement: Declaration) -> str:
    """With the section variables and auto-bound names that Lean would add."""
    parts = header(statement.text)
    binders = [*_added_binders(statement), *map(_without_default, parts.binders)]
    body = parts.proposition
    gap = "" if body.startswith("\n") else " "
    return f"∀ {' '.join(binders)},{gap}{body}" if binders else body


def _added_binders(statement: Declaration) -> Iterator[str]:
    commands = (line for line in statement.context if line.startswith("variable"))
    declared = [group for line in commands for group in list(groups(line))[1:]]
    body = statement.type
    while isinstance(body, Forall) and (body.binder.span is None or body.binder.brackets == "auto"):
        binder, body = body.binder, body.body
        if binder.brackets == "auto":
            yield f"{{{binder.name} : _}}"
        elif text := _as_declared(binder, declared):
            yield text
        else:
            return


def _as_declared(binder: Binder, declared: list[Group]) -> str | None:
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


def _without_default(group: Group) -> str:
    """`∀` takes no `(n : ℕ := 3)`, and a default changes no statement."""
    inner = group.text[1:-1] if group.text[0] == "(" else ""
    parts = list(groups(inner))
    words = [part.text for part in parts]
    if ":=" not in words or {"let", "have"} & set(words):
        return group.text
    return f"({inner[: parts[words.index(':=')].tokens[0].start].strip()})"
