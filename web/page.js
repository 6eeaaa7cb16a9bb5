// Starts the page: joins the core to the browser's storage, address, workers, canvas and HTML.
import { Address } from "./address.js";
import { Canvas } from "./canvas.js";
import { compileCore, startCore } from "./core.js";
import { Crew } from "./crew.js";
import { device, pickFile } from "./device.js";
import { editing, listen } from "./input.js";
import { Mirror } from "./mirror.js";
import { STATE_KEY, storage } from "./storage.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * The script's text as it is now, so that a worker started after an update still matches this page's core.
 * @param {HTMLScriptElement} script
 */
async function ownScript(script) {
  const text = script.src ? await (await fetch(script.src, { cache: "force-cache" })).text() : script.text;
  return URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
}

/** @param {HTMLScriptElement} script */
export async function startPage(script) {
  const module = await compileCore();
  const element = /** @type {HTMLCanvasElement} */ (byId("canvas"));
  const mirror = new Mirror(byId("mirror"), byId("announcer"));
  const address = new Address();
  const crew = new Crew(module, ownScript(script), (worker, outcome) => send("deliver", worker, outcome));
  /** @type {Map<number, (answer: unknown) => void>} */
  const requests = new Map();
  let lastRequest = 0;

  /** @type {import("./core.js").Host} */
  const host = {
    ...storage,
    ...device,
    ...crew.host,
    editing,
    pickFile: () => pickFile((text) => send("paste", text)),
    showAddress: (fragment, own, newPage) => address.show(fragment, Boolean(own), Boolean(newPage)),
    after: (milliseconds, timer) => setTimeout(() => send("on_timer", timer), milliseconds),
    show: (tree, view, placements) =>
      mirror.show(tree ? JSON.parse(tree) : undefined, JSON.parse(view), placements),
    scrollOf: (pane) => String(mirror.find(pane)?.root.scrollTop ?? 0),
    answer(request, text) {
      requests.get(request)?.(JSON.parse(text));
      requests.delete(request);
    },
  };
  const { call, font } = await startCore(module, host, element);
  call("start", crew.size);
  call("open_window");
  const canvas = new Canvas(element, call);

  /** @type {import("./core.js").Call} */
  function send(name, ...values) {
    const needsFrame = call(name, ...values);
    if (needsFrame) canvas.drawSoon();
    return needsFrame;
  }

  address.follow((link, arrival) => send("open_link", link, arrival));
  listen({ mirror, send, drawNow: canvas.drawNow, drawSoon: canvas.drawSoon });
  const refresh = () => send("refresh");
  addEventListener("storage", ({ key }) => key === STATE_KEY && refresh());
  addEventListener("languagechange", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  canvas.drawNow();
  byId("loading").hidden = true;
  performance.mark("first answer");
  document.fonts.add(new FontFace("Vzorce Inter", font()));

  return {
    statistics: canvas.statistics,
    /** @param {unknown} scenario an object, or its JSON */
    evaluate: (scenario) =>
      new Promise((resolve) => {
        requests.set(++lastRequest, resolve);
        const text = typeof scenario === "string" ? scenario : JSON.stringify(scenario ?? null);
        call("evaluate", lastRequest, text);
      }),
  };
}
