"""Macros that only rewrite: one quotation in, one quotation out.

    macro "twice " x:term : term => `(2 * $x)
    macro_rules | `($x ^ $y) => `(Real.rpow $x $y)

A macro that runs a program has no reading here.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from .expansion import Home, Template
from .lexer import NAME_CHARACTER, Symbols, tokenize
from .masking import closing_parenthesis, mask
from .operators import Operator, Rewrite
from .outline import Item
from .parsing import parse_term
from .shapes import Shape
from .tree import Ident, Infix, Postfix, Prefix, Syntax, SyntaxProblem

_ANTIQUOTATION = re.compile(
    rf"\$(?:\(([{NAME_CHARACTER}]+)\)|([{NAME_CHARACTER}]+))(?::(?:term|ident|num)\b)?(\.?)"
)
_QUOTATION = re.compile(r"\s*`\((?:term\s*\|)?")
_REWRITABLE = frozenset([*"+-*/%^∣•∘!√", "++", "⁻¹"])
"""Operators that Lean's other syntax never expands to, as `∀ x < n` does to `<`."""


@dataclass(frozen=True)
class Rule:
    """One alternative of `macro_rules` for what a `syntax` command declared."""

    shape: Shape
    operator: Operator


def macro(item: Item, shape: Shape, home: Home) -> Operator:
    body, end = _quotation(item.text, shape.end)
    if item.text[end:].strip():
        raise SyntaxProblem("more than a quotation")
    return shape.operator(_builder(body, [each.name for each in shape.operands], shape, home))


def rules(item: Item, home: Home, shapes: list[Shape]) -> list[Rule | Rewrite]:
    """Each alternative of a `macro_rules`. `shapes` are those of the `syntax` commands in force."""
    found: list[Rule | Rewrite] = []
    text, position = item.text, item.rest
    while text[position:].strip():
        pattern, position = _quotation(text, _after("|", text, position))
        body, position = _quotation(text, _after("=>", text, position))
        for shape in reversed(shapes):
            if (names := _operand_names(pattern, shape)) is not None:
                found.append(Rule(shape, shape.operator(_builder(body, names, shape, home))))
                break
        else:
            found.append(_rewrite(pattern, body, home))
    return found[::-1]  # within one command the first alternative wins; among commands, the last


def _after(token: str, text: str, position: int) -> int:
    if not text[position:].lstrip().startswith(token):
        raise SyntaxProblem(f"expected `{token}`")
    return text.index(token, position) + len(token)


def _quotation(text: str, position: int) -> tuple[str, int]:
    """What the `` `(…) `` at a position holds, with `$x` spelt as the name `«$x»`, and its end."""
    code = mask(text).code
    if not (opener := _QUOTATION.match(code, position)):
        raise SyntaxProblem("expected a quotation")
    if (closer := closing_parenthesis(code, opener.end())) is None:
        raise SyntaxProblem("a quotation that is never closed")
    inside = text[opener.end() : closer]
    if re.search(r"\$[\[_]|%\$|\$\([^)]*[\s(]", inside):
        raise SyntaxProblem("a splice, or a program in a quotation")
    indent = " " * (opener.end() - text.rfind("\n", 0, opener.end()) - 1)
    return indent + _ANTIQUOTATION.sub(_as_name, inside), closer + 1


def _as_name(found: re.Match[str]) -> str:
    name = f"«${found[1] or found[2]}»"
    return f"({name})." if found[3] else name


def _builder(body: str, names: list[str], shape: Shape, home: Home) -> Callable[..., Syntax]:
    template = Template(body, tuple(names), home, shape.tokens[0])
    return lambda *args: template.filled(dict(zip(names, args, strict=True)))


def _operand_names(pattern: str, shape: Shape) -> list[str] | None:
    """The names in a pattern that is a shape's tokens with a new name for each operand."""
    words = [token.text for token in tokenize(pattern, Symbols(shape.tokens))[:-1]]
    names = [word[1:-1] for word in words if word.startswith("«$")]
    spelt = [None if word.startswith("«$") else word for word in words]
    wanted = [part if isinstance(part, str) else None for part in shape.parts]
    return names if spelt == wanted and len(set(names)) == len(names) else None


def _rewrite(pattern: str, body: str, home: Home) -> Rewrite:
    model = parse_term(pattern, home.table())
    if not isinstance(model, Infix | Prefix | Postfix) or model.op not in _REWRITABLE:
        raise SyntaxProblem("a pattern that is no plain operator")
    names = [each.name for each in _operands(model) if isinstance(each, Ident)]
    if len({name for name in names if name[0] == "$"}) != len(_operands(model)):
        raise SyntaxProblem("a pattern that looks into an operand")
    template = Template(body, tuple(names), home, model.op)

    def change(node: Syntax) -> Syntax | None:
        if isinstance(node, type(model)) and node.op == model.op:
            args = dict(zip(names, _operands(node), strict=True))
            return replace(template.filled(args), span=node.span)
        return None

    return Rewrite(change)


def _operands(node: Infix | Prefix | Postfix) -> tuple[Syntax, ...]:
    return (node.left, node.right) if isinstance(node, Infix) else (node.operand,)
