"""LaTeX as text: comments, arguments, the user's macros, and prose turned into Markdown."""

from __future__ import annotations

import re
import unicodedata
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
_LET = re.compile(r"\\let\s*(\\[A-Za-z]+)\s*=?\s*(\\[A-Za-z]+)")
_DELIMITERS = re.compile(r"\\DeclarePairedDelimiter\s*\{?(\\[A-Za-z]+)\}?")
_HIDDEN = re.compile(
    r"\\(?:label|lean|uses|proves|discussion|alsoIn|index|tag\*?)\s*\{[^{}]*\}"
    r"|\\(?:leanok|mathlibok|notready|nonumber|notag|noindent|qedhere)(?![A-Za-z])"
)
_LINK = re.compile(r"\\(url|href)\{([^{}\s]*)\}(?:\{((?:[^{}]|\{[^{}]*\})*)\})?")
_COMBINING = "\u0300\u0301\u0302\u0308\u0303\u0304\u0307\u0306\u030c\u030b\u0327\u0328\u030a"
_ACCENTS = dict(zip("`'^\"~=.uvHckr", _COMBINING, strict=True))
_ACCENTED = re.compile(r"\\([`'^\"~=.]|[uvHckr](?![A-Za-z]))\s*(?:\{\\?([A-Za-z])\}|\\?([A-Za-z]))")
_SYMBOLS = {
    **{"ss": "ß", "o": "ø", "O": "Ø", "l": "ł", "L": "Ł", "ae": "æ", "oe": "œ", "aa": "å"},
    **{"AA": "Å", "S": "§", "P": "¶", "dots": "…", "ldots": "…", "LaTeX": "LaTeX", "TeX": "TeX"},
    **{"par": "\n\n", "newline": "\n", "quad": " ", "qquad": " ", "textendash": "–"},
}
_GROUP = r"\{((?:[^{}]|\{[^{}]*\})*)\}"
_TEXT = (
    (rf"\\(?:emph|textit|textsl){_GROUP}|\{{\\(?:em|it|itshape)\s+([^{{}}]*)\}}", r"*\1\2*"),
    (rf"\\(?:textbf|paragraph){_GROUP}|\{{\\(?:bf|bfseries)\s+([^{{}}]*)\}}", r"**\1\2**"),
    (r"\\(?:texttt|[cC]ref|eqref|ref|autoref)\{([^{}]*)\}|\{\\tt\s+([^{}]*)\}", r"`\1\2`"),
    (r"\\cite[a-z]*\s*\[([^\[\]]+)\]\s*\{([^{}]*)\}", r"[\2, \1]"),
    (r"\\cite[a-z]*(?:\[\])?\s*\{([^{}]*)\}", r"[\1]"),
    (rf"\s*\\footnote{_GROUP}", r" (\1)"),
    (r"\\begin\{(?:tabular|array|minipage)\}(?:\[\w*\])?\{(?:[^{}]|\{[^{}]*\})*\}", "\n\n"),
    (r"\\(?:begin|end)\{[A-Za-z*]+\}(?:\[[^\[\]]*\])?", "\n\n"),
    (r"\s*\\item(?![A-Za-z])(?:\[([^\[\]]*)\])?\s*", r"\n- \1 "),
    (r"\\(?:[hv]space|color|textcolor|includegraphics)\*?(?:\[[^\[\]]*\])?\{[^{}]*\}", ""),
    (r"\\\\(?:\[[^\[\]]*\])?|~|\\[ ,;:\n]", " "),
    (r"\\[-/!@]|\\[A-Za-z]+\*?|(?<!\\)[{}]", ""),  # any other command leaves only its arguments
    (r"``|''(?!')", '"'),
    (r"---", "—"),
    (r"--", "–"),
)


@dataclass(frozen=True)
class Macro:
    body: str
    arguments: int = 0
    default: str | None = None
    """The value of the first argument, if that is optional."""


_STANDARD = {r"\texorpdfstring": Macro("#1", 2), r"\ensuremath": Macro("{#1}", 1)}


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
    if alias := _LET.match(text, position):
        return {alias[1]: Macro(alias[2])}, alias.end()
    if paired := _DELIMITERS.match(text, position):
        (left, right), end = _arguments(Macro("", 2), text, paired.end())
        return {paired[1]: Macro(rf"\left{left} #1 \right{right}", 1)}, end
    found = _DEFINITION.match(text, position)
    body, end = argument(text, found.end()) if found else (None, position)
    if found is None or body is None:
        return {}, position
    if found[1] == "DeclareMathOperator":
        body = rf"\operatorname{{{body}}}"
    return {found[2]: Macro(body, int(found[3] or len(found[4] or "") // 2), found[5])}, end


def definitions(text: str) -> dict[str, Macro]:
    found = (definition(text, command.start())[0] for command in _COMMAND.finditer(text))
    return {name: macro for each in found for name, macro in each.items()}


def with_macros(latex: str, macros: dict[str, Macro]) -> str:
    return _expanded(_HIDDEN.sub("", latex[:MAX_PROSE]), _STANDARD | macros)


def with_macros_in_formulas(markdown: str, macros: dict[str, Macro]) -> str:
    if "\\" not in markdown or len(markdown) > MAX_PROSE:
        return markdown
    return _MATH.sub(lambda found: with_macros(found[0], macros), markdown)


def to_markdown(latex: str, macros: dict[str, Macro]) -> str:
    """Prose as Markdown, with its mathematics between `\\(` and `\\)` or `\\[` and `\\]`."""
    latex = with_macros(without_comments(latex[:MAX_PROSE]), macros).replace("\0", "")
    kept: list[str] = []

    def set_aside(text: str) -> str:
        kept.append(text)
        return f"\0{len(kept) - 1}\0"

    def link(found: re.Match[str]) -> str:
        address = found[2].replace(r"$\sim$", "~").replace("\\", "")
        if found[1] == "href" and found[3]:
            return f"[{found[3]}]{set_aside(f'({address})')}"
        return set_aside(f"<{address}>") + (found[3] or "")

    text = _squeezed(_MATH.sub(lambda found: set_aside(_formula(found)), _LINK.sub(link, latex)))
    text = _ACCENTED.sub(lambda found: (found[2] or found[3]) + _ACCENTS[found[1]], text)
    text = _COMMAND.sub(lambda found: _SYMBOLS.get(found[0][1:], found[0]), text)
    for pattern, replacement in _TEXT:
        text = re.sub(pattern, replacement, text)
    text = re.sub(r"`[^`]*`", lambda code: re.sub(r"\\([_#%&])", r"\1", code[0]), text)
    text = unicodedata.normalize("NFC", _squeezed(text).strip())
    return re.sub("\0([0-9]+)\0", lambda found: kept[int(found[1])], text)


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


def _arguments(macro: Macro, text: str, position: int) -> tuple[list[str], int]:
    values = []
    if macro.default is not None:
        value, position = argument(text, position, "[]")
        values.append(macro.default if value is None else value)
    while len(values) < macro.arguments:
        value, position = argument(text, position)
        if value is None and (token := re.match(r" *(\\[A-Za-z]+|\w)", text[position:][:50])):
            value, position = token[1], position + token.end()
        values.append(value or "")
    return values, position


def _call(macro: Macro, text: str, position: int) -> tuple[str, int]:
    values, position = _arguments(macro, text, position)
    if macro.body.count("#") * max(map(len, values), default=0) > MAX_PROSE:
        return "", position
    body = re.sub(r"#([1-9])", lambda found: "".join(values[int(found[1]) - 1 :][:1]), macro.body)
    return body + " " * bool(re.search(r"\\[A-Za-z]+$", body[-50:])), position
