"""A Hypothesis generator of Lean expressions and closed statements, with as few brackets as may be.

A term generated "for ℚ" has leaves of any type that casts to ℚ, so Lean's rules for where casts go
decide its value. Lean rejects a few of them, such as a negation that lands in ℕ.
"""

from typing import NamedTuple

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

ATOM, APPLIED = 1024, 1022
FIN, NAT, INT, RAT = "Fin 5", "ℕ", "ℤ", "ℚ"
TOWER = [FIN, NAT, INT, RAT]
CONSTANTS = {FIN: ["i", "j"], NAT: ["n", "m"], INT: ["z", "w"], RAT: ["q"]}

FUNCTIONS = {
    FIN: [("Fin.rev", FIN), ("max", FIN, FIN), ("id", FIN)],
    NAT: [
        ("f", NAT),
        ("Nat.succ", NAT),
        ("Nat.pred", NAT),
        ("Nat.gcd", NAT, NAT),
        ("Int.natAbs", INT),
        ("Int.toNat", INT),
        ("Int.gcd", INT, INT),
        ("Rat.den", RAT),
        ("max", NAT, NAT),
        ("min", NAT, NAT),
    ],
    INT: [
        ("g", INT),
        ("Int.tdiv", INT, INT),
        ("Int.fmod", INT, INT),
        ("Int.bmod", INT, NAT),
        ("Int.sign", INT),
        ("Rat.floor", RAT),
        ("Rat.num", RAT),
        ("max", INT, INT),
        ("id", INT),
    ],
    RAT: [("h", RAT), ("mkRat", INT, NAT), ("min", RAT, RAT)],
}
FIELDS = {
    NAT: [(FIN, "val"), (INT, "natAbs"), (INT, "toNat"), (NAT, "succ"), (RAT, "den")],
    INT: [(RAT, "num"), (RAT, "ceil"), (INT, "sign")],
}
LEVELS = {"+": 65, "-": 65, "*": 70, "/": 70, "%": 70}


class Text(NamedTuple):
    text: str
    level: int = ATOM
    is_open: bool = False
    """Whether it ends in a form that takes all that follows, such as `if` or `∀`."""

    def __str__(self):
        return self.text

    def inside(self, level):
        """As an operand that something follows."""
        return self.text if self.level >= level and not self.is_open else f"({self.text})"


def infix(left, symbol, right, level, left_level, right_level):
    if right.level < right_level:
        right = Text(f"({right})")
    return Text(f"{left.inside(left_level)} {symbol} {right}", level, right.is_open)


def prefix(symbol, operand, level, operand_level):
    if operand.level < operand_level or (symbol == "-" and operand.text.startswith("-")):
        operand = Text(f"({operand})")
    return Text(f"{symbol}{operand}", level, operand.is_open)


def binding(text):
    return Text(text, APPLIED, is_open=True)


def applied(function, *arguments):
    return Text(" ".join([function, *(argument.inside(ATOM) for argument in arguments)]), APPLIED)


class Writer:
    """Writes one expression. `scope` pairs each bound name with the type that it was meant for."""

    def __init__(self, draw):
        self.draw = draw
        self.scope = []

    def pick(self, options):
        return options[self.draw(st.integers(0, len(options) - 1))]

    def below(self, type):
        """This type, or one that casts to it."""
        lower = TOWER[: TOWER.index(type) + 1]
        return self.pick([type, *lower, *lower[1:]])

    def under(self, type, write):
        """A new name, and what `write` makes with it in scope."""
        name = "abcdekrst"[len(self.scope)]
        self.scope.append((name, type))
        body = write()
        self.scope.pop()
        return name, body

    def leaf(self, type):
        bound = [name for name, meant in self.scope if TOWER.index(meant) <= TOWER.index(type)]
        numeral = str(self.pick([1, 2, 0, 3, 7, 5]))
        constants = CONSTANTS[self.below(type)]
        return Text(self.pick([numeral, *constants, *bound[-2:] * 2, numeral]))

    def number(self, type, depth):
        if depth <= 0:
            return self.leaf(type)
        forms = [self.arithmetic] * 6 + [self.ascription, self.call, self.conditional, self.local]
        if type != FIN:
            forms += [self.ascription, self.cast, self.power, self.summary, self.alternatives]
        if type in FIELDS:
            forms.append(self.field)
        if type != NAT:
            forms += [self.negation]
        if type == RAT:
            forms += [self.inverse]
        return self.pick(forms)(type, depth - 1)

    def operand(self, type, depth):
        return self.number(type, self.pick([depth, depth - 1, 0]))

    def arithmetic(self, type, depth):
        symbol = self.pick(["-", "+", "/", "*", "-", "/" if type == RAT else "%"])
        left, right = self.operand(type, depth), self.operand(type, depth)
        level = LEVELS[symbol]
        return infix(left, symbol, right, level, level, level + 1)

    def negation(self, type, depth):
        return prefix("-", self.operand(type, depth), 75, 75)

    def inverse(self, type, depth):
        return Text(self.operand(type, depth).inside(ATOM) + "⁻¹")

    def power(self, type, depth):
        exponents = ["2", "0", "n", "(n - 1)", "(2 - n)", "(n / 2)", "i.val"]
        exponent = self.pick(exponents + ["w", "(-1)", "(w - n)", "(-n : ℤ)"] * (type == RAT))
        return infix(self.operand(type, min(depth, 1)), "^", Text(exponent), 80, 81, 80)

    def ascription(self, type, depth):
        inner = self.below(type)
        return Text(f"({self.number(inner, depth)} : {inner})")

    def cast(self, type, depth):
        return Text("↑" + self.operand(self.below(type), depth).inside(ATOM))

    def call(self, type, depth):
        name, *parameters = self.pick(FUNCTIONS[self.below(type)])
        return applied(name, *(self.operand(parameter, depth) for parameter in parameters))

    def field(self, type, depth):
        owner, name = self.pick(FIELDS[type])
        start = Text(self.pick(CONSTANTS[owner]))
        term = infix(start, self.pick("-+*/"), self.operand(owner, depth), 65, 65, 71)
        return Text(f"({term}).{name}")

    def conditional(self, type, depth):
        test = self.statement(min(depth, 1))
        return binding(
            f"if {test} then {self.operand(type, depth)} else {self.operand(type, depth)}"
        )

    def local(self, type, depth, write=None):
        meant = self.below(type)
        value = self.operand(meant, depth)
        name, body = self.under(meant, write or (lambda: self.number(type, depth)))
        binder = self.pick([name, name, f"{name} : {meant}"])
        if self.pick([False, False, True]):
            return applied(f"(fun {binder} => {body})", value)
        return binding(f"let {binder} := {value}; {body}")

    def alternatives(self, type, depth):
        name, body = self.under(NAT, lambda: self.operand(type, depth))
        first = self.operand(type, depth)
        value = self.pick(["n", "m - 8", "n - 2", "f n"])
        return binding(f"match {value} with | 0 => {first} | {name} + 1 => {body}")

    def summary(self, type, depth):
        items = self.items(type, depth).inside(ATOM)
        match self.pick(["sum", "length", "getD", "index", "foldl"]):
            case "getD":
                return applied(f"{items}.getD", self.leaf(NAT), self.operand(type, depth))
            case "index":
                return Text(f"{items}[{self.pick(['0', '1', 'n - 2', 'n'])}]?.getD 1", APPLIED)
            case "foldl":
                step = self.pick(["(· - ·)", "(· + ·)", "(fun x y => 2 * x - y)", "max"])
                return applied(f"{items}.foldl {step}", self.leaf(type))
            case name:
                return Text(f"{items}.{name}")

    def items(self, type, depth):
        match self.pick(["literal", "map", "filter", "cons", "append", "name"] if depth else [""]):
            case "literal":
                parts = (self.operand(type, depth - 1) for _ in range(self.pick([2, 1, 3])))
                return Text(f"[{', '.join(map(str, parts))}]")
            case "map":
                source = self.items(NAT, depth - 1).inside(ATOM)
                name, body = self.under(NAT, lambda: self.number(type, depth - 1))
                return Text(f"{source}.map fun {name} => {body}", APPLIED, is_open=True)
            case "filter":
                source = self.items(type, depth - 1).inside(ATOM)
                name, test = self.under(type, lambda: self.statement(0))
                return Text(f"{source}.filter (fun {name} => {test})", APPLIED)
            case "cons":
                head, tail = self.operand(type, depth - 1), self.items(type, depth - 1)
                return infix(head, "::", tail, 67, 68, 67)
            case "append":
                left, right = self.items(type, depth - 1), self.items(type, depth - 1)
                return infix(left, "++", right, 65, 65, 66)
        if type == NAT:
            return self.pick([Text("l"), Text("List.range n", APPLIED), Text("[2, 0]")])
        return Text(f"[{self.pick(CONSTANTS[type])}, {self.leaf(type)}]")

    def statement(self, depth):
        forms = ["relation", "relation", "divides", "member"]
        forms += ["connective", "connective", "not", "quantifier", "quantifier", "let"] * (
            depth > 0
        )
        type = self.pick([NAT, INT, RAT, INT, FIN])
        match self.pick(forms):
            case "connective":
                symbol, level = self.pick([("∧", 35), ("∨", 30), ("→", 25), ("↔", 20)])
                left, right = self.statement(depth - 1), self.statement(depth - 1)
                return infix(left, symbol, right, level, level + 1, level + (symbol == "↔"))
            case "not":
                operand = self.statement(depth - 1)
                return Text(f"¬ {operand.inside(40)}", 40)
            case "quantifier":
                return self.quantified(type, depth - 1)
            case "let":
                return self.local(type, depth - 1, lambda: self.statement(depth - 1))
            case "member":
                return infix(self.operand(type, 1), "∈", self.items(type, 1), 50, 51, 51)
            case "divides":
                symbol, type = "∣", self.pick([NAT, INT])
            case _:
                symbol = self.pick(["<", "=", "≤", "≠", ">", "≥"])
        size = min(depth + 1, 2)
        return infix(self.operand(type, size), symbol, self.operand(type, size), 50, 51, 51)

    def quantified(self, type, depth):
        meant, range_ = self.pick(
            [
                (NAT, f"< {self.pick(['n', '4', 'm - 3', '0'])}"),
                (NAT, f"≤ {self.pick(['n', '2', 'i.val'])}"),
                (type, f"∈ {self.items(type, 1).inside(51)}"),
                (FIN, ": Fin 5"),
            ]
        )
        name, body = self.under(meant, lambda: self.statement(depth))
        return binding(f"{self.pick('∀∃')} {name} {range_}, {body}")


@st.composite
def expressions(draw):
    writer = Writer(draw)
    type, depth = writer.pick([INT, NAT, RAT, FIN, RAT, INT]), writer.pick([2, 3, 3, 4])
    match writer.pick(["number", "ascribed", "statement", "statement", "list"]):
        case "number":
            return writer.number(type, depth).text
        case "ascribed":
            return f"({writer.number(type, depth)} : {type})"
        case "list":
            return writer.items(type, depth).text
    return writer.statement(depth - 1).text


def generate(count, start=0):
    """About `count` distinct expressions, the same for the same seed and version of Hypothesis."""
    found = {}

    @seed(start)
    @settings(
        max_examples=count,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=[*HealthCheck],
    )
    @given(expressions())
    def collect(text):
        found[text] = None

    collect()
    return list(found)
