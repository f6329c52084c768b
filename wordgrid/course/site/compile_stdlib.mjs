// Run by Node, once. Python spends most of its start compiling the modules that it starts with,
// so this writes a standard library that has their bytecode too.
import { writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
const path = pyodide.runPython(`
import py_compile, sys, zipfile

path = next(entry for entry in sys.path if entry.endswith(".zip"))
files = {getattr(module, "__file__", None) or "" for module in sys.modules.values()}
with zipfile.ZipFile(path) as old, zipfile.ZipFile("new.zip", "w", zipfile.ZIP_DEFLATED) as new:
    for name in old.namelist():
        new.writestr(name, old.read(name))
        if f"{path}/{name}" in files:
            unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
            compiled = py_compile.compile(old.extract(name, "/tmp"), "/tmp/compiled", f"{path}/{name}", True, -1, unchecked)
            new.write(compiled, name + "c")
"new.zip"
`);
writeFileSync("node_modules/pyodide/python_stdlib.zip", pyodide.FS.readFile(path));
