import assert from "node:assert/strict";
import { test } from "node:test";

import { readTestFile } from "../harness/places.js";
import { openTab } from "./support/browser.js";

async function saveScenario(tab, name) {
  await tab.press("more", "menu.save");
  await tab.keyboard.type(`${name}\n`);
}

async function importFile(tab, text) {
  const [chooser] = await Promise.all([
    tab.page.waitForEvent("filechooser"),
    tab.press("settings", "import"),
  ]);
  await chooser.setFiles({ name: "vzorce.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

test("what a player keeps", async (t) => {
  const tab = await openTab(t, { at: "grepolis.morale" });

  await t.test("undo and redo take a whole number at a time, by key and by button", async () => {
    await tab.type("in.defender_points", "2500");
    await tab.type("in.attacker_points", "12500");
    await tab.shows({ "out.morale_percent": "90%" });
    await tab.keyboard.press("ControlOrMeta+z");
    await tab.shows({ "in.attacker_points": "15,000", "out.morale_percent": "80%" });
    await tab.press("undo");
    await tab.shows({ "out.morale_percent": "60%" });
    await tab.press("redo");
    await tab.keyboard.press("ControlOrMeta+Shift+Z");
    await tab.shows({ "out.morale_percent": "90%" });
  });

  await t.test("a named account feeds every calculator of its game", async () => {
    await saveScenario(tab, "Útok na Spartu");
    await tab.press("account", "account.new");
    await tab.keyboard.type("Svet β\n");
    await tab.type("in.defender_points", "2500");
    await tab.type("in.attacker_points", "25000");
    await tab.open("grepolis.targets");
    await tab.shows({ account: "Svet β", "in.attacker_points": "25000" });
    await tab.open("grepolis.morale");
  });

  async function checkAllThere(there) {
    await there.shows({ account: "Svet β", "in.defender_points": "2500", "out.morale_percent": "60%" });
    assert.ok(!(await there.has("visit")));
    const [[corner]] = await there.pixels({ x: 0, y: 0, width: 1, height: 1 });
    assert.equal(corner, 0x101318, "the theme is not dark");
    await there.press("saved.Útok na Spartu");
    await there.shows({ "out.morale_percent": "90%" });
    await there.press("visit.leave");
  }

  await t.test("inputs, settings, scenarios and accounts survive a reload", async (t) => {
    await tab.paintDuring(t);
    await tab.press("settings", "setting.theme.dark", "dialog.close");
    await checkAllThere(await tab.reload());
  });

  await t.test("they move to another browser as a file, and a wrong file changes nothing", async (t) => {
    const file = await tab.downloadBy("settings", "export");
    assert.deepEqual([file.name, JSON.parse(file.text).vzorce], ["vzorce.json", 2]);
    const other = await openTab(t, { at: "grepolis.morale", painted: true });
    const before = await other.saved();
    await importFile(other, '{"vzorce": 3}');
    await other.shows({ complaint: /Nothing was imported.*newer/ });
    assert.deepEqual(await other.saved(), before);
    await importFile(other, file.text);
    await checkAllThere(other);
  });

  await t.test("the last key survives a killed tab", async () => {
    await tab.type("in.defender_cities", "17");
    await tab.shows({ "out.floor_percent": /^(?!45%)/ });
    const devtools = await tab.page.context().newCDPSession(tab.page);
    devtools.send("Page.crash").catch(() => {}); // It never answers
    await tab.page.waitForEvent("crash");
    await (await tab.visitor.openTab()).shows({ "in.defender_cities": "17", account: "Svet β" });
  });
});

test("two tabs keep each other's changes, through an undo too", async (t) => {
  const first = await openTab(t, { at: "grepolis.morale" });
  const second = await first.visitor.openTab();
  await first.type("in.defender_points", "2500");
  await second.shows({ "in.defender_points": "2500" });
  await second.type("in.attacker_points", "12500");
  await saveScenario(second, "Second");
  await first.shows({ "out.morale_percent": "90%", "saved.Second": /Second/ });
  await first.press("undo");
  await second.shows({
    "in.defender_points": "1500",
    "in.attacker_points": "12500",
    "saved.Second": /Second/,
  });
});

test("unreadable data is kept aside and reported", async (t) => {
  const broken = '{"inputs": {"lev';
  const tab = await openTab(t, { link: "#/ogame.cost", saved: { "vzorce/example_page/ogame.cost": broken } });
  await tab.shows({ storage: /could not be read/ });
  assert.equal((await tab.downloadBy("storage.download")).text, broken);
  await tab.type("in.level", "15");
  await (await tab.reload()).shows({ "out.metal": "17,515" });
  assert.equal((await tab.saved())["vzorce.kept.1"], broken);
});

test("what release 1 saved opens, and stays there for its open tabs", async (t) => {
  const old = readTestFile("saved/1/state.json");
  const tab = await openTab(t, { saved: { vzorce: old } });
  await tab.shows({ account: "Vesmír 1", "in.from": "3:22:1", "out.fuel": "7" });
  await tab.type("in.ships.203", "2");
  await (await tab.reload()).shows({ "in.ships.203": "2" });
  assert.equal((await tab.saved()).vzorce, old);
});

test("a full storage gets a notice, which goes when there is room again", async (t) => {
  const tab = await openTab(t);
  await tab.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Full for that size
      }
    }
  });
  await tab.type("in.level", "15");
  await tab.shows({ storage: /not being saved/, "out.metal": "17,515" });
  assert.match((await tab.downloadBy("storage.export")).text, /"level": ?"15"/);
  await tab.page.evaluate(() => localStorage.removeItem("filler"));
  await tab.type("in.level", "16");
  await tab.gone("storage");
});

test("without storage the page says so, and a reload still has the address", async (t) => {
  const before = () =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  const tab = await openTab(t, { link: "#/ogame.cost", before });
  await tab.type("in.level", "15");
  await tab.shows({ storage: /not being saved/ });
  await tab.hasAddress(/level=15/);
  await (await tab.reload()).shows({ "out.metal": "17,515" });
});
