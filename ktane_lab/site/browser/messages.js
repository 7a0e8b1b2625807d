// What a page and its Python say to each other. This file has only types.

/**
 * @typedef {object} Built The site's files, by their addresses from its root.
 * @property {string} pyodide
 * @property {string} library
 * @property {string} wheels
 * @property {string} course
 * @property {string} breaking
 * @property {Record<string, string>} scripts
 * @property {boolean} ciphersOnly
 */

/**
 * @typedef {object} Plan
 * @property {string} root
 * @property {Built} built
 * @property {[number, string][]} cells each cell's place, and its code
 * @property {boolean} breaksCiphers
 */

/**
 * @typedef {{kind: "run", plan: Plan} | {kind: "comm", json: string, buffers: ArrayBuffer[]} | {kind: "close"}} ToPython
 */

/**
 * @typedef {{kind: "cell", place: number, model?: string, error?: string}} CellWasRun
 * @typedef {{kind: "comm_open" | "comm_msg" | "comm_close", comm: string, data: {state?: {_esm?: string}}, metadata: object, answers: string}} FromAWidget
 * @typedef {{kind: "idle", answers: string}} Idle
 * @typedef {"saved" | "refused" | "full" | "unbreakable" | "unstarted" | "stopped"} Notice
 * @typedef {CellWasRun | FromAWidget | Idle | {kind: "ran"} | {kind: "notice", notice: Notice} | {kind: "error", error: string}} FromPython
 */

export {};
