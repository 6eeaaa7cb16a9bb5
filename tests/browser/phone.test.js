// A phone of 360 by 640, by emulation.
import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually } from "../harness/eventually.js";
import { openTab, PHONE } from "./support/browser.js";
import { apart, differences } from "./support/colours.js";

const scrollOf = (tab) => tab.node("main").evaluate((pane) => pane.scrollTop);

/** The controls that are too small for a finger, or reach beyond the screen's sides. */
const misfits = (tab) =>
  tab.page.locator(".control").evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { left, right, width, height } = control.getBoundingClientRect();
      const fits = Math.min(width, height) > 43.9 && left > -0.1 && right < innerWidth + 0.1;
      return fits || !control.isConnected
        ? []
        : [`${control.dataset.control}: ${width} × ${height} at ${left}`];
    }),
  );

test("every page is one column of 44 px targets", async (t) => {
  const tab = await openTab(t, { ...PHONE, locale: "sk" });
  const found = [];
  const check = async (where) => found.push(...(await misfits(tab)).map((misfit) => `${where}: ${misfit}`));
  for (const calculator of tab.calculators()) {
    await tab.open(calculator);
    await tab.page.locator(".answer .result").first().waitFor();
    await tab.page.evaluate(() => {
      for (let fold; (fold = document.querySelector(".form [aria-expanded=false]"));) fold.click();
    });
    await check(calculator);
    const [form, answer] = [await tab.node("form").boundingBox(), await tab.node("answer").boundingBox()];
    assert.ok(answer.y >= form.y + form.height, `${calculator} has its answer beside its form`);
  }
  await tab.open("hexstats.hit");
  for (const ids of [
    ["menu"],
    ["menu", "settings"],
    ["more"],
    ["account"],
    ["subject.me"],
    ["out.damage", "menu.sweep"],
  ]) {
    await tab.press(...ids);
    await check(ids);
    await tab.press("dialog.close");
  }
  assert.deepEqual(found, []);
});

test("by touch", async (t) => {
  const tab = await openTab(t, { ...PHONE, at: "hexstats.duel" });
  const devtools = await tab.page.context().newCDPSession(tab.page);

  await t.test("a flick that starts on a field scrolls on after the finger has left", async (t) => {
    await tab.paintDuring(t);
    const { x, y } = await tab.place("in.armor");
    const body = { x: 0, y: 200, width: 340, height: 400 };
    const before = await tab.pixels(body);
    // The times are stated, so that the finger's speed does not depend on the machine's.
    const start = Date.now() / 1000;
    const touch = (type, step, touchPoints = [{ x: x + 20, y: y + 20 - 25 * step }]) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step / 100 });
    const moves = [1, 2, 3, 4, 5, 6];
    await Promise.all([
      touch("touchStart", 0),
      ...moves.map((step) => touch("touchMove", step)),
      touch("touchEnd", 6, []),
    ]);
    await eventually(async () => assert.ok((await scrollOf(tab)) > 2 * 25 * moves.length));
    assert.ok(differences(before, await tab.pixels(body)) > 2000, "the canvas did not follow");
    assert.notEqual(await tab.focused(), "in.armor");
  });

  await t.test("the headline stays in view", async () => {
    const headline = await tab.node("headline.out.win_percent").boundingBox();
    assert.ok(headline.y > 0 && headline.y + headline.height <= (await tab.node("main").boundingBox()).y);
    assert.equal(await tab.read("headline.out.win_percent"), await tab.read("out.win_percent"));
  });

  await t.test("a tap on it leads to the whole answer", async () => {
    await tab.node("main").evaluate((pane) => pane.scrollTo(0, 0));
    await tab.press("headline.out.win_percent");
    const [answer, main] = [await tab.node("answer").boundingBox(), await tab.node("main").boundingBox()];
    assert.ok(answer.y >= main.y && answer.y < main.y + 20, `the answer is at ${answer.y}`);
  });

  await t.test("a tap asks for the number pad, in type that Safari does not zoom in on", async () => {
    await tab.node("main").evaluate((pane) => pane.scrollTo(0, 0));
    await tab.press("in.opponent_armor");
    const field = await tab.page.evaluate(() => {
      const { activeElement } = document;
      return [activeElement.inputMode, parseFloat(getComputedStyle(activeElement).fontSize) >= 16];
    });
    assert.deepEqual(field, ["decimal", true]);
  });

  await t.test("the field stays between the headline and a keyboard that shrinks the page", async () => {
    await tab.page.setViewportSize({ width: 360, height: 320 });
    await eventually(async () => {
      const field = await tab.control("in.opponent_armor").boundingBox();
      assert.ok(field.y >= (await tab.node("main").boundingBox()).y && field.y + field.height <= 320);
    });
    // Android's keyboards send text without keys.
    await tab.keyboard.insertText("0");
    await tab.shows({ "in.opponent_armor": "0", "headline.out.win_percent": "100%" });
    await tab.keyboard.press("Enter");
    assert.notEqual(await tab.focused(), "in.opponent_armor");
    await tab.page.setViewportSize(PHONE.viewport);
  });

  await t.test("one tap reads a chart out, and a second adopts the point", async (t) => {
    await tab.paintDuring(t);
    await tab.load(
      "#hexstats.hit?attack_damage=12&sweep.input=armor&sweep.from=0&sweep.to=300&sweep.points=4&sweep.result=damage",
    );
    const plot = await tab.place("sweep.plot");
    const before = await tab.pixels(plot);
    const tap = () => tab.page.touchscreen.tap(plot.x + plot.width - 30, plot.y + plot.height / 2);
    await tap();
    assert.ok(differences(before, await tab.pixels(plot)) > 300, "no readout");
    await tab.shows({ "out.damage": "12" });
    await tap();
    await tab.shows({ "in.armor": "300", "out.damage": "3" });
  });

  await t.test("two fingers zoom", async () => {
    const fingers = (gap) => [180 - gap, 180 + gap].map((x, id) => ({ x, y: 400, id }));
    const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", fingers(30));
    for (const gap of [50, 70, 90, 110]) await touch("touchMove", fingers(gap));
    await touch("touchEnd", []);
    await tab.page.waitForFunction(() => visualViewport.scale > 1.2);
  });
});

for (const ratio of [1, 1.5, 2, 3]) {
  test(`the canvas is sharp, and under its controls, at a pixel ratio of ${ratio}`, async (t) => {
    const tab = await openTab(t, {
      ...PHONE,
      deviceScaleFactor: ratio,
      at: "grepolis.morale",
      painted: true,
    });
    const size = await tab.page.locator("canvas").evaluate(({ width, height }) => [width, height]);
    assert.deepEqual(size, [360 * ratio, 640 * ratio]);
    // Across a field's left edge there are only the page and the frame. Scaling would blend the two.
    const { x, y } = await tab.place("in.defender_points");
    const [row] = await tab.pixels({ x: x - 4, y: y + 20, width: 8, height: 2 });
    const frame = row.flatMap((colour, column) => (apart(colour, 0xffffff) > 4 ? [{ colour, column }] : []));
    assert.ok(frame.length > 0 && Math.abs(frame[0].column - 4 * ratio) <= 1, "the frame is elsewhere");
    assert.ok(
      frame.every(({ colour }) => apart(colour, 0x868fa0) <= 4),
      `blurred: ${row.map((c) => c.toString(16))}`,
    );
  });
}
