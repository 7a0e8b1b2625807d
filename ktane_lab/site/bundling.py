"""The site's scripts and style sheets, bundled with Jupyter's own front end for widgets."""

import json
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from voila.paths import collect_template_paths

from ..server.reading_view import TEMPLATES
from .tools import HERE, Tools, program, run

_ENTRIES = ["page.js", "worker.js", "offline.js", "site.css", "theme-dark.css"]
_CHANGES_TO_ANYWIDGET = {
    'define(["@jupyter-widgets/base"], widget_default);': "export default widget_default;",
    'str.startsWith("http://")': 'str.startsWith("blob:")',  # See `addressOf`, in widgets.js.
    # It gives up on a widget that takes two seconds to start, as one may on a slow computer.
    "AbortSignal.timeout(2e3)": "new AbortController().signal",
}


class Bundles(NamedTuple):
    files: dict[str, bytes]  # Each name holds a checksum of the file.
    names: dict[str, str]  # the name that each entry was given
    packages: list[Path]  # npm's packages that went into them


def _gather(tools: Tools, folder: Path) -> None:
    shutil.copytree(HERE / "browser", folder, dirs_exist_ok=True)
    # The same style sheets as in the reading view.
    templates = map(Path, collect_template_paths(["nbconvert"], "lab"))
    lab = next(each / "static" for each in templates if (each / "static/index.css").exists())
    for file in [*lab.glob("*.css"), TEMPLATES / "lesson.css"]:
        shutil.copyfile(file, folder / file.name)
    anywidget = (tools.kit / "anywidget/nbextension/index.js").read_text("utf-8")
    for old, new in _CHANGES_TO_ANYWIDGET.items():
        anywidget = anywidget.replace(old, new)
    (folder / "anywidget.js").write_text(anywidget, "utf-8")


def bundles(tools: Tools) -> Bundles:
    modules = tools.npm / "node_modules"
    with TemporaryDirectory() as scratch:
        _gather(tools, folder := Path(scratch).resolve())
        run(
            "its scripts could not be bundled.",
            program("node"),
            modules / "esbuild/bin/esbuild",
            *_ENTRIES,
            *("--bundle", "--minify", "--format=esm", "--splitting", "--outdir=out"),
            *("--entry-names=[name]-[hash]", "--metafile=made.json"),
            folder=folder,
            environment={**os.environ, "NODE_PATH": str(modules)},
        )
        made = json.loads((folder / "made.json").read_bytes())["outputs"]
        files = {Path(name).name: (folder / name).read_bytes() for name in made}
        used = {(folder / name).resolve() for each in made.values() for name in each["inputs"]}
    names = {each.get("entryPoint", ""): Path(name).name for name, each in made.items()}
    return Bundles(files, names, sorted({_package_of(f) for f in used if modules in f.parents}))


def _package_of(file: Path) -> Path:
    def is_a_package(folder: Path) -> bool:
        holder = folder.parent.parent if folder.parent.name.startswith("@") else folder.parent
        return holder.name == "node_modules" and not folder.name.startswith("@")

    return next(filter(is_a_package, file.parents))
