"""The spec as YAML. `docs/spec.md` describes the format."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from .display import show_term
from .document import Constructor, Declaration, Spec
from .errors import InputError
from .files import read_file
from .migration import from_format_1
from .notation import read_binder, read_term, write_binder, write_term
from .records import check_format, from_plain, to_plain
from .terms import Binder, Forall, Span
from .traverse import constants

FORMAT = 2
MAX_NESTING = 20
"""The deepest YAML that is read. A spec goes 6 deep, since its terms are text."""

_HEADER = """\
# A preproof spec. `preproof check` reads `type`, `value`, `parameters` and `constructors`;
# `text`, `variables`, `hypotheses` and `conclusion` repeat them for people.
"""
_WIDTH = 92
_SPAN = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
_TERM_FIELDS = ("type", "value", "parameters", "constructors")


def declaration_to_data(declaration: Declaration, *, readable: bool = False) -> dict[str, Any]:
    """A declaration as JSON data. `readable` adds line breaks, variables and hypotheses."""
    bare = replace(declaration, type=None, value=None, parameters=(), constructors=())
    head = {"name": bare.name, "kind": bare.kind}
    if bare.kind == "theorem":
        head["status"] = bare.status
    data = head | to_plain(bare, brief=True)
    if bare.key == bare.name:
        del data["key"]
    if readable and declaration.kind == "theorem":
        data |= _outline(declaration)
    spans: list[Span | None] = []
    for name, term in (("type", declaration.type), ("value", declaration.value)):
        if term is not None:
            data[name] = write_term(term, spans, _WIDTH if readable else None)
    if declaration.parameters:
        data["parameters"] = [write_binder(binder, spans) for binder in declaration.parameters]
    if declaration.constructors:
        data["constructors"] = [
            {"name": each.name, "fields": [write_binder(field, spans) for field in each.fields]}
            for each in declaration.constructors
        ]
    if any(spans):
        data["spans"] = " ".join(f"{span[0]}-{span[1]}" if span else "." for span in spans)
    return data


def declaration_from_data(data: Any) -> Declaration:
    entry = from_plain(dict[str, Any], data)
    declaration = from_plain(Declaration, {k: v for k, v in entry.items() if k not in _TERM_FIELDS})
    spans = _read_spans(from_plain(str, entry.get("spans", ""), "spans"))

    def binders(texts: Any, where: str) -> tuple[Binder, ...]:
        return tuple(read_binder(text, spans) for text in from_plain(list[str], texts, where))

    for name in ("type", "value"):
        if name in entry:
            setattr(declaration, name, read_term(from_plain(str, entry[name], name), spans))
    declaration.parameters = binders(entry.get("parameters", []), "parameters")
    declaration.constructors = tuple(
        Constructor(
            from_plain(str, each.get("name"), "constructors.name"),
            binders(each.get("fields", []), "constructors.fields"),
        )
        for each in from_plain(list[dict[str, Any]], entry.get("constructors", []), "constructors")
    )
    return declaration


def dump_spec(spec: Spec) -> str:
    import yaml

    fastest: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)

    class Dumper(fastest):
        def ignore_aliases(self, data: Any) -> bool:
            return True

    def represent_text(dumper: Any, text: str) -> Any:
        exotic = not text.replace("\n", "").isprintable()
        style = '"' if exotic else "|" if "\n" in text else None
        return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)

    Dumper.add_representer(str, represent_text)
    data = {"format": FORMAT} | to_plain(replace(spec, declarations=[]), brief=True)
    data["declarations"] = [declaration_to_data(d, readable=True) for d in spec.declarations]
    return _HEADER + yaml.dump(data, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=100)


def load_spec(path: str | Path) -> Spec:
    return parse_spec(read_file(path), path)


def parse_spec(text: str, name: object = "spec") -> Spec:
    data = _load_yaml(text, name)
    check_format(data, FORMAT, "spec", name)
    where = ""
    try:
        spec = from_plain(Spec, data | {"declarations": []})
        for index, entry in enumerate(
            from_plain(list[Any], data.get("declarations"), "declarations")
        ):
            label = cast(Any, entry).get("name") if isinstance(entry, dict) else None
            where = f" declaration {index + 1}" + (f" ({label!r}):" if label else ":")
            spec.declarations.append(_checked(declaration_from_data(entry)))
    except (InputError, ValueError) as error:
        raise InputError(f"{name}:{where} {error}") from None
    except RecursionError:
        raise InputError(f"{name}:{where} a term is nested too deeply") from None
    _link(spec, name)
    if data["format"] == 1:
        spec.declarations = [from_format_1(each) for each in spec.declarations]
    return spec


def _outline(statement: Declaration) -> dict[str, Any]:
    variables: list[str] = []
    hypotheses: list[str] = []
    body = statement.type
    while isinstance(body, Forall):
        binder, body = body.binder, body.body
        if binder.role in ("proof", "instance"):
            hypotheses.append(show_term(binder.type))
        else:
            variables.append(f"{binder.name} : {show_term(binder.type)}")
    if body is None:
        return {}
    return {"variables": variables, "hypotheses": hypotheses, "conclusion": show_term(body)}


def _read_spans(text: str) -> Iterator[Span | None]:
    for word in text.split():
        found = _SPAN.fullmatch(word)
        yield (int(found[1]), int(found[2])) if found else None


def _checked(declaration: Declaration) -> Declaration:
    if declaration.problem is None and declaration.kind != "type":
        if declaration.type is None:
            raise InputError("`type` is missing")
        valued = declaration.kind == "definition" and declaration.origin != "assumed"
        if valued and declaration.value is None:
            raise InputError("`value` is missing")
    return declaration


def _link(spec: Spec, name: object) -> None:
    """Refuses a repeated key, and completes `uses`, which an edit to a term leaves behind."""
    keys: set[str] = set()
    for declaration in spec.declarations:
        if declaration.key in keys:
            raise InputError(f"{name}: two declarations have the key {declaration.key!r}")
        keys.add(declaration.key)
    for declaration in spec.declarations:
        terms = (term for term in (declaration.type, declaration.value) if term is not None)
        named = keys & set().union(*map(constants, terms))
        declaration.uses += tuple(sorted(named - {declaration.key, *declaration.uses}))


def _load_yaml(text: str, name: object) -> Any:
    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    try:
        depth = 0
        for event in cast(Any, yaml).parse(text, loader):  # unlike a document, these cost no stack
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_NESTING or isinstance(event, yaml.AliasEvent):
                line = event.start_mark.line + 1 if event.start_mark else 1
                limit = f"a spec has no YAML aliases, and nests at most {MAX_NESTING} deep"
                raise InputError(f"{name}:{line}: {limit}")
        return yaml.load(text, loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = "; the file holds a non-breaking space" * ("\u00a0" in text)
        raise InputError(f"{name}:{line}: not valid YAML: {error.problem}{hint}") from None
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        raise InputError(f"{name}: not valid YAML: {str(error).splitlines()[0]}") from None
