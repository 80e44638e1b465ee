"""Lean as HTML. Few tokens get an element, so that a page of thousands stays light."""

from __future__ import annotations

import re
from collections.abc import Mapping

from markupsafe import Markup, escape

_KEYWORDS = frozenset(
    """theorem lemma def abbrev instance example axiom opaque structure class inductive where
    theorem_wanted proof_wanted def_wanted instance_wanted public private protected noncomputable
    partial unsafe fun let have if then else match with by do in deriving termination_by
    ∀ ∃ λ ∑ ∏""".split()  # noqa: SIM905
)
_TOKEN = re.compile(
    r"(?P<comment>--[^\n]*|/-.*?(?:-/|\Z))|(?P<number>\d+(?:\.\d+)?|\"(?:\\.|[^\"\\])*\")"
    r"|(?P<word>[∀∃λ∑∏]|[^\W\d][\w'!?]*(?:\.[^\W\d][\w'!?]*)*)",
    re.DOTALL,
)


def highlight(code: str, anchors: Mapping[str, str]) -> Markup:
    """`anchors` maps the full names of definitions to their places on the page."""
    links = {name.rpartition(".")[2]: anchor for name, anchor in anchors.items()} | dict(anchors)
    pieces: list[str] = []
    position = 0
    for token in _TOKEN.finditer(code):
        text = escape(token[0])
        if token["comment"]:
            text = f"<i>{text}</i>"
        elif token["number"]:
            text = f"<span>{text}</span>"
        elif token[0] in _KEYWORDS:
            text = f"<b>{text}</b>"
        elif token[0] in links:
            text = f'<a href="#{escape(links[token[0]])}">{text}</a>'
        pieces += [escape(code[position : token.start()]), text]
        position = token.end()
    return Markup("".join([*pieces, escape(code[position:])]))
