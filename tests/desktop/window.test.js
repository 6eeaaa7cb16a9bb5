import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { worldFiles } from "../browser/support/world.js";
import { answerNatively } from "../harness/eval.js";
import { eventually } from "../harness/eventually.js";
import { readTestFile, scratchFolder } from "../harness/places.js";
import { clipboard, openWindow, setClipboard, setLayout } from "./support/window.js";

// The page makes the same one in tests/browser/links.test.js.
const MORALE = "#grepolis.morale?attacker_points=200000&defender_points=30000&defender_cities=4";

/** From the first visit's page. */
async function openCosts(t, options) {
  const window = await openWindow(t, options);
  await window.press("open.ogame.cost");
  return window;
}

test("by mouse and keys", async (t) => {
  const window = await openCosts(t);

  await t.test("a picker and a field give the guide's metal mine", async () => {
    await window.press("in.item", "choice.2");
    await window.type("in.level", "1");
    await window.shows({ "out.metal": "48", "out.crystal": "24" });
    await window.press("in.item");
    await window.write("metal mine");
    await window.keys("Return");
    await window.type("in.level", "15");
    await window.shows({ "out.metal": "17,515", "out.crystal": "4,378" });
  });

  await t.test("search opens a calculator, and the title follows", async () => {
    await window.keys("ctrl+k");
    await window.write("hexstats hit");
    await window.keys("Return");
    await window.type("in.armor", "100");
    await window.shows({ "out.damage": "5.5" });
    assert.match(await window.title(), /Hexstats · Vzorce$/);
  });

  await t.test("arrows step a number, Tab moves on, and Space turns a switch", async () => {
    await window.type("in.attack_damage", "10");
    await window.keys("Up", "shift+Up", "Down");
    await window.shows({ "in.attack_damage": "20", "out.damage": "10" });
    await window.keys("Tab", "Tab");
    await window.write("50; 50");
    await window.shows({ "out.damage": "16" });
    await window.keys("Tab", "space");
    await window.shows({ "out.mean_damage": "24" });
  });

  await t.test("undo and redo, in a field too", async () => {
    await window.type("in.armor", "0");
    await window.shows({ "out.damage": "20" });
    await window.keys("ctrl+z");
    await window.shows({ "in.armor": "100", "out.damage": "16" });
    await window.keys("ctrl+y");
    await window.shows({ "in.armor": "0", "out.damage": "20" });
  });

  await t.test("a dialog by keys: arrows choose, and Escape closes", async () => {
    await window.press("in.attack");
    await window.keys("Down", "Return");
    await window.shows({ "in.attack": /^(?!Melee)/ });
    await window.keys("Return");
    await window.place("dialog.close");
    await window.keys("Escape");
    assert.equal(window.node("dialog"), undefined);

    await window.keys("ctrl+k");
    await window.write("costs");
    await window.keys("Return");
    await window.press("in.item");
    await window.write("mine");
    await window.keys("Down", "Down", "Return");
    await window.shows({ "in.item": "Crystal Mine" });
  });

  await t.test("a pasted report goes to the paste box, from a number's field too", async () => {
    await setClipboard(readTestFile("imports/01_classic_en.txt"));
    await window.press("in.level");
    await window.keys("ctrl+v");
    await window.shows({ "out.recognised": "1", "out.loot": "127,307" });
    await window.keys("ctrl+z", "ctrl+z", "ctrl+k");
    await window.write("costs");
    await window.keys("Return");
    await window.shows({ "in.level": "15", account: /Example/ });
  });

  await t.test("the arrows and Enter move about the empire's sheet", async () => {
    await window.press("open.ogame.empire", "in.planets.0.buildings.1");
    for (const key of ["Right", "Down", "Return"]) await window.keys(key);
    await window.write("19");
    await window.shows({ "in.planets.1.buildings.3": "19", "in.planets.1.buildings.2": "22" });
    await window.press("open.ogame.cost");
  });

  await t.test("no frame is drawn while idle, with a caret either", async () => {
    await window.press("in.level");
    await eventually(async () => {
      const { frames } = window.describe();
      await pause(1500); // Longer than a caret's blink
      assert.equal(window.describe().frames, frames);
    });
  });

  await t.test("a narrow window has one column, which the wheel scrolls", async () => {
    await window.resize(380, 600);
    await window.shows({ "headline.out.metal": /\d/ });
    const [, top] = await window.place("in.level");
    await window.wheelDown("in.level");
    assert.ok((await window.place("in.level"))[1] < top);
  });

  assert.equal(await window.quit(), 0);
});

test("a Czech keyboard: dead keys, digits without Shift, and Z in Y's place", async (t) => {
  await setLayout("cz");
  t.after(() => setLayout("us"));
  const window = await openCosts(t);
  await window.type("in.level", "ěé");
  await window.shows({ "out.metal": "133,010" }); // floor(60 × 1.5^19)
  await window.keys("ctrl+z");
  await window.shows({ "in.level": "27" });
  await window.press("search");
  await window.keys("dead_caron", "t", "dead_acute", "o", "uring");
  await window.shows({ search: "ťóů" });
});

test("links are the page's", async (t) => {
  const window = await openWindow(t, {
    args: ["--site", "https://example.org/v/", `https://example.net/${MORALE}`],
  });
  await window.shows({ "out.morale_percent": "75%", visit: /does not change/ });
  await window.press("share");
  await eventually(async () => assert.equal(await clipboard(), `https://example.org/v/${MORALE}`));

  await setClipboard(
    "https://example.org/#hexstats.hit?attack_damage=12&sweep.input=armor&sweep.from=0&sweep.to=300&sweep.result=damage",
  );
  await window.keys("ctrl+v");
  await window.shows({ "out.damage": "12" });
  await window.pressRightEnd("sweep.plot");
  await window.shows({ "in.armor": "300", "out.damage": "3" });
});

test("what was saved survives a kill, and exports in the page's format", async (t) => {
  const first = await openCosts(t, { environment: { LANG: "sk_SK.UTF-8" } });
  await first.type("in.level", "15");
  await first.press("more", "menu.save");
  await first.write("Moja 15");
  await first.keys("Return");
  await first.shows({ "out.metal": "17 515", "saved.Moja 15": "Moja 15" });
  await first.kill();

  const second = await openWindow(t, { home: first.home });
  await second.shows({ "out.metal": "17,515", "saved.Moja 15": "Moja 15" });
  await second.press("settings", "export");
  await second.shows({ toast: /vzorce\.json$/ });
  await second.kill();
  const file = path.join(first.home, "vzorce.json");
  const { vzorce, documents } = JSON.parse(fs.readFileSync(file, "utf8"));
  assert.deepEqual([vzorce, documents["example_page/ogame.cost"].inputs.level], [2, "15"]);

  const elsewhere = await openWindow(t, { args: [file] });
  await elsewhere.shows({ title: "Overview" });
  await elsewhere.press("open.ogame.cost");
  await elsewhere.shows({ "out.metal": "17,515", "saved.Moja 15": "Moja 15" });
});

test("a report that is dragged in arrives whole, and the compositor is left on", async (t) => {
  const window = await openWindow(t);
  await window.drop(readTestFile("imports/01_classic_en.txt"));
  await window.shows({ "out.recognised": "1", "out.loot": "127,307" });
  assert.doesNotMatch(await window.property("_NET_WM_BYPASS_COMPOSITOR"), /= 1/);
});

test("a dropped world is kept, and its map finds a target", async (t) => {
  const window = await openWindow(t, { args: ["#/grepolis.world"] });
  await window.dropFiles(worldFiles());
  await window.shows({ "out.world_towns": "4" });
  await window.type("in.player", "ann");
  await window.press("suggestion.0");
  await window.shows({ verdict: "You have 2 towns and 12,100 points in this world." });
  await window.quit();

  const later = await openWindow(t, { home: window.home, args: ["#/grepolis.map"] });
  await later.shows({ "out.targets": "2" });
  await later.kill();
});

test("an export goes to the desktop's download folder, whatever it is called", async (t) => {
  const home = scratchFolder(t);
  for (const folder of [".config", "Stažené", "Downloads"]) fs.mkdirSync(path.join(home, folder));
  const settings = '# XDG_DOWNLOAD_DIR="$HOME/Downloads"\nXDG_DOWNLOAD_DIR="$HOME/Stažené"\n';
  fs.writeFileSync(path.join(home, ".config/user-dirs.dirs"), settings);
  const window = await openWindow(t, { home });
  await window.press("settings", "export");
  await window.shows({ toast: /Stažené\/vzorce\.json$/ });
  await window.kill();
  assert.deepEqual(fs.readdirSync(path.join(home, "Stažené")), ["vzorce.json"]);
});

test("the system's time zone is followed, even one that has no name", async (t) => {
  const link = "#ogame.flight?ships.202=1&from=1:1:1&to=1:1:2";
  const window = await openWindow(t, { args: [link], environment: { TZ: "XYZ-3:15" } });
  await window.press("share");
  await eventually(async () => assert.match(decodeURIComponent(await clipboard()), /\[UTC\+03:15\]/));
});

test("the state file of release 1 opens", async (t) => {
  const folder = scratchFolder(t);
  fs.writeFileSync(path.join(folder, "state.json"), readTestFile("saved/1/state.json"));
  const window = await openWindow(t, { args: ["--data", folder] });
  await window.shows({ account: "Vesmír 1", "out.fuel": "7" });
});

test("an unreadable file is kept aside, and a folder that cannot be written is reported", async (t) => {
  const folder = scratchFolder(t);
  fs.mkdirSync(path.join(folder, "saved"));
  fs.writeFileSync(path.join(folder, "saved/settings.json"), "{broken");
  const window = await openCosts(t, { args: ["--data", folder] });
  await window.type("in.level", "15");
  await window.shows({ storage: /could not be read/, "out.metal": "17,515" });
  await window.kill();
  assert.equal(fs.readFileSync(path.join(folder, "kept.json"), "utf8"), "{broken");

  const homeless = await openCosts(t, { args: ["--data", path.join(folder, "kept.json/below")] });
  await homeless.type("in.level", "15");
  await homeless.shows({ storage: /not being saved/, "out.metal": "17,515" });
});

test("a battle on threads stops, restarts, and ends in the answer of vzorce-eval", async (t) => {
  const link = (runs) => `#ogame.battle?attackers~0.ships.206=6&defenders~0.ships.207=3&seed=7&runs=${runs}`;
  const inputs = {
    attackers: [{ ships: { 206: 6 } }],
    defenders: [{ ships: { 207: 3 } }],
    seed: 7,
    runs: 2000,
  };
  const { results } = answerNatively({ calculator: "ogame.battle", inputs });

  const endless = `${link(1_000_000)}&attackers~1.ships.204=90000&defenders~0.defence.401=100000`;
  const window = await openWindow(t, { args: [endless] });
  await window.shows({ "out.runs": /\d/ });
  await window.press("stop");
  await window.shows({ progress: /Stopped early/ });
  await window.press("resume");
  await window.place("stop");

  await setClipboard(link(2000));
  await window.keys("ctrl+v");
  await window.shows({
    "out.runs": "2,000",
    "out.profit": new RegExp(`^.?${Math.abs(Math.round(results.profit)).toLocaleString("en")}$`),
  });
  assert.equal(await window.quit(), 0);
});
