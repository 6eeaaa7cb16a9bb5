// Serves one whole release from its cache. A new release takes over only once all of it has arrived.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Several copies of the page may share one host.
const PREFIX = `vzorce ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

async function install() {
  const cache = await caches.open(CACHE);
  // The hashes turn away a file of another release, as a host serves in the middle of an upload.
  const requests = Object.entries(FILES).map(
    ([file, integrity]) => new Request(file === "index.html" ? "./" : file, { cache: "no-cache", integrity }),
  );
  await cache.addAll(requests);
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

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
