// A player's tasks, from the first click to the answer.
import assert from "node:assert/strict";
import { test } from "node:test";

import { readTestFile } from "../harness/places.js";
import { openTab } from "./support/browser.js";

test("one task in each game", async (t) => {
  const tab = await openTab(t);

  await t.test("OGame: the guide's metal mine", async () => {
    await tab.press("in.ruleset", "choice.classic", "in.item", "choice.2");
    await tab.type("in.level", "1");
    await tab.shows({ "out.metal": "48", "out.crystal": "24" });
    await tab.press("in.item");
    await tab.keyboard.type("metal mine\n");
    await tab.type("in.level", "15");
    await tab.shows({ "out.metal": "17,515", "out.crystal": "4,378", "out.deuterium": "0" });
  });

  await t.test("Grepolis: morale by the points, by the floor, and on a wonder island", async () => {
    await tab.open("grepolis.morale");
    await tab.type("in.attacker_points", "1M");
    await tab.type("in.defender_points", "150k");
    await tab.shows({ "out.morale_percent": "75%" }); // 3 × 0.15 + 0.3
    await tab.type("in.defender_points", "1000");
    await tab.type("in.defender_cities", "2");
    await tab.shows({ "out.morale_percent": "35%" });
    await tab.press("in.wonder_island");
    await tab.shows({ "out.morale_percent": "100%" });
  });

  await t.test("Hexstats: the guide's stacked penetration", async () => {
    await tab.open("hexstats.hit");
    await tab.type("in.attack_damage", "10");
    await tab.type("in.armor", "100");
    await tab.type("in.armor_penetration_percent", "50; 50");
    await tab.shows({ "out.defence": "25", "out.damage": "8" });
  });
});

test("from a pasted report to a flight, without retyping a number", async (t) => {
  const tab = await openTab(t);
  await tab.paste("coords;3:222:8|114;8|115;11|203;50");
  await tab.page.getByRole("button", { name: "Take into my account" }).click();
  await tab.open("ogame.account");
  await tab.type("in.fleet_speed", "2");
  await tab.press("in.class", "choice.collector");
  const undefended = readTestFile("imports/01_classic_en.txt").replace(/Rocket.*?(?=Buildings)/s, "");
  await tab.paste(undefended);
  await tab.shows({ "out.recognised": "1" });
  await tab.page.getByRole("button", { name: /^Fly there/ }).click();

  await tab.shows({
    "in.to": "3:22:1",
    "in.ships.203": "4", // 127,307 of loot, in holds of 41,250
    "out.distance": "21,700", // 2700 + 95 × 200
    "out.speed": "23,250", // 7500 × (1 + 1.1 + 1)
    "out.seconds": "1h 29m 11s", // (10 + 350 × √(21,700,000 / 23,250)) / 2
  });
});

test("a page that an action opens starts at its top, with its entry in view", async (t) => {
  const tab = await openTab(t, { at: "ogame.paste", viewport: { width: 1100, height: 540 } });
  const scrolled = (id) => tab.node(id).evaluate((pane) => pane.scrollTop);
  await tab.node("notes").scrollIntoViewIfNeeded();
  assert.ok((await scrolled("answer")) > 0);
  await tab.page.getByRole("button", { name: "Simulate the battle" }).dispatchEvent("click");
  await tab.shows({ "out.runs": /\d/ });
  assert.equal(await scrolled("body"), 0);
  const [entry, list] = [
    await tab.node("open.ogame.battle").boundingBox(),
    await tab.node("calculators").boundingBox(),
  ];
  assert.ok(entry.y >= list.y && entry.y + entry.height <= list.y + list.height);
});

test("the Grepolis planner finds the army that wins at the worst luck", async (t) => {
  const tab = await openTab(t, { link: "#grepolis.attack?attackers.slinger=100&defenders.swordsman=100" });
  // 100 × 23 of attack, 30 % more at the best luck, falls short of 100 × 30 of defence.
  await tab.shows({ "out.prospect": /lose|loss|lost|defeat/i });
  await tab.type("in.attackers.slinger", "150");
  await tab.shows({ "out.prospect": "Depends on luck" });
  await tab.press("figure.1.action.0");
  await tab.shows({ "in.attackers.slinger": "187", "out.prospect": /win|won|victory/i }); // 3010 / (23 × 0.7)
});

test("the Hexstats duel goes to whoever needs fewer hits", async (t) => {
  const link =
    "#hexstats.duel?attack_damage=10&attack_speed=1&opponent_attack_damage=5&opponent_attack_speed=1";
  const tab = await openTab(t, { link });
  // Of 20 health, that is two hits against four. Armor 300 leaves a quarter of each hit: eight against four.
  await tab.shows({ "out.win_percent": "100%", "out.damage_per_second": "10" });
  await tab.type("in.opponent_armor", "300");
  await tab.shows({ "out.win_percent": "0%", "out.loss_percent": "100%", "out.damage_per_second": "2.5" });
});

test("every calculator answers in every language", async (t) => {
  const tab = await openTab(t);
  const calculators = tab.calculators();
  assert.ok(calculators.length >= 30, `only ${calculators}`);
  const languages = { en: "Search", sk: "Hľadať", cs: "Hledat" };
  for (const calculator of calculators) {
    await tab.open(calculator);
    await tab.page.locator(".main .result").first().waitFor();
    for (const [language, search] of Object.entries(languages)) {
      await tab.activate(`setting.language.${language}`);
      await tab.page
        .locator(`[lang=${language}]:has([placeholder=${search}]) .main .result`)
        .first()
        .waitFor();
      const words = await tab.read("main");
      assert.ok(!(await tab.has("error")), `${calculator} in ${language}: ${words}`);
      assert.doesNotMatch(words, /\{\d|\bnan\b|\b(app|core|ogame|grepolis|hexstats)\.[a-z]/i);
    }
  }
});

test("the language and its number format follow the browser", async (t) => {
  const tab = await openTab(t, { at: "hexstats.hit", locale: "cs-CZ" });
  await tab.type("in.armor", "100");
  await tab.type("in.attack_damage", "12,5");
  await tab.shows({ "out.damage": "6,25", share: /^Sdílet/ });
});

test("vzorce.evaluate answers the guides' cases, and refuses what is no scenario", async (t) => {
  const { page } = await openTab(t);
  const evaluate = (all) => page.evaluate((list) => Promise.all(list.map(vzorce.evaluate)), all);
  const cases = readTestFile("cases/guides.jsonl").trim().split("\n").map(JSON.parse);
  (await evaluate(cases)).forEach(({ results }, i) => {
    for (const [name, value] of Object.entries(cases[i].expect)) {
      if (typeof value !== "number") assert.deepEqual(results[name], value);
      else assert.ok(Math.abs(results[name] - value) <= (cases[i].tolerance ?? 0), `case ${i + 1}: ${name}`);
    }
  });

  const hit = { calculator: "hexstats.hit", inputs: { attack_damage: 12 } };
  const sweep = { input: "armor", from: 0, to: 300, points: 4, result: "damage" };
  const [swept, ...refused] = await evaluate([
    { ...hit, sweep },
    { ...hit, inputs: { armour: 1 } },
    "{",
    null,
  ]);
  assert.deepEqual(swept.sweep, { x: [0, 100, 200, 300], y: [12, 6, 4, 3] });
  assert.deepEqual(
    refused.map(({ error }) => error.input),
    ["armour", "scenario", "scenario"],
  );
});
