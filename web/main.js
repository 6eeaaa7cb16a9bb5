// The one script: the page runs it, and so does each of its Web Workers.
import { prefetchParts } from "./files.js";
import { startPage } from "./page.js";
import { serveAsWorker } from "./worker.js";

/** The rest of the site waits this long after the first answer, so as not to slow the player's first steps. */
const PREFETCH_DELAY_MS = 1000;

/** @param {unknown} error */
function showFailure(error) {
  console.error(error);
  for (const waiting of document.querySelectorAll("#loading progress, #slow")) waiting.remove();
  document.getElementById("loading")?.removeAttribute("hidden");
  document.getElementById("failure")?.removeAttribute("hidden");
}

/** Without HTTPS or storage there is no service worker, and the page works online only. */
const cacheForOffline = () => navigator.serviceWorker?.register("service_worker.js").catch(() => {});

if (typeof document === "undefined") {
  serveAsWorker();
} else {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const started = startPage(script);
  started.then(() => {
    // vzorce.html holds everything already.
    if (script.src) setTimeout(() => prefetchParts().then(cacheForOffline), PREFETCH_DELAY_MS);
  }, showFailure);
  // A core that has crashed would leave a picture that looks alive.
  const reportCrash = (/** @type {unknown} */ error) =>
    error instanceof WebAssembly.RuntimeError && showFailure(error);
  addEventListener("error", ({ error }) => reportCrash(error));
  addEventListener("unhandledrejection", ({ reason }) => reportCrash(reason));

  Object.assign(globalThis, {
    vzorce: {
      /** @param {unknown} scenario */
      evaluate: async (scenario) => (await started).evaluate(scenario),
      statistics: async () => ({ ...(await started).statistics }),
    },
  });
}
