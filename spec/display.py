"""Core terms in Lean's notation, for people. Every cast is shown; most type arguments are not."""

from __future__ import annotations

import json

from .terms import (
    App,
    Bind,
    Binder,
    Const,
    Construct,
    Equal,
    Forall,
    Lam,
    Let,
    Match,
    Named,
    Num,
    Offset,
    Pattern,
    Pi,
    Proj,
    Sort,
    Term,
    Text,
    Var,
    spine,
)
from .traverse import free_variables

ATOM, _APPLICATION = 1024, 1022

# constant: symbol, type arguments, precedence, associativity
_INFIX = {
    "Iff": ("↔", 0, 20, "none"),
    "Or": ("∨", 0, 30, "right"),
    "Bool.or": ("||", 0, 30, "left"),
    "Sum": ("⊕", 0, 30, "right"),
    "And": ("∧", 0, 35, "right"),
    "Bool.and": ("&&", 0, 35, "left"),
    "Prod": ("×", 0, 35, "right"),
    "Equiv": ("≃", 0, 25, "left"),
    "Eq": ("=", 1, 50, "none"),
    "Ne": ("≠", 1, 50, "none"),
    "LT.lt": ("<", 1, 50, "none"),
    "LE.le": ("≤", 1, 50, "none"),
    "GT.gt": (">", 1, 50, "none"),
    "GE.ge": ("≥", 1, 50, "none"),
    "Dvd.dvd": ("∣", 1, 50, "none"),
    "BEq.beq": ("==", 1, 50, "none"),
    "bne": ("!=", 1, 50, "none"),
    "HasSubset.Subset": ("⊆", 1, 50, "none"),
    "HasSSubset.SSubset": ("⊂", 1, 50, "none"),
    "Add.add": ("+", 1, 65, "left"),
    "Sub.sub": ("-", 1, 65, "left"),
    "Append.append": ("++", 1, 65, "left"),
    "Union.union": ("∪", 1, 65, "left"),
    "List.cons": ("::", 1, 67, "right"),
    "Mul.mul": ("*", 1, 70, "left"),
    "Div.div": ("/", 1, 70, "left"),
    "Mod.mod": ("%", 1, 70, "left"),
    "Inter.inter": ("∩", 1, 70, "left"),
    "SDiff.sdiff": ("\\", 1, 70, "none"),
    "HSMul.hSMul": ("•", 2, 73, "right"),
    "HPow.hPow": ("^", 2, 80, "right"),
    "Function.comp": ("∘", 3, 90, "right"),
}
_NAMES = {
    "Nat": "ℕ",
    "Int": "ℤ",
    "Rat": "ℚ",
    "Real": "ℝ",
    "PNat": "ℕ+",
    "Bool.true": "true",
    "Bool.false": "false",
}
_TYPES = {
    *("Nat", "Int", "Rat", "Real", "PNat", "Bool", "Fin", "ZMod", "List", "Array", "Option"),
    *("Finset", "Set", "Multiset", "Prod", "Sum", "Subtype", "Equiv", "Matrix", "SimpleGraph"),
}
_FIELDS = {"List.length", "List.reverse", "List.sum", "Finset.card", "Set.ncard", "Fin.val"}
_ANONYMOUS = {"Fin.mk": 1, "Subtype.mk": 2, "Sigma.mk": 2, "Equiv.mk": 2, "PNat.mk": 0}
"""The constructors that are written `⟨a, b⟩`, each with the number of its type's arguments."""
_QUANTIFIERS = {"Exists": "∃", "ExistsUnique": "∃!"}
_BIG = {"Finset.sum": "∑", "Finset.prod": "∏"}
_MODULAR = {"Nat.ModEq": "MOD", "Int.ModEq": "ZMOD"}


def show_term(term: Term, level: int = 0) -> str:
    """The term, in brackets if it binds less tightly than `level`."""
    text, own = _show(term)
    return text if own >= level else f"({text})"


def _show(term: Term) -> tuple[str, int]:
    match term:
        case Var(name) | Sort(name):
            return name, ATOM
        case Const(name):
            return _NAMES.get(name, name), ATOM
        case Num(value):
            return str(value), ATOM if isinstance(value, int) else 70
        case Text(value, is_char):
            text = json.dumps(value, ensure_ascii=False)
            return f"'{text[1:-1]}'" if is_char else text, ATOM
        case Lam(binder, body):
            return f"fun {binder.name} => {show_term(body)}", 0
        case Pi() | Forall():
            return _arrow(term)
        case Let(binder, value, body):
            return f"let {_typed(binder)} := {show_term(value)}; {show_term(body)}", 0
        case Proj(value, index):
            return f"{show_term(value, ATOM)}.{index + 1}", ATOM
        case Match(values, arms):
            shown = (
                f" | {', '.join(map(_pattern, arm.patterns))} => {show_term(arm.body, 1)}"
                for arm in arms
            )
            return f"match {', '.join(map(show_term, values))} with{''.join(shown)}", 0
        case App():
            return _operator(term) or _brackets(term) or _application(term)
        case _:
            return "_", ATOM


def _typed(binder: Binder) -> str:
    return f"{binder.name} : {show_term(binder.type)}"


def _arrow(term: Pi | Forall) -> tuple[str, int]:
    binder, body = term.binder, term.body
    if binder.role == "instance":
        return f"∀ [{show_term(binder.type)}], {show_term(body)}", 0
    if isinstance(term, Forall) and binder.role != "proof":
        if isinstance(body, Forall) and _is_bound_on(binder.name, body.binder):
            return f"∀ {show_term(body.binder.type)}, {show_term(body.body)}", 0
        return f"∀ {_typed(binder)}, {show_term(body)}", 0
    if binder.name in free_variables(body):
        return f"({_typed(binder)}) → {show_term(body, 25)}", 25
    return f"{show_term(binder.type, 26)} → {show_term(body, 25)}", 25


def _is_bound_on(name: str, hypothesis: Binder) -> bool:
    """Whether the two binders can be written as one, as in `∀ i < n`."""
    match spine(hypothesis.type):
        case ("LT.lt" | "LE.le" | "GT.gt" | "GE.ge", (_, first, other)) | (
            "Membership.mem",
            (_, _, other, first),
        ):
            return first == Var(name) and name not in free_variables(other)
        case _:
            return False


def _items(term: Term) -> list[Term] | None:
    """The items of a list literal."""
    items: list[Term] = []
    while spine(term)[0] == "List.cons" and len(args := spine(term)[1]) == 3:
        _, item, term = args
        items.append(item)
    return items if spine(term)[0] == "List.nil" else None


def _members(term: Term) -> list[Term]:
    """The members of a literal such as `{1, 2}`. Empty for any other term."""
    match spine(term):
        case "Singleton.singleton", (_, _, last):
            return [last]
        case "Insert.insert", (_, _, first, others) if rest := _members(others):
            return [first, *rest]
        case _:
            return []


def has_notation(term: Term) -> bool:
    """Whether it is shown otherwise than as a function beside its arguments."""
    return isinstance(term, App) and bool(_operator(term) or _brackets(term))


def _operator(term: App) -> tuple[str, int] | None:
    name, args = spine(term)
    if name == "List.cons" and (items := _items(term)):
        return f"[{', '.join(map(show_term, items))}]", ATOM
    if name == "Equiv" and len(args) == 2 and args[0] == args[1]:
        return f"Equiv.Perm {show_term(args[0], ATOM)}", _APPLICATION
    if name in _INFIX and len(args) == _INFIX[name][1] + 2:
        symbol, _, level, side = _INFIX[name]
        left = show_term(args[-2], level + (side != "left"))
        return f"{left} {symbol} {show_term(args[-1], level + (side != 'right'))}", level
    match name, args:
        case "Not", (inner,):
            return f"¬ {show_term(inner, 40)}", 39
        case "Neg.neg", (_, inner):
            return f"-{show_term(inner, 76)}", 75
        case "Membership.mem", (_, _, container, item):
            return f"{show_term(item, 51)} ∈ {show_term(container, 51)}", 50
        case "ite", (_, condition, yes, no):
            return f"if {show_term(condition)} then {show_term(yes)} else {show_term(no)}", 0
        case str(), (_, Lam(binder, body)) if name in _QUANTIFIERS:
            return f"{_QUANTIFIERS[name]} {_typed(binder)}, {show_term(body)}", 0
        case str(), (_, _, over, Lam(binder, body)) if name in _BIG:
            return f"{_BIG[name]} {binder.name} ∈ {show_term(over)}, {show_term(body, 67)}", 66
        case str(), (modulus, left, right) if name in _MODULAR:
            sides = f"{show_term(left, 51)} ≡ {show_term(right)}"
            return f"{sides} [{_MODULAR[name]} {show_term(modulus)}]", 50
        case _:
            return None


def _brackets(term: App) -> tuple[str, int] | None:
    match spine(term):
        case "Coe.coe", (_, Pi(), value, *rest):
            if rest:
                return _application(App(value, tuple(rest)))
            return f"⇑{show_term(value, ATOM)}", ATOM
        case "Coe.coe", (_, target, value):
            return f"(↑{show_term(value, ATOM)} : {show_term(target)})", ATOM
        case "Equipment.on", (type, _, _):
            return _show(type)
        case "SetLike.Members", (_, _, value):
            return f"↥{show_term(value, ATOM)}", ATOM
        case "HasQuotient.Quotient", (whole, _, part):
            return f"({show_term(whole, ATOM)} ⧸ {show_term(part, _APPLICATION)})", ATOM
        case "Subtype.val", (_, _, value):
            return f"{show_term(value, ATOM)}.val", ATOM
        case "Compl.compl", (_, value):
            return f"{show_term(value, ATOM)}ᶜ", ATOM
        case "Inv.inv", (_, value):
            return f"{show_term(value, ATOM)}⁻¹", ATOM
        case "List.getElem" | "List.getElem?" | "List.getElem!" as name, (
            _,
            items,
            index,
            *rest,
        ) if len(rest) == (name == "List.getElem"):
            return f"{show_term(items, ATOM)}[{show_term(index)}]{name[12:]}", ATOM
        case str(name), (_, value) if name in _FIELDS:
            return f"{show_term(value, ATOM)}.{name.rpartition('.')[2]}", ATOM
        case "Prod.fst" | "Prod.snd" as name, (_, _, pair):
            return f"{show_term(pair, ATOM)}.{1 if name == 'Prod.fst' else 2}", ATOM
        case "abs", (_, value):
            return f"|{show_term(value)}|", ATOM
        case "Prod.mk", (_, _, left, right):
            return f"({show_term(left)}, {show_term(right)})", ATOM
        case str(name), args if name in _ANONYMOUS and len(args) > _ANONYMOUS[name]:
            return f"⟨{', '.join(map(show_term, args[_ANONYMOUS[name] :]))}⟩", ATOM
        case "Insert.insert" | "Singleton.singleton", _ if members := _members(term):
            return f"{{{', '.join(map(show_term, members))}}}", ATOM
        case "List.toArray", (_, items) if _items(items) is not None:
            return f"#{show_term(items)}", ATOM
        case "Top.top" | "Bot.bot" as name, (_,):
            return "⊤" if name == "Top.top" else "⊥", ATOM
        case "List.nil", _:
            return "[]", ATOM
        case "EmptyCollection.emptyCollection", _:
            return "∅", ATOM
        case "setOf", (_, Lam(binder, body)):
            return f"{{{_typed(binder)} | {show_term(body)}}}", ATOM
        case "Subtype", (_, Lam(binder, body)):
            return f"{{{_typed(binder)} // {show_term(body)}}}", ATOM
        case _:
            return None


def _application(term: App) -> tuple[str, int]:
    kept = next((index for index, arg in enumerate(term.args) if not _is_type(arg)), 0)
    args = term.args if _is_type(term) else term.args[kept:]
    return " ".join(show_term(part, ATOM) for part in (term.function, *args)), _APPLICATION


def _is_type(term: Term) -> bool:
    if isinstance(term, Var):
        return term.name[:1] in ("α", "β", "γ", "ι")
    return isinstance(term, Sort | Pi) or spine(term)[0] in _TYPES


def _pattern(pattern: Pattern) -> str:
    match pattern:
        case Bind(name):
            return name
        case Equal(value):
            return show_term(value, ATOM)
        case Offset(inner, amount):
            return f"({_pattern(inner)} + {amount})"
        case Named(name, inner):
            return f"{name}@{_pattern(inner)}"
        case Construct(constructor, fields):
            return f"({' '.join([constructor, *map(_pattern, fields)])})"
