// The pages made for a player's jobs, painted and worked with the pointer and the keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";

import { GROWN_ACCOUNT } from "../bench/page/grown_account.js";
import { eventually } from "../harness/eventually.js";
import { readTestFile } from "../harness/places.js";
import { newVisitor, openTab, PHONE } from "./support/browser.js";
import { differences } from "./support/colours.js";

const DESKTOP = { viewport: { width: 1280, height: 800 }, painted: true };

const firstVisit = async (t) => (await newVisitor(t, DESKTOP)).openTab();
const coloursIn = async (tab, id) => new Set((await tab.pixels(await tab.place(id))).flat()).size;

test("a first visit leads to any calculator in one click, and is not shown again", async (t) => {
  const tab = await firstVisit(t);
  await tab.shows({ title: "Welcome to Vzorce" });
  assert.equal(await tab.page.locator("[data-control^='start.']").count(), tab.calculators().length);
  await tab.press("start.grepolis.operation");
  await tab.isAt("grepolis.operation");
  await tab.load();
  await tab.isAt("grepolis.operation");
});

test("the overview follows an import, and each tile leads to a page that agrees with it", async (t) => {
  const tab = await firstVisit(t);
  await tab.press("way.bring");
  await tab.isAt("ogame.paste");
  await tab.open("ogame");
  await tab.shows({ empty: /still empty/ });
  await tab.paste(readTestFile("pages/supplies.html"));
  await tab.page.getByRole("button", { name: "Take into my account" }).click();
  await tab.open("ogame");
  await tab.shows({ "tile.0.table": /Heimat/, "tile.1.payback_seconds": /\d/ });
  assert.ok(!(await tab.has("empty")));
  assert.ok((await coloursIn(tab, "tile.0")) > 50);

  const payback = await tab.read("tile.1.payback_seconds");
  await tab.press("tile.1");
  await tab.shows({ "out.payback_seconds": payback });
  await tab.page.goBack();
  await tab.isAt("ogame");
  await tab.reload();
  await tab.shows({ "tile.1.payback_seconds": payback });
});

test("the empire is a spreadsheet whose headings stay in sight", async (t) => {
  const tab = await openTab(t, { ...DESKTOP, saved: GROWN_ACCOUNT, link: "#/ogame.empire" });
  await tab.type("in.planets.0.buildings.1", "41");
  for (const [key, id] of [
    ["Enter", "in.planets.0.buildings.2"],
    ["ArrowRight", "in.planets.1.buildings.2"],
    ["ArrowUp", "in.planets.1.buildings.1"],
    ["Tab", "in.planets.2.buildings.1"],
    ["ArrowLeft", "in.planets.1.buildings.1"],
  ]) {
    await tab.keyboard.press(key);
    await tab.hasFocus(id);
  }
  await tab.shows({ "in.planets.0.buildings.1": "41", "in.planets.1.buildings.1": "31" });

  const sheet = await tab.node("sheet").boundingBox();
  const labels = { x: sheet.x - 220, y: sheet.y, width: 200, height: 200 };
  const headings = { x: sheet.x, y: sheet.y - 30, width: 400, height: 28 };
  const scrollAndCompare = async (x, y) => {
    const before = [await tab.pixels(labels), await tab.pixels(headings)];
    await tab.node("sheet").evaluate((pane, [left, top]) => pane.scrollBy(left, top), [x, y]);
    const after = [await tab.pixels(labels), await tab.pixels(headings)];
    return before.map((pixels, index) => differences(pixels, after[index]) > 0);
  };
  assert.deepEqual(await scrollAndCompare(900, 0), [false, true]);
  assert.deepEqual(await scrollAndCompare(0, 90), [true, false]);

  await tab.press("sheet.tabs.2");
  assert.ok(await tab.has("in.planets.1.lifeform_buildings.12101"));
  assert.ok(!(await tab.has("in.planets.1.lifeform_buildings.11101")));
  await tab.open("ogame.planet");
  await tab.shows({ "in.buildings.1": "41" });
});

test("on a phone the empire has one planet at a time", async (t) => {
  const tab = await openTab(t, { ...PHONE, painted: true, at: "ogame.empire" });
  await tab.press("tabs.in.planets", "choice.2");
  await tab.shows({ "in.planets.2.name": "Juno" });
  assert.ok(!(await tab.has("in.planets.0.name")));
});

test("a battle shows the survivors beside each unit, a tab for each fleet, and its rounds", async (t) => {
  const link = "#ogame.battle?attackers~0.ships.214=1&defenders~0.defence.401=10&runs=200";
  const tab = await openTab(t, { ...DESKTOP, link });
  await tab.shows({ verdict: /The attack wins 100%/ });
  const beside = (id) => tab.node(id).locator(".remark").textContent();
  assert.deepEqual(
    [await beside("in.attackers.0.ships.214"), await beside("in.defenders.0.defence.401")],
    ["→ 1", "→ 0"],
  );
  const [attackers, defenders] = [
    await tab.place("in.attackers.0.ships.202"),
    await tab.place("in.defenders.0.ships.202"),
  ];
  assert.ok(defenders.x > attackers.x + attackers.width);

  await tab.press("add.in.attackers");
  await tab.keyboard.press("Tab");
  await tab.keyboard.type("7");
  await eventually(async () => assert.match(await beside("in.attackers.1.ships.203"), /^→ (7|6\.9\d?)$/));
  await tab.press("tabs.in.attackers.0");
  await tab.shows({
    "in.attackers.0.ships.214": "1",
    "figure.0.plot": /Before: 1 × Deathstar. 7 × Large Cargo/,
  });
  assert.ok((await coloursIn(tab, "figure.0.plot")) > 20);
});

test("a bill adds up its items", async (t) => {
  const tab = await firstVisit(t);
  await tab.press("way.type", "open.ogame.cost", "tab.ogame.bill");
  for (const [item, amount] of [
    ["1", "2"],
    ["202", "10"],
  ]) {
    await tab.press("add.in.items", `choice.${item}`);
    await tab.keyboard.type(amount);
  }
  // 60 + 90 and 15 + 22 for the mine, and 2,000 of each for a Small Cargo.
  await tab.shows({ "out.metal": "20,150", "out.crystal": "20,037", "out.small_cargoes": "9" });
});

test("a fresh universe gets a build order with a timeline", async (t) => {
  const tab = await firstVisit(t);
  await tab.press("way.type");
  await tab.open("ogame.build_order");
  await tab.page.getByRole("button", { name: "First Small Cargo" }).click();
  await tab.shows({
    "out.first": /Solar Plant 1|Metal Mine 1/,
    "figure.1.plot": /Shipyard: 1 × Small Cargo/,
  });
  assert.ok((await coloursIn(tab, "figure.1.plot")) > 20);
});

test("a plan is ticked off and pinned, and is the same after a restart", async (t) => {
  const tab = await openTab(t, { ...DESKTOP, at: "ogame.next" });
  const step = async (row) => (await tab.read(`figure.0.row.${row}`)).split(" | ").slice(0, 2).join();
  const [first, second] = [await step(0), await step(1)];
  await tab.press("figure.0.row.0", "row.1");
  await eventually(async () => assert.equal(await step(0), second));
  assert.notEqual(second, first);

  const later = await step(9);
  await tab.press("figure.0.row.9", "row.2");
  await eventually(async () => assert.equal(await step(0), later));
  await tab.reload();
  assert.equal(await step(0), later);
});

test("a chart works in a late part, whose results are shared with the first", async (t) => {
  const tab = await openTab(t, { at: "grepolis.morale" });
  const sweep = { input: "level", from: 1, to: 2, points: 2, result: "wait_seconds" };
  const inputs = { item: 1, hourly_metal: 60, hourly_crystal: 3600 };
  const answer = await tab.page.evaluate((asked) => vzorce.evaluate(asked), {
    calculator: "ogame.goal",
    inputs,
    sweep,
  });
  assert.deepEqual(answer.sweep.y, [3600, 9000]); // 60 and 150 of metal
});
