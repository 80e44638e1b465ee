"""Calls of library constants on small arguments, made from their signatures alone."""

import re
from random import Random

from preproof import library

TYPES = {"α": "ℕ", "β": "ℤ", "R": "ℤ", "K": "ℚ"}
"""What a type variable stands for. Any other is ℕ."""

OPERAND_TYPES = ["ℤ", "ℚ", "Bool", "Char", "String", "Ordering", "(Fin 4)", "(Fin 6)"]
OPERAND_TYPES += ["(List ℕ)", "(Array ℕ)", "(Option ℕ)", "(List (Option ℤ))"]
"""The other types at which operators are called."""

LITERALS = {
    "ℕ": ["0", "0", "1", "1", "2", "2", "3", "4", "7", "12"],
    "ℤ": ["0", "1", "2", "3", "7", "12", "-1", "-2", "-3", "-7", "-12"],
    "ℚ": ["0", "1", "-2", "7 / 2", "-7 / 2", "1 / 3", "-5 / 4"],
    "Bool": ["true", "false"],
    "Prop": ["True", "False"],
    "Unit": ["()"],
    "Ordering": ["Ordering.lt", "Ordering.eq", "Ordering.gt"],
    "Char": ["'a'", "'Z'", "'7'", "' '", "'é'", "'_'"],
    "String": ['""', '"a"', '"a b a"', '"012"', '"1_0"', '"_1"', '"1__0"'],
}

AS_NUMBER = {
    "ℕ": "{}",
    "Fin": "Fin.val {}",
    "ℤ": "Int.natAbs ({} + 2)",
    "Bool": "Bool.toNat {}",
    "Char": "Char.toNat {}",
    "List": "List.length {}",
    "Option": "List.length (Option.toList {})",
}

FROM_NUMBER = {
    "ℕ": "{} % 7",
    "ℤ": "Int.subNatNat ({} % 5) 2",
    "Bool": "Nat.blt ({} % 5) 3",
    "Prop": "{} % 5 < 3",
    "Char": "Nat.digitChar ({} % 16)",
}


def split(text, separator):
    """The parts between the separators that no bracket encloses."""
    parts, depth = [""], 0
    for char in text:
        depth += (char in "({[") - (char in ")}]")
        if char == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += char
    return [part.strip() for part in parts if part.strip()]


def bare(type):
    """A type without its outer brackets, or the name of its binder."""
    if len(split(type, " ")) == 1 and type.startswith("("):
        return bare(re.sub(r"^\w+ : ", "", type[1:-1]))
    return type


def is_proposition(type):
    return bool(re.search(r"[=≠<≤∣∈∀¬]|Coprime|^[Pp] ", type)) and "//" not in type


def result_of(type, number, random):
    """A term of this type that varies with a number."""
    head, *args = split(type, " ")
    if head == "Option":
        return f"if {number} % 3 = 0 then none else some ({result_of(args[0], number, random)})"
    if head in ("List", "Array"):
        return f"{head}.replicate ({number} % 3) ({result_of(args[0], number, random)})"
    return FROM_NUMBER[head].format(number)


def function(parts, random):
    terms = [str(random.randrange(5))]
    for index, part in enumerate(map(bare, parts[:-1])):
        if "×" in part:
            terms.append(f"x{index}.1")
        elif not is_proposition(part) and part != "Unit":
            number = AS_NUMBER[part.split()[0]].format(f"x{index}")
            terms.append(f"{random.randint(1, 4)} * {number}")
    names = " ".join(f"x{index}" for index in range(len(parts) - 1))
    return f"fun {names} => " + result_of(parts[-1], f"({' + '.join(terms)})", random)


def value(type, random, inside=False):
    """A term of this type. Inside a collection, few values are used, so that some repeat."""
    type = bare(type)
    parts = split(type, "→")
    if is_proposition(parts[-1]):
        return "by decide"
    if len(parts) > 1:
        return function(parts, random)
    if len(parts := split(type, "×")) > 1:
        return f"({', '.join(value(part, random, True) for part in parts)})"
    head, *args = split(type, " ")
    if head in ("List", "Array"):
        items = (value(args[0], random, True) for _ in range(random.choice([0, 1, 2, 3, 3, 5])))
        return f"{'#' * (head == 'Array')}[{', '.join(items)}]"
    if head == "Option":
        return random.choice(["none", *[f"some ({value(args[0], random, True)})"] * 2])
    if head == "Sum":
        side = random.randrange(2)
        return f"Sum.in{'lr'[side]} ({value(args[side], random, True)})"
    if head == "Fin" and args[0].isdecimal():
        return str(random.randrange(8))
    if head == "Fin" or "//" in type:
        return f"⟨{random.choice([0, 0, 1, 1, 2, 3])}, by decide⟩"
    return random.choice(LITERALS[head][: 7 if inside else None])


def call(constant, random, chosen=TYPES):
    arguments, types = [], {}
    for binder in split(split(constant.signature, ":")[0], " ") if constant.parameters else ():
        names, _, type = binder[1:-1].partition(" : ")
        if binder.startswith("["):
            arguments.append("_")
            continue
        type = re.sub(r"[\w']+", lambda name: types.get(name[0], name[0]), type.split(":=")[0])
        for name in names.split():
            if type == "Type":
                types[name] = chosen.get(name, "ℕ")
            arguments.append(types.get(name) or f"({value(type.strip(), random)})")
    return " ".join([f"@{constant.name}", *arguments])


def operator_calls(constant, random):
    """A call at each operand type. The second type is that of an exponent or of a container."""
    for type in OPERAND_TYPES:
        for second in ["ℕ", "ℤ", type] if " β " in constant.signature else ["ℕ"]:
            if "γ" not in constant.signature:
                yield call(constant, random, {"α": type, "β": second})
            elif type.endswith("ℕ)"):
                yield call(constant, random, {"γ": type})


def calls(names, tries, seed=0):
    """Up to `tries` calls of each constant. Lean rejects those whose proofs fail."""
    found = {}
    for name in names:
        random = Random(f"{name} {seed}")
        constant = library.constants()[name]
        try:
            for _ in range(tries):
                found[call(constant, random)] = name
                if (constant.template or "").startswith(("{α}.", "{γ}.")):
                    found.update(dict.fromkeys(operator_calls(constant, random), name))
        except (KeyError, IndexError):
            continue  # a parameter has a type for which no value is written here
    return found
