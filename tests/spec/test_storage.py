from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from preproof.spec import terms as t
from preproof.spec.document import Constructor, Declaration, Finding, Node, Problem, Spec
from preproof.spec.errors import InputError
from preproof.spec.notation import read_term, write_term
from preproof.spec.storage import dump_spec, load_spec, parse_spec
from preproof.spec.traverse import free_variables, substitute, subterms

text = st.text(st.characters(exclude_categories=["Cs"]), max_size=12)
names = st.sampled_from(["n", "x", "Nat", "let", "_", "λ", "a b", "2", ":", "@", "h✝"]) | text
spans = st.none() | st.tuples(st.integers(0, 99), st.integers(1, 99))
numbers = st.integers(0, 10**30) | st.just(Fraction(3, 10))


def tuples(items, least=0):
    return st.lists(items, min_size=least, max_size=2).map(tuple)


def binders(types):
    roles = st.sampled_from(["data", "proof", "type", "instance"])
    brackets = st.sampled_from(["explicit", "implicit", "strict", "instance", "auto"])
    return st.builds(t.Binder, names, types, roles, brackets, spans)


patterns = st.recursive(
    st.builds(t.Bind, names) | st.builds(t.Equal, st.builds(t.Num, numbers, st.just(t.NAT))),
    lambda inner: (
        st.builds(t.Offset, inner, st.integers(0, 9))
        | st.builds(t.Named, names, inner)
        | st.builds(t.Construct, names, tuples(inner))
    ),
    max_leaves=3,
)
terms = st.recursive(
    st.builds(t.Var, names)
    | st.builds(t.Const, names)
    | st.builds(t.Text, text, st.booleans())
    | st.sampled_from([t.PROOF, t.PROP, t.TYPE]),
    lambda inner: st.one_of(
        st.builds(lambda f, args, at: t.apply(f, *args, span=at), inner, tuples(inner, 1), spans),
        st.builds(t.Num, numbers, inner, spans),
        *(st.builds(kind, binders(inner), inner) for kind in (t.Lam, t.Pi, t.Forall)),
        st.builds(t.Let, binders(inner), inner, inner),
        st.builds(t.Proj, inner, st.integers(0, 3)),
        st.builds(
            t.Match,
            tuples(inner),
            tuples(st.builds(t.Arm, tuples(binders(inner)), tuples(patterns), inner)),
            inner,
        ),
    ),
    max_leaves=8,
)
declarations = st.builds(
    Declaration,
    name=st.just("A.b"),
    kind=st.sampled_from(["theorem", "definition", "type"]),
    status=text,
    prose=st.text(" a\n\t#:\x85\u2028𝓝") | text,
    sources=tuples(text),
    type=terms,
    value=terms,
    parameters=tuples(binders(terms)),
    constructors=tuples(st.builds(Constructor, names, tuples(binders(terms)))),
    problem=st.none() | st.builds(Problem, st.just("error"), text, st.integers(0, 9)),
    findings=tuples(st.builds(Finding, text, text)),
    budget=st.none() | st.just(2.5),
)


@given(terms, st.sampled_from([None, 20]))
def test_a_term_survives_its_text_with_its_spans(term, width):
    found = []
    again = read_term(write_term(term, found, width), found)
    assert again == term
    assert [getattr(part, "span", None) for part in subterms(again)] == [
        getattr(part, "span", None) for part in subterms(term)
    ]


@settings(max_examples=50)
@given(declarations, text)
def test_a_spec_survives_yaml(declaration, title):
    spec = Spec([declaration], title, [Node(title, missing=("x",))], [title])
    assert parse_spec(dump_spec(spec)) == spec


@given(terms, terms)
def test_substitution_captures_nothing(term, value):
    if isinstance(value, t.Lam):
        value = t.Proj(value, 0)  # a `fun` would be applied, and might drop its argument
    before = free_variables(term)
    expected = before - {"x"} | (free_variables(value) if "x" in before else set())
    assert free_variables(substitute(term, {"x": value})) == expected


def entry(fields):
    return "format: 1\ndeclarations:\n- {name: t, kind: theorem, " + fields + "}"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("format: 3\ndeclarations: []", "format 3"),
        ("name: CI", "no `format` number"),
        ("format: 1\na: &a [1]\nb: *a", "spec:3: a spec has no YAML aliases"),
        ("format: 1\na: " + "[" * 50, "nests at most"),
        ("format: 1\na: !!python/object/apply:os.getcwd []", "not valid YAML"),
        ("format: 1\n  a: b: c", "spec:2: not valid YAML"),
        (entry("line: x, type: T"), r"declaration 1 \('t'\): `line` must be a whole number"),
        (entry("line: 1"), "`type` is missing"),
        (entry("type: (Eq Nat"), "lacks a"),
        (entry("type: (∀ n n)"), "`n` is not a binder"),
        (entry("type: '" + "(f " * 5000 + "'"), "deeper than the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_spec_is_refused_with_its_place(source, message):
    with pytest.raises(InputError, match=message):
        parse_spec(source)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_spec_saved_on_windows_reads_the_same(tmp_path, encoding):
    spec = Spec([Declaration("π_pos", "theorem", text="a\n  b", type=t.TRUE)])
    path = tmp_path / "spec.yaml"
    path.write_bytes(dump_spec(spec).replace("\n", "\r\n").encode(encoding))
    assert load_spec(path) == spec


def test_an_edited_term_brings_its_definitions_along():
    source = entry("type: P") + "\n- {name: P, kind: definition, type: Prop, value: 'True'}"
    assert parse_spec(source).by_key["t"].uses == ("P",)


def test_a_non_breaking_space_is_named():
    with pytest.raises(InputError, match="non-breaking space"):
        parse_spec("format:\u00a01\ndeclarations: []\n")
