"""Dataclasses to JSON data and back, with each field checked against its annotation."""

from __future__ import annotations

import math
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum, EnumMeta
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from .errors import InputError

Record = TypeVar("Record")

_NAMES = {str: "text", int: "a whole number", float: "a number", bool: "true or false"}


def to_plain(value: Any, *, brief: bool = False) -> Any:
    """The value as dicts, lists and scalars. `brief` leaves out fields that hold their default."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, dict):
        return {key: to_plain(item, brief=brief) for key, item in cast(Any, value).items()}
    if isinstance(value, list | tuple):
        return [to_plain(item, brief=brief) for item in cast(Any, value)]
    return {
        name: to_plain(getattr(value, name), brief=brief)
        for name, default in _defaults(value.__class__).items()
        if not (brief and getattr(value, name) == default)
    }


def from_plain(kind: type[Record], data: Any, where: str = "") -> Record:
    """Builds a `kind` from `data`. Unknown keys are ignored; a wrong type is an `InputError`."""
    return _build(kind, data, where)


def check_format(data: Any, newest: int, what: str, path: object) -> None:
    """Refuses a stored document that has no format number, or one from a later release."""
    version = cast(Any, data).get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise InputError(f"{path}: not a preproof {what}: it has no `format` number")
    if version > newest:
        raise InputError(
            f"{path}: this {what} is in format {version}, and this preproof reads formats up to "
            f"{newest}; upgrade preproof"
        )


@cache
def _defaults(kind: type) -> dict[str, Any]:
    return {
        field.name: field.default if field.default_factory is MISSING else field.default_factory()
        for field in fields(kind)
    }


_hints = cache(get_type_hints)


def _build(kind: Any, data: Any, where: str) -> Any:
    if kind in _NAMES:
        if kind is float and type(data) in (int, float) and abs(data) < 1e300:
            return float(data)
        if type(data) is kind and (kind is not float or math.isfinite(cast(Any, data))):
            return data
        raise _wrong(where, _NAMES[kind])
    origin, args = get_origin(kind), get_args(kind)
    if origin in (UnionType, Union):
        if data is None and NoneType in args:
            return None
        return _build(type(data) if type(data) in args else args[0], data, where)
    if origin is Literal:
        if not isinstance(data, str) or data not in args:
            raise _wrong(where, "one of " + ", ".join(args))
        return data
    if origin in (list, tuple):
        if not isinstance(data, list):
            raise _wrong(where, "a list")
        numbered = enumerate(cast(list[Any], data))
        items = [_build(args[0], item, f"{where}[{index}]") for index, item in numbered]
        return items if origin is list else tuple(items)
    if isinstance(kind, EnumMeta):
        members = cast(list[Any], list(kind))
        if data not in members:
            raise _wrong(where, "one of " + ", ".join(filter(None, members)))
        return members[members.index(data)]
    if kind is Any:
        return data
    if not isinstance(data, dict):
        raise _wrong(where, "a mapping")
    entries = cast(dict[str, Any], data)
    if is_dataclass(kind):
        return _build_record(kind, entries, where)
    return {
        _build(str, key, where): _build(args[1], item, f"{where}.{key}")
        for key, item in entries.items()
    }


def _build_record(kind: Any, data: dict[str, Any], where: str) -> Any:
    hints = _hints(kind)
    values = {}
    for name, default in _defaults(kind).items():
        place = f"{where}.{name}" if where else name
        if name in data:
            values[name] = _build(hints[name], data[name], place)
        elif default is MISSING:
            raise InputError(f"`{place}` is missing")
    return kind(**values)


def _wrong(where: str, expected: str) -> InputError:
    return InputError(f"`{where or 'the document'}` must be {expected}")
