"""What a command or an attribute that preproof does not know could do to a reading.

    macro "#expect " e:term : command => `(#guard $e)
    macro "flip_order" : command => `(instance : LE Nat := ⟨Nat.ge⟩)

No program is run. Its text is searched instead, with that of the definitions which it names, for
words that can declare something. `#expect` has none, so its uses are skipped. After a `flip_order`
nothing is read any more, in that file or in those that import it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Flag, auto
from weakref import WeakKeyDictionary

from ..syntax.lexer import ANY_NAME, NAME, STRING, text_value
from ..syntax.margins import is_misspelt_statement
from ..syntax.masking import closing_parenthesis
from ..syntax.outline import Item
from . import allowed
from .modules import Module

_CATEGORY = re.compile(r":\s*(command|attr)\s*(?:=>|<=|\||$)")
_SYNTAX_NAME = re.compile(rf"\(name\s*:=\s*({NAME})")
_REGISTERED = re.compile(rf"(?:register\w*Attr\w*\s+|\bname\s*:=\s*)`({NAME})")
_ATTRIBUTE_WORD = re.compile(rf"\s*(?:(?:local|scoped)\s+)?[-↓↑←\s]*({NAME})")
_PROGRAMS = ("def", "abbrev", "instance", "opaque", "elab", "macro")
_FOR_SYNTAX = ("term_elab", "macro", "term_parser", "doElem_elab", "quot_precheck")


class Power(Flag):
    """What a program may do."""

    NONE = 0
    STATES = auto()
    DEFINES = auto()
    ANYTHING = auto()


_WORDS = {
    Power.STATES: "theorem lemma example axiom proof_wanted theorem_wanted",
    Power.DEFINES: "def abbrev opaque structure inductive class alias irreducible_def",
    Power.ANYTHING: """
        instance attribute deriving open export variable include omit namespace section end notation
        notation3 infix infixl infixr prefix postfix macro macro_rules syntax elab elab_rules
        unif_hint run_cmd set_option
    """,
}
_QUOTED = {word: power for power, words in _WORDS.items() for word in words.split()}
_CALLS = re.compile(
    r"\b(?:addDecl|addAndCompile|add\w*Instance|addAlias|addUnificationHint|setReducib\w*|setEnv"
    r"|modifyScope|applyAttributes\w*|runParserCategory)\b"
)
_QUOTATION = re.compile(r"`\((?!\s*(?![\w.]*[cC]ommand\b)[\w.]+\s*\|)")
"""The start of a quotation, unless it names a category other than that of commands."""

_DECLARED: WeakKeyDictionary[Module, dict[tuple[str, str], Item]] = WeakKeyDictionary()
_POWERS: WeakKeyDictionary[Module, dict[tuple[str, str], Power]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Judgement:
    power: Power
    is_error: bool = False
    """Whether Lean would reject it."""


def judge_command(module: Module, item: Item) -> Judgement:
    """For a word at the margin. By custom, a command that starts with `#` only asks."""
    word = item.keyword
    if word in allowed.COMMANDS or module.standard or module.lean_3:
        return Judgement(Power.NONE)
    if (power := _own_power(module, "command", word)) is not None:
        return Judgement(power)
    if is_misspelt_statement(word, item.bare):
        return Judgement(Power.STATES, is_error=True)
    if word[0] == "#" or module.source.loose:  # a page may well hold prose, or a part of a proof
        return Judgement(Power.NONE)
    # A package that is not followed may declare it. Mathlib's own have a `_` or a `?`.
    looks_so = word[0].islower() and (module.lacks_imports or re.search("[_?%]", word))
    if looks_so and module.mathlib is not False:
        has_signature = re.match(rf"\s+{NAME}.*:(?!=)", item.bare, re.DOTALL)
        return Judgement(Power.ANYTHING | (Power.STATES if has_signature else Power.NONE))
    return Judgement(Power.STATES, is_error=True)


def is_harmless(module: Module, attribute: str) -> bool:
    """Whether an attribute, as written, is known to change no reading."""
    word = attribute_word(attribute)
    if not word or module.standard or allowed.is_known_attribute(word):
        return True
    if word in _FOR_SYNTAX:  # what uses the project's own syntax is declined anyway
        kind = attribute.rpartition(".")[2].split()[-1].strip("`")
        return _declaration(module, "syntax", kind) is not None
    return _own_power(module, "attr", word) in (Power.NONE, Power.STATES)


def _own_power(module: Module, category: str, word: str) -> Power | None:
    """What a command or an attribute of the project's may do. None if it declares none such."""
    if (found := _declaration(module, category, word)) is None:
        return None
    home, item = found
    powers = _POWERS.setdefault(home, {})
    if (category, word) not in powers:
        powers[category, word] = power_of(home, _implementations(home, item, word))
    return powers[category, word]


def _declaration(module: Module, category: str, word: str) -> tuple[Module, Item] | None:
    """The command that declares a command, an attribute or a kind of syntax, and its module."""
    homes, seen = [module], {module}
    for home in homes:
        if home not in _DECLARED:
            _DECLARED[home] = {key: item for item in home.items for key in _declared_by(item)}
        if item := _DECLARED[home].get((category, word)):
            return home, item
        homes += [imported for imported in home.imports if imported not in seen]
        seen.update(home.imports)
    return None


def _declared_by(item: Item) -> Iterator[tuple[str, str]]:
    if item.keyword.startswith("register_"):
        yield from (("attr", name) for name in ANY_NAME.findall(item.bare)[:1])
    elif item.keyword.endswith("initialize"):
        yield from (("attr", name) for name in _REGISTERED.findall(item.bare))
    elif item.keyword in ("syntax", "macro", "elab", "notation"):
        yield from (("syntax", name.rpartition(".")[2]) for name in _SYNTAX_NAME.findall(item.bare))
        if category := _CATEGORY.search(item.bare):
            for literal in re.finditer(STRING, item.bare[: category.start()]):
                words = text_value(item.text[item.rest :][slice(*literal.span())]).split()
                yield from ((category[1], word) for word in words[:1])


def attribute_word(attribute: str) -> str:
    found = _ATTRIBUTE_WORD.match(attribute)
    return found[1] if found else ""


def changes_syntax(attribute: str) -> bool:
    """Whether an attribute makes its subject a program that reads terms."""
    return attribute_word(attribute) in _FOR_SYNTAX


def _implementations(home: Module, declaration: Item, word: str) -> list[Item]:
    """A `syntax` gets its meaning from other commands, which name it or quote its first word."""
    if declaration.keyword != "syntax":
        return [declaration]
    names = [word, *(name.rpartition(".")[2] for name in _SYNTAX_NAME.findall(declaration.bare))]
    mention = re.compile("|".join(map(re.escape, names)))
    return [
        item
        for item in home.items
        if (item.keyword.endswith(("_rules", "initialize")) and mention.search(item.bare))
        or (item.kind == "definition" and any(map(mention.search, item.attributes)))
    ]


def power_of(home: Module, programs: list[Item]) -> Power:
    """What these commands may do, with the definitions in and beside their file that they name.

    With no program to look at, anything.
    """
    helpers: dict[str, list[Item]] = {}
    for module in (home, *home.imports):
        for item in module.items:
            if item.keyword in _PROGRAMS and item.name:
                helpers.setdefault(item.name.rpartition(".")[2], []).append(item)
    reached, power = list(programs), Power.NONE if programs else Power.ANYTHING
    for item in reached:
        for name in ANY_NAME.findall(item.bare):
            reached += helpers.pop(name.rpartition(".")[2], [])
        for word in ANY_NAME.findall(_quoted_commands(item.bare)):
            power |= _QUOTED.get(word, Power.NONE)
        # Where a program is run in place, the names that it writes out are in sight.
        pattern = r"mkIdent(?!\s*`\w)" if item.keyword.startswith(("run_", "#")) else "mkIdent"
        makes_names = Power.DEFINES in power and re.search(pattern, item.bare)
        passes_commands = re.search(r"\w:command\b", item.bare)
        if _CALLS.search(item.bare) or makes_names or passes_commands:
            power |= Power.ANYTHING
    return power


def _quoted_commands(code: str) -> str:
    """The insides of all the quotations in a program that could be commands."""
    parts, position = [], 0
    while start := _QUOTATION.search(code, position):
        position = closing_parenthesis(code, start.end()) or len(code)
        parts.append(code[start.end() : position])
    return " ".join(parts)
