// Serves one whole release from its cache. A new release takes over only once all of it has arrived.

// The DOM's and the worker's type libraries cannot be loaded together.
const worker = /** @type {any} */ (self);

// Several copies of the page may share one host.
const PREFIX = `vzorce ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    FILES.map((file) => new Request(file === "index.html" ? "./" : file, { cache: "no-cache" })),
  );
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  // Some hosts redirect index.html to its folder, and a page may not be answered with a redirect.
  const url = new URL(request.url);
  url.pathname = url.pathname.replace(/\/index\.html$/, "/");
  const cached = await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return cached ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
