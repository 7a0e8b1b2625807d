// Runs Python, away from the page so that typing never waits for it. It serves each page that asks.
import { KeptWork, openDatabase, WORK } from "./storage.js";

/** @type {{root: string, built: import("./messages.js").Built}} */
const { root, built } = JSON.parse(self.name);
const PACKAGES = "/packages";

/** @type {Set<MessagePort>} */
const pages = new Set();

/** @type {(page: MessagePort, message: import("./messages.js").FromPython) => void} */
const tell = (page, message) => page.postMessage(JSON.stringify([message]));

/** @param {import("./messages.js").Notice} notice */
const tellAll = (notice) => pages.forEach((page) => tell(page, { kind: "notice", notice }));

/**
 * End, so that a reload starts a new Python.
 * @param {"unstarted" | "stopped"} notice
 * @param {unknown} error
 */
function giveUp(notice, error) {
  pages.forEach((page) => tell(page, { kind: "error", error: String(error) }));
  tellAll(notice);
  close();
}

/** @param {string} file */
async function download(file) {
  let reply = await fetch(root + file);
  // The browser may remember that the file was missing, while the site was being uploaded.
  if (!reply.ok) reply = await fetch(root + file, { cache: "reload" });
  if (!reply.ok) throw new Error(`${file} was answered with ${reply.status}`);
  return new Response(reply.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function startPyodide() {
  const folder = root + built.pyodide;
  /** @type {[typeof import("pyodide"), {default: never}, ArrayBuffer]} */
  const [{ loadPyodide }, runtime, library] = await Promise.all([import(`${folder}pyodide.js`), import(`${folder}pyodide.asm.js`), download(built.library)]);
  return loadPyodide({
    indexURL: folder,
    createPyodideModule: runtime.default,
    stdLibURL: URL.createObjectURL(new Blob([library])),
    env: { PYTHONPATH: PACKAGES, KTANE_LAB_WORK: WORK, KTANE_LAB_SITE: root, KTANE_LAB_CIPHERS_ONLY: built.ciphersOnly ? "yes" : "" },
    stdout: () => {}, // A page has what its cells print already.
    stderr(error) {
      pages.forEach((page) => tell(page, { kind: "error", error }));
      if (error.includes("No module named 'numpy'")) tellAll("unbreakable");
    },
  });
}

async function start() {
  const [pyodide, database, ...packs] = await Promise.all([
    startPyodide(),
    openDatabase(new URL(root).pathname),
    download(built.wheels),
    download(built.course),
  ]);
  /** @param {ArrayBuffer} pack */
  const install = (pack) => {
    pyodide.unpackArchive(pack, "zip", { extractDir: PACKAGES });
    pyodide.pyimport("importlib").invalidate_caches();
  };
  packs.forEach(install);
  const kernel = pyodide.pyimport("ktane_lab.site.kernel");
  kernel.start();
  if (database) database.onclose = database.onversionchange = () => giveUp("stopped", "The site's data was cleared.");
  /** @type {KeptWork} */
  const work = new KeptWork(pyodide.FS, database, () => tellAll(work.state));
  return { pyodide, kernel, work, install };
}

const started = start();
started.catch(() => {}); // The first page to ask for a turn is told.

/** @type {Promise<boolean> | undefined} */
let breakingTools;

/** Fetch numpy and the word counts, once, and say whether they are here. */
function readyToBreak() {
  breakingTools ??= Promise.all([download(built.breaking), started]).then(
    ([pack, { install }]) => (install(pack), true),
    () => ((breakingTools = undefined), false),
  );
  return breakingTools;
}

/** @type {Promise<unknown>} */
let lastTurn = started;

/**
 * Do one thing in Python, after all that was asked before it, with the work up to date.
 * @param {(python: Awaited<typeof started>) => void} action
 */
function inTurn(action) {
  const turn = lastTurn.then(async () => {
    const python = await started;
    await python.work.catchUp();
    action(python);
  });
  turn.catch((error) => started.then(() => giveUp("stopped", error), () => giveUp("unstarted", error)));
  return (lastTurn = turn);
}

/** @param {MessagePort} port */
function serve(port) {
  /** @type {import("pyodide/ffi").PyProxy} */
  let page;
  pages.add(port);
  inTurn(({ kernel, work }) => {
    page = kernel.Page((/** @type {string} */ json) => (port.postMessage(json), work.save()));
    tell(port, { kind: "notice", notice: work.state });
  });

  /** @param {import("./messages.js").Plan} plan */
  async function run({ cells, breaksCiphers }) {
    if (breaksCiphers && !(await readyToBreak())) tell(port, { kind: "notice", notice: "unbreakable" });
    for (const [place, source] of cells) await inTurn(() => pages.has(port) && page.run(place, source));
    await inTurn(() => tell(port, { kind: "ran" }));
  }

  port.onmessage = (/** @type {MessageEvent<import("./messages.js").ToPython>} */ { data }) => {
    if (data.kind === "run") {
      run(data.plan);
    } else if (data.kind === "comm") {
      inTurn(({ pyodide }) => {
        const buffers = pyodide.toPy(data.buffers);
        page.receive(data.json, buffers);
        buffers.destroy();
      });
    } else {
      pages.delete(port);
      inTurn(() => (page.close(), page.destroy(), port.close()));
    }
  };
}

// This is held for as long as the worker lives, so a tab that asks for it learns when it has gone.
const alive = new Promise((resolve) => {
  const name = `ktane-lab-python-${Math.random()}`;
  const held = navigator.locks?.request(name, () => (resolve(name), new Promise(() => {})));
  (held ?? Promise.reject()).catch(() => resolve(""));
});

/** @param {MessagePort | Window} tab */
async function greet(tab) {
  tab.onmessage = (/** @type {MessageEvent} */ { ports }) => serve(ports[0]);
  tab.postMessage(await alive);
}

if ("onconnect" in self) self.onconnect = (/** @type {MessageEvent} */ { ports }) => greet(ports[0]);
else greet(self);
