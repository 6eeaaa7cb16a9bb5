import assert from "node:assert/strict";
import { test } from "node:test";

import { readTestFile } from "../harness/places.js";
import { openTab } from "./support/browser.js";

const RESEARCH = { 109: 10, 110: 10, 111: 10, 113: 6, 115: 8, 117: 6, 120: 6 };

const click = (tab, name) => tab.page.getByRole("button", { name }).first().click();
const numberIn = (words) => Number(words.replace("−", "-").replaceAll(",", ""));
const numberAt = async (tab, id) => numberIn(await tab.read(id));

function planet(name, place, contents) {
  const [galaxy, system, position] = place.split(":").map(Number);
  return { name, galaxy, system, position, buildings: { 1: 12, 2: 10, 4: 14, 22: 8 }, ...contents };
}

/** Pastes an export of Origin Exporter. */
async function importAccount(t, planets) {
  const tab = await openTab(t);
  await tab.paste(JSON.stringify({ playerName: "Quarzfuchs", researches: RESEARCH, planets }));
  await click(tab, "Take into my account");
  await tab.shows({ "out.bodies_known": String(planets.length) });
  return tab;
}

test("from an imported account to a defence plan", async (t) => {
  const homes = [
    { name: "Heimat", place: "2:117:7", metal: 400_000, launchers: 5, cruisers: "90" },
    { name: "Eisfeld", place: "2:130:12", metal: 90_000, launchers: 2, cruisers: "15" },
  ];
  const tab = await importAccount(
    t,
    homes.map(({ name, place, metal, launchers }) =>
      planet(name, place, { resources: { metal }, defenses: { 401: launchers } }),
    ),
  );

  const costs = [];
  for (const { name, place, metal, launchers, cruisers } of homes) {
    await t.test(name, async () => {
      await tab.open("ogame.defence_plan");
      await tab.press("subject.planet");
      await tab.page.locator('[data-control^="subject.use."]', { hasText: name }).click();
      await tab.shows({ "in.home_defence.401": String(launchers) });
      await tab.type("in.ships.203", "20");
      await tab.type("in.ships.206", cruisers);
      await tab.shows({ "out.attacker_profit": /\d/ });
      await tab.settle();

      // The cruisers lose nothing to so few launchers, and take half of the stock.
      const profit = await numberAt(tab, "out.profit_now");
      assert.ok(Math.abs(profit - metal / 2) < 1000, `the raid makes ${profit}`);
      assert.ok((await numberAt(tab, "out.attacker_profit")) <= 0);
      costs.push(await numberAt(tab, "out.cost"));

      // The simulator gets the planned defence, and agrees that even the whole fleet makes a loss.
      await tab.press("figure.1.row.1");
      await tab.isAt("ogame.battle");
      await tab.shows({ "tabs.in.defenders.0": name, "in.to": place });
      assert.ok((await numberAt(tab, "in.metal")) > metal);
      await tab.type("in.attackers.0.ships.203", "20");
      await tab.type("in.attackers.0.ships.206", cruisers);
      await tab.settle();
      assert.ok((await numberAt(tab, "out.profit")) < 0);
    });
  }
  assert.ok(costs[0] > costs[1] && costs[1] > 0, `the plans cost ${costs}`);
});

const report = ({ name, place, metal, launchers }) =>
  `Espionage report from ${name} [${place}] 01.03.2026 11:00:00\nResources\n${metal}\n0\n0\n` +
  `Fleets\nSmall Cargo 50\nDefence\nRocket Launcher ${launchers}`;

/** By the game's formula, for large cargoes with the Combustion Drive at level 8. */
const flightSeconds = (systems) =>
  Math.round(10 + 3500 * Math.sqrt((10 * (2700 + 95 * systems)) / (7500 * 1.8)));

const timeOfDay = (seconds) =>
  new Date(1000 * seconds).toLocaleTimeString("en-GB", { timeZone: "Europe/Bratislava" });

async function checkTimetable(tab, landing, systems) {
  const departure = timeOfDay(landing - flightSeconds(systems));
  await tab.shows({
    "out.landing": new RegExp(timeOfDay(landing)),
    "out.first_departure": new RegExp(departure),
    "figure.0.row.0": new RegExp(`^Quarzfuchs \\| \\w+ ${departure}`),
  });
}

test("from a pasted report to a timetable", async (t) => {
  const tab = await importAccount(t, [
    planet("Heimat", "2:117:7", { ships: { 203: 30, 206: 80 } }),
    planet("Vorposten", "3:50:8", { ships: { 203: 12, 206: 120 } }),
  ]);
  const inTenHours = Math.floor(Date.now() / 1000) + 36_000;
  const far = { name: "Tin Pit", place: "3:62:4", metal: 500_000, launchers: 30 };
  const near = { name: "Amber Quay", place: "2:120:6", metal: 80_000, launchers: 11 };

  for (const [target, from, cruisers, systems, landing] of [
    [far, "3:50:8", "120", 12, inTenHours],
    [near, "2:117:7", "80", 3, inTenHours + 777],
  ]) {
    await t.test(`${target.name}, from its nearest base`, async () => {
      await tab.open("ogame.raids");
      await tab.paste(report(target));
      const row = tab.page.locator(".tableRow", { hasText: target.name });
      await tab.press(await row.getAttribute("data-id"));
      await tab.shows({ answer: new RegExp(`Waves to \\[${target.place}]`) });
      await click(tab, "Simulate the battle");
      await tab.isAt("ogame.battle");
      await tab.shows({ "out.attacker_wins_percent": /^100/ });
      await tab.page.locator('[data-control^="action."]', { hasText: "Time the strike" }).click();
      await tab.isAt("ogame.strike");
      await tab.shows({
        "in.from": from,
        "in.attackers.0.ships.206": cruisers,
        "tabs.in.defenders.0": target.name,
        "in.defenders.0.defence.401": String(target.launchers),
      });
      await tab.type("in.land_at", new Date(1000 * landing).toISOString().replace(".000", ""));
      await checkTimetable(tab, landing, systems);
      await tab.shows({ "out.recyclers": "3" }); // 30 % of 50 small cargoes
    });
  }

  await t.test("a phalanx scan gives the time and the returning fleet", async () => {
    const arrival = inTenHours + 5000;
    await tab.open("ogame.paste");
    await tab.paste(report(near));
    await tab.shows({ "out.loot": "40,000" });
    const game = await tab.page.context().newPage();
    await game.setContent(readTestFile("pages/phalanx.html").replace("1772395205", arrival));
    await game.keyboard.press("ControlOrMeta+a");
    await game.keyboard.press("ControlOrMeta+c");
    await game.close();
    await tab.page.bringToFront();
    await tab.keyboard.press("ControlOrMeta+v");
    await tab.shows({ "figure.0.row.3": /Expedition, returning/ });
    await tab.press("figure.0.row.3");
    await tab.shows({ "in.defenders.0.ships.203": "1250", "in.defenders.0.ships.202": "50" });
    await checkTimetable(tab, arrival + 1, 3);
    await tab.shows({ "out.countdown_seconds": /^9h/ });
  });
});

test("the overview names each planet's fix, a row opens it, and a built defence shows there", async (t) => {
  const tab = await importAccount(t, [
    planet("Heimat", "2:117:7", { resources: { metal: 1000 }, defenses: { 401: 900 } }),
    planet("Eisfeld", "2:130:12", { resources: { metal: 400_000 } }),
  ]);
  await tab.open("ogame.defence_plan");
  await tab.type("in.ships.203", "20");
  await tab.open("ogame");
  await tab.shows({ "survey.1": /Heimat.*None needed/, "survey.2": /Eisfeld.*Defence for/ });

  await tab.press("survey.2");
  await tab.shows({ "subject.planet": /Eisfeld/, "out.attacker_profit": /\d/ });
  await tab.settle();
  await click(tab, "Mark as built");
  await tab.open("ogame");
  await tab.shows({ "survey.2": /Eisfeld.*None needed/ });
});
