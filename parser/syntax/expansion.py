"""The right side of a notation or a macro, and what one use of it expands to.

Expansion is hygienic, as Lean's is. In `notation "S" n => ∑ i ∈ range 3, i * n`, the `i` becomes
`i✝`, so that `S i` does not capture it, and `range` becomes `_root_.Finset.range`, so that no name
at the place of use hides it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, islice
from typing import Protocol

from .operators import Table
from .parsing import parse_term
from .sugar import name_of
from .tree import Alternative, Binder, Definition, Ident, If, Let, Paren, Syntax, SyntaxProblem
from .walking import Node, rewrite, walk, without_spans

MAX_EXPANSION = 5000
"""The most nodes that one use of a notation may expand to."""


class Home(Protocol):
    """The place at which a notation is declared, where its right side has its meaning."""

    def table(self) -> Table: ...

    def qualified(self, name: str) -> str:
        """A spelling of the name that means the same anywhere, if there is one."""
        ...


@dataclass
class Template:
    """A term with `parameters` to fill in. It is read when it is first used."""

    text: str
    parameters: tuple[str, ...]
    home: Home
    token: str
    """The notation's first token, for messages."""

    def filled(self, args: Mapping[str, Syntax]) -> Syntax:
        """The term as one operand."""
        result = self.bare(args)
        return replace(result) if isinstance(result, Ident) else Paren(result)

    def bare(self, args: Mapping[str, Syntax]) -> Syntax:
        template = self._tree
        if isinstance(template, str):
            raise self._problem(f": {template}")

        def fill(node: Syntax) -> Syntax:
            if isinstance(node, Binder | Let) and node.name in self.parameters:
                if (name := name_of(args[node.name])) is None:
                    raise self._problem(" binds an operand that is no name")
                return replace(node, name=name)
            is_parameter = isinstance(node, Ident) and node.name in self.parameters
            return args[node.name] if isinstance(node, Ident) and is_parameter else node

        result = rewrite(template, fill)
        if next(islice(walk(result), MAX_EXPANSION, None), None):
            raise self._problem(f" expands beyond the limit of {MAX_EXPANSION} nodes")
        return result

    def _problem(self, rest: str) -> SyntaxProblem:
        return SyntaxProblem(f"notation `{self.token}`{rest}", -1, "unsupported")

    @cached_property
    def _tree(self) -> Syntax | str:
        """The tree, in which no name can capture another or be captured; or why there is none."""
        try:
            tree = parse_term(self.text, self.home.table())
        except SyntaxProblem as problem:
            return problem.message
        bound = _bound_names(tree, self.home.qualified) - set(self.parameters)
        for node in walk(tree):
            if _names_unfillably(node) in self.parameters:
                return "it uses one of its operands as a name"

        def protect(node: Syntax) -> Syntax:
            if isinstance(node, Ident) and node.name not in self.parameters:
                first, dot, rest = node.name.partition(".")
                name = f"{first}✝{dot}{rest}" if first in bound else self.home.qualified(node.name)
                return replace(node, name=name)
            if isinstance(node, Binder | Let | Definition) and node.name in bound:
                return replace(node, name=f"{node.name}✝")
            if isinstance(node, If) and node.hypothesis in bound:
                return replace(node, hypothesis=f"{node.hypothesis}✝")
            return node

        return without_spans(rewrite(tree, protect))


def _names_unfillably(node: Syntax) -> str | None:
    """The name that a node holds in a place where no operand can be put."""
    if isinstance(node, Ident):
        return node.name.partition(".")[0] if "." in node.name else None
    if isinstance(node, Definition):
        return node.name
    return node.hypothesis if isinstance(node, If) else None


def _bound_names(tree: Syntax, qualified: Callable[[str], str]) -> set[str]:
    bound = set()
    for node in walk(tree):
        if isinstance(node, Binder | Let | Definition):
            bound.add(node.name)
        elif isinstance(node, If) and node.hypothesis:
            bound.add(node.hypothesis)
        elif isinstance(node, Alternative):
            names = (
                part.name for p in node.patterns for part in walk(p) if isinstance(part, Ident)
            )
            bound.update(name for name in names if "." not in name and qualified(name) == name)
    return bound - {"_"}


def expanded(tree: Node, table: Table) -> Node:
    """The tree after the macros that the user has given to built-in syntax."""
    if not table.rewrites:
        return tree
    steps = count()

    def change(node: Syntax) -> Syntax:
        result = next(filter(None, (each.change(node) for each in table.rewrites)), None)
        if result is not None and next(steps) > MAX_EXPANSION:
            raise SyntaxProblem(f"more than {MAX_EXPANSION} expansions of macros", 0, "unsupported")
        return node if result is None else rewrite(result, change)

    try:
        return rewrite(tree, change)
    except RecursionError:
        raise SyntaxProblem("a macro that expands without end", 0, "unsupported") from None
    except SyntaxProblem as problem:
        problem.offset = max(problem.offset, 0)
        raise
