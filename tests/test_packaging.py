"""What is installed holds every file that the program reads."""

import shutil
import subprocess
import sys
import tomllib
import zipfile


def test_a_wheel_built_from_the_sdist_is_whole_and_runs(root, tmp_path):
    settings = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
    folders = settings["tool"]["setuptools"]["package-dir"].values()
    source = tmp_path / "source"
    for folder in folders:
        shutil.copytree(
            root / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    files = {f"preproof/{p.relative_to(source).as_posix()}" for p in source.rglob("*.*")}
    files = {name.replace("/launcher/", "/") for name in files}
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(root / name, source)
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info" not in name} == files
        wheel.extractall(tmp_path / "site")
    code = "from preproof.cli import main; print(main.__file__); main.main()"
    run = subprocess.run(
        [sys.executable, "-c", code, "demo", "catch", "--max-size", "3", "--no-cache"],
        cwd=tmp_path,
        env={"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.stdout.startswith(str(tmp_path / "site"))
    assert "1 refuted, 1 vacuous" in run.stdout
    (tmp_path / "typer.py").write_text("raise SystemExit('imported from the working folder')")
    module = [sys.executable, "-m", "preproof", "--version"]
    site = {"PYTHONPATH": str(tmp_path / "site")}
    assert subprocess.check_output(module, cwd=tmp_path, env=site).startswith(b"preproof 0.")
