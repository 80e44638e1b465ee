"""Characters, strings, and numbers as text. Lean's character classes cover ASCII only."""

from __future__ import annotations

from collections.abc import Callable

from ..base import LeanType
from ..classes import instance
from ..registry import define, export, inline
from ..values import Function, Unsupported, Value, check_items
from .list_folds import fold_left
from .lists import Items
from .types.numbers import show_integer
from .types.scalars import is_valid_char

inline("Char.toNat (c : Char) : ℕ", "ord({c})")
define("Char.ofNat (n : ℕ) : Char")(lambda n: chr(n if is_valid_char(n) else 0))
inline("Char.isDigit (c : Char) : Bool", "('0' <= {c} <= '9')")
inline("Char.isUpper (c : Char) : Bool", "('A' <= {c} <= 'Z')")
inline("Char.isLower (c : Char) : Bool", "('a' <= {c} <= 'z')")
define("Char.isAlpha (c : Char) : Bool")(lambda c: c.isascii() and c.isalpha())
define("Char.isAlphanum (c : Char) : Bool")(lambda c: c.isascii() and c.isalnum())
define("Char.isWhitespace (c : Char) : Bool")(lambda c: c in " \t\r\n")
define("Char.toUpper (c : Char) : Char")(lambda c: c.upper() if c.isascii() else c)
define("Char.toLower (c : Char) : Char")(lambda c: c.lower() if c.isascii() else c)
inline("protected Char.toString (c : Char) : String", "{c}")

inline("String.ofList (data : List Char) : String", "''.join({data})")
inline("String.toList (s : String) : List Char", "tuple({s})")
inline("String.length (s : String) : ℕ", "len({s})")
inline("String.isEmpty (s : String) : Bool", "(not {s})")
inline("String.singleton (c : Char) : String", "{c}")
inline("String.push (s : String) (c : Char) : String", "({s} + {c})")
inline("String.isPrefixOf (p s : String) : Bool", "{s}.startswith({p})")
export("String.ofList", "String.mk", "List.asString")
export("String.toList", "String.data")


@define("String.intercalate (s : String) (parts : List String) : String")
def intercalate(s: str, parts: Items) -> str:
    check_items(sum(map(len, parts)) + len(s) * len(parts))
    return s.join(parts)


define("String.append (s t : String) : String")(lambda s, t: intercalate("", (s, t)))
define("String.join (l : List String) : String")(lambda l: intercalate("", l))


@define("String.map (f : Char → Char) (s : String) : String")
def map_chars(f: Function, s: str) -> str:
    return "".join(map(f, s))


# Lean also takes other patterns than a test of characters.
inline("String.all (s : String) (p : Char → Bool) : Bool", "all(map({p}, {s}))")
inline("String.any (s : String) (p : Char → Bool) : Bool", "any(map({p}, {s}))")


def _define_search(name: str, has_text: Callable[[str, str], bool], where: slice) -> None:
    @define(f"String.{name} {{ρ : Type}} (s : String) (pat : ρ) : Bool")
    def search(ρ: LeanType, s: str, pat: Value) -> bool:
        if ρ.head in ("Char", "String"):
            return has_text(s, pat)
        if ρ.head == "Pi":
            return any(map(pat, s[where]))
        raise Unsupported(f"a string pattern of type {ρ}")


_define_search("contains", str.__contains__, slice(None))
_define_search("startsWith", str.startswith, slice(1))
_define_search("endsWith", str.endswith, slice(-1, None))
define("String.foldl {α : Type} (f : α → Char → α) (init : α) (l : String) : α")(fold_left)


@define('String.splitOn (s : String) (sep : String := " ") : List String')
def split_on(s: str, sep: str) -> Items:
    return tuple(s.split(sep)) if sep else (s,)


@define("Nat.digitChar (n : ℕ) : Char")
def digit_char(n: int) -> str:
    return f"{n:x}" if n < 16 else "*"


@define("Nat.toDigits (base n : ℕ) : List Char")
def to_digits(base: int, n: int) -> Items:
    if base == 10:
        return tuple(show_integer(n))
    if base == 0:
        return (digit_char(n),)
    if base == 1:  # the number never shrinks, and Lean stops after n + 1 steps
        return ("0",) * check_items(n + 1)
    digits = []
    while True:
        n, digit = divmod(n, base)
        digits.append(digit_char(digit))
        if n == 0:
            return tuple(reversed(digits))


@define("Nat.ofDigitChars (b : ℕ) (l : List Char) (init : ℕ) : ℕ")
def of_digits(b: int, l: Items, init: int) -> int:
    for char in l:
        init = b * init + max(ord(char) - ord("0"), 0)
    return init


@define("String.toNat? (s : String) : Option ℕ")
def read_natural(s: str) -> Value:
    groups = s.split("_")
    if not all(group.isascii() and group.isdigit() for group in groups):
        return None
    return (of_digits(10, tuple("".join(groups)), 0),)


define("String.toNat! (s : String) : ℕ")(lambda s: (read_natural(s) or (0,))[0])
define("protected Nat.repr (n : ℕ) : String")(lambda n: show_integer(n))
define("protected Int.repr (n : ℤ) : String")(lambda n: show_integer(n))


@define("ToString.toString {α : Type} [ToString α] (a : α) : String")
def to_string(α: LeanType, a: Value) -> str:
    if α.head in ("String", "Char"):
        return a
    if α.head in ("Nat", "Int", "Rat", "Fin", "Bool"):
        return α.show(a)
    raise Unsupported(f"`toString` on {α}")


export("ToString.toString", "toString")
for _type in ("String", "Char", "Nat", "Int", "Rat", "Fin n", "Bool"):
    instance(_type, "ToString")
