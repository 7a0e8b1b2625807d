// Compiles the current folder's Python inside Pyodide, since only it makes bytecode that the site can run.
import process from "node:process";
import { pathToFileURL } from "node:url";

const pyodideFile = process.argv[2];
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(pyodideFile).href);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/to-compile", process.cwd());
pyodide.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for source in sorted(Path("/to-compile").rglob("*.py")):
    name = source.relative_to("/to-compile").as_posix()
    compile(source, f"{source}c", name, True, 2, PycInvalidationMode.UNCHECKED_HASH)
    source.unlink()
`);
