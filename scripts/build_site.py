"""Builds the static site in build/site, for any host of plain files. `make site` runs it."""

import base64
import gzip
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from static_site.engine import HERE, ICONS, PACKAGE, ROOT, licences, write_engine, write_hashed

from deckhands.games import GAMES
from deckhands.packs.icons import BRASS, WEB, icon_names, icon_svg
from deckhands.packs.loading import house_pack
from deckhands.table.updates import cards_of
from deckhands.text.catalogues import BROWSER_PARTS, browser_catalogue
from deckhands.text.languages import language_folders, language_names
from deckhands.text.wording import encode

_SEA: Final = "#0a2036"
_ICON_SIZES: Final = (180, 192, 512)  # the first is an iPhone's
_ZIP_HEADER: Final = 30  # bytes before a file's name
# As a server's header has it. A worker is not bound by its page's policy.
_POLICY: Final = (
    "default-src 'self'; object-src 'none'; frame-src 'none'; base-uri 'none'; form-action 'none'"
)


def build(site: Path, library: Path) -> None:
    """Each version's own files go in a folder named by their hash, so two are never mixed."""
    own = site / "version"
    own.mkdir(parents=True)
    engine = write_engine(site, library)
    _write_scripts(own, {"engine": engine, "wheel": _write_wheel(site)})
    _write_words(own)
    _write_art(own)
    _write_licences(site, library)
    _write_home_screen_files(site)
    _write(site / "index.html", _page())
    hashed = hashlib.sha256()
    for path in _files_in(site, "download"):
        hashed.update(path.encode() + (site / path).read_bytes())
    version = hashed.hexdigest()[:12]
    own.rename(site / version)
    _write(site / "index.html", _page().replace('"version/', f'"{version}/'))
    _write_service_worker(site, version, engine["icons"]["path"])
    for name in icon_names():  # for a first visit, before the service worker has their zip file
        _write(site / "icons" / f"{name}.svg", icon_svg(name).replace(b"currentColor", BRASS))


def _page() -> str:
    page = (WEB / "index.html").read_text("utf-8")
    page = page.replace('"LANGUAGES"', f'"{escape(json.dumps(language_names()))}" data-static')
    head = f"""\
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="referrer" content="no-referrer">
<link rel="icon" href="icons/anchor.svg">
<link rel="apple-touch-icon" href="home-screen-180.png">
<link rel="manifest" href="manifest.json">
<link rel="stylesheet" href="version/app/styles.css">
<script type="module" src="version/app/main.js"></script>
"""
    return re.sub(r"<link .*(?=</head>)", lambda _: head, page, flags=re.DOTALL)


def _write_scripts(own: Path, built: dict[str, Any]) -> None:
    """Bundled and minified, since a plain host compresses nothing."""
    for entry in ("main", "worker"):
        chunks = "--splitting", f"--outdir={own / 'app'}", "--external:node:*", "--external:ws"
        _esbuild(WEB / "standalone" / f"{entry}.js", *chunks, built=built)
    sheets = re.findall(r'href="static/(\S+\.css)"', (WEB / "index.html").read_text("utf-8"))
    imports = "".join(f'@import "./{one}";' for one in sheets)
    outfile = f"--outfile={own / 'app' / 'styles.css'}"
    _esbuild("--loader=css", "--loader:.woff2=file", outfile, typed=imports)


def _esbuild(*arguments: str | Path, built: object = None, typed: str = "") -> None:
    command = ROOT / "node_modules" / ".bin" / "esbuild", "--bundle", "--minify", "--format=esm"
    settings = "--log-level=warning", f"--define:BUILT={json.dumps(built)}"
    subprocess.run([*command, *settings, *arguments], cwd=WEB, input=typed, text=True, check=True)


def _write_words(own: Path) -> None:
    """With the list of games, so that the home page need not wait for the engine."""
    games = [cards_of(house_pack(game)) for game in GAMES.values()]
    for tag in language_folders():
        texts = {f"games/{tag}.json": encode(games, tag)}
        for part in BROWSER_PARTS:
            texts[f"locales/{tag}/{part}.ftl"] = browser_catalogue(tag, part).encode()
        for path, text in texts.items():
            _write(own / f"{path}.bin", gzip.compress(text, mtime=0))


def _write_art(own: Path) -> None:
    for sheet in (WEB / "art").glob("*.svg"):
        packed = gzip.compress(sheet.read_bytes(), mtime=0)
        _write(own / "static" / "art" / f"{sheet.name}.bin", packed)


def _write_licences(site: Path, library: Path) -> None:
    ours = "\n\n".join((ROOT / name).read_text("utf-8") for name in ("NOTICE", "LICENSE"))
    parts = [("Deckhands", ours), *licences(library)]
    texts = [f"==== {name} ====\n\n{text.strip()}\n" for name, text in parts]
    texts.append((WEB / "vendor" / "LICENCES.txt").read_text("utf-8"))
    # With a byte order mark, since a plain host names no encoding.
    _write(site / "static" / "vendor" / "LICENCES.txt", "\ufeff" + "\n\n".join(texts))


def _write_home_screen_files(site: Path) -> None:
    anchor = icon_svg("anchor").replace(b"currentColor", BRASS).decode()
    # A phone may cut the icon to a circle, so the anchor keeps to its middle.
    anchor = anchor.replace("<svg ", '<svg x="21" y="21" width="58" height="58" ', 1)
    picture = site / "home-screen.svg"
    frame = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
    _write(picture, f'{frame}<rect width="100" height="100" fill="{_SEA}"/>{anchor}</svg>')
    subprocess.run(["node", HERE / "draw_icons.js", picture, *map(str, _ICON_SIZES)], check=True)
    picture.unlink()
    icons = [
        {"src": f"home-screen-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in _ICON_SIZES[1:]
    ]
    manifest = {"name": "Deckhands", "start_url": ".", "display": "standalone", "icons": icons}
    colours = {"background_color": _SEA, "theme_color": _SEA}
    _write(site / "manifest.json", json.dumps(manifest | colours))


def _write_wheel(site: Path) -> str:
    """So that the site can offer Deckhands itself to a host, wherever the site is put."""
    with TemporaryDirectory() as scratch:  # a build leaves files beside its source
        ignored = shutil.ignore_patterns(".*", "build", "node_modules", "tests", "*.egg-info")
        source = shutil.copytree(ROOT, Path(scratch, "source"), ignore=ignored)
        pip = sys.executable, "-m", "pip", "wheel", "--quiet", "--disable-pip-version-check"
        command = [*pip, "--no-deps", f"--wheel-dir={site / 'download'}", str(source)]
        subprocess.run(command, env=os.environ | {"DECKHANDS_PURE": "1"}, check=True)
    return f"download/{next((site / 'download').iterdir()).name}"


def _write_service_worker(site: Path, version: str, icons: str) -> None:
    with zipfile.ZipFile(PACKAGE / ICONS) as archive:
        starts = {
            one: one.header_offset + _ZIP_HEADER + len(one.filename) for one in archive.filelist
        }
    places = [[one.filename[:-4], [at, at + one.compress_size]] for one, at in starts.items()]
    icon_places = write_hashed(site, "icons.json", json.dumps(places).encode())["path"]
    files = {
        path: {
            "key": path if path.startswith(("engine/", version)) else f"{path}?{version}",
            "integrity": integrity_of(site / path),
        }
        for path in _files_in(site, "download")
    }
    built = {"files": files, "version": version, "icons": icons, "iconPlaces": icon_places}
    built["brass"] = BRASS.decode()
    script = WEB / "standalone" / "service-worker.js"
    _esbuild(script, "--format=iife", f"--outfile={site / script.name}", built=built)


def integrity_of(file: Path) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()}"


def _files_in(site: Path, but: str) -> list[str]:
    paths = (one.relative_to(site).as_posix() for one in site.rglob("*") if one.is_file())
    return sorted(path for path in paths if not path.startswith(but))


def _write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def main() -> None:
    site, unfinished = ROOT / "build" / "site", ROOT / "build" / "site-unfinished"
    for folder in (site, unfinished):
        shutil.rmtree(folder, ignore_errors=True)
    build(unfinished, ROOT / "build" / "site-library")
    unfinished.rename(site)
    print("Built. Try it with: python3 -m http.server -b 127.0.0.1 -d build/site")


if __name__ == "__main__":
    main()
