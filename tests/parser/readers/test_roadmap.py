import json

import pytest
from preproof.parser import read


def article(title, body="", **settings):
    front = "".join(f"{key}: {value}\n" for key, value in settings.items())
    return f"---\n{front}---\n\n# {title}\n\nAbout {title}.\n\n{body}"


def stated(name, body="", kind="theorem", **more):
    return article(
        name, body, declaration=kind, lean=f"Demo.{name}", statement="formalized", **more
    )


ROADMAP = {
    "README.md": "# Doubles\n",
    "basic/README.md": "# A chapter\n\n- [next](next.md)\n",
    "double.md": stated("double", kind="noncomputable def"),
    "basic/done.md": stated("done", "## Depends on\n\n- [d](../double.md)\n", proof="formalized"),
    "basic/next.md": stated(
        "next",
        "## Proof depends on\n\n- [done](done.md#top)\n<!-- [x](later.md) -->\n\n"
        "```\n[x](later.md)\n```\n\n## Informally uses\n\n- [x](later.md)\n\n"
        "## Sources\n\n- A paper.\n",
    ),
    "basic/later.md": stated("later", "## Proof depends on\n\n- [next](next.md)\n"),
    "idea.md": article("idea", "## Depends on\n\n[d](double.md)\n", declaration="theorem"),
    "dream.md": article("dream", "## Depends on\n\n[i](idea.md)\n", declaration="theorem"),
    "held.md": article("held", declaration="theorem", not_ready="true"),
    "known.md": article("known", declaration="theorem", mathlib="true"),
    "gone.md": stated("gone"),
}


@pytest.fixture
def roadmap(project):
    return lambda articles: project({f"blueprint/roadmap/{k}": v for k, v in articles.items()})


def statuses(spec):
    return {node.label: node.status for node in spec.nodes}


def row(uri, *names, **more):
    objects = [{"location": {"declaration": name}} for name in names]
    return json.dumps({"subject": [{"uri": uri}], "object": objects, **more})


def test_front_matter(roadmap):
    roadmap(ROADMAP)
    spec = read("blueprint")
    assert spec.title == "Doubles"
    assert statuses(spec) == {
        "double": "fully_proved",
        "basic/done": "fully_proved",
        "basic/next": "can_prove",
        "basic/later": "stated",
        "idea": "can_state",
        "dream": "planned",
        "held": "not_ready",
        "known": "mathlib",
        "gone": "can_prove",
    }
    assert [s.status for s in spec.statements()] == ["proved", "ready", "stated"]
    next_ = spec.by_key["Demo.next"]
    assert (next_.title, next_.prose, next_.sources) == ("next", "About next.", ("A paper.",))
    assert next_.depends_on == ("Demo.done",)
    assert [node.missing for node in spec.nodes if node.missing] == [("Demo.gone",)]


def test_the_open_policy(roadmap):
    leaning = stated("done", "## Proof depends on\n\n[n](later.md)\n", proof="formalized")
    root = article("Doubles", open_statements="allowed")
    roadmap(ROADMAP | {"README.md": root, "basic/done.md": leaning})
    found = statuses(read("blueprint"))
    assert (found["basic/later"], found["basic/done"]) == ("can_prove", "conditional")


@pytest.mark.parametrize(
    ("path", "names"),
    [("basic/later.md", ["later"]), ("basic", ["done", "next", "later"])],
)
def test_a_part_keeps_the_statuses_of_the_whole(roadmap, path, names):
    roadmap(ROADMAP)
    spec = read(f"blueprint/roadmap/{path}")
    assert [s.name for s in spec.statements()] == [f"Demo.{name}" for name in names]
    assert spec.by_key["Demo.later"].status == "stated"


def test_rows_override_front_matter_and_leave_the_rest_to_lean(roadmap, project):
    roadmap({"a.md": stated("gone"), "b.md": "# B\n", "c.md": "# C\n", "d.md": "# D\n"})
    held = {"org.atlas-wiki": {"held": {"declaration": "Demo.later", "reason": "false"}}}
    rows = [row("../roadmap/a.md", "Demo.done"), "{broken", row("../roadmap/c.md", extensions=held)]
    project(
        {
            "blueprint/links/rows.jsonl": "\n".join(rows),
            "blueprint/links/more/_defaults.json": '{"status": "formalized", "kind": "theorem"}',
            "blueprint/links/more/b.json": f"[{row('../../roadmap/b.md', 'Demo.next')}]",
        }
    )
    spec = read("blueprint")
    expected = {"a": "fully_proved", "b": "fully_proved", "c": "can_prove", "d": "can_state"}
    assert statuses(spec) == expected
    assert [s.name for s in spec.statements() if s.findings] == ["Demo.next"]
    assert spec.warnings == ["blueprint/links/rows.jsonl:2: not JSON; skipped"]


def test_links_out_of_the_project_are_not_followed(roadmap, project):
    folder = roadmap({"a.md": stated("next", "## Depends on\n\n[x](../../../out/b.md)\n")})
    project({"../out/b.md": stated("later"), "../out/r.json": row("../roadmap/a.md", "Demo.done")})
    (folder / "blueprint/roadmap/b.md").symlink_to(folder.parent / "out/b.md")
    (folder / "blueprint/roadmap/more").symlink_to(folder.parent / "out")
    (folder / "blueprint/links").symlink_to(folder.parent / "out")
    spec = read("blueprint")
    assert [(n.label, n.declarations, n.depends_on) for n in spec.nodes] == [
        ("a", ("Demo.next",), ())
    ]
