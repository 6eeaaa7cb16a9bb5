// Games, languages and fonts that load on demand.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { serve } from "../../tools/site/server.js";
import { eventually } from "../harness/eventually.js";
import { assembleSite } from "../harness/other_site.js";
import { readTestFile, root, scratchFolder } from "../harness/places.js";
import { newVisitor, openTab } from "./support/browser.js";
import { differences } from "./support/colours.js";

const MORALE = "#grepolis.morale?attacker_points=9000&defender_points=3000";

const partsBeforeFirstAnswer = (tab) =>
  tab.page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter(({ startTime }) => startTime < performance.getEntriesByName("first answer")[0].startTime)
      .flatMap(
        ({ name }) =>
          name
            .match(/parts\/(.+)\.\w{8}(\.\w+)/)
            ?.slice(1)
            .join("") ?? [],
      )
      .sort(),
  );

test("a visitor gets one game in one language first", async (t) => {
  const tab = await openTab(t, { link: MORALE, locale: "sk" });
  assert.deepEqual(await partsBeforeFirstAnswer(tab), ["grepolis.sk.json", "grepolis.wasm", "page.sk.json"]);
});

test("scripts, search and links reach the games that are not loaded", async (t) => {
  const tab = await openTab(t, { link: MORALE, locale: "sk" });
  const ask = (scenario) => tab.page.evaluate((asked) => vzorce.evaluate(asked), scenario);
  const [cost, misspelt] = await Promise.all([
    ask({ calculator: "ogame.cost", inputs: { item: "Metallmine", level: 15 } }),
    ask({ calculator: "hexstats.hitt" }),
  ]);
  assert.equal(cost.results.metal, 17515);
  assert.match(cost.steps.map(({ title }) => title).join(), /Metal/);
  assert.match(misspelt.error.message, /hexstats\.hit\b/);

  const searching = await openTab(t, { link: MORALE });
  await searching.type("search", "phalanx");
  await searching.keyboard.press("Enter");
  await searching.hasAddress(/ogame\.phalanx/);

  const inEnglish = await openTab(t, { link: MORALE });
  await inEnglish.type("search", "meč");
  await inEnglish.keyboard.press("Enter");
  await inEnglish.hasAddress(/hexstats\.weapons/);

  const linked = await openTab(t, { link: MORALE });
  await linked.page.evaluate(() => (location.hash = "#hexstats.hit?attack_damage=12&armor=100"));
  await linked.shows({ "out.damage": "6" });
});

test("a game that does not arrive is reported, and can be tried again", async (t) => {
  const tab = await (await newVisitor(t, { expectedError: /404/ })).blankTab();
  await tab.page.route("**/parts/hexstats.*.wasm", (route) => route.fulfill({ status: 404, body: "" }));
  await tab.load(MORALE);
  await tab.press("game.hexstats");
  await eventually(async () => assert.match(await tab.read("complaint"), /could not be loaded/));
  const answer = await tab.page.evaluate(() => vzorce.evaluate({ calculator: "hexstats.defence" }));
  assert.match(answer.error.message, /could not be loaded/);

  await tab.page.unrouteAll();
  await tab.press("game.hexstats");
  await tab.hasAddress(/hexstats/);
});

test("a language is added by two data files, and falls back to English", async (t) => {
  const locales = scratchFolder(t);
  fs.cpSync(path.join(root, "locales"), locales, { recursive: true });
  const edit = (from, to, change) => {
    const data = JSON.parse(fs.readFileSync(path.join(locales, from), "utf8"));
    fs.writeFileSync(path.join(locales, to), JSON.stringify(change(data)));
  };
  const record = {
    decimal_mark: "·",
    group_mark: "'",
    percent_suffix: "pct",
    csv_separator: ";",
    plurals: ["n = 1"],
    words: { thousand: "χιλ" },
  };
  edit("locales.json", "locales.json", (all) => ({ ...all, qq: record }));
  const marked = (texts) => Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, `Ω${text}`]));
  edit("en.json", "qq.json", ({ names, texts }) => ({
    names: { ...marked(names), "ogame.item.1": "Ορυχείο" },
    texts: { ...marked(texts), "app.share": undefined },
  }));
  const server = await serve(assembleSite(t, { locales }));
  t.after(server.stop);

  const tab = await openTab(t, { url: server.url, locale: "qq", link: "#ogame.cost?item=ορυχειο&level=15" });
  await tab.shows({ "out.metal": "17'515", "in.item": "Ορυχείο", share: "Share", copy: "ΩCopy" });
  assert.equal(await tab.page.evaluate(() => document.documentElement.lang), "qq");
  const scenario = { calculator: "ogame.cost", language: "qq", inputs: { item: 401, count: "2 χιλ" } };
  assert.equal(
    (await tab.page.evaluate((asked) => vzorce.evaluate(asked), scenario)).results.metal,
    4_000_000,
  );
});

test("Greek and Cyrillic are painted as themselves, and other scripts get the plain view", async (t) => {
  const tab = await openTab(t, { at: "grepolis.morale", painted: true });
  const picture = async (text) => {
    await tab.control("search").fill(text);
    await tab.control("search").blur();
    return tab.pixels(await tab.place("search"));
  };
  // Letters that a font lacks would all look the same.
  await eventually(async () => assert.ok(differences(await picture("ЖЖЖЖ"), await picture("λλλλ")) > 50));
  assert.equal(await tab.view(), "canvas");

  await tab.control("search").fill("日本");
  await eventually(async () => assert.equal(await tab.view(), "plain"));
  await tab.control("search").fill("");
  await eventually(async () => assert.equal(await tab.view(), "canvas"));
});

test("a page's help is fetched when it is asked for, and follows the language", async (t) => {
  const tab = await openTab(t, { link: "#/grepolis.morale", locale: "sk" });
  const help = (code) => JSON.parse(readTestFile(`../locales/${code}.json`)).texts["help.grepolis.morale"];
  for (const code of ["sk", "cs"]) {
    await tab.press(`setting.language.${code}`, "help");
    await tab.node("dialog").getByText(help(code).split("\n")[0]).waitFor({ state: "attached" });
    await tab.press("dialog.close");
  }
});
