"""A quick look at one file: its imports, and the names, notation and instances that it declares.

    namespace Finset                                   names      Finset.spread    definition
    @[to_additive] def spread (s : Finset α) := …      twins      Finset.spread    to_additive
    scoped notation "σ!" => spread                     notations  in scope Finset, token σ!

It relies on Mathlib's style, in which a command starts its line. That makes it many times faster
than `syntax/outline.py`, which later reads the few files that are needed.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field

_NAME = r"(?:«[^»\n]*»|[^\s(){}\[\]⦃⦄⟨⟩:,.@|])++"
_DOTTED = rf"{_NAME}(?:\.{_NAME})*+"
_STRING = r'"(?:[^"\\]|\\.)*+"'
_ATTRIBUTES = r"\[(?:[^\[\]]++|\[[^\[\]]*+\])*+\]"

_KINDS = {
    **dict.fromkeys(["theorem", "lemma", "axiom"], "theorem"),
    **dict.fromkeys(["def", "abbrev", "irreducible_def", "opaque", "instance"], "definition"),
    **dict.fromkeys(["structure", "class", "inductive"], "type"),
}
_NOTATIONS = ["notation3", "notation", "infixl", "infixr", "infix", "prefix", "postfix", "macro"]
_OTHERS = """
    import namespace section mutual end alias export attribute insert_to_additive_translation
"""

_COMMAND = re.compile(
    rf"\n *+(?P<attributes>(?:@{_ATTRIBUTES}\s*+)*+)"
    r"(?P<modifiers>(?:(?:private|protected|public|noncomputable|partial|unsafe|nonrec|meta|local"
    r"|scoped(?:\[[^\]]*+\])?)\s++)*+)"
    rf"(?P<keyword>{'|'.join([*_KINDS, *_NOTATIONS, *_OTHERS.split()])})(?![\w.'])"
)
_HIDING = re.compile(rf"--[^\n]*+|/-|'\"'|{_STRING}", re.DOTALL)
_COMMENT_EDGE = re.compile("/-|-/")
_DECLARED = re.compile(rf"\s*+(?:(?:inductive|abbrev)\s++|\(priority[^()]*+\)\s*+)?({_DOTTED})?")
_LABEL = re.compile(rf" *+(?:all +)?({_DOTTED})?")
_REST = re.compile(r"[^\n]*+(?:\n [^\n]*+)*+")
_NAMES = re.compile(_DOTTED)
_BRACKETED = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]|\{[^{}]*+\}")
_TWIN = re.compile(
    rf"\b(to_additive|to_dual)\??(?!\w)(?:\s++(?:existing\b|\((?:[^()]|\([^()]*+\))*+\)))*+"
    rf"\s*+(?!\")({_DOTTED})?"
)
_SCOPED = re.compile(r"\bscoped(?:\[([^\]]*+)\])?")
_INSTANCE = re.compile(r"\binstance\b")
_END_OF_HEADER = re.compile(r":=|\bwhere\b")
_FIELD = re.compile(rf"\n  (?:protected )?({_NAME})[^\n]*?:(?!=)")


@dataclass
class Scan:
    imports: list[tuple[str, bool]] = field(default_factory=list)
    """Each module, with `/` between its components, and whether the import is passed on."""
    is_module: bool = False
    names: list[tuple[str, str, int]] = field(default_factory=list)
    """Full name, kind and line. The kind is also `alias`, `export`, `field`, or `maker` for a
    definition from which Lean derives lemmas."""
    twins: list[tuple[str, str, str, int]] = field(default_factory=list)
    """The attribute, the source's full name, the name that it gives or nothing, and the line."""
    later_twins: list[tuple[str, str, str, str, int]] = field(default_factory=list)
    """The same from an `attribute` command, with the namespace before the source as written."""
    renamed_namespaces: list[tuple[str, str]] = field(default_factory=list)
    notations: list[tuple[int, str, list[str], str]] = field(default_factory=list)
    """Line, scope, tokens and text."""
    instances: list[tuple[int, str, list[str]]] = field(default_factory=list)
    """Line, scope, and the words of the class application."""


def scan(text: str) -> Scan:
    code = _without_comments("\n" + text)
    found = Scan(is_module=bool(re.match(r"\s*module\b", code)))
    stack: list[str] = []
    namespace, line, counted = "", 0, 0
    for command in _COMMAND.finditer(code):
        keyword, rest = command["keyword"], command.end()
        line += code.count("\n", counted, rest)
        counted = rest
        if keyword in ("namespace", "section", "mutual", "end"):
            for part in _word(_LABEL, code, rest).split("."):
                if keyword == "end":
                    namespace = stack.pop() if stack else namespace
                else:
                    stack.append(namespace)
                    namespace = _join(namespace, part) if keyword == "namespace" else namespace
        elif keyword == "import":
            public = not found.is_module or "public" in command["modifiers"]
            found.imports.append((_word(_LABEL, code, rest).replace(".", "/"), public))
        elif "private" not in command["modifiers"] and "local" not in command["modifiers"]:
            _note(found, command, namespace, line)
    return found


def _note(found: Scan, command: re.Match[str], namespace: str, line: int) -> None:
    code, keyword, attributes = command.string, command["keyword"], command["attributes"]
    names = []
    if keyword in _KINDS and (written := _word(_DECLARED, code, command.end())):
        names = [_join(namespace, written)]
        is_maker = keyword == "irreducible_def" or "simps" in attributes
        found.names.append((names[0], "maker" if is_maker else _KINDS[keyword], line))
    if _KINDS.get(keyword) != "theorem":
        rest = _word(_REST, code, command.end(), 0)
        words = command["modifiers"] + attributes
        if keyword == "attribute":
            words += rest.partition("]")[0]
        scoped = _SCOPED.search(words)
        scope = (scoped[1] or namespace) if scoped else ""
        if keyword == "alias":
            names = [_join(namespace, n) for n in _names(rest.partition(":=")[0]) if n != "_"]
            found.names += [(name, "alias", line) for name in names]
        elif keyword == "export":
            found.names += [(_join(namespace, n), "export", line) for n in _names(rest)[1:]]
        elif keyword in ("structure", "class") and names:
            found.names += [(f"{names[0]}.{n}", "field", line) for n in _FIELD.findall(rest)]
        elif keyword in _NOTATIONS and (keyword != "macro" or ": term =>" in rest):
            literals = re.findall(_STRING, rest.rpartition("=>")[0])
            tokens = [token for literal in literals for token in literal[1:-1].split()]
            found.notations.append((line, scope, tokens, keyword + rest))
        elif keyword == "instance":
            found.instances.append((line, scope, _conclusion(rest)))
        elif keyword == "attribute":
            listed, _, subjects = rest.rpartition("]")
            if scope and _INSTANCE.search(listed):
                found.instances.append((line, scope, []))
            for attribute, given in twins_in(listed):
                found.later_twins += [
                    (attribute, namespace, subject, given, line) for subject in _names(subjects)
                ]
        elif keyword == "insert_to_additive_translation" and len(pair := _names(rest)) == 2:
            found.renamed_namespaces.append((pair[0], pair[1]))
    for attribute, given in twins_in(attributes) if "to_" in attributes else ():
        found.twins += [(attribute, name, given, line) for name in names]


def derived_from(name: str) -> list[str]:
    """The definitions of which `@[simps]` or `irreducible_def` might make a lemma of this name."""
    space, dot, last = name.rpartition(".")
    words = last.removeprefix("coe_").split("_")
    ends = range(1, len(words) + last.startswith("coe_"))
    return [space + dot + "_".join(words[:end]) for end in ends]


def twins_in(attributes: str) -> list[tuple[str, str]]:
    """Each `to_additive` or `to_dual` that makes a second name, with the name if it is given."""
    return [pair for pair in _TWIN.findall(attributes) if pair[1] not in ("self", "none")]


def _conclusion(rest: str) -> list[str]:
    """The words after the first colon that is in no bracket."""
    hidden, count = rest, 1
    while count:
        hidden, count = _BRACKETED.subn(lambda group: " " * len(group[0]), hidden)
    end = _END_OF_HEADER.search(hidden)
    return _names(rest[hidden.find(":") + 1 : end.start() if end else len(rest)])


def _word(pattern: re.Pattern[str], code: str, position: int, group: int = 1) -> str:
    found = pattern.match(code, position)
    return (found and found[group]) or ""


def _names(text: str) -> list[str]:
    return _NAMES.findall(text)


def _join(namespace: str, written: str) -> str:
    name = written.replace("«", "").replace("»", "")
    if name.startswith("_root_.") or not namespace:
        return name.removeprefix("_root_.")
    return f"{namespace}.{name}"


def _without_comments(text: str) -> str:
    """The text with its lines in place, and with no comment and no line inside a string."""
    pieces, position = [], 0
    while found := _HIDING.search(text, position):
        start, end = found.span()
        if found[0] == "/-":
            depth = 1
            while depth and (edge := _COMMENT_EDGE.search(text, end)):
                depth, end = depth + (1 if edge[0] == "/-" else -1), edge.end()
            end = len(text) if depth else end
        lines = text.count("\n", start, end)
        kept = found[0] if found[0][0] in "\"'" and not lines else " " + "\n " * lines
        pieces += [text[position:start], kept]
        position = end
    return "".join([*pieces, text[position:]])
