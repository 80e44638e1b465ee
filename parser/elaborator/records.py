"""Values of structures: `⟨a, b⟩` and `{ x := a, y := b }`."""

from __future__ import annotations

from collections.abc import Sequence

from ...spec.terms import Binder, Term, spine
from ..syntax import tree
from .application import Application
from .checking import check_type, when_known
from .failures import error, unsupported
from .fields import sole_constructor
from .holes import Optional, written
from .messages import show
from .state import Done, State, Typed, rule


def constructor_of(state: State, type: Term | None) -> tuple[Typed, list[Binder]]:
    """The only constructor of a type, and its fields."""
    if type is None or state.is_unknown(type):
        raise unsupported("the type of this constructor could not be inferred")
    key = spine(state.whnf(type))[0]
    found = sole_constructor(state, key) if key else None
    if found is None:
        raise unsupported(f"no constructor of `{show(type)}` is known")
    return found


def regrouped(args: Sequence[tree.Syntax], count: int) -> Sequence[tree.Syntax]:
    """`⟨a, b, c⟩` for a constructor of two fields is `⟨a, ⟨b, c⟩⟩`."""
    if len(args) < count or (args and not count):
        raise unsupported(f"the constructor has {count} fields, and {len(args)} are given")
    if len(args) == count:
        return args
    return (*args[: count - 1], tree.Notation("⟨⟩", tuple(args[count - 1 :])))


def anonymous_constructor(state: State, node: tree.Notation, expected: Term | None) -> Typed:
    def resume(expected: Term | None) -> Typed:
        constructor, fields = constructor_of(state, expected)
        explicit = [field for field in fields if field.brackets == "explicit"]
        args = list(node.args)
        if explicit and all(field.role != "proof" for field in explicit[len(args) :]):
            args = regrouped(args, len(explicit))
        else:
            args = [*args, *[tree.Tactic()] * len(explicit)][: len(explicit)]
        return Application(state, constructor, args, (), expected, node.span).run()

    return when_known(state, [expected], expected, node.span, resume)


@rule(tree.StructureInstance)
def _structure_instance(state: State, node: tree.StructureInstance, expected: Term | None) -> Typed:
    if node.type is not None:
        expected = check_type(state, node.type)
    spread = [value for name, value in node.fields if name == "__"]  # Mathlib's `__ := source`
    sources = [Done(*state.infer(source)) for source in (*node.sources, *spread)]
    if node.sources and state.is_unknown(expected):
        if expected is not None:
            state.unify(expected, sources[0].type)
        expected = sources[0].type

    def resume(expected: Term | None) -> Typed:
        constructor, fields = constructor_of(state, expected)
        assert expected is not None
        given = {name: value for name, value in node.fields if name != "__"}
        named = [
            (written(field.name), value)
            for field in fields
            if (value := _field_value(state, expected, field, given, sources, node))
        ]
        for name in given if state.world.known(str(spine(constructor[0])[0])).entry else ():
            raise error(f"`{show(expected)}` has no field `{name}`")
        if any(not isinstance(value, tree.Tactic) for value in given.values()) and not any(
            field.role == "proof" for field in fields
        ):
            raise unsupported(f"no field `{next(iter(given))}` of `{show(expected)}` is known")
        return Application(state, constructor, (), named, expected, node.span).run()

    return when_known(state, [expected], expected, node.span, resume)


def _field_value(
    state: State,
    type: Term,
    field: Binder,
    given: dict[str, tree.Syntax],
    sources: Sequence[Done],
    node: tree.StructureInstance,
) -> tree.Syntax | None:
    """Takes a field's value out of those given. None leaves it to its default."""
    name = written(field.name)
    if name in given:
        return given.pop(name)
    if field.role == "proof":
        return tree.Tactic()
    if name in state.world.known(str(spine(state.whnf(type))[0])).parents:
        inherited = _all_field_names(state, field.type)
        fields = tuple((other, given.pop(other)) for other in inherited if other in given)
        return tree.StructureInstance(fields, tuple(sources), span=node.span)
    for source in sources:
        if name in _all_field_names(state, source.type):
            return tree.Field(source, name, span=node.span)
    if isinstance(field, Optional) or field.brackets != "explicit":
        return None
    raise unsupported(f"the field `{name}` is not given")


def _all_field_names(state: State, type: Term) -> list[str]:
    """A structure's fields, with those that it inherits."""
    parents = state.world.known(str(spine(state.whnf(type))[0])).parents
    names = []
    for field in constructor_of(state, type)[1]:
        names.append(written(field.name))
        if names[-1] in parents and field.role != "proof":
            names += _all_field_names(state, field.type)
    return names
