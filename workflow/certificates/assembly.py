"""A Lean file around some proofs: imports, definitions, and each one's scope."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from ...parser.project.lake import project_root
from ...parser.syntax.headers import tokens_of
from ...spec.document import Declaration, Spec
from ...spec.terms import PROP, Pi
from .errors import NoCertificate

_IMPORT = re.compile(r"(?:(?:public|meta|private) )*import (?:all )?(\S+)")
_NOTATION = re.compile(
    r"(?:local |scoped )?((?:notation|infix[lr]?|prefix|postfix)\b.*)", re.DOTALL
)
_MODULE_ONLY = re.compile(r"\A(?:@\[[^\]]*\]\s*|public\s+|meta\s+)+")
_SECTION_VARIABLES = ("variable", "include", "omit")


@dataclass(frozen=True)
class Proof:
    """The proof of one statement's negation."""

    statement: Declaration
    proposition: str
    script: list[str]

    @property
    def name(self) -> str:
        return _quoted(f"{self.statement.name}_refuted")


def lean_file(spec: Spec, proofs: Sequence[Proof]) -> str:
    statements = [proof.statement for proof in proofs]
    definitions = _definitions(spec, statements)
    copied = [each for each in definitions if _is_copied(each, statements)]
    if len({each.name for each in (*copied, *statements)}) < len(copied) + len(statements):
        raise NoCertificate("two of the declarations have the same name")
    imports = _imports(copied, statements)
    blocks = [
        "\n".join(f"import {module}" for module in imports),
        "set_option linter.unusedVariables false\nnoncomputable section",
        *(f"namespace {name}\nend {name}" for name in _opened(spec, [*copied, *statements])),
        *_definition_blocks(copied),
        *(_proof_block(spec, proof, imports) for proof in proofs),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _definitions(spec: Spec, statements: Sequence[Declaration]) -> list[Declaration]:
    """The user's definitions that the statements need, each after those that it needs.

    Terms do not name an abbreviation that was unfolded, so the words of the text count too.
    """
    own = [d for d in spec.declarations if d.kind != "theorem" and d.origin != "library"]
    by_word: dict[tuple[str, str], list[Declaration]] = {}
    for each in own:
        by_word.setdefault((each.file, each.name.rpartition(".")[2]), []).append(each)
    found: dict[str, Declaration | None] = {}

    def visit(user: Declaration) -> None:
        text = "\n".join([user.text, *_scope(user)])
        words = {word for token in tokens_of(text) for word in token.text.split(".")}
        named = [d for word in sorted(words) for d in by_word.get((user.file, word), ())]
        used = [spec.by_key[key] for key in user.uses if key in spec.by_key]
        for each in [*used, *(d for d in named if d.line < user.line and not d.problem)]:
            if each.origin == "assumed":
                raise NoCertificate(f"the input does not define {each.name}")
            if each.key not in found and each.origin != "library" and each.kind != "theorem":
                found[each.key] = None
                visit(each)
                del found[each.key]
                found[each.key] = each

    for statement in statements:
        visit(statement)
    ordered = [each for each in found.values() if each]
    files = list(dict.fromkeys(each.file for each in reversed(ordered)))[::-1]
    ordered.sort(key=lambda each: (files.index(each.file), each.line, each.column))
    return [each for each in ordered if not any(_is_within(each, other) for other in ordered)]


def _is_within(inner: Declaration, outer: Declaration) -> bool:
    """Whether it comes with the other's text, as a `where` helper does."""
    last = outer.line + outer.text.count("\n")
    return inner.name.startswith(f"{outer.name}.") and (
        not inner.text or (inner.file == outer.file and outer.line <= inner.line <= last)
    )


def _is_copied(definition: Declaration, statements: Sequence[Declaration]) -> bool:
    """Whether the certificate needs a definition's text, since Lean could not import it."""
    beside = any(definition.file == statement.file for statement in statements)
    if definition.package and not beside:
        return False
    return beside or project_root(Path(definition.file).absolute()) is None


def _imports(copied: Sequence[Declaration], statements: Sequence[Declaration]) -> list[str]:
    lines = [line for each in (*copied, *statements) for line in each.context]
    modules = dict.fromkeys(found[1] for line in lines if (found := _IMPORT.match(line)))
    inlined = {"/" + Path(each.file).with_suffix("").as_posix() for each in copied}
    kept = [m for m in modules if not any(f.endswith("/" + m.replace(".", "/")) for f in inlined)]
    in_blueprint = any(not each.file.endswith((".lean", ">")) for each in statements)
    return kept or ["Mathlib"] * in_blueprint


def _opened(spec: Spec, declarations: Sequence[Declaration]) -> list[str]:
    """The user's namespaces that an `open` names. Each must exist, even if nothing is copied."""
    lines = (line for each in declarations for line in each.context if line.startswith("open "))
    words = {word for line in lines for word in line.split()[1:]}
    names = [d.name for d in spec.declarations if d.origin == "input"] if words else []
    return sorted(word for word in words if any(name.startswith(f"{word}.") for name in names))


def _scope(declaration: Declaration) -> list[str]:
    """The commands that its text needs around it."""
    lines: list[str] = []
    text = declaration.text
    for line in reversed(declaration.context):
        if notation := _NOTATION.match(line):
            if not any(symbol.strip() in text for symbol in re.findall(r'"([^"]+)"', line)):
                continue
            line, text = f"local {notation[1]}", text + line
        if declaration.kind == "theorem" and line.startswith(_SECTION_VARIABLES):
            continue
        if not _IMPORT.match(line):
            lines.append(line.removesuffix(" in"))
    return lines[::-1]


def _within(scope: Sequence[str], body: str) -> str:
    namespaces = [line.split()[1] for line in scope if line.startswith("namespace ")]
    ends = [f"end {name}" for name in reversed(namespaces)]
    return "\n".join(["section", *scope, body, *ends, "end"]) if scope else body


def _definition_blocks(definitions: Sequence[Declaration]) -> Iterator[str]:
    places = {each.key: index for index, each in enumerate(definitions)}
    groups: list[list[Declaration]] = []
    reach = -1
    for index, each in enumerate(definitions):
        if re.search(r"\bsorry\b", " ".join(token.text for token in tokens_of(each.text))):
            raise NoCertificate(f"the definition {each.name} has a gap in it")
        if index > reach:
            groups.append([])
        groups[-1].append(each)
        reach = max([reach, *(places.get(key, -1) for key in each.uses)])  # used before it stands
    for scope, alike in groupby(groups, key=lambda group: _scope(group[0])):
        yield _within(scope, "\n\n".join(map(_command, alike)))


def _command(group: Sequence[Declaration]) -> str:
    texts = [_MODULE_ONLY.sub("", " " * (each.column - 1) + each.text) for each in group]
    return texts[0] if len(texts) == 1 else "\n".join(["mutual", *texts, "end"])


def _proof_block(spec: Spec, proof: Proof, imports: Sequence[str]) -> str:
    theorem = [
        "set_option autoImplicit false in",
        f"theorem {_local_name(proof)} : ¬ ({proof.proposition}) := by",
        *(f"  {line}" for line in proof.script),
    ]
    tactic = _evaluate(_definitions(spec, [proof.statement]), imports)
    block = _within(_scope(proof.statement), "\n".join(theorem))
    return f"section\n{tactic}\n\n{block}\nend\n\n#print axioms {proof.name}"


def _local_name(proof: Proof) -> str:
    lines = proof.statement.context
    prefix = "".join(f"{line.split()[1]}." for line in lines if line.startswith("namespace "))
    inside = proof.name.startswith(prefix)
    return proof.name.removeprefix(prefix) if inside else f"_root_.{proof.name}"


def _evaluate(definitions: Sequence[Declaration], imports: Sequence[str]) -> str:
    """The tactic that closes each goal. The kernel's own evaluation comes first."""
    names = [_quoted(each.name) for each in definitions if each.kind == "definition"]
    predicates = [_quoted(each.name) for each in definitions if _is_predicate(each)]
    unfolded, every = ", ".join(predicates), ", ".join(names)
    ways = ["decide +kernel"]
    if predicates:
        ways.append(f"(simp only [{unfolded}] <;> first | decide +kernel | omega)")
    ways += ["omega", "(intros; rfl)", "(simp +decide; done)", "(simp <;> omega)"]
    if not all(module.startswith(("Init", "Std", "Lean")) for module in imports):
        ways += ["(norm_num; done)", f"(norm_num [{every}]; done)"] * any(
            not module.startswith("Batteries") for module in imports
        )
    if names:
        ways += [f"(simp +decide [{every}] <;> first | decide +kernel | omega)", f"grind [{every}]"]
    alternatives = "".join(f"\n  | {way}" for way in [*ways, "grind"])
    return f'local macro "evaluate" : tactic => `(tactic| first{alternatives})'


def _is_predicate(definition: Declaration) -> bool:
    type = definition.type
    while isinstance(type, Pi):
        type = type.body
    return definition.kind == "definition" and type == PROP


def _quoted(name: str) -> str:
    parts = name.split(".")
    return ".".join(p if re.fullmatch(r"[^\W\d][\w'!?₀-₉]*", p) else f"«{p}»" for p in parts)
