"""Putting a site together, and into its folder."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ..errors import InputError
from ..files import quoted_path, write_whole
from .bundling import bundles
from .licensing import licences
from .packs import packs
from .pages import Edition, pages
from .tools import checksum, fetch_tools

# It lists the files that a build wrote. The next build removes no others.
WRITTEN = ".ktane-lab-site"
_PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]


def site_files(ciphers_only: bool) -> dict[str, bytes]:
    """Make every file of a site. Each comes after those that it needs.

    All in `kit/` have a checksum in their names, so a browser never takes an old one for a new one.
    """
    tools = fetch_tools()
    runtime = {name: (tools.pyodide / name).read_bytes() for name in _PYODIDE}
    pyodide = f"kit/pyodide-{checksum(*runtime.values())}/"
    # A host that goes by its own list of file types may not know ".mjs".
    files = {pyodide + name.replace(".mjs", ".js"): content for name, content in runtime.items()}
    lock = json.loads((tools.pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files[f"{pyodide}pyodide-lock.json"] = json.dumps(lock).encode()
    built: dict[str, object] = {"pyodide": pyodide, "ciphersOnly": ciphers_only}
    for name, content in packs(tools).items():
        built[name] = file = f"kit/{name}-{checksum(content)}.pack"  # A host would unpack a ".gz".
        files[file] = content

    scripts = bundles(tools)
    offline = scripts.files.pop(scripts.names.pop("offline.js"))
    files |= {f"kit/{name}": content for name, content in scripts.files.items()}
    built["scripts"] = {entry: f"kit/{name}" for entry, name in scripts.names.items() if entry}
    files["licences.txt"] = licences(tools, scripts.packages).encode("utf-8-sig")
    files |= {name: html.encode() for name, html in pages(Edition(ciphers_only), built).items()}

    to_keep = {
        "build": checksum(*files.values()),
        "files": [name for name in files if name != built["breaking"]],
        "breaking": built["breaking"],
    }
    files["offline.js"] = f"self.toKeep = {json.dumps(to_keep)};\n".encode() + offline
    return files


def _written_before(out: Path) -> list[str]:
    if (out / WRITTEN).is_file():
        return (out / WRITTEN).read_text("utf-8", "replace").splitlines()
    if out.exists() and any(out.iterdir()):
        advice = "Give a new or an empty folder"
        raise InputError("out", f"{quoted_path(out)} holds files, and is not a site. {advice}")
    return []


def write_site(out: Path, files: Mapping[str, bytes]) -> None:
    """Take the place of an earlier build. Files that were added to it, such as CNAME, are left."""
    stale = [name for name in _written_before(out) if name not in files]
    out.mkdir(parents=True, exist_ok=True)
    write_whole("out", out / WRITTEN, "\n".join([*files, *stale]).encode())
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole("out", out / name, content)
    for file in (out / name for name in stale):
        if file.is_file() and file.resolve().is_relative_to(out.resolve()):
            file.unlink()
            with suppress(OSError):  # It is not empty yet.
                file.parent.rmdir()
    write_whole("out", out / WRITTEN, "\n".join(files).encode())


def build_site(out: Path, ciphers_only: bool = False) -> None:
    """Write the site. The folder is not touched until all of it has been made."""
    _written_before(out)
    write_site(out, site_files(ciphers_only))
