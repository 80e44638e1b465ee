"""What the programs of `programs.py` are made of. Nothing here outlives a program's namespace."""

FEATURES = []


def feature(function):
    FEATURES.append(function)
    return function


def _attributes(w):
    return w.maybe(
        w.pick("@[simp] ", "@[inline] ", "@[reducible] ", "private ", "@[simp, inline] "), 0.3
    )


def _mix(w, first, second):
    """An operation that no other is likely to agree with."""
    return f"{first} {w.pick('* 2 +', '+ 3 *', '* 5 -', '+ 1 -')} {second}"


@feature
def default_arguments(w):
    f, type = w.name("f"), w.pick("Nat", "Nat", "Int")
    default = w.pick("4", "a + 1", "a - 3", "{Nat}")
    body = _mix(w, "a", "b")
    w.write(f"{_attributes(w)}def {f} (a : Nat) (b : {type} := {default}) : {type} := {body}")
    w.offer(type, f"({f} ({{Nat}}))", f"({f} ({{Nat}}) ({{Nat}}))", f"({f} (b := {{Nat}}) 2)")
    w.offer("Nat", f"(({{Nats}}).map ({f} ·)).sum", f"(({{Nats}}).foldl {f} 1)", sure=False)


@feature
def section_variables(w):
    f, g, u, v = w.name("f"), w.name("g"), w.name("u"), w.name("v")
    second = w.pick(f"({v} : Nat)", f"({v} : Nat := {u} + 2)", f"({v} : Fin ({u} + 1))")
    w.write("section", f"variable ({u} : Nat) {second}", w.maybe(f"variable {{{v}}}", 0.1))
    header = w.pick("", f"(hi : Nat := {u} + 10)", f"(hi : Nat := {v})", f"({u} : Nat := 6)")
    used = w.pick("1", u, v, f"{v} - {u}", f"(let {u} := 9; {u})", *["hi"] * 2 * ("hi" in header))
    w.write(
        w.maybe(f"include {u}", 0.2), f"def {f} (x : Nat) {header} : Nat := {_mix(w, 'x', used)}"
    )
    step = w.pick(u, v, "2")
    w.write(f"def {g} : Nat → Nat\n  | 0 => 1\n  | n + 1 => {g} n + {step}", "end")
    for name in (f, g):
        calls = [f"({name}{' 2 3 1 5'[: 2 * count]} : Nat)" for count in (1, 2, 3, 4)]
        w.offer("Nat", *calls, f"({name} ({u} := 4) 1 : Nat)", sure=False)


@feature
def namespaces(w):
    a, b, x = w.name("A"), w.name("B"), w.pick("size", "max", "id", "gcd")
    hidden = w.pick("", "", "protected ", "private ")
    w.write(f"namespace {a}", f"def {x} (n : Nat) := n + 10", f"namespace {b}")
    body = w.pick("n + 20", f"{a}.{x} n * 2")
    w.write(
        w.pick(f"{hidden}def {x} (n : Nat) := {body}", f"nonrec def {x} (n : Nat) := {x} n * 3")
    )
    w.write(f"def other := {x} 1", w.maybe(f"def Deep.{x} (n : Nat) := n + 30"))
    w.write(f"def Deep.other := {x} 2")
    names = [x, f"{b}.{x}", f"{a}.{x}", f"{a}.{b}.{x}", f"Deep.{x}"]
    w.offer("Nat", *(f"({name} 1)" for name in names), "other", "Deep.other", sure=False)
    w.ask(1)
    w.write(f"end {b}", w.maybe(f"export {b} (other)"), f"end {a}")
    inner = f"{a}.{b}"
    opens = [a, inner, f"{a} {b}", f"{inner} hiding {x}", f"{inner} ({x})", f"scoped {a}"]
    w.write(f"open {w.pick(*opens, f'{inner} renaming {x} → other')}")
    w.offer("Nat", f"({a}.{x} ({{Nat}}))", f"{inner}.other", f"{inner}.Deep.other")


def _synonym(w, base):
    type, keyword = w.name("T"), w.pick("abbrev", "abbrev", "def", "def", "@[reducible] def")
    w.write(f"{keyword} {type} := {w.spelt(base)}")
    value, plain = w.name("t"), w.name("p")
    w.write(f"def {value} : {type} := ({{{base}}} : {w.spelt(base)})")
    w.write(f"def {plain} : {w.spelt(base)} := {{{base}}}")
    w.write(f"def {type}.raw (t : {type}) : {w.spelt(base)} := t")
    w.declare(type, value, f"(show {type} from {plain})")
    w.offer("Nat", w.as_number(base, f"({type}.raw ({{{type}}}))"))
    spellings = [f"({plain} : {type})", f"({value} : {w.spelt(base)})", f"({{{base}}} : {type})"]
    return type, keyword == "def", [*spellings, f"{{{type}}}", f"(id {value})", f"[{value}].head!"]


@feature
def list_synonym(w):
    type, _, terms = _synonym(w, "Nats")
    method = w.pick("sum", "length")
    w.write(f"def {type}.{method} (t : {type}) : Nat := List.{method} t.raw + 100")
    w.offer("Nat", *(f"({term}).{method}" for term in terms), sure=False)
    both = f"[{{{type}}}, {{{type}}}]"
    w.offer("Bool", f"decide (∀ t ∈ {both}, 99 < t.{method})", sure=False)
    w.offer("Nat", f"({both}.map (·.{method})).sum", f"({both}[0].{method})", sure=False)
    w.offer("Nat", f"(match some {{{type}}} with | some t => t.{method} | none => 0)", sure=False)
    w.offer(
        "Nat", f"(({{{type}}}, 1).1.{method})", f"(let t := {terms[0]}; t.{method})", sure=False
    )


@feature
def number_synonym(w):
    type, is_opaque, terms = _synonym(w, "Nat")
    name, op = w.pick(("Add", "+"), ("Mul", "*"), ("Sub", "-"))
    scope = "" if is_opaque else "local "
    value = "⟨fun a b => Nat.add (Nat.mul a.raw 7) b.raw⟩"
    w.write(w.maybe(f"{scope}instance : {name} {type} := {value}", 0.8 if is_opaque else 0.2))
    w.write(w.maybe(f"{scope}instance : OfNat {type} n := ⟨Nat.succ n⟩", 0.4 * is_opaque))
    w.write(f"def {type}.succ (t : {type}) : Nat := Nat.add t.raw 50")
    for term in terms[:5]:
        w.offer(type, f"({term} {op} {w.pick(term, term, '2')})", sure=False)
    w.offer(type, f"({terms[0]} {op} {terms[0]} : {type})", sure=False)
    w.offer("Nat", *(f"({term}).succ" for term in terms[:4]), sure=False)


@feature
def structure(w):
    type, first = w.name("S"), w.some_type()
    classes = w.pick("BEq", "Inhabited", "BEq, Inhabited", "DecidableEq", "", "", "")
    first_default = w.maybe(f" := {{{first}}}", 0.2)
    second = w.pick("", " := 6", f" := {w.as_number(first, 'x')} + 1")
    fields = f"  x : {w.spelt(first)}{first_default}\n  y : Nat{second}"
    w.write(f"structure {type} where\n{fields}" + (classes and f"\n  deriving {classes}"))
    made = f"({type}.mk ({{{first}}}) ({{Nat}}))"
    w.declare(type, made, made, f"(⟨{{{first}}}, 2⟩ : {type})")
    w.offer("Nat", f"({{{type}}}).y", w.as_number(first, f"({{{type}}}).x"))
    w.offer(type, made, f"({{ {{{type}}} with y := {{Nat}} }} : {type})")
    w.offer(type, f"({{ x := {{{first}}} }} : {type})", sure=False)
    _offer_derived(w, type)
    for _ in range(w.pick(0, 1, 2)):
        _own_instance(w, type)


def _offer_derived(w, type):
    one = f"{{{type}}}"
    compared = [f"({one} == {one})", f"({one} != {one})", f"[{one}].contains {one}"]
    w.offer("Bool", *compared, f"(some {one} == some {one})", sure=False)
    w.offer(type, f"(default : {type})", f"[{one}][3]!", sure=False)


def _own_instance(w, type):
    one, a, b = f"{{{type}}}", w.as_number(type, "a"), w.as_number(type, "b")
    changed = f"{{ a with y := {_mix(w, 'a.y', 'b.y')} }}"
    some = f"({w.leaves[type][0]})"
    casts = [f"({{Hour}} : {type})", f"(({{Nat}} : Nat) : {type})"]
    name, value, result, ways = w.pick(
        *[(f"BEq {type}", f"fun a b => {a} ≤ {b} + 1", "Bool", [f"({one} == {one})"])] * 3,
        *[(f"Inhabited {type}", f"{{ {some} with y := 77 }}", type, [f"(default : {type})"])] * 2,
        (f"Add {type}", f"fun a b => {changed}", type, [f"({one} + {one})", f"({one} + {{Nat}})"]),
        (f"HAdd {type} {type} {type}", "fun a _ => a", type, [f"({one} + {one})"]),
        (f"Max {type}", f"fun a b => {changed}", type, [f"(max {one} {one})"]),
        (f"Neg {type}", "fun a => { a with y := 9 - a.y }", type, [f"(-{one})"]),
        (f"NatCast {type}", f"fun n => {{ {some} with y := n }}", type, casts),
        (f"OfNat {type} n", f"{{ {some} with y := n + 1 }}", type, [f"(3 : {type})"]),
        (f"Coe {type} Nat", f"fun a => {a} + 1", "Int", [f"({one} - {{Nat}} : Int)"]),
        (f"CoeFun {type} (fun _ => Nat → Nat)", "fun a n => a.y * n", "Nat", [f"({one} 3)"]),
        (f"HMul Nat {type} Nat", f"fun n a => n + {a}", "Nat", [f"(({{Nat}} : Nat) * {one})"]),
    )  # fmt: skip
    priority = w.maybe(w.pick("(priority := low) ", "(priority := high) "), 0.15)
    w.write(f"{w.maybe('local ', 0.3)}instance {priority}: {name} := ⟨{value}⟩")
    w.offer(result, *ways, *ways, sure=False)


@feature
def inductive(w):
    type, field = w.name("I"), w.some_type()
    cases = [f"  | one (x : {w.spelt(field)})", "  | nil", f"  | more : Nat → {type} → {type}"]
    cases = cases[: w.pick(2, 2, 3)]
    size = [
        f"  | .one x => {w.as_number(field, 'x')}",
        "  | .nil => 40",
        "  | .more n r => n + r.size",
    ]
    size = size[: len(cases)]
    w.random.shuffle(cases)
    classes = w.pick("BEq", "Inhabited", "BEq, Inhabited", "")
    later = w.maybe(classes, 0.3)
    clause = f"\n  deriving {classes}" if classes and not later else ""
    w.write("\n".join([f"inductive {type} where", *cases]) + clause)
    w.write(later and f"deriving instance {later} for {type}")
    w.write("\n".join([f"def {type}.size : {type} → Nat", *size]))
    w.declare(type, f"({type}.one ({{{field}}}))", f"({type}.one ({{{field}}}))", f"{type}.nil")
    w.offer("Nat", f"({{{type}}}).size")
    w.offer(type, f"({type}.more 1 {{{type}}})", sure=False)
    _offer_derived(w, type)


@feature
def patterns(w):
    name, f = w.name("pat"), w.name("f")
    marked = w.pick("@[match_pattern] ", "@[match_pattern] ", "@[simp, match_pattern] ", "")
    value, pattern, body = w.pick(
        (": Nat × Nat := (0, 0)", name, "1"),
        (": Nat := 3", f"({name}, k)", "k + 1"),
        ("(n : Nat) : Nat × Nat := (n + 1, 0)", f"{name} k", "k + 1"),
        ("(a b : Nat) := (b, a)", f"{name} 0 k", "k + 1"),
    )
    w.write(f"{marked}{w.pick('def', 'abbrev')} {name} {value}")
    w.write(w.maybe(f"attribute [match_pattern] {name}", 0.6) if not marked else "")
    w.write(f"def {f} : Nat × Nat → Nat\n  | {pattern} => {body}\n  | (a, _) => a + 20")
    w.offer("Nat", f"({f} {{Pair}})", f"({f} {{Pair}})")


@feature
def instance_on_a_known_type(w):
    name = w.name("inst")
    header, value, type, way = w.pick(
        ("Add Nat", "⟨fun a b => Nat.mul a b⟩", "Nat", "{Nat} + {Nat}"),
        ("HSub Nat Nat Nat", "⟨fun a _ => a⟩", "Nat", "{Nat} - {Nat}"),
        ("Inhabited Nat", "⟨7⟩", "Nat", "({Nats})[9]!"),
        ("BEq Nat", "⟨Nat.ble⟩", "Bool", "({Pair} == {Pair})"),
        ("OfNat Int 2", "⟨Int.ofNat 5⟩", "Int", "({Int} + 2)"),
        ("NatCast (Fin 4)", "⟨Fin.ofNat 4⟩", "Nat", "({Hour} + ({Nat} : Nat) : Fin 4).val"),
        ("NatCast (Fin 4)", "⟨Fin.ofNat 4⟩", "Bool", "({Hour} + ({Nat} : Nat) == {Hour})"),
        ("NatCast Int", "⟨fun n => Int.negSucc n⟩", "Int", "({Int} + ({Nat} : Nat))"),
        ("Coe Bool Nat", "⟨fun b => cond b 4 9⟩", "Int", "({Bool} - {Nat} : Int)"),
        ("Coe Int Nat", "⟨Int.natAbs⟩", "Bool", "(({Nat} : Nat) == {Int})"),
        ("Max Nat", "⟨Nat.min⟩", "Nat", "(max ({Nat}) 2 + ({Nats}).max?.getD 0)"),
        ("Zero Nat", "⟨1⟩", "Nat", "({Nats}).sum"),
    )
    kind, space = w.name("C"), w.name("N")
    given, made = f"instance : {header} := {value}", w.pick(True, True, False)
    forms = [
        [f"local {given}"],
        [f"local instance (priority := low) : {header} := {value}"],
        ["section", f"local {given}", "end"],
        [
            f"@[reducible] def {name} : {header} := {value}",
            made * f"attribute [local instance] {name}",
        ],
        [f"namespace {space}", f"scoped {given}", f"end {space}", made * f"open {space}"],
        [f'local macro "{name}" : command => `(local {given})', made * name],
        [f"abbrev {kind} := {header}", f"local instance : {kind} := {value}"],
    ]
    w.write(*w.pick(*forms))
    w.offer(type, way, way, sure=False)


@feature
def notation(w):
    symbol, level = w.pick("⊞", "⊠", "÷", "⊡") + "'" * w.count, w.pick(60, 65, 70, 75)
    w.count += 1
    functions = [
        "HDiv.hDiv",
        "HSub.hSub",
        "Sub.sub",
        "Nat.sub",
        "(· - ·)",
        "fun a b : Nat => a - b",
    ]
    kind = w.pick("infixl", "infixl", "infixr", "notation", "prefix", "brackets")
    if kind.startswith("infix"):
        w.write(f'local {kind}:{level} " {symbol} " => {w.pick(*functions)}')
        ways = [f"{{Nat}} {symbol} {{Nat}}", f"(9 {symbol} {{Nat}} {symbol} {{Nat}} * 2)"]
    elif kind == "notation":
        body = w.pick("a - b", "b - a", "a / b + {Nat}", "(a : Nat) - b")
        w.write(f'local notation:{level} a:{level} " {symbol} " b:{level + 1} => {body}')
        ways = [f"{{Nat}} {symbol} {{Nat}}", f"(1 - {{Nat}} {symbol} {{Nat}})"]
    elif kind == "prefix":
        w.write(f'local prefix:{level} "{symbol}" => {w.pick("Nat.pred", "(· - 4)")}')
        ways = [f"({symbol} {{Nat}} * {{Nat}})", f"({symbol} {{Nat}} + {{Nat}})"]
    else:
        w.write(f'local notation "{symbol}" a "⟫" => {w.pick("a - 4", "a * a - 9", "4 / a")}')
        ways = [f"{symbol} {{Nat}} ⟫"]
    w.offer("Nat", *ways, sure=False)
    w.offer("Int", *(f"({way} : Int)" for way in ways), f"({ways[0]} - {{Int}})", sure=False)


@feature
def helpers(w):
    f, type = w.name("f"), w.pick("Nat", "Int")
    w.write(
        w.pick(
            f"def {f} (n : Nat) : {type} := go n - 2\nwhere go (k : Nat) := k - {{Nat}}",
            f"def {f} (n : Nat) : {type} :=\nlet k := n - {{Nat}}\nk - 3",
            f"def {f} (n : Nat) : {type} := if h : n + 1 = 0 then absurd h (by omega) else n - 2",
            f"def {f} (n : Nat) : {type} := match n with\n  | 0 => 0 - 1\n  | k + 1 => k - {{Nat}}",
        ),
        w.maybe(f"#guard {f} 1 == {f} 1"),
    )
    w.offer(type, f"({f} ({{Nat}}))")
