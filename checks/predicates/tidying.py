"""Generated source as a person would write it. The meaning stays the same."""

from __future__ import annotations

import ast

_OPPOSITES: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.In: ast.NotIn,
}


class _Tidier(ast.NodeTransformer):
    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        self.generic_visit(node)
        match node:
            case ast.UnaryOp(ast.Not(), ast.Compare(left, [relation], right)):
                if opposite := _OPPOSITES.get(type(relation)):
                    return ast.Compare(left, [opposite()], right)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        self.generic_visit(node)
        last = node.values[-1]
        if isinstance(last, ast.BoolOp) and type(last.op) is type(node.op):
            node.values[-1:] = last.values
        return node


def tidy(source: str) -> str:
    """Drops needless brackets, and turns `not a == b` into `a != b`."""
    try:
        return ast.unparse(_Tidier().visit(ast.parse(source)))
    except RecursionError:
        return source
