"""Sets a checkout up in .venv, then runs one thing in it. It needs only Python 3.11 or newer.

python dev.py demo      build the demo site into site/, and serve it
python dev.py test      run the tests; further words go to pytest
python dev.py lint      ruff, mypy, the import contracts and the workflows' checks
python dev.py wheel     build a wheel, install it elsewhere, and build the demo site with it
python dev.py docs      write the reference pages of docs/ again
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BROWSERS = ("chromium", "google-chrome")


def scripts(environment: Path) -> Path:
    return environment / ("Scripts" if os.name == "nt" else "bin")


def run(program: str, *words: object, environment: Path = VENV, cwd: Path = ROOT) -> None:
    call = [str(scripts(environment) / program), *map(str, words)]
    if status := subprocess.call(call, cwd=cwd):
        sys.exit(status)


def set_up(extras: str = "") -> None:
    """Installs again only when what is to be installed has changed."""
    inputs = ("pyproject.toml", "package-lock.json", "hatch_build.py")
    version = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in inputs)).hexdigest()
    done = VENV / f"installed-{version[:12]}{extras}"
    if not (done.exists() and (ROOT / "site-templates/assets/vendor/version").exists()):
        print("Installing into .venv ...", flush=True)
        if not (VENV / "pyvenv.cfg").exists():
            venv.create(VENV, with_pip=True)
        run(
            "python",
            "-m",
            "pip",
            "install",
            "--quiet",
            "--disable-pip-version-check",
            "-e",
            f".{extras}",
        )
        done.touch()


def demo(*words: str) -> None:
    set_up()
    run("warledger", "build", "campaign-data", "--out", "site")
    run("warledger", "serve", "campaign-data", *words)


def test(*words: str) -> None:
    set_up("[dev]")
    if not any(map(shutil.which, BROWSERS)):
        # Its usual place is the user's cache, which the tests replace with one of their own.
        os.environ.setdefault("PLAYWRIGHT_BROWSERS_PATH", str(VENV / "browsers"))
        run("playwright", "install", "chromium")
    run("pytest", "-q", *(words or ("-n", "auto")))


def lint() -> None:
    set_up("[dev]")
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports")
    run("zizmor", "--offline", ".github")
    run(
        "check-jsonschema",
        "--builtin-schema",
        "vendor.github-workflows",
        *ROOT.glob(".github/workflows/*"),
    )


def wheel() -> None:
    set_up("[dev]")
    with tempfile.TemporaryDirectory() as scratch:
        here, other = Path(scratch), Path(scratch, "venv")
        run("python", "-m", "build", "--outdir", here / "dist")
        venv.create(other, with_pip=True)
        run(
            "python", "-m", "pip", "install", "--quiet", *here.glob("dist/*.whl"), environment=other
        )
        run(
            "warledger",
            "build",
            ROOT / "campaign-data",
            "--out",
            "site",
            environment=other,
            cwd=here,
        )
        run("warledger", "new", "ruleset", "club", environment=other, cwd=here)
        run("warledger", "test", "club", environment=other, cwd=here)


def docs() -> None:
    set_up()
    run("python", "docs/reference.py")


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (demo, test, lint, wheel, docs)}
    if sys.version_info < (3, 11) or sys.argv[1:2] not in ([name] for name in tasks):
        sys.exit(__doc__)
    try:
        tasks[sys.argv[1]](*sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(0 if sys.argv[1] == "demo" else 130)
