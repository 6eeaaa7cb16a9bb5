// What the page leaves in the browser's history, and what Back does.
import assert from "node:assert/strict";
import { test } from "node:test";

import { openTab, PHONE } from "./support/browser.js";

const MORALE = "#grepolis.morale?attacker_points=300000&defender_points=30000&defender_cities=1";

test("twenty steps on someone's link leave one address, and a reload in between loses none", async (t) => {
  const tab = await openTab(t, { link: MORALE });
  await tab.press("in.defender_cities");
  const addresses = new Set();
  const before = tab.page.url();
  tab.page.on("framenavigated", (frame) => frame.url() !== before && addresses.add(frame.url()));
  await tab.page.clock.install({ time: 0 });
  await tab.page.clock.pauseAt(60_000);
  for (let step = 0; step < 20; ++step) {
    await tab.keyboard.press("ArrowUp");
    await tab.page.clock.runFor(500);
  }
  assert.match(await tab.page.evaluate(() => history.state.link), /defender_cities=21/);
  await tab.page.clock.resume();
  await tab.reload();
  await tab.shows({ "in.defender_cities": "21" });
  await tab.hasAddress(/defender_cities=21/);
  assert.deepEqual([...addresses], [tab.page.url()]);
});

test("on a phone, Back", async (t) => {
  const tab = await openTab(t, { ...PHONE, at: "grepolis.morale" });
  const back = () => tab.page.evaluate(() => history.back());
  await tab.open("hexstats.hit");
  await tab.hasAddress(/hexstats\.hit/);

  await t.test("closes the menu, and stays on the page", async () => {
    await tab.press("menu", "settings");
    await back();
    await tab.gone("dialog");
    assert.match(tab.page.url(), /hexstats\.hit/);
    assert.ok(await tab.has("out.damage"));
  });

  await t.test("takes no extra step for the dialogs that were closed by hand", async () => {
    await tab.press("menu", "dialog.close", "more", "dialog.close");
    await back();
    await tab.shows({ "out.morale_percent": /%/ });
    await tab.hasAddress(/grepolis\.morale/);
  });
});

test("on a phone, Back returns to a link as it was edited after a dialog", async (t) => {
  const tab = await openTab(t, { ...PHONE, link: MORALE });
  await tab.press("menu", "dialog.close");
  await tab.type("in.defender_cities", "7");
  await tab.press("menu", "game.hexstats", "open.hexstats.hit");
  await tab.hasAddress(/hexstats\.hit/);
  await tab.page.evaluate(() => history.back());
  await tab.shows({ "in.defender_cities": "7" });
});
