// Run once, by Node. Python spends most of its start compiling the modules that it imports, so
// this adds their bytecode to the standard library.
import { writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.runPython(`
import dataclasses, difflib, hashlib, html, importlib.resources, json, logging, pickle, py_compile
import queue, random, string, subprocess, symtable, sys, sysconfig, textwrap, uuid, zipfile

path = next(entry for entry in sys.path if entry.endswith(".zip"))
imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
with zipfile.ZipFile(path) as old, zipfile.ZipFile("new.zip", "w", zipfile.ZIP_DEFLATED) as new:
    for name in old.namelist():
        new.writestr(name, old.read(name))
        if (home := f"{path}/{name}") in imported:
            new.write(py_compile.compile(old.extract(name), "pyc", home, True, -1, mode), name + "c")
`);
writeFileSync("node_modules/pyodide/python_stdlib.zip", pyodide.FS.readFile("new.zip"));
