// Starts Python in a worker and passes it the page's requests. Its files arrive in the first
// message, because a page on disk cannot fetch them.

async function unpacked(base64) {
  // Fetching a data: address does the same in any browser, but more slowly.
  const { body } = Uint8Array.fromBase64
    ? new Response(Uint8Array.fromBase64(base64))
    : await fetch(`data:;base64,${base64}`);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// WebKit before version 26 can crash on WebAssembly's garbage collection (pyodide issues 5428 and
// 5670). Pyodide tries that in one place, and does without it if the try fails.
const IS_OLDER_WEBKIT = /^(?!.*(Chrome\/|Version\/(2[6-9]|[3-9]\d))).*AppleWebKit/.test(navigator.userAgent);
const safeHere = (script) =>
  IS_OLDER_WEBKIT ? script.replace("trampolineModule=getWasmTrampolineModule()", "throw 0") : script;

async function start(assets) {
  const files = {};
  for (const name in assets) files[name] = await unpacked(assets[name]);
  const text = (name) => new TextDecoder().decode(files[name]);
  const module = (name) => import(`data:text/javascript,${encodeURIComponent(safeHere(text(name)))}`);
  self.fetch = async (address) =>
    new Response(files[String(address).split("/").pop()], {
      headers: { "Content-Type": "application/wasm" },
    });
  const { loadPyodide } = await module("pyodide.mjs");
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule: (await module("pyodide.asm.mjs")).default,
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
  });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(files["wordgrid.zip"], "zip", { extractDir });
  pyodide.unpackArchive(files["beside.zip"], "zip");
  return pyodide.pyimport("wordgrid.course.in_page.shell").Shell((reply) => postMessage(reply));
}

// Whatever is thrown here has ended Python, and the page reports it.
let shell;
console.error = console.warn;
onmessage = async ({ data }) => {
  try {
    if (shell) return shell.handle(data);
    shell = await start(data);
    postMessage(JSON.stringify({ kind: "done" }));
  } catch (error) {
    postMessage(JSON.stringify({ kind: "done", died: "crash", why: String(error) }));
  }
};
