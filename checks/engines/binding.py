"""Which engine models which definition."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from types import ModuleType

from ...engine import Engine, Model
from ...engine.builtin import ENGINES
from ...spec.document import Declaration, Spec
from ...spec.errors import InputError
from ...spec.files import read_file
from .signatures import outline_of_type, read_signature

MIN_MATCHES = 3
"""A built-in engine that fits fewer definitions is taken to share their names by chance."""


@dataclass
class Bindings:
    engine_names: dict[str, str] = field(default_factory=dict)
    """By the key of the definition."""
    source_digest: str = ""
    """Changes when a user's engine file does."""
    warnings: list[str] = field(default_factory=list)


def bind(spec: Spec, engine_files: Sequence[str]) -> Bindings:
    """A user's engine binds whatever fits it, and outranks a built-in one."""
    named: dict[str, list[Declaration]] = {}
    for each in spec.declarations:
        if each.kind == "definition" and each.origin != "library" and not each.problem:
            named.setdefault(last_name(each), []).append(each)
    sources = "\0".join(map(read_file, engine_files))
    bindings = Bindings(source_digest=sha256(sources.encode("utf-8", "replace")).hexdigest())
    for engine in engines(engine_files).values():
        fitting = {
            name: [each for each in named.get(name, ()) if _fits(model, each)]
            for name, model in engine.models.items()
        }
        own = all(engine is not builtin for builtin in ENGINES)
        active = own or sum(map(bool, fitting.values())) >= MIN_MATCHES
        for name, found in fitting.items():
            keys = [each.key for each in found if active or each.origin == "assumed"]
            bindings.engine_names |= dict.fromkeys(keys, engine.name)
            if active and not found and (own or name in named):
                why = "has another type in Lean" if name in named else "has no readable definition"
                label = f"{name} : {engine.models[name].signature}"
                bindings.warnings.append(f"engine {engine.name}: `{label}` {why}, so it is not run")
    return bindings


def last_name(declaration: Declaration) -> str:
    return declaration.name.rpartition(".")[2]


def engines(files: Sequence[str]) -> dict[str, Engine]:
    """The built-in engines and those in the user's files, by name."""
    own = [engine for path in files for engine in _load(path, read_file(path))]
    found = {engine.name: engine for engine in ENGINES}
    for engine in own:
        if found.setdefault(engine.name, engine) is not engine:
            raise InputError(f"two engines have the name {engine.name!r}")
    return found


def _fits(model: Model, definition: Declaration) -> bool:
    wanted, _ = read_signature(model.signature)
    return definition.type is not None and outline_of_type(definition.type) == wanted


@lru_cache(maxsize=32)
def _load(path: str, source: str) -> list[Engine]:
    """Runs a file that the user named on the command line."""
    module = ModuleType(f"preproof_engine_{Path(path).stem}")
    module.__file__ = path
    sys.modules[module.__name__] = module
    if (folder := str(Path(path).parent)) not in sys.path:
        sys.path.append(folder)
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == path]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        raise InputError(f"{path}:{line}: {type(error).__name__}: {error}") from None
    found = [value for value in vars(module).values() if isinstance(value, Engine)]
    if not found:
        raise InputError(f"{path}: it makes no `preproof.engine.Engine`")
    for model in (model for engine in found for model in engine.models.values()):
        try:
            read_signature(model.signature)
        except (ValueError, IndexError) as error:
            raise InputError(f"{path}: the signature of {model.name}: {error}") from None
    return found
