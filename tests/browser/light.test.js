import assert from "node:assert/strict";
import { test } from "node:test";

import { newVisitor, openTab } from "./support/browser.js";

test("the page's frame shows while the core loads", async (t) => {
  const tab = await (await newVisitor(t)).blankTab();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await tab.page.route("**/vzorce.*.wasm", (route) => released.then(() => route.continue()));
  await tab.page.goto(tab.url, { waitUntil: "domcontentloaded" });
  await tab.page.getByText("OGame · Grepolis · Hexstats").waitFor();
  await tab.page.getByRole("progressbar").waitFor();

  const scenario = { calculator: "ogame.cost", inputs: { item: 1, level: 15 } };
  const askedEarly = tab.page.evaluate((asked) => vzorce.evaluate(asked), scenario);
  release();
  assert.equal((await askedEarly).results.metal, 17515);
  await tab.ready();
});

test("a core that does not arrive is reported", async (t) => {
  const tab = await (await newVisitor(t, { expectedError: /404|WebAssembly/ })).blankTab();
  await tab.page.route("**/vzorce.*.wasm", (route) => route.fulfill({ status: 404, body: "Not found" }));
  await tab.page.goto(tab.url);
  await tab.page.getByRole("alert").getByText("could not run").waitFor();
});

test("a core that crashes is reported, and does not just freeze", async (t) => {
  const keepTable = () => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (module, imports) => {
      globalThis.functionTable ??= imports.env.__indirect_function_table;
      return instantiate(module, imports);
    };
  };
  const tab = await openTab(t, { expectedError: /null function/, before: keepTable });
  const { page } = tab;
  await tab.settle();
  // Its next virtual call will trap.
  await page.evaluate(() => {
    for (let i = 0; i < globalThis.functionTable.length; ++i) globalThis.functionTable.set(i, null);
  });
  assert.ok(await page.getByRole("alert").isHidden());
  await tab.activate("more");
  await page.getByRole("alert").getByText("could not run").waitFor();
});

test("a host that does not know WebAssembly's type will do", async (t) => {
  const tab = await (await newVisitor(t)).blankTab();
  await tab.page.route("**/vzorce.*.wasm", async (route) =>
    route.fulfill({ body: await (await route.fetch()).body(), contentType: "application/octet-stream" }),
  );
  await (await tab.load("#ogame.cost?item=1&level=15")).shows({ "out.metal": "17,515" });
});

test("no frame is drawn while idle", async (t) => {
  const tab = await openTab(t, { at: "grepolis.morale" });
  const states = {
    "at the start": () => {},
    "with a caret": () => tab.type("in.defender_points", "5"),
    "with the pointer on a chart": () => tab.control("figure.0.plot").hover(),
    "with a dialog open": () => tab.press("more"),
  };
  let frames = 0;
  for (const [state, reach] of Object.entries(states)) {
    await reach();
    await tab.settle();
    assert.ok((await tab.frames()) > frames, `nothing was drawn ${state}`);
    frames = await tab.frames();
    await tab.passFrames(45);
    assert.equal(await tab.frames(), frames, state);
  }
});
