// Keeps the learner's `my-work` folder, which Python has in memory, in the browser's database.
// A file there is only ever added to or removed, so the database is a list of just those changes.
// Two tabs that each have a Python of their own can then both add to it.

/**
 * @typedef {object} Change
 * @property {string} name
 * @property {Uint8Array | null} added With none, the file was removed.
 * @property {number} time
 * @property {number} by which Python made it
 */

export const WORK = "/my-work";
const CHANGES = "changes";
const A_WEEK = 7 * 24 * 3600 * 1000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

/**
 * Give the site's database, or nothing if the browser refuses one.
 * @param {string} site its path on the host
 */
export async function openDatabase(site) {
  try {
    const opening = indexedDB.open(`ktane-lab ${site}`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(CHANGES, { autoIncrement: true }).createIndex("name", "name");
    return await resultOf(opening);
  } catch {
    return null;
  }
}

export class KeptWork {
  /**
   * @param {import("pyodide").PyodideAPI["FS"]} files
   * @param {IDBDatabase | null} database
   * @param {() => void} stateChanged
   */
  constructor(files, database, stateChanged) {
    this.files = files;
    this.database = database;
    this.stateChanged = stateChanged;
    /** @type {"saved" | "refused" | "full"} */
    this.state = database ? "saved" : "refused";
    this.id = Math.random();
    this.lastSeen = 0;
    /** @type {Map<string, {ino: number, size: number}>} each file as it was when last looked at */
    this.known = new Map();
    /** @type {Change[]} */
    this.unsaved = [];
    this.saving = Promise.resolve();
    files.mkdirTree(WORK);
  }

  /** Take in what other tabs have saved or, the first time, all that earlier visits did. */
  async catchUp() {
    if (!this.database) return;
    /** @type {[Change[], IDBValidKey[]]} */
    let news;
    try {
      const store = this.database.transaction(CHANGES).objectStore(CHANGES);
      const since = IDBKeyRange.lowerBound(this.lastSeen, true);
      news = await Promise.all([resultOf(store.getAll(since)), resultOf(store.getAllKeys(since))]);
    } catch {
      return this.become("refused");
    }
    const [changes, keys] = news;
    this.lastSeen = Number(keys.at(-1) ?? this.lastSeen);
    const theirs = changes.filter((change) => change.by !== this.id);
    if (theirs.length) this.save(); // Ours must not be taken for theirs.
    for (const change of theirs) this.apply(change);
    // By now every open tab has heard of these removals.
    const old = keys.filter((_, at) => !changes[at].added && changes[at].time < Date.now() - A_WEEK);
    if (old.length) this.write((store) => old.forEach((key) => store.delete(key)));
  }

  /** @param {Change} change */
  apply({ name, added, time }) {
    const path = `${WORK}/${name}`;
    if (added) {
      this.files.writeFile(path, added, { flags: "a" });
      this.files.utime(path, time, time);
      this.known.set(name, this.files.stat(path));
    } else if (this.known.delete(name)) {
      this.files.unlink(path);
    }
  }

  /** Find what Python has done to the folder since the last look. */
  *changes() {
    const names = /** @type {string[]} */ (this.files.readdir(WORK)).filter((name) => !name.startsWith("."));
    const now = new Map(names.map((name) => [name, this.files.stat(`${WORK}/${name}`)]));
    const stamp = { time: Date.now(), by: this.id };
    for (const [name, { ino }] of this.known) {
      if (now.get(name)?.ino !== ino && this.known.delete(name)) yield { name, added: null, ...stamp };
    }
    for (const [name, { size }] of now) {
      const start = this.known.get(name)?.size ?? 0;
      if (size <= start) continue;
      const added = new Uint8Array(size - start), file = this.files.open(`${WORK}/${name}`, "r");
      this.files.read(file, added, 0, added.length, start);
      this.files.close(file);
      yield { name, added, ...stamp };
    }
    this.known = now;
  }

  /** Save what has changed. What cannot be saved waits, and is tried again with the next change. */
  save() {
    const changes = [...this.changes()];
    if (!changes.length || !this.database) return;
    this.unsaved.push(...changes);
    this.saving = this.saving.then(async () => {
      const batch = this.unsaved.slice();
      if (!batch.length) return;
      const isSaved = await this.write((store) => batch.forEach((change) => this.add(store, change)));
      if (isSaved) this.unsaved.splice(0, batch.length);
      this.become(isSaved ? "saved" : "full");
    });
  }

  /**
   * @param {IDBObjectStore} store
   * @param {Change} change
   */
  add(store, change) {
    if (!change.added) {
      // Requests are met in order, so this finds none of a new file that has the same name.
      const earlier = store.index("name").getAllKeys(change.name);
      earlier.onsuccess = () => earlier.result.forEach((key) => store.delete(key));
    }
    store.add(change);
  }

  /**
   * Make some changes to the database, all or none, and say whether they were made.
   * @param {(store: IDBObjectStore) => void} change
   * @returns {Promise<boolean>}
   */
  write(change) {
    return new Promise((resolve) => {
      const transaction = /** @type {IDBDatabase} */ (this.database).transaction(CHANGES, "readwrite");
      Object.assign(transaction, { oncomplete: () => resolve(true), onabort: () => resolve(false) });
      change(transaction.objectStore(CHANGES));
    }).catch(() => false);
  }

  /** @param {KeptWork["state"]} state */
  become(state) {
    if (state === this.state) return;
    this.state = state;
    this.stateChanged();
  }
}
