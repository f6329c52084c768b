// Run by Node. Python spends most of its start compiling the modules that it imports, so this adds
// their bytecode to the two zips in the current folder.
import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(argv[2]));
const pyodide = await loadPyodide();
const ZIPS = ["python_stdlib.zip", "wordgrid.zip"];
for (const name of ZIPS) pyodide.FS.writeFile(name, readFileSync(name));
pyodide.runPython(`
import importlib.util, pathlib, py_compile, site, sys, zipfile

def with_bytecode(name, home, keeps_source):
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    with zipfile.ZipFile(name) as old, zipfile.ZipFile(f"new-{name}", "w") as new:
        for file in old.namelist():
            is_imported = f"{home}/{file}" in imported
            if keeps_source or not is_imported:
                new.writestr(zipfile.ZipInfo(file), old.read(file))
            if is_imported:
                py_compile.compile(old.extract(file, "sources"), "pyc", f"{home}/{file}", True, -1, mode)
                place = importlib.util.cache_from_source(file) if keeps_source else file + "c"
                new.writestr(zipfile.ZipInfo(place), pathlib.Path("pyc").read_bytes())

packages = site.getsitepackages()[0]
zipfile.ZipFile("wordgrid.zip").extractall(packages)
importlib.invalidate_caches()
import wordgrid.course.in_page.shell, wordgrid.samples, wordgrid.show.charts
imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
# Our own source is shown to learners. The standard library's would only take up room.
with_bytecode("python_stdlib.zip", next(p for p in sys.path if p.endswith(".zip")), keeps_source=False)
with_bytecode("wordgrid.zip", packages, keeps_source=True)
`);
for (const name of ZIPS) writeFileSync(name, pyodide.FS.readFile(`new-${name}`));
