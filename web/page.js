// Starts the page: joins the core to the browser's storage, address, workers, canvas and HTML.
import { Address } from "./address.js";
import { loadBlob, saveBlob } from "./blobs.js";
import { Canvas } from "./canvas.js";
import { convertInWorker } from "./conversion.js";
import { compileCore, startCore } from "./core.js";
import { copy, device, pickFiles } from "./device.js";
import { download } from "./files.js";
import { addOverlayFont, Fonts } from "./fonts.js";
import { editing, listen } from "./input.js";
import { Mirror } from "./mirror.js";
import { Parts } from "./parts.js";
import { listenToPastes, pasteFiles } from "./pastes.js";
import { isDocumentKey, storage } from "./storage.js";
import { WorkerPool } from "./worker_pool.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Copies the script, so that a worker started after an update still matches this page's core.
 * @param {HTMLScriptElement} script
 */
async function copyScript(script) {
  const text = script.src ? await download(script.src, "force-cache") : script.text;
  return URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
}

/** @param {HTMLScriptElement} script */
export async function startPage(script) {
  const module = await compileCore();
  const element = /** @type {HTMLCanvasElement} */ (byId("canvas"));
  const mirror = new Mirror(byId("mirror"), byId("announcer"));
  const address = new Address();
  const parts = new Parts((part) => core.install(part));
  /** @type {Promise<string> | undefined} */
  let scriptCopy;
  const workerScript = () => (scriptCopy ??= copyScript(script));
  const workers = new WorkerPool(module, parts, workerScript, send);
  /** @type {Canvas | undefined} */
  let canvas = undefined;
  const fonts = new Fonts(
    (regular, bold) => canvas?.opened.then(() => send("add_fonts", regular, bold)),
    () => canvas?.drawSoon(),
  );
  /** @type {Map<number, (answer: unknown) => void>} */
  const requests = new Map();
  let lastRequest = 0;
  /** @type {(succeeded: number) => void} */
  let onStarted;

  /** @type {import("./core.js").Host} */
  const host = {
    ...storage,
    ...device,
    ...workers.host,
    editing,
    started: (succeeded) => onStarted(succeeded),
    hasParts: (wanted) => String(parts.has(JSON.parse(wanted))),
    async loadParts(wanted, callback) {
      const loaded = await parts.load(JSON.parse(wanted)).then(() => true, console.warn);
      send("run_callback", callback, Boolean(loaded));
    },
    setTimeout: (milliseconds, callback) =>
      setTimeout(() => send("run_callback", callback, true), milliseconds),
    copy: async (text, callback) => send("run_callback", callback, await copy(text)),
    pickFile: () => pickFiles((files) => pasteFiles(send, files)),
    async convert(converter, bytes, callback) {
      const conversion = { module, parts: [...parts.installed.values()], converter, bytes };
      const { succeeded, outcome } = await convertInWorker(workerScript(), conversion);
      send("run_callback", callback, succeeded, outcome);
    },
    loadBlob: (key, callback) => callBack(callback, loadBlob(key)),
    saveBlob: (key, bytes, callback) => callBack(callback, saveBlob(key, bytes)),
    showAddress: (fragment, newPage) => address.show(fragment, Boolean(newPage)),
    show(tree, view, placements) {
      mirror.show(tree ? JSON.parse(tree) : undefined, JSON.parse(view), placements);
      if (tree && fonts.mustCheck(tree)) fonts.check(JSON.stringify(mirror.tree));
      address.showDialog(Boolean(mirror.find("dialog")));
    },
    scrollOf(pane) {
      const { scrollLeft = 0, scrollTop = 0 } = mirror.find(pane)?.root ?? {};
      return `${scrollLeft} ${scrollTop}`;
    },
    answer(request, text) {
      requests.get(request)?.(JSON.parse(text));
      requests.delete(request);
    },
  };

  /** @type {import("./core.js").Call} */
  function send(name, ...values) {
    const needsFrame = core.call(name, ...values);
    if (needsFrame) canvas?.drawSoon();
    return needsFrame;
  }

  /**
   * @param {number} callback
   * @param {Promise<Uint8Array | void>} work
   */
  const callBack = (callback, work) =>
    work.then(
      (bytes) => send("run_callback", callback, true, bytes ?? new Uint8Array()),
      () => send("run_callback", callback, false),
    );

  const core = await startCore(module, host, element);
  const started = await new Promise((resolve) => {
    onStarted = resolve;
    core.call("start", workers.size, workers.memoryBudget, location.hash);
  });
  if (!started) throw new Error("a part of the page did not load");
  canvas = new Canvas(element, core.call, fonts);

  address.follow(
    (link) => send("open_link", link),
    () => send("close_dialog"),
  );
  listen({ mirror, send, drawNow: canvas.drawNow, drawSoon: canvas.drawSoon });
  listenToPastes(send);
  const refresh = () => send("refresh");
  addEventListener("storage", ({ key }) => isDocumentKey(key) && refresh());
  addEventListener("languagechange", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());

  canvas.drawNow();
  byId("loading").hidden = true;
  performance.mark("first answer");
  addOverlayFont(core.font());
  workerScript().catch(console.warn);

  return {
    statistics: canvas.statistics,
    /** @param {unknown} scenario an object, or its JSON */
    evaluate: (scenario) =>
      new Promise((resolve) => {
        requests.set(++lastRequest, resolve);
        const text = typeof scenario === "string" ? scenario : JSON.stringify(scenario ?? null);
        core.call("evaluate", lastRequest, text);
      }),
  };
}
