// The service worker, which keeps a copy of the site. The build writes `toKeep` at its top.

const worker = /** @type {ServiceWorkerGlobalScope & {toKeep: {build: string, files: string[], breaking: string}}} */ (/** @type {unknown} */ (self));
const { build, files, breaking } = worker.toKeep;
const { scope } = worker.registration;
const OF_THIS_SITE = `ktane-lab ${scope} `;
const COPY = OF_THIS_SITE + build;
const PATIENCE_MS = 2000; // for a network that is there, but does not answer

/** @param {string} address A file in `kit/` never changes, since its name has its checksum. */
const isFixed = (address) => address.startsWith(`${scope}kit/`);

const olderCopies = async () => (await caches.keys()).filter((name) => name.startsWith(OF_THIS_SITE) && name !== COPY);

/** @param {string} file */
async function keep(file) {
  const address = scope + file;
  let reply = isFixed(address) ? ((await caches.match(address)) ?? (await fetch(address, { cache: "force-cache" }))) : null;
  if (!reply?.ok) reply = await fetch(address, { cache: "no-cache" });
  if (!reply.ok) throw new Error(`${file} was answered with ${reply.status}`);
  // A reply that came by way of a redirect could not be used for a page.
  await (await caches.open(COPY)).put(address, new Response(reply.body, reply));
}

/** If any file is missing, as while a site is being uploaded, the older copy stays in use. */
async function install() {
  const keptBefore = await Promise.all((await olderCopies()).map(async (name) => (await caches.open(name)).keys()));
  const hasBroken = keptBefore.flat().some(({ url }) => url.startsWith(`${scope}kit/breaking-`));
  await Promise.all([...files, ...(hasBroken ? [breaking] : [])].map(keep));
  await worker.skipWaiting();
}

async function takeOver() {
  await worker.clients.claim();
  await Promise.all((await olderCopies()).map((name) => caches.delete(name)));
}

/**
 * A page comes from the network if it can, so that a new build is seen at once.
 * @param {Request} request
 */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = await caches.match(address, { cacheName: COPY });
  if (!kept) return fetch(request);
  if (isFixed(address)) return kept;
  const fresh = await fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) })
    .then(async (reply) => (await reply.clone().blob(), reply))
    .catch(() => kept);
  return fresh.status < 500 ? fresh : kept;
}

async function keepTheBreakingTools() {
  if (!(await caches.match(scope + breaking, { cacheName: COPY }))) await keep(breaking);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(keepTheBreakingTools()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
