"""Refreshes the browser client's vendor folder from node_modules. Run `npm ci` first."""

import json
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
MODULES = ROOT / "node_modules"
VENDOR = ROOT / "src" / "deckhands" / "web" / "vendor"

FLUENT = "@fluent/bundle"
SCRIPTS = {
    "preact.js": "preact/dist/preact.mjs",
    "hooks.js": "preact/hooks/dist/hooks.mjs",
    "htm.js": "htm/dist/htm.mjs",
    "marked.js": "marked/lib/marked.esm.js",
}
# These ship with their comments, and Fluent as many files.
BUNDLED = {"fluent.js": f"{FLUENT}/esm/index.js", "idb.js": "idb/build/index.js"}
TYPES = {
    "preact": "preact",
    "hooks": "preact/hooks",
    "htm": "htm",
    "marked": "marked",
    "fluent": FLUENT,
    "idb": "idb",
}
FONTS = {"pirata-one": [400], "atkinson-hyperlegible-next": [400, 700]}
ICONS = "@iconify-json/game-icons"
ICON_CREDIT = """\
The icons are from game-icons.net, by Lorc, Delapouite and the other artists named at
https://github.com/game-icons/icons/blob/master/license.txt

They are under the Creative Commons Attribution 3.0 licence:
https://creativecommons.org/licenses/by/3.0/

They come by way of Iconify's conversion. Deckhands changes only their colour.
"""


def copy_scripts() -> None:
    for name, source in SCRIPTS.items():
        code = (MODULES / source).read_text("utf-8").replace('from"preact"', 'from"./preact.js"')
        (VENDOR / name).write_text(re.sub(r"//# sourceMappingURL=\S+\s*$", "", code), "utf-8")
    bundler = [str(MODULES / ".bin" / "esbuild"), "--bundle", "--minify", "--format=esm"]
    for name, source in BUNDLED.items():
        (VENDOR / name).write_bytes(subprocess.check_output([*bundler, MODULES / source]))
    for name, package in TYPES.items():
        default = f'export {{ default }} from "{package}";\n' if name == "htm" else ""
        (VENDOR / f"{name}.d.ts").write_text(default or f'export * from "{package}";\n', "utf-8")


def copy_fonts() -> None:
    for family, weights in FONTS.items():
        for name in (
            f"{family}-{part}-{weight}-normal.woff2"
            for part in ("latin", "latin-ext")
            for weight in weights
        ):
            shutil.copyfile(MODULES / "@fontsource" / family / "files" / name, VENDOR / name)


def pack_icons() -> None:
    """Zips every icon, since a pack may name any. The server sends one at a time."""
    icons = json.loads((MODULES / ICONS / "icons.json").read_text("utf-8"))
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {icons["width"]} {icons["height"]}">'
    )
    with zipfile.ZipFile(VENDOR / "game-icons.zip", "w") as archive:
        for name, icon in sorted(icons["icons"].items()):
            entry = zipfile.ZipInfo(f"{name}.svg")  # with a fixed date, so that a refresh repeats
            archive.writestr(entry, f"{opening}{icon['body']}</svg>", zipfile.ZIP_DEFLATED, 9)


def write_licences() -> None:
    sections = []
    fonts = (f"@fontsource/{font}" for font in FONTS)
    # Fluent's package has no copy of its licence, Apache 2.0. TypeScript's has the same text.
    apache = (MODULES / "typescript" / "LICENSE").read_text("utf-8")
    without_a_file = {ICONS: ICON_CREDIT, FLUENT: f"Copyright Mozilla\n\n{apache}"}
    for package in ("preact", "htm", "marked", "idb", FLUENT, *fonts, ICONS):
        version = json.loads((MODULES / package / "package.json").read_text("utf-8"))["version"]
        text = without_a_file.get(package) or (MODULES / package / "LICENSE").read_text("utf-8")
        sections.append(f"==== {package} {version} ====\n\n{text.strip()}\n")
    (VENDOR / "LICENCES.txt").write_text("\n\n".join(sections), "utf-8")


if __name__ == "__main__":
    shutil.rmtree(VENDOR, ignore_errors=True)
    VENDOR.mkdir()
    copy_scripts()
    copy_fonts()
    pack_icons()
    write_licences()
