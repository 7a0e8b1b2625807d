// A tab's line to Python. The tabs share one Python, which outlives a reload, if the browser allows.
import { showNotice } from "./notices.js";

const LAST_SAVE_MS = 300;

/** @type {Promise<MessagePort | Worker> | undefined} */
let worker;
let outlivesTheTab = false;

/**
 * @param {SharedWorker | Worker} made
 * @returns {Promise<MessagePort | Worker>}
 */
function greeted(made) {
  const line = "port" in made ? made.port : made;
  return new Promise((resolve, reject) => {
    made.onerror = reject;
    line.onmessage = (/** @type {MessageEvent<string>} */ { data: lock }) => {
      if (lock) navigator.locks.request(lock, { mode: "shared" }, () => showNotice("stopped"));
      resolve(line);
    };
  });
}

/** @param {import("./messages.js").Plan} plan */
async function startWorker({ root, built }) {
  root = new URL(root, location.href).href;
  const address = root + built.scripts["worker.js"];
  /** @type {WorkerOptions} */
  const options = { type: "module", name: JSON.stringify({ root, built }) }; // so a new build has a new Python
  try {
    // Only a browser that knows this option reads it.
    const lasting = { ...options, get extendedLifetime() { return (outlivesTheTab = true); } };
    return await greeted(new SharedWorker(address, lasting));
  } catch {
    outlivesTheTab = false;
    return greeted(new Worker(address, options));
  }
}

/** One page's part of that line. */
export class Python {
  /**
   * @param {import("./messages.js").Plan} plan
   * @param {(messages: import("./messages.js").FromPython[]) => void} hear
   */
  constructor(plan, hear) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.lastAsked = -Infinity;
    port1.onmessage = ({ data }) => hear(JSON.parse(data));
    port1.postMessage({ kind: "run", plan });
    (worker ??= startWorker(plan)).then((line) => line.postMessage(null, [port2]), () => showNotice("unstarted"));
  }

  /**
   * @param {object} message
   * @param {ArrayBuffer[]} buffers
   */
  send(message, buffers) {
    this.lastAsked = performance.now();
    this.port.postMessage({ kind: "comm", json: JSON.stringify(message), buffers });
  }

  /** If Python ends with this tab, hold the tab for a moment, so that the last letters are saved. */
  letItSave() {
    while (!outlivesTheTab && performance.now() < this.lastAsked + LAST_SAVE_MS);
  }

  close() {
    this.port.onmessage = null;
    this.port.postMessage({ kind: "close" });
  }
}
