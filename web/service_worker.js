// Serves one whole release from its cache. A new release takes over only once all of it has arrived.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Several copies of the page may share one host.
const PREFIX = `vzorce ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

const ON_LOOPBACK = ["127.0.0.1", "[::1]", "localhost"].includes(location.hostname);

/** Hosts rewrite pages, so the page has no hash to match. The files that it names tell its release. */
async function fetchPage() {
  const response = await fetch("./", { cache: "no-cache" });
  const html = await response.clone().text();
  if (!response.ok || !LINKED.every((file) => html.includes(file))) {
    throw new Error("the host's index.html is of another release");
  }
  return response;
}

async function install() {
  const page = await fetchPage();
  const cache = await caches.open(CACHE);
  // The hashes turn away a file that is cut short, or an error page in its place.
  const requests = Object.entries(FILES)
    .filter(([file]) => file !== "index.html")
    .map(([file, integrity]) => new Request(file, { cache: "no-cache", integrity }));
  await cache.addAll(requests);
  await cache.put("./", page);
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Whether a server answers at this address, and has no copy of the site. */
async function hasOtherServer() {
  try {
    const response = await fetch(location.href, { cache: "no-store" });
    return !response.ok || !(await response.text()).includes("vzorce");
  } catch {
    return false;
  }
}

/** @param {Request} request */
async function respond(request) {
  // A port on the player's own machine passes from one program to the next.
  if (ON_LOOPBACK && request.mode === "navigate" && (await hasOtherServer())) {
    await Promise.all([caches.delete(CACHE), worker.registration.unregister()]);
  }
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
