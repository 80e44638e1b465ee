import pytest


@pytest.fixture
def files(tmp_path, monkeypatch):
    """Writes files into a fresh working folder, which has a parent that lies outside it."""
    folder = tmp_path / "project"
    folder.mkdir()
    monkeypatch.chdir(folder)

    def write(contents):
        for name, text in contents.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return folder

    return write


@pytest.fixture
def project(files):
    """A Lake project with a definition, a proved theorem and two open ones, plus more files."""
    lean = (
        "namespace Demo\n"
        "def double (n : Nat) : Nat := n + n\n"
        "theorem done (n : Nat) : double n = n + n := rfl\n"
        "theorem next (n : Nat) : double n = 2 * n := by sorry\n"
        "theorem later (n : Nat) : n ≤ double n := by sorry\n"
        "end Demo\n"
    )
    lakefile = 'name = "demo"\n[[lean_lib]]\nname = "Demo"\n'
    return lambda more: files({"lakefile.toml": lakefile, "Demo/Basic.lean": lean, **more})
