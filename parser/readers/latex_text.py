"""LaTeX as text: comments, arguments, the user's macros, and prose turned into Markdown."""

from __future__ import annotations

import re
from dataclasses import dataclass

MAX_EXPANSIONS = 8
"""Rounds of macro expansion, which end a macro that calls itself."""
MAX_PROSE = 20_000
"""Characters of one entry's prose, before and after expansion."""

_COMMENT = re.compile(r"\\(?:url|href)\{[^{}\n]*\}|\\.|(%[^\n]*)")
_BRACKET = re.compile(r"\\.|[{}\]]", re.DOTALL)
_SPACE = re.compile(r"[^\S\n]*\n?[^\S\n]*")
_COMMAND = re.compile(r"\\(?:[A-Za-z]+|.)", re.DOTALL)
_DEFINITION = re.compile(
    r"\\((?:re)?newcommand|providecommand|DeclareMathOperator|def)\*?\s*\{?(\\[A-Za-z]+)\}?"
    r"(?:\s*\[(\d)\]|((?:#\d){1,9}))?(?:\[([^\]\n]*)\])?"
)
_DISPLAY = r"(?:equation|align|gather|multline|eqnarray|displaymath)\*?"
_MATH = re.compile(
    r"(?<!\\)\$\$(?P<display>.+?)\$\$|(?<!\\)\$(?P<inline>(?:\\.|[^\\$])+)\$"
    r"|\\\((?P<round>(?:\\[^()]|[^\\])+)\\\)|(?<!\\)\\\[(?P<square>(?:\\[^\[\]]|[^\\])+)\\\]"
    rf"|\\begin\{{(?P<name>{_DISPLAY})\}}(?P<body>.+?)\\end\{{{_DISPLAY}\}}",
    re.DOTALL,
)
_HIDDEN = re.compile(
    r"\\(?:label|lean|uses|proves|discussion|alsoIn|index|tag\*?)\s*\{[^{}]*\}"
    r"|\\(?:leanok|mathlibok|notready|nonumber|notag|noindent|qedhere)(?![A-Za-z])"
)
_TEXT = (
    (r"\\(?:emph|textit)\{([^{}]*)\}", r"*\1*"),
    (r"\\textbf\{([^{}]*)\}", r"**\1**"),
    (r"\\(?:texttt|[cC]ref|eqref|ref|autoref)\{([^{}]*)\}", r"`\1`"),
    (r"\\cite(?:\[[^\[\]]*\])?\{([^{}]*)\}", r"[\1]"),
    (r"\\(?:begin|end)\{[A-Za-z*]+\}(?:\[[^\[\]]*\])?", "\n\n"),
    (r"\s*\\item(?![A-Za-z])(?:\[([^\[\]]*)\])?\s*", r"\n- \1 "),
    (r"\\[`'^\"~]\{?([A-Za-z])\}?", r"\1"),
    (r"\\l?dots(?![A-Za-z])", "…"),
    (r"\\(?:text[a-z]{2}|emph|mbox)(?=\{)|(?<!\\)[{}]", ""),
    (r"~|\\[ ,\\]", " "),
    (r"``|''", '"'),
    (r"---", "—"),
    (r"--", "–"),
)


@dataclass(frozen=True)
class Macro:
    body: str
    arguments: int = 0
    default: str | None = None
    """The value of the first argument, if that is optional."""


def without_comments(text: str) -> str:
    return _COMMENT.sub(lambda found: "" if found[1] else found[0], text)


def argument(text: str, position: int, brackets: str = "{}") -> tuple[str | None, int]:
    """The group that opens at `position`, after any space, and where it ends."""
    space = _SPACE.match(text, position)
    start = space.end() if space else position
    if not text.startswith(brackets[0], start):
        return None, position
    depth = 0
    for found in _BRACKET.finditer(text, start + 1, start + MAX_PROSE):
        if found[0] == brackets[1] and depth == 0:
            return text[start + 1 : found.start()], found.end()
        depth += (found[0] == "{") - (found[0] == "}")
    return None, position


def definition(text: str, position: int) -> tuple[dict[str, Macro], int]:
    """The macro whose definition starts at `position`, if one does, and where that ends."""
    found = _DEFINITION.match(text, position)
    body, end = argument(text, found.end()) if found else (None, position)
    if found is None or body is None:
        return {}, position
    if found[1] == "DeclareMathOperator":
        body = rf"\operatorname{{{body}}}"
    return {found[2]: Macro(body, int(found[3] or len(found[4] or "") // 2), found[5])}, end


def to_markdown(latex: str, macros: dict[str, Macro]) -> str:
    """Prose as Markdown, with its mathematics between `\\(` and `\\)` or `\\[` and `\\]`."""
    latex = _expanded(_HIDDEN.sub("", latex[:MAX_PROSE]), macros).replace("\0", "")
    formulas: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        formulas.append(_formula(found))
        return f"\0{len(formulas) - 1}\0"

    text = _squeezed(_MATH.sub(set_aside, latex))
    for pattern, replacement in _TEXT:
        text = re.sub(pattern, replacement, text)
    text = _squeezed(text).strip()
    return re.sub("\0([0-9]+)\0", lambda found: formulas[int(found[1])], text)


def _squeezed(text: str) -> str:
    """Each run of white space as one space, one line break or one blank line."""
    return re.sub(r"\s+", lambda found: "\n" * min(found[0].count("\n"), 2) or " ", text)


def _formula(found: re.Match[str]) -> str:
    if inline := found["inline"] or found["round"]:
        return rf"\({' '.join(inline.split())}\)"
    body = " ".join((found["display"] or found["square"] or found["body"]).split())
    if found["name"] and not found["name"].startswith(("equation", "displaymath")):
        body = rf"\begin{{aligned}} {body} \end{{aligned}}"
    return rf"\[{body}\]"


def _expanded(text: str, macros: dict[str, Macro]) -> str:
    for _ in range(MAX_EXPANSIONS):
        pieces, position, size = [], 0, 0
        for found in _COMMAND.finditer(text):
            if found.start() >= position and (macro := macros.get(found[0])):
                body, end = _call(macro, text, found.end())
                pieces += [text[position : found.start()], body]
                position, size = end, size + len(body)
                if size + len(text) > MAX_PROSE:
                    return text
        if not pieces:
            break
        text = "".join(pieces) + text[position:]
    return text


def _call(macro: Macro, text: str, position: int) -> tuple[str, int]:
    values = []
    if macro.default is not None:
        value, position = argument(text, position, "[]")
        values.append(macro.default if value is None else value)
    while len(values) < macro.arguments:
        value, position = argument(text, position)
        if value is None and (token := re.match(r" *(\\[A-Za-z]+|\w)", text[position:][:50])):
            value, position = token[1], position + token.end()
        values.append(value or "")
    if macro.body.count("#") * max(map(len, values), default=0) > MAX_PROSE:
        return "", position
    body = re.sub(r"#([1-9])", lambda found: "".join(values[int(found[1]) - 1 :][:1]), macro.body)
    return body + " " * bool(re.search(r"\\[A-Za-z]+$", body[-50:])), position
