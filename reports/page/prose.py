"""Prose as HTML: Markdown with no raw HTML or images, and its mathematics as MathML."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from html import escape, unescape
from typing import Any
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup

from ..escaping import clip
from ..wording import quotations

MAX_PROSE = 20_000
MAX_FORMULA = 2_000

_BODY = rf"((?:\\.|[^\\$]){{1,{MAX_FORMULA}}}?)"
_DISPLAYED = rf"((?:\\.|[^\\]){{1,{MAX_FORMULA}}}?)"  # its `\text` may hold `$…$`
_FORMULA = re.compile(
    rf"\$\${_DISPLAYED}\$\$|\\\[{_DISPLAYED}\\\]|\${_BODY}\$|\\\({_BODY}\\\)", re.DOTALL
)
_WORDS = re.compile(r"\\(?:text(?:rm|it|bf|normal)?|[mh]box)\s*\{((?:[^{}]|\{[^{}]*\})*)\}")
_NESTED = re.compile(r"\$([^$]*)\$|\\\((.*?)\\\)")
_COMMAND = re.compile(r"\\[A-Za-z]{2}|\\\{.*\\\}")
_ALIGNED = re.compile(r"\{(?:aligned|split|gathered|alignedat)\}")
_MACRO_DEFINITION = re.compile(r"\\(?:(?:re)?new(?:command|environment)|def|DeclareMathOperator)")
# The converter passes on `\href` and `\style`, so only what is listed here reaches the page.
_TAGS = frozenset(
    {"mi", "mn", "mo", "mtext", "mspace", "mrow", "mfrac", "msqrt", "mroot", "mstyle", "mphantom"}
    | {"msub", "msup", "msubsup", "munder", "mover", "munderover", "mtable", "mtr", "mtd"}
)
_ATTRIBUTES = frozenset(
    {"stretchy", "fence", "form", "accent", "linethickness", "minsize", "maxsize", "width"}
    | {"displaystyle", "scriptlevel", "mathvariant", "lspace", "rspace", "movablelimits"}
)
_ALPHABETS = {"bold": "BOLD", "double-struck": "DOUBLE-STRUCK", "script": "SCRIPT"}


def prose_html(text: str) -> Markup:
    return Markup(_markdown().render(clip(text, MAX_PROSE)))


def inline_html(text: str) -> Markup:
    """For a title: its mathematics and code, but no link, since it may stand inside one."""
    return Markup(_markdown(links=False).renderInline(clip(text, MAX_FORMULA)))


def message_html(text: str) -> Markup:
    """One of preproof's own messages, with the Lean that it quotes as code."""
    parts = ((escape(part), quoted) for part, quoted in quotations(text))
    return Markup("".join(f"<code>{part}</code>" if quoted else part for part, quoted in parts))


@cache
def _markdown(links: bool = True) -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False})
    markdown.disable(["image", "heading", "lheading", "code", "hr"])
    markdown.disable([] if links else ["link", "autolink"])
    markdown.validateLink = lambda url: url.lower().startswith(("https://", "http://"))
    markdown.inline.ruler.before("escape", "formula", _formula_rule)
    markdown.add_render_rule("formula", _render_formula)
    markdown.add_render_rule("code_inline", _render_code)
    return markdown


def _formula_rule(state: StateInline, silent: bool) -> bool:
    found = _FORMULA.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        token = state.push("formula", "math", 0)
        token.content = found[found.lastindex or 0]
        token.info = "block" if found[1] or found[2] else "inline"
    state.pos = found.end()
    return True


def _render_formula(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    return _mathml(tokens[index].content, tokens[index].info)


def _render_code(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    """Doc comments often put LaTeX between backticks."""
    code: str = tokens[index].content
    is_latex = _COMMAND.search(code) and '"' not in code and len(code) <= MAX_FORMULA
    return _mathml(code.strip("$"), "inline") if is_latex else f"<code>{escape(code)}</code>"


@lru_cache(maxsize=4096)
def _mathml(latex: str, display: str) -> str:
    """A formula that cannot be converted is shown as written."""
    if not _MACRO_DEFINITION.search(latex):  # one that calls itself would never end
        with suppress(Exception):  # the converter has an exception class per mistake, and no root
            root = convert_to_element(_simplified(latex), display=display)
            opening = '<math display="block">' if display == "block" else "<math>"
            return f"{opening}{''.join(map(_element, root))}</math>"
    return f"<code>{escape(latex)}</code>"


def _simplified(latex: str) -> str:
    """The same formula, without what the converter does not read."""

    def words(found: re.Match[str]) -> str:
        return "\\text{" + _NESTED.sub(r"}{\1\2}\\text{", found[1]) + "}"

    return _ALIGNED.sub("{align*}", _WORDS.sub(words, latex)).replace("\\text{}", "")


def _element(element: Element) -> str:
    tag = element.tag if element.tag in _TAGS else "mrow"
    kept = {name: value for name, value in element.attrib.items() if name in _ATTRIBUTES}
    text = unescape(element.text or "")
    # The converter leaves a command that it does not know as written. Its name is the best guess.
    text = "∖" if text == "\\" else text.replace("\\", "")
    if alphabet := _ALPHABETS.get(kept.get("mathvariant", "")):
        text = "".join(_letter(character, alphabet) for character in text)
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in kept.items())
    return f"<{tag}{attributes}>{escape(text)}{''.join(map(_element, element))}</{tag}>"


def _letter(character: str, alphabet: str) -> str:
    """Chromium ignores `mathvariant`, and wants the styled letter itself."""
    name = unicodedata.name(character, "").removeprefix("LATIN ").replace("LETTER ", "")
    for styled in (f"MATHEMATICAL {alphabet} {name}", f"{alphabet} {name}"):
        with suppress(KeyError):
            return unicodedata.lookup(styled)
    return character
