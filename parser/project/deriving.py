"""Derived instances, written out where the user's own instances have a say in them.

With `instance : BEq Frac` in force, `structure Cell where value : Frac deriving BEq` compares its
field by that instance. So it is read as if the user had written

    instance : BEq Cell := ⟨fun a b => match a, b with | .mk a₀, .mk b₀ => a₀ == b₀⟩
"""

from __future__ import annotations

import re
from functools import reduce

from ..syntax import tree
from ..syntax.entries import Entry
from ..syntax.lexer import NAME

CLASSES = ("BEq", "Inhabited")
"""The derivable classes whose instances can differ, and which every type is otherwise granted."""


def derived(name: str, type: Entry) -> tree.Definition:
    """The instance of a class for a type. Its value is `Unsupported` if it is not written out."""
    node = type.tree()
    given = [tree.Ident(b.name) for b in node.binders if b.brackets == "explicit"]
    subject: tree.Syntax = tree.Ident(f"_root_.{type.name}")
    subject = tree.Apply(subject, tuple(given)) if given else subject
    value = _equality(node) if name == "BEq" and _is_plain(type) else None
    value = value or tree.Unsupported(f"the `{name}` instance that is derived for `{type.name}`")
    return tree.Definition("", node.binders, tree.Apply(tree.Ident(name), (subject,)), value)


def _is_plain(type: Entry) -> bool:
    """Whether it has no parameters and does not hold itself."""
    node, short = type.tree(), type.name.rpartition(".")[2]
    if isinstance(node, tree.Definition) or node.binders or len(type.mutual) > 1:
        return False
    if isinstance(node, tree.Structure):
        return sum(name == short for name in re.findall(NAME, type.blank.text)) <= 1
    return not any(short in repr(_field_types(each)) for each in node.constructors)


def _field_types(constructor: tree.Definition) -> list[tree.Syntax | None]:
    types, rest = [binder.type for binder in constructor.binders], constructor.type
    while True:
        match rest:
            case tree.Binding(binders=binders, body=rest):
                types += [binder.type for binder in binders]
            case tree.Infix(op="→", left=left, right=rest):
                types.append(left)
            case _:
                return types


def _equality(node: tree.Command) -> tree.Syntax | None:
    if isinstance(node, tree.Structure):
        counts = {node.constructor: len(node.parents) + len(node.fields)}
    elif isinstance(node, tree.Inductive):
        counts = {each.name: len(_field_types(each)) for each in node.constructors}
    else:
        return None
    arms = []
    for constructor, count in counts.items():
        left, right = ([tree.Ident(f"{side}✝{n}") for n in range(count)] for side in "ab")
        tests: list[tree.Syntax] = [
            tree.Infix("==", *pair) for pair in zip(left, right, strict=True)
        ]
        body = reduce(lambda a, b: tree.Infix("&&", a, b), tests or [tree.Ident("Bool.true")])
        patterns = (tree.Apply(tree.DotIdent(constructor), (*side,)) for side in (left, right))
        arms.append(tree.Alternative(tuple(patterns), body))
    if len(arms) > 1:
        arms.append(tree.Alternative((tree.Hole(), tree.Hole()), tree.Ident("Bool.false")))
    match = tree.Match((tree.Ident("a✝"), tree.Ident("b✝")), tuple(arms))
    return tree.Notation(
        "⟨⟩", (tree.Binding("fun", (tree.Binder("a✝"), tree.Binder("b✝")), match),)
    )
