// The one script: the page runs it, and so does each of its Web Workers.
import { serveAsWorker } from "./crew.js";
import { startPage } from "./page.js";

/** @param {unknown} error */
function showFailure(error) {
  console.error(error);
  document.querySelector("#loading progress")?.remove();
  document.getElementById("loading")?.removeAttribute("hidden");
  document.getElementById("failure")?.removeAttribute("hidden");
}

if (typeof document === "undefined") {
  serveAsWorker();
} else {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const started = startPage(script);
  started.then(() => {
    // One file needs no cache. Without HTTPS or storage there is none to be had, and the page works on.
    if (script.src) navigator.serviceWorker?.register("service_worker.js").catch(() => {});
  }, showFailure);
  // A core that has crashed would leave a picture that looks alive.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showFailure(error));

  Object.assign(globalThis, {
    vzorce: {
      /** @param {unknown} scenario */
      evaluate: async (scenario) => (await started).evaluate(scenario),
      statistics: async () => ({ ...(await started).statistics }),
    },
  });
}
