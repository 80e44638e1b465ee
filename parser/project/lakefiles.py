"""What a `lakefile.toml` or a `lakefile.lean` says about sources. Neither is ever run.

    package demo where srcDir := "src"
    lean_lib Core where
      srcDir := "lean" / "core"
      roots := #[`A]
      leanOptions := #[⟨`autoImplicit, false⟩]

gives the folder `src`, and a target in `src/lean/core` that holds `A` and all below it, with
`autoImplicit` off.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from ..syntax.lexer import NAME, STRING, plain_name, text_value
from ..syntax.masking import mask

_OPTION = re.compile(r"`(?:weak\.)?autoImplicit\s*,[^⟩]*?\b(true|false)")
_FLAG = re.compile(r"-D\s*(?:weak\.)?autoImplicit=(true|false)")
_COMMAND = re.compile(
    rf"^(?:@\[[^\]\n]*\]\s*)?(?:private\s+)?([a-z_]+)\b[ \t]*({NAME}|{STRING})?", re.MULTILINE
)
_PATH = rf'[\s(]*{STRING}(?:[^\n,;}}"]*?/[\s(]*{STRING})*'
"""String literals joined by `/`."""
_SOURCE_FOLDER = re.compile(rf'\bsrcDir\s*:=[^\n,;}}"]*?({_PATH})')
_REQUIRED_PATH = re.compile(rf"\bfrom\s({_PATH})")
_MODULES = re.compile(r"\b(roots|globs|root)\s*:=\s*(#\[[^\]]*\]|[^\n]*)")


@dataclass
class Target:
    """A library or an executable."""

    folder: str
    """Relative to the package's own source folder."""
    modules: list[str]
    """It holds these modules, and all below them."""
    auto_implicit: bool | None = None

    def holds(self, module: str) -> bool:
        return any(f"{module}.".startswith(f"{root}.") for root in self.modules)


@dataclass
class Lakefile:
    folder: str = "."
    auto_implicit: bool | None = None
    targets: list[Target] = field(default_factory=list)
    required: list[str] = field(default_factory=list)
    """The packages that are required by path."""


def from_toml(text: str) -> Lakefile:
    import tomllib

    package = tomllib.loads(text)
    found = Lakefile(str(package.get("srcDir", ".")), _toml_setting(package))
    for table in _tables(package, "lean_exe") + _tables(package, "lean_lib"):
        roots = _strings(table.get("roots", table.get("root", table.get("name"))))
        globs = [glob.rstrip("+*").rstrip(".") for glob in _strings(table.get("globs"))]
        modules = [plain_name(name) for name in roots + globs]
        found.targets.append(Target(str(table.get("srcDir", ".")), modules, _toml_setting(table)))
    for table in _tables(package, "require"):
        source = table.get("source")
        found.required += _strings(source.get("dir") if type(source) is dict else table.get("path"))
    return found


def _tables(package: dict[str, Any], key: str) -> list[dict[str, Any]]:
    listed = package.get(key)
    return [each for each in listed if type(each) is dict] if type(listed) is list else []


def _strings(value: object) -> list[str]:
    return [each for each in (value if type(value) is list else [value]) if type(each) is str]


def _toml_setting(table: dict[str, Any]) -> bool | None:
    options = table.get("leanOptions")
    if type(options) is not dict:
        options = {each.get("name"): each.get("value") for each in _tables(table, "leanOptions")}
    weak = options.get("weak")
    settings = [options.get("autoImplicit"), options.get("weak.autoImplicit")]
    settings.append(weak.get("autoImplicit") if type(weak) is dict else None)
    settings += _FLAG.findall(f"{table.get('moreLeanArgs')} {table.get('weakLeanArgs')}")
    return _combined([str(each).lower() for each in settings if each is not None])


def _combined(settings: list[str]) -> bool | None:
    """Off wins over on, since a name that is wrongly bound would be a guess."""
    return "false" not in settings if settings else None


@dataclass
class _Command:
    keyword: str
    name: str
    text: str
    code: str
    """`text` without comments and the insides of strings."""

    def path(self, pattern: re.Pattern[str]) -> str | None:
        found = pattern.search(self.code)
        literals = re.findall(STRING, self.text[slice(*found.span(1))]) if found else []
        return "/".join(map(text_value, literals)) or None

    def modules(self) -> list[str]:
        given = {
            found[1]: re.findall(f"`({NAME})", self.text[slice(*found.span(2))])
            for found in _MODULES.finditer(self.code)
        }
        roots = given.get("roots", given.get("root", [self.name]))
        return [plain_name(name) for name in roots + given.get("globs", [])]


def from_lean(text: str) -> Lakefile:
    code = mask(text).code
    heads = list(_COMMAND.finditer(code))
    commands = []
    for head, end in zip(heads, [*(head.start() for head in heads[1:]), len(code)], strict=False):
        name, part = text[slice(*head.span(2))].strip('"'), slice(head.start(), end)
        commands.append(_Command(head[1], name, text[part], code[part]))
    definitions = {each.name: each for each in commands if each.keyword in ("def", "abbrev")}
    found = Lakefile()
    for command in commands:
        folder = command.path(_SOURCE_FOLDER) or "."
        if command.keyword == "package":
            found.folder, found.auto_implicit = folder, _lean_setting(command, definitions)
        elif command.keyword in ("lean_lib", "lean_exe"):
            setting = _lean_setting(command, definitions)
            found.targets.append(Target(folder, command.modules(), setting))
        elif command.keyword == "require" and (path := command.path(_REQUIRED_PATH)):
            found.required.append(path)
    return found


def _lean_setting(command: _Command, definitions: dict[str, _Command]) -> bool | None:
    """Options are Lean expressions, so each definition that they lead to is searched too."""
    reached, unseen = [command], dict(definitions)
    settings = []
    for each in reached:
        reached += [unseen.pop(name) for name in re.findall(NAME, each.code) if name in unseen]
        settings += _OPTION.findall(each.code) + _FLAG.findall(each.text)
    return _combined(settings)
