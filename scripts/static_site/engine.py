"""Gathers Pyodide, the libraries and Deckhands, compiles them, and packs them into bundles."""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any, Final

from deckhands.text.languages import language_folders

HERE: Final = Path(__file__).parent
ROOT: Final = HERE.parent.parent
PACKAGE: Final = ROOT / "src" / "deckhands"
PYODIDE: Final = ROOT / "node_modules" / "pyodide"
ICONS: Final = "web/vendor/game-icons.zip"

_LOCK: Final = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
_PYTHON: Final = _LOCK["python"].rpartition(".")[0]
_HOME: Final = f"/lib/python{_PYTHON}"
_OURS: Final = "site-packages/deckhands"
# English's catalogues all come at once, since their names say which catalogues there are.
_OUR_EXTRAS: Final = re.compile(
    rf"{_OURS}/(web/|lab/|service/balance\.|text/locales/(?!en/)[^/]+/(lab-|web))"
)
_OTHER_DRIVERS: Final = (
    *("adapters", "cli", "client", "encodings", "learning", "server", "storage", "terminal"),
    *("__main__.py", "online.py", "policy.py"),  # which need one of those
)
_NEVER_USED: Final = (
    *("_pyrepl", "pydoc*", "unittest", "wsgiref", "xmlrpc", "sqlite3", "dbm"),
    *(f"site-packages/numpy/{one}" for one in ("f2py", "fft", "random", "testing", "_pyinstaller")),
    *(f"site-packages/numpy/**/{one}" for one in ("tests", "include", "*.a", "*.pyi", "*_tests.*")),
    *("site-packages/numpy/_core/_simd.*", "site-packages/pytz/zoneinfo"),
)


def write_engine(site: Path, library: Path) -> dict[str, Any]:
    """Returns what web/standalone/site.js needs to know. `library` is kept between builds."""
    _gather_libraries(library)
    shutil.rmtree(library / _OURS, ignore_errors=True)
    unwanted = shutil.ignore_patterns("__pycache__", *_OTHER_DRIVERS, "app", "*.zip", "*.js")
    shutil.copytree(PACKAGE, library / _OURS, ignore=unwanted)
    rehearsal = [HERE / "run_in_pyodide.js", library, HERE / "rehearsal.py"]
    subprocess.run(["node", *map(str, rehearsal)], check=True)
    for_playing = set(json.loads((library / "playing.json").read_bytes()))

    bundles: dict[str, dict[str, Path]] = {
        "wasm": {"wasm": PYODIDE / "pyodide.asm.wasm"},
        "loader": {"loader": PYODIDE / "pyodide.asm.mjs"},
    }
    for path in sorted(one for one in library.rglob("*.*") if one.is_file()):
        name = path.relative_to(library).as_posix()
        if bundle := _bundle_for(name, for_playing):
            bundles.setdefault(bundle, {})[f"{_HOME}/{name}"] = path
    files = {name: write_hashed(site, f"{name}.bin", _packed(one)) for name, one in bundles.items()}
    return files | {
        "icons": write_hashed(site, "icons.zip", (PACKAGE / ICONS).read_bytes()),
        "library": _HOME,
        "iconsAt": f"{_HOME}/{_OURS}/{ICONS}",
        "lock": json.dumps({"info": _LOCK, "packages": {}}),
    }


def write_hashed(site: Path, name: str, content: bytes) -> dict[str, Any]:
    """Under a name that changes with its content, so that an update fetches only what is new."""
    path = f"engine/{hashlib.sha256(content).hexdigest()[:12]}-{name}"
    (site / path).parent.mkdir(exist_ok=True)
    (site / path).write_bytes(content)
    return {"path": path, "size": len(content)}


def licences(library: Path) -> Iterable[tuple[str, str]]:
    """Each part of the engine that is not ours, with its licence."""
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    yield (
        f"Pyodide {version}",
        "It is unchanged, and under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
        "Its source is at https://github.com/pyodide/pyodide\n\n"
        f"It holds Python {_LOCK['python']}, copyright (c) 2001 Python Software Foundation, whose\n"
        "standard library is compiled and trimmed here: https://docs.python.org/3/license.html",
    )
    for info in sorted(library.glob("site-packages/*.dist-info")):
        files = (one for one in sorted(info.rglob("*")) if one.is_file())
        texts = (one for one in files if "LICEN" in str(one.relative_to(info)).upper())
        about = (info / "METADATA").read_text("utf-8").partition("\n\n")[0].splitlines()
        stated = [line for line in about if line.startswith(("License", "Author", "Home-page"))]
        yield info.stem, "\n\n".join([one.read_text("utf-8") for one in texts] or stated)


def _gather_libraries(library: Path) -> None:
    wanted = (HERE / "requirements.txt").read_text("utf-8")
    pins = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pinned = "\n".join(pin for pin in pins if not pin.startswith("numpy=="))
    recipe = json.dumps([wanted, pinned, _LOCK, _NEVER_USED, list(language_folders())])
    if (stamp := library / "recipe").is_file() and stamp.read_text("utf-8") == recipe:
        return
    shutil.rmtree(library, ignore_errors=True)
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", library)
    (library / "pins").write_text(pinned, "utf-8")
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    platform = f"--platform=pyemscripten_{_LOCK['abi_version']}_wasm32"
    pip += [platform, f"--python-version={_PYTHON}", "--only-binary=:all:", "--no-deps"]
    with TemporaryDirectory() as wheels:
        wishes = f"-c{library / 'pins'}", f"-r{HERE / 'requirements.txt'}"
        subprocess.run([*pip, f"--dest={wheels}", *wishes], check=True)
        for wheel in Path(wheels).iterdir():
            shutil.unpack_archive(wheel, library / "site-packages", "zip")
    ours = {part for tag in language_folders() for part in (tag, tag.partition("-")[0])}
    other_languages = [
        one
        for one in library.glob("site-packages/babel/locale-data/*.dat")
        if one.stem.replace("_", "-") not in {"root", *ours}
    ]
    for path in [*other_languages, *(one for glob in _NEVER_USED for one in library.glob(glob))]:
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    stamp.write_text(recipe, "utf-8")


def _bundle_for(name: str, for_playing: set[str]) -> str:
    """Sources are left out, since compiling them is most of Pyodide's usual time to start."""
    path = PurePosixPath(name)
    if path.suffix in (".py", ".pyi", ".typed") or ".dist-info" in name or name == "playing.json":
        return ""
    if name.startswith(_OURS):
        return "extras" if _OUR_EXTRAS.match(name) else "game"
    is_always_needed = path.suffix == ".dat" or path.parts[0] in ("pyodide", "_pyodide")
    return "libraries" if is_always_needed or name.removesuffix("c") in for_playing else "extras"


def _packed(files: Mapping[str, Path]) -> bytes:
    """As web/standalone/python.js reads it."""
    contents = {name: path.read_bytes() for name, path in files.items()}
    sizes = json.dumps([[name, len(content)] for name, content in contents.items()])
    return gzip.compress(b"".join([sizes.encode(), b"\n", *contents.values()]), 9, mtime=0)
