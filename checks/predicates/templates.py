"""The library's Python expressions, made safe to nest."""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

_HOLE = re.compile(r"\{([^\W\d][\w'!?]*|0)\}")
_MARK = "__hole"
_OWN = "__own"
_REPEATING = (ast.Lambda, ast.GeneratorExp, ast.ListComp, ast.SetComp, ast.DictComp)


@dataclass(frozen=True)
class Template:
    text: str
    holes: tuple[str, ...]
    repeated: frozenset[str]
    """The arguments that it may evaluate more than once, or later. They must be given as names."""
    scans: bool
    """Whether it may go through a collection, rather than only measure, index or copy it."""

    def fill(self, arguments: Mapping[str, str], serial: int) -> str:
        """`serial` tells the names that the template binds from those of any other."""

        def piece(found: re.Match[str]) -> str:
            if found[1] is None:
                return f"_{serial}"
            code = arguments[self.holes[int(found[1])]]
            return f"({code})" if code.isdecimal() else code

        return "(" + re.sub(rf"{_MARK}(\d+)|{_OWN}", piece, self.text) + ")"


@cache
def template(text: str, names: tuple[str, ...]) -> Template:
    """Reads an expression in which `{x}` stands for the argument called `x`."""
    holes = tuple(name for name in dict.fromkeys(_HOLE.findall(text)) if name in names)
    marked = text.format_map(_Marks({name: f"{_MARK}{i}" for i, name in enumerate(holes)}))
    tree = ast.parse(marked, mode="eval")
    nodes = list(ast.walk(tree))
    bound = {n.arg for n in nodes if isinstance(n, ast.arg)}
    bound |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    for node in nodes:
        if isinstance(node, ast.arg):
            node.arg = f"{_OWN}{node.arg}"
        elif isinstance(node, ast.Name) and node.id in bound:
            node.id = f"{_OWN}{node.id}"
    used = [n.id for n in nodes if isinstance(n, ast.Name)]
    binds = any(isinstance(node, _REPEATING) for node in nodes)
    repeated = (name for i, name in enumerate(holes) if binds or used.count(f"{_MARK}{i}") > 1)
    calls = sum(isinstance(node, ast.Call | ast.In) for node in nodes)
    return Template(ast.unparse(tree), holes, frozenset(repeated), calls > used.count("len"))


class _Marks(dict[str, str]):
    def __missing__(self, name: str) -> str:
        return f"{{{name}}}"
