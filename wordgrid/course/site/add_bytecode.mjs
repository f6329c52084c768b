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
import importlib.util, py_compile, site, sys, zipfile

def add_bytecode(name, home, place_for):
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    with zipfile.ZipFile(name, "a") as archive:
        for file in archive.namelist():
            if f"{home}/{file}" in imported:
                source = archive.extract(file, "sources")
                with open(py_compile.compile(source, "pyc", f"{home}/{file}", True, -1, mode), "rb") as pyc:
                    archive.writestr(zipfile.ZipInfo(place_for(file)), pyc.read())

packages = site.getsitepackages()[0]
zipfile.ZipFile("wordgrid.zip").extractall(packages)
importlib.invalidate_caches()
import wordgrid.course.in_page.shell, wordgrid.samples, wordgrid.show.charts
imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
add_bytecode("python_stdlib.zip", next(p for p in sys.path if p.endswith(".zip")), lambda file: file + "c")
add_bytecode("wordgrid.zip", packages, importlib.util.cache_from_source)
`);
for (const name of ZIPS) writeFileSync(name, pyodide.FS.readFile(name));
