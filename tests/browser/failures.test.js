// A browser that fails or refuses: the page says so or carries on, and never waits for ever.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";

import { eventually } from "../harness/eventually.js";
import { newVisitor, openTab, PHONE } from "./support/browser.js";

const MORALE = "#grepolis.morale?attacker_points=300000&defender_points=30000&defender_cities=1";
const BATTLE = {
  calculator: "ogame.battle",
  inputs: { attackers: [{ ships: { 206: 6 } }], defenders: [{ ships: { 207: 3 } }], seed: 7, runs: 500 },
};

const hasView = (tab, view) => eventually(async () => assert.equal(await tab.view(), view));

test("a core that cannot start is reported", async (t) => {
  const tab = await (await newVisitor(t, { expectedError: /no memory/ })).blankTab();
  await tab.page.addInitScript(() => {
    WebAssembly.instantiate = () => Promise.reject(new RangeError("no memory"));
  });
  await tab.page.goto(tab.url);
  await tab.page.locator("#failure").waitFor();
  assert.equal(await tab.page.locator("progress").count(), 0);
});

test("a script that never runs leaves a message after a while", async (t) => {
  const tab = await (await newVisitor(t)).blankTab();
  await tab.page.route("**/app*.js", (route) => route.fulfill({ body: "" }));
  await tab.page.goto(tab.url);
  const message = tab.page.getByText("This is taking too long");
  assert.ok(!(await message.isVisible()));
  await tab.page.locator("#slow").evaluate((slow) => slow.getAnimations()[0].finish());
  assert.ok(await message.isVisible());
});

test("a download that stalls is reported", async (t) => {
  const tab = await (await newVisitor(t)).blankTab();
  await tab.page.clock.install();
  const asked = new Promise((resolve) => tab.page.route("**/parts/hexstats.*.wasm", resolve));
  await tab.load(MORALE);
  await tab.press("game.hexstats");
  await asked;
  await tab.page.clock.fastForward("01:00");
  await tab.shows({ complaint: /could not be loaded/ });
});

/** Runs in the page: the first `count` workers end without a word as they get their first slice. */
function killWorkers({ count, locks }) {
  if (!locks) delete Navigator.prototype.locks;
  const noLocks = locks ? "" : "delete WorkerNavigator.prototype.locks;";
  const fatal = `{ const post = postMessage; self.postMessage = (data) => data.outcome ? close() : post(data); }`;
  globalThis.doomed = count;
  globalThis.Worker = class extends Worker {
    constructor(script) {
      const text = `${noLocks} ${globalThis.doomed-- > 0 ? fatal : ""} importScripts("${script}")`;
      super(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
    }
  };
}

async function tabWithDyingWorkers(t, options) {
  const tab = await (await newVisitor(t)).blankTab();
  await tab.page.addInitScript(killWorkers, options);
  await tab.page.clock.install();
  return tab.load("#/ogame.cost");
}

const evaluateBattle = (tab) => tab.page.evaluate((scenario) => vzorce.evaluate(scenario), BATTLE);

test("a worker that dies silently is replaced", async (t) => {
  const expected = await evaluateBattle(await openTab(t));
  assert.equal(expected.results.runs, BATTLE.inputs.runs);

  await t.test("at once", async (t) => {
    const tab = await tabWithDyingWorkers(t, { count: 2, locks: true });
    assert.deepEqual(await evaluateBattle(tab), expected);
    assert.ok((await tab.page.evaluate(() => globalThis.doomed)) < 0);
  });

  await t.test("after a silence, where there are no locks", async (t) => {
    const tab = await tabWithDyingWorkers(t, { count: 1, locks: false });
    const died = once(tab.page, "worker").then(([worker]) => once(worker, "close"));
    const answer = evaluateBattle(tab);
    await died;
    await tab.page.clock.fastForward("00:20");
    assert.deepEqual(await answer, expected);
  });
});

test("work that ends every worker is given up, and can be run again", async (t) => {
  const tab = await tabWithDyingWorkers(t, { count: 1000, locks: true });
  assert.match((await evaluateBattle(tab)).error.message, /broke off/);
  await tab.press("open.ogame.battle");
  await tab.shows({ complaint: /broke off/, progress: /Stopped/ });
  await tab.page.evaluate(() => (globalThis.doomed = 0));
  await tab.press("resume");
  await tab.shows({ "out.attacker_wins_percent": "100%" });
});

test("a device with little memory starts one worker for work of unknown size", async (t) => {
  const before = () => {
    Object.defineProperties(navigator, { hardwareConcurrency: { value: 16 }, deviceMemory: { value: 2 } });
    globalThis.workers = 0;
    globalThis.Worker = class {
      constructor() {
        globalThis.workers += 1;
      }
      postMessage() {}
      terminate() {}
    };
  };
  const tab = await openTab(t, { at: "ogame.battle", before });
  await tab.page.waitForFunction(() => globalThis.workers > 0);
  await tab.passFrames(3);
  assert.equal(await tab.page.evaluate(() => globalThis.workers), 1);
});

for (const moment of ["getExtension", "createShader", "drawElements"]) {
  test(`a context that is lost at the first ${moment} gives the plain view until it is back`, async (t) => {
    const tab = await (
      await newVisitor(t, { expectedError: /failed to (compile|link)|unknown error|^$/ })
    ).blankTab();
    await tab.page.addInitScript((name) => {
      const { prototype } = WebGL2RenderingContext;
      const original = prototype[name];
      prototype[name] = function (...values) {
        prototype[name] = original;
        globalThis.losing = this.getExtension("WEBGL_lose_context");
        globalThis.losing.loseContext();
        return original.apply(this, values);
      };
    }, moment);
    await tab.load(MORALE);
    await hasView(tab, "plain");
    await tab.shows({ "out.morale_percent": "60%" });
    await tab.page.evaluate(() => globalThis.losing.restoreContext());
    await hasView(tab, "canvas");
  });
}

test("a refused copy offers the text, selected, and claims nothing", async (t) => {
  const before = () => {
    if (!isSecureContext) return; // The blank page before ours
    Clipboard.prototype.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    Document.prototype.execCommand = () => false;
  };
  const tab = await openTab(t, { link: MORALE, before });
  await tab.press("share");
  await tab.hasFocus("dialog.text");
  assert.ok(!(await tab.has("toast")));
  await tab.keyboard.press("ControlOrMeta+c");
  assert.match(await tab.clipboard(), /#grepolis\.morale\?attacker_points=300000/);
});

test("the file picker's input is in the document, and an empty file is reported", async (t) => {
  const tab = await openTab(t, { at: "grepolis.morale" });
  const [chooser] = await Promise.all([
    tab.page.waitForEvent("filechooser"),
    tab.press("settings", "import"),
  ]);
  assert.ok(await chooser.element().evaluate((input) => input.isConnected));
  await chooser.setFiles({ name: "vzorce.json", mimeType: "application/json", buffer: Buffer.from("") });
  await tab.shows({ complaint: /empty or could not be read/ });
});

test("the browser is asked to keep the storage once it holds the player's own data", async (t) => {
  const before = () => {
    if (!isSecureContext) return; // The blank page before ours
    globalThis.asked = 0;
    StorageManager.prototype.persist = async () => Boolean((globalThis.asked += 1));
  };
  const tab = await openTab(t, { at: "grepolis.morale", before });
  const asked = () => tab.page.evaluate(() => globalThis.asked);
  await tab.type("in.attacker_points", "12");
  assert.equal(await asked(), 0);
  await tab.press("example.leave");
  await tab.type("in.attacker_points", "34");
  assert.equal(await asked(), 1);
});

test("on a phone that lies on its side, the headlines that are left out do not cover the menu", async (t) => {
  const tab = await openTab(t, { ...PHONE, viewport: { width: 844, height: 390 }, link: MORALE });
  await tab.press("menu");
  await tab.shows({ dialog: /Vzorce/ });
});

test("a browser that knows no alternative text in CSS still shows the remove buttons", async (t) => {
  const visitor = await newVisitor(t);
  await visitor.context.route("**/style*.css", async (route) => {
    const css = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/css", body: css.replace(/content:"[^"]+" ?\/ ?""/g, "") });
  });
  const tab = await visitor.openTab("#ogame.bill?items.215=3");
  await tab.press("settings", "setting.plain_view");
  await hasView(tab, "plain");
  const sign = (button) => getComputedStyle(button, "::before").content;
  assert.equal(await tab.control("in.items.215.remove").evaluate(sign), '"×"');
});
