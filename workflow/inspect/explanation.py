"""One declaration, from its text to its verdict."""

from __future__ import annotations

from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from ...checks.predicates import Program
from ...checks.running.selection import matches
from ...checks.search import Claim, read_shape
from ...library.values import Unsupported
from ...reports import render_explanation
from ...spec.display import show_term
from ...spec.document import Declaration, Spec
from ...spec.errors import InputError
from ...spec.terms import Const
from ..run import Request, run


def explain_declaration(name: str, request: Request, color: bool = False, width: int = 100) -> str:
    """Checks it with every finding sought, and returns the page."""
    thorough = replace(request, options=replace(request.options, diagnose="full"))
    spec, results = run(thorough, choose=lambda spec: {find_declaration(spec, name).key})
    declaration = find_declaration(spec, name)
    if results.interrupted:
        raise KeyboardInterrupt
    result = next(each for each in results.results if each.key == declaration.key)
    definitions = [each for each in results.results if each is not result]
    reading = as_read(spec, declaration) | {"predicate": _predicate(spec, declaration)}
    return render_explanation(result, definitions=definitions, color=color, width=width, **reading)


def find_declaration(spec: Spec, name: str) -> Declaration:
    own = [d for d in spec.declarations if d.origin == "input" and d.kind != "type"]
    found = [d for d in own if name in (d.key, d.name)]
    found = found or [d for d in own if matches(d.name, [name]) or d.name.endswith(f".{name}")]
    if len(found) == 1:
        return found[0]
    if found:
        places = ", ".join(f"{d.name} ({d.file}:{d.line})" for d in found[:5])
        raise InputError(f"{name} fits {len(found)} declarations, such as {places}")
    close = get_close_matches(
        name, {d.name.rpartition(".")[2] for d in own} | {d.name for d in own}
    )
    hint = f"; did you mean {close[0]}?" if close else ""
    raise InputError(f"the input declares no {name}{hint}")


def as_read(spec: Spec, declaration: Declaration) -> dict[str, Any]:
    """A statement's variables, hypotheses and conclusion, as arguments of `render_explanation`."""
    if declaration.kind != "theorem" or declaration.type is None or declaration.problem:
        return {}
    claims = read_shape(spec, declaration.type).claims
    variables = (f"{b.name} : {show_term(b.type)}" for claim in claims for b in claim.variables)
    hypotheses = (show_term(b.type) for claim in claims for b in claim.hypotheses)
    return {
        "variables": list(dict.fromkeys(variables)),
        "hypotheses": list(dict.fromkeys(hypotheses)),
        "conclusion": " ∧ ".join(show_term(claim.conclusion) for claim in claims),
    }


def _predicate(spec: Spec, declaration: Declaration) -> str:
    if declaration.type is None or declaration.problem:
        return ""
    missing = {d.key: _missing for d in spec.closure([declaration.key]) if d.origin == "assumed"}
    program = Program(spec, "python", missing)
    if declaration.kind == "definition":
        return _source(program, Const(declaration.key), ())
    return "\n\n".join(
        _source(program, Claim(claim.hypotheses, claim.conclusion).term(), claim.variables)
        for claim in read_shape(spec, declaration.type).claims
    )


def _source(program: Program, *arguments: Any) -> str:
    try:
        return program.compile(*arguments).source
    except Unsupported:
        return ""


def _missing(*_: object) -> None:
    """Takes the place of an assumed definition in code that is only shown."""
