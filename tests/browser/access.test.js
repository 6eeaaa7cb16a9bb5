import assert from "node:assert/strict";
import { test } from "node:test";

import { launchLeanChromium } from "../../tools/site/browsers.js";
import { eventually } from "../harness/eventually.js";
import { openTab, PHONE } from "./support/browser.js";
import { apart, differences, isColourful } from "./support/colours.js";

async function tabTo(tab, id) {
  for (let presses = 0; (await tab.focused()) !== id; ++presses) {
    assert.ok(presses < 60, `Tab never reaches ${id}`);
    await tab.keyboard.press("Tab");
  }
}

const hasView = (tab, view) => eventually(async () => assert.equal(await tab.view(), view));

test("by keyboard alone", async (t) => {
  const tab = await openTab(t);
  const { page, keyboard } = tab;

  await t.test("search opens a calculator, and Tab goes on from its title", async () => {
    await keyboard.press("ControlOrMeta+k");
    await keyboard.type("hexstats hit");
    await tab.control("open.hexstats.hit").waitFor(); // Its game has to load
    await keyboard.press("ArrowDown");
    await tab.hasFocus("open.hexstats.hit");
    await keyboard.press("Enter");
    await tab.hasFocus("title");
    await tabTo(tab, "in.attack_damage");
    await keyboard.type("10");
    await tabTo(tab, "in.jump");
    await keyboard.press("Space");
    await tabTo(tab, "in.armor");
    await keyboard.type("100");
    await tab.shows({ "out.mean_damage": "7.5" }); // 10 × 1.5 × 100 / 200
  });

  await t.test("a dialog keeps the focus, and gives it back", async () => {
    await tabTo(tab, "out.damage");
    await keyboard.press("Enter");
    await tab.hasFocus("menu.sweep");
    for (let presses = 0; presses < 8; ++presses) {
      await keyboard.press("Tab");
      assert.ok(await page.evaluate(() => document.activeElement.matches("body, .dialog *")));
    }
    await keyboard.press("Escape");
    await tab.hasFocus("out.damage");
  });

  await t.test("arrows read a chart out, and Enter adopts the point", async () => {
    for (const key of ["Enter", "Enter"]) await keyboard.press(key);
    await tabTo(tab, "choice.armor");
    await keyboard.press("Enter");
    await tab.control("sweep.plot").waitFor();
    await keyboard.press("Shift+Tab");
    await keyboard.press("Shift+Tab");
    await tab.hasFocus("sweep.plot");
    for (let presses = 0; presses < 8; ++presses) await keyboard.press("Shift+ArrowLeft");
    await keyboard.press("Enter");
    await tab.shows({ "in.armor": "0", "out.damage": "10" });
  });

  await t.test("each kind of control shows its focus", async (t) => {
    await tab.paintDuring(t);
    const ids = [
      "search",
      "open.hexstats.duel",
      "setting.language.en",
      "share",
      "in.attack",
      "in.armor",
      "in.jump",
    ];
    for (const id of [...ids, "section.inputs.2.fold", "out.damage", "sweep.plot", "figure.0.row.1"]) {
      await page.evaluate(() => document.activeElement.blur());
      const { x, y, width } = await tab.place(id);
      const edge = { x: x + 8, y: y - 4, width: width - 16, height: 8 };
      const before = await tab.pixels(edge);
      await tab.control(id).focus();
      assert.ok(differences(before, await tab.pixels(edge)) >= 2 * Math.floor(edge.width), id);
    }
  });
});

test("a screen reader gets a real form and answer", async (t) => {
  const tab = await openTab(t, { at: "ogame.flight" });
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const tree = async () =>
    (await devtools.send("Accessibility.getFullAXTree")).nodes
      .filter((node) => !node.ignored)
      .map(({ role, name, value, description }) => ({
        role: role.value,
        name: name?.value,
        value: value?.value,
        description: description?.value,
      }));

  const nodes = await tree();
  const expected = [
    ["navigation", "Vzorce"],
    ["heading", "Flight"],
    ["form", "Inputs"],
    ["textbox", "Large Cargo", "120"],
    ["button", "Mission Transport"],
    ["region", "Answer"],
    ["button", "Distance 4,410"],
    ["table", "At every throttle"],
    ["columnheader", "Fuel"],
    ["cell", "50%"],
  ];
  for (const [role, name, value] of expected) {
    assert.ok(
      nodes.some((node) => node.role === role && node.name === name && node.value === value),
      `${role} ${name}`,
    );
  }
  assert.ok(!nodes.some(({ role }) => role === "Canvas"));

  const announcer = tab.page.locator("[aria-live]");
  await tab.type("in.speed_percent", "50");
  await announcer.getByText(/One way: 1h.20m.25s/).waitFor(); // (10 + 700 × √(4,410,000 / 23,250)) / 2
  await tab.type("in.to", "3:600:4");
  await announcer.getByText(/^To: /).waitFor();
  assert.match(
    (await tree()).find(({ role, name }) => role === "textbox" && name === "To").description,
    /499/,
  );

  for (const calculator of ["ogame.empire", "ogame.battle", "hexstats.hit"]) {
    await tab.open(calculator);
    const nameless = (await tree()).filter(
      ({ role, name }) => /^(button|textbox|switch|table|figure)$/.test(role) && !name,
    );
    assert.deepEqual(nameless, [], calculator);
  }
});

test("without WebGL 2, the HTML is the page", async (t) => {
  const browser = await launchLeanChromium(["--disable-webgl2"]);
  t.after(() => browser.close());
  const tab = await openTab(t, { ...PHONE, using: browser });
  assert.equal(await tab.view(), "plain");
  await tab.open("grepolis.morale");
  await tab.type("in.defender_points", "2500");
  await tab.shows({ "out.morale_percent": "80%", "figure.0.plot": /Morale 80%/ });
  await tab.node("out.morale_percent").scrollIntoViewIfNeeded();
  for (const id of ["out.morale_percent", "headline.out.morale_percent"]) {
    assert.ok(
      (await tab.pixels(await tab.node(id).boundingBox())).flat().some(isColourful),
      `${id} is unseen`,
    );
  }
  await tab.open("ogame.battle");
  await tab.shows({ "out.attacker_wins_percent": "100%" });
  assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("the canvas comes and goes with nothing lost", async (t) => {
  const tab = await openTab(t, { at: "grepolis.morale" });

  await t.test("when the context is lost in the middle of a number", async (t) => {
    await tab.paintDuring(t);
    await tab.type("in.defender_points", "2500");
    const answer = await tab.node("answer").boundingBox();
    const before = await tab.pixels(answer);
    await tab.keyboard.press("Backspace");
    const context = await tab.page.evaluateHandle(() =>
      document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
    );
    await context.evaluate((extension) => extension.loseContext());
    await hasView(tab, "plain");
    await tab.keyboard.type("0");
    await tab.shows({ "out.morale_percent": "80%" });
    await context.evaluate((extension) => extension.restoreContext());
    await hasView(tab, "canvas");
    assert.equal(differences(before, await tab.pixels(answer)), 0);
    await tab.hasFocus("in.defender_points");
  });

  await t.test("by the setting", async () => {
    await tab.press("settings", "setting.plain_view");
    await hasView(tab, "plain");
    await tab.press("setting.plain_view");
    await hasView(tab, "canvas");
  });

  await t.test("and follows the system's theme and the text size", async (t) => {
    await tab.paintDuring(t);
    await tab.press("setting.text_percent.135", "dialog.close");
    await tab.page.emulateMedia({ colorScheme: "dark" });
    const field = await tab.place("in.defender_cities");
    assert.ok(field.height > 42);
    await eventually(async () => assert.ok(apart((await tab.pixels(field))[20].at(-20), 0) < 50));
  });
});
