// The page in Chromium: the time to its first answer, and the processor's time for a frame. Then its workers.
import { launchChromium } from "../../tools/site/browsers.js";
import { serve } from "../../tools/site/server.js";
import { Tab } from "../browser/support/tab.js";
import { worldFiles } from "../browser/support/world.js";
import { readTestFile, site } from "../harness/places.js";
import { GROWN_ACCOUNT, otherData } from "./page/grown_account.js";
import { compareWorkerPools } from "./page/worker_pools.js";

const LOADS = 5;
const FRAMES = 30;
const TURNS = 5;

const planets = Array.from(
  { length: 15 },
  (_, i) => `planets~${i}.buildings.1=${20 + i}&planets~${i}.buildings.4=30`,
);
const HEAT_MAP = "sweep.input=armor&sweep.against.input=attack_damage&sweep.result=damage";

/** Each with how to get there, and a field to step. */
const PAGES = [
  ["morale", (tab) => tab.open("grepolis.morale"), "in.defender_points"],
  ["flight", (tab) => tab.open("ogame.flight"), "in.ships.203"],
  ["Grepolis attack", (tab) => tab.open("grepolis.attack"), "in.attackers.slinger"],
  ["duel", (tab) => tab.open("hexstats.duel"), "in.armor"],
  ["what to build next", (tab) => tab.open("ogame.next")],
  ["battle", (tab) => tab.open("ogame.battle"), "in.attackers.0.ships.203"],
  ["overview", (tab) => tab.open("ogame")],
  [
    "empire of 15 planets",
    (tab) => tab.load(`#ogame.empire?${planets.join("&")}`),
    "in.planets.0.buildings.1",
  ],
  ["heat map", (tab) => tab.load(`#hexstats.hit?attack_damage=10&armor=100&${HEAT_MAP}`)],
];

/** Each with a field to step, and the sheet's tab that has it. */
const ACCOUNT_PAGES = [
  ["ogame.empire", "in.planets.0.buildings.1"],
  ["ogame.empire", "in.planets.0.buildings.14", 1],
  ["ogame.empire", "in.planets.0.lifeform_buildings.11101", 2],
  ["ogame.empire", "in.planets.0.lifeform_research.11201", 3],
  ["ogame.empire", "in.planets.0.ships.202", 4],
  ["ogame.empire", "in.planets.0.defence.401", 5],
  ["ogame.empire", "in.planets.0.metal_output_percent", 6],
  ["ogame.planet", "in.buildings.1"],
  ["ogame.account", "in.research.113"],
  ["ogame.production", "in.buildings.1"],
  ["ogame.energy", "in.buildings.1"],
  ["ogame.cost", "in.level"],
  ["ogame.next", "in.trade_metal"],
  ["ogame.flight", "in.to"],
  ["grepolis.morale", "in.defender_points"],
];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const milliseconds = (value) => `${value.toFixed(1)} ms`;
const printRow = (name, ...cells) =>
  console.log(name.padEnd(26) + cells.map((cell) => cell.padStart(12)).join(""));

async function firstAnswer(browser, url, reloads) {
  const page = await browser.newPage();
  const tab = await new Tab(page, url).load("#/ogame.cost");
  if (reloads) {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await tab.reload();
  }
  const time = await page.evaluate(() => performance.getEntriesByName("first answer")[0].startTime);
  await page.close();
  return time;
}

/**
 * The main thread's own time for `work`: in our script and core with the style and layout of the overlay, and in
 * all, with the browser's painting and the test's driving. The GPU works in a process of its own.
 */
async function timeOf(tab, work) {
  const devtools = await tab.page.context().newCDPSession(tab.page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const sum = (names) =>
      1000 * metrics.reduce((all, { name, value }) => all + (names.test(name) ? value : 0), 0);
    return [sum(/^(Script|RecalcStyle|Layout)Duration$/), sum(/^TaskDuration$/)];
  };
  const before = await read();
  await work();
  const after = await read();
  await devtools.detach();
  return after.map((time, i) => time - before[i]);
}

/** The same for each of the frames that `work` causes. */
async function timeFrames(tab, work) {
  await work(); // Until the compiler has warmed up
  return (await timeOf(tab, work)).map((time) => time / FRAMES);
}

const nextFrame = (tab) => tab.page.evaluate(() => new Promise(requestAnimationFrame));

const redraw = (tab) =>
  tab.page.evaluate(async (left) => {
    while (left-- > 0) {
      document.dispatchEvent(new Event("scroll"));
      await new Promise(requestAnimationFrame);
    }
  }, FRAMES);

async function step(tab, field) {
  await tab.control(field).focus();
  // In a sheet the arrows move the focus.
  const inSheet = await tab.has("sheet");
  if (inSheet) await tab.keyboard.press("End");
  const keys = inSheet ? ["Backspace", "1"] : ["ArrowUp", "ArrowDown"];
  for (let key = 0; key < FRAMES; ++key) {
    await tab.keyboard.press(keys[key % 2]);
    if (inSheet) await nextFrame(tab); // Otherwise two typed keys could share one
  }
}

/** After an edit of the account, so that every tile must be answered anew. */
async function openOverview(tab) {
  await tab.open("ogame.account");
  await tab.control("in.research.113").press("ArrowUp");
  await tab.settle();
  await tab.control("open.ogame").focus();
  return timeOf(tab, () => tab.keyboard.press("Enter").then(() => nextFrame(tab)));
}

/** A Grepolis world of today's size: its drop, and then its map. */
async function timeWorld(tab) {
  await tab.load("#/grepolis.world");
  await tab.press("example.leave");
  await tab.page.evaluate(() => {
    let start = 0;
    document.addEventListener("drop", () => (start = performance.now()), { capture: true });
    globalThis.longTasks = [];
    new PerformanceObserver((list) =>
      globalThis.longTasks.push(...list.getEntries().filter((task) => start && task.startTime > start)),
    ).observe({
      type: "longtask",
    });
    globalThis.sinceDrop = () => performance.now() - start;
  });
  await tab.drop(worldFiles(90_000));
  const loaded = await tab.page.waitForFunction(
    () => document.querySelector('[data-id="out.world_players"]') && globalThis.sinceDrop(),
  );
  const stall = await tab.page.evaluate(() =>
    Math.max(0, ...globalThis.longTasks.map((task) => task.duration)),
  );
  await tab.type("in.player", "Ann");
  await tab.press("suggestion.0");
  await tab.open("grepolis.map");
  await tab.control("figure.0.plot").hover();
  const redrawn = await timeFrames(tab, () => redraw(tab));
  const typed = await timeFrames(tab, () => step(tab, "in.min_points"));
  printRow("map of 90,000 towns", ...[...redrawn, ...typed].map(milliseconds));
  printRow("its drop; stall over 50 ms", milliseconds(await loaded.jsonValue()), milliseconds(stall));
}

async function openWith(browser, url, saved) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 860 } });
  await page.addInitScript((texts) => Object.assign(localStorage, texts), saved);
  return new Tab(page, url);
}

const server = await serve(site);
const browser = await launchChromium();
for (const [name, reloads] of [
  ["first answer, cold", false],
  ["first answer, cached", true],
]) {
  const times = [];
  while (times.length < LOADS) times.push(await firstAnswer(browser, server.url, reloads));
  printRow(name, milliseconds(median(times)));
}

console.log();
printRow("time for one", "redraw", "in all", "keystroke", "in all");
const tab = await new Tab(
  await browser.newPage({ viewport: { width: 1366, height: 860 } }),
  server.url,
).load();
for (const [name, reach, field] of PAGES) {
  await reach(tab);
  await tab.settle();
  const redrawn = await timeFrames(tab, () => redraw(tab));
  const typed = field ? await timeFrames(tab, () => step(tab, field)) : [];
  printRow(name, ...[...redrawn, ...typed].map(milliseconds));
}

await timeWorld(tab);

console.log();
printRow("key, 20 planets and moons", "alone", "in all", "other data", "ratio");
const tabs = [
  await openWith(browser, server.url, GROWN_ACCOUNT),
  await openWith(browser, server.url, {
    ...GROWN_ACCOUNT,
    ...otherData(readTestFile("imports/01_classic_en.txt")),
  }),
];
/** The tabs take turns, so that other load on the machine falls on both alike. */
async function compareTabs(name, reach, measure) {
  const times = [[], []];
  for (const each of tabs) await reach(each);
  for (let turn = 0; turn < TURNS; ++turn) {
    for (const i of turn % 2 ? [1, 0] : [0, 1]) times[i].push(await measure(tabs[i]));
  }
  const [alone, other] = times.map((all) => [0, 1].map((i) => median(all.map((each) => each[i]))));
  printRow(name, ...[...alone, other[0]].map(milliseconds), (other[0] / alone[0]).toFixed(2));
}
for (const [calculator, field, sheetTab] of ACCOUNT_PAGES) {
  await compareTabs(
    sheetTab ? `  its tab ${sheetTab + 1}` : calculator,
    async (each) => {
      await each.load(`#/${calculator}`);
      if (sheetTab) await each.press(`sheet.tabs.${sheetTab}`);
      await each.control(field).waitFor();
      await each.settle();
      await step(each, field); // Until the compiler has warmed up
    },
    async (each) => (await timeOf(each, () => step(each, field))).map((time) => time / FRAMES),
  );
}
await compareTabs("opening the overview", (each) => each.load("#/ogame"), openOverview);
await Promise.all([browser.close(), server.stop()]);

console.log();
printRow("battle, under Node", "1 worker", "2 workers", "ratio");
for await (const { name, one, two } of compareWorkerPools()) {
  printRow(name, milliseconds(one), milliseconds(two), (one / two).toFixed(2));
}
