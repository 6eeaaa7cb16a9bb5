import assert from "node:assert/strict";
import { test } from "node:test";

import { readTestFile } from "../harness/places.js";
import { openTab } from "./support/browser.js";
import { differences } from "./support/colours.js";

test("typing", async (t) => {
  const tab = await openTab(t, { at: "hexstats.hit" });
  const { page, keyboard } = tab;
  const devtools = await page.context().newCDPSession(page);
  await tab.type("in.armor", "100");

  await t.test("a click selects a number, and the answer follows each key", async () => {
    await tab.press("in.attack_damage");
    await keyboard.press("3");
    await tab.shows({ "in.attack_damage": "3", "out.damage": "1.5" });
    await keyboard.press("0");
    await tab.shows({ "out.damage": "15" });
  });

  await t.test("the caret stays where it was put, and what is typed is on the screen", async (t) => {
    await tab.paintDuring(t);
    const place = await tab.place("in.attack_damage");
    const before = await tab.pixels(place);
    for (const key of ["ArrowLeft", "1", "2", "Backspace", "4"]) await keyboard.press(key);
    await tab.shows({ "in.attack_damage": "3140", "out.damage": "1,570" });
    assert.ok(differences(before, await tab.pixels(place)) > 60);
  });

  await t.test("arrows step a number, and Tab moves on", async () => {
    await tab.type("in.attack_damage", "10");
    for (const key of ["ArrowUp", "Shift+ArrowUp", "ArrowDown", "ArrowDown"]) await keyboard.press(key);
    await tab.shows({ "in.attack_damage": "19", "out.damage": "9.5" });
    await keyboard.press("Tab");
    await tab.hasFocus("in.crit_chance_percent");
    await keyboard.press("Shift+Tab");
    await keyboard.type("8");
    await tab.shows({ "in.attack_damage": "8" });
  });

  await t.test("a bad value stays as typed, is marked, and leaves the answer stale", async () => {
    await keyboard.type("q");
    await page.locator("[data-control='in.attack_damage'][aria-invalid]").waitFor();
    await page.locator("[data-stale] [data-id='out.damage']").waitFor();
    await tab.shows({ "in.attack_damage": "8q", "out.damage": "4", error: /number/ });
    await keyboard.press("Backspace");
    await tab.gone("error");
  });

  await t.test("the top row of a Czech or Slovak keyboard gives digits without Shift", async () => {
    await tab.type("in.attack_damage", "ěé");
    await tab.shows({ "out.damage": "10" });
    await tab.type("in.attack_damage", "ľč");
    await tab.shows({ "out.damage": "12" });
  });

  await t.test("copy, cut and paste use the system's clipboard", async () => {
    await tab.type("in.attack_damage", "300");
    for (const key of ["a", "x"]) await keyboard.press(`ControlOrMeta+${key}`);
    assert.equal(await tab.clipboard(), "300");
    await keyboard.press("ControlOrMeta+v");
    await tab.press("in.armor");
    await keyboard.press("ControlOrMeta+v");
    await tab.shows({ "in.armor": "300", "out.damage": "75" });
  });

  await t.test("a dead key survives the redraw between it and its letter", async () => {
    await tab.press("search");
    const letters = { ď: "ˇ", ť: "ˇ", ň: "ˇ", ô: "^", ľ: "ˇ", ĺ: "´", ŕ: "´", ů: "°" };
    for (const [letter, accent] of Object.entries(letters)) {
      await devtools.send("Input.imeSetComposition", { text: accent, selectionStart: 1, selectionEnd: 1 });
      await tab.passFrames(2);
      await devtools.send("Input.insertText", { text: letter });
    }
    await tab.shows({ search: "ďťňôľĺŕů" });
  });

  await t.test("the browser keeps its own keys, AltGr and the zooming wheel", async () => {
    await page.evaluate(() => {
      globalThis.seen = [];
      for (const type of ["keydown", "wheel"]) addEventListener(type, (event) => globalThis.seen.push(event));
    });
    const chords = ["l", "t", "f", "r", "p", "+", "-", "0", "Shift+K", "Alt+z", "ArrowUp"];
    for (const id of ["in.armor", "in.jump"]) {
      await tab.control(id).focus();
      for (const key of ["F5", "F11", "F12", "Alt+ArrowDown"]) await keyboard.press(key);
      for (const chord of chords) await keyboard.press(`Control+${chord}`);
    }
    await tab.control("in.armor").hover();
    await keyboard.down("Control");
    await page.mouse.wheel(0, -100);
    await keyboard.up("Control");
    await page.waitForFunction(() => globalThis.seen.some(({ type }) => type === "wheel"));
    const swallowed = await page.evaluate(() =>
      globalThis.seen.filter((event) => event.defaultPrevented).map((event) => event.key ?? event.type),
    );
    assert.deepEqual(swallowed, []);
  });

  await t.test("zooming to 200 % gives one sharp column", async () => {
    const zoomed = { width: 550, height: 350, deviceScaleFactor: 2, mobile: false };
    await devtools.send("Emulation.setDeviceMetricsOverride", zoomed);
    await tab.shows({ "headline.out.damage": "75" });
    assert.equal(await page.evaluate(() => document.querySelector("canvas").width), 1100);
  });
});

test("pasting and dropping", async (t) => {
  const tab = await openTab(t, { at: "grepolis.targets" });

  await t.test("a text area takes lines, with their letters", async () => {
    await tab.press("in.targets");
    await tab.keyboard.press("ControlOrMeta+a");
    await tab.paste("Žofia Ťažká; 30000; 4\r\n");
    await tab.keyboard.type("Řehoř; 50000; 4\n");
    await tab.type("in.attacker_points", "300000"); // An own list leaves the example account
    await tab.shows({ "out.targets_read": "2", "figure.0": /Žofia Ťažká60%/ });
  });

  await t.test("a report pasted into a number's field goes to the paste box", async () => {
    await tab.open("ogame.cost");
    await tab.press("in.level");
    await tab.paste(readTestFile("imports/03_classic_cs.txt"));
    await tab.shows({ "out.recognised": "1" });
    await tab.open("ogame.cost");
    await tab.press("account", "account.use.example"); // The report has opened the player's own account
    await tab.shows({ "in.level": "27" });
  });

  await t.test("so does a dropped file", async () => {
    const dataTransfer = await tab.page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "report.txt"));
      return data;
    }, readTestFile("imports/01_classic_en.txt"));
    await tab.node("main").dispatchEvent("drop", { dataTransfer });
    await tab.shows({ "figure.0": /Tin Orchard/ });
  });

  await t.test("selecting a dialog's text by a drag that ends outside leaves it open", async () => {
    await tab.press("more", "menu.save");
    const { x, y, width, height } = await tab.place("dialog.text");
    await tab.page.mouse.move(x + width - 10, y + height / 2);
    await tab.page.mouse.down();
    await tab.page.mouse.move(x - 200, y + height / 2);
    await tab.page.mouse.up();
    assert.ok(await tab.has("dialog"));
    await tab.page.mouse.click(x - 200, y);
    await tab.gone("dialog");
  });
});
