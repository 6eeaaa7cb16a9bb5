// Compare, sweep and solve, mostly on a Hexstats hit: damage = attack × 100 / (100 + armor).
import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually } from "../harness/eventually.js";
import { openTab } from "./support/browser.js";
import { apart, channels, differences, isColourful } from "./support/colours.js";

/** The spot at these shares of a box's width and height. */
const spot = (box, across, down) => [box.x + across * box.width, box.y + down * box.height];

async function clickPlot(tab, across, down) {
  await eventually(async () => assert.equal(await tab.node("sweep.plot").getAttribute("data-stale"), null));
  await tab.page.mouse.click(...spot(await tab.place("sweep.plot"), across, down));
}

/** How far down a picture the coloured line runs, at a share of its width. */
const lineHeight = (rows, across) =>
  rows.findIndex((row) => isColourful(row[Math.round(across * row.length)]));

test("studying a hit", async (t) => {
  const tab = await openTab(t, {
    link: "#hexstats.hit?attack_damage=10&armor=100&armor_penetration_percent=50",
  });

  await t.test("a pin stands beside the answer, with the differences", async () => {
    await tab.press("pin");
    await tab.type("in.attack_damage", "12");
    await tab.type("in.armor_penetration_percent", "0");
    await tab.shows({ compare: /Damage6 \(−0\.67\)6\.67/, "compare.row.0": /12 \| 10$/ });
  });

  await t.test("a sweep has a line for each, and their crossing", async () => {
    await tab.press("out.damage", "menu.sweep", "choice.armor");
    // The plot comes later and may move the fold under the click.
    await tab.shows({ "sweep.plot": /Pin 1/ });
    await tab.settle();
    await tab.press("sweep.fold");
    await tab.type("sweep.from", "0");
    await tab.type("sweep.to", "400");
    // 12 / (100 + a) = 10 / (100 + a / 2)
    await tab.shows({
      "sweep.plot": /Equal at 50\..*Now\..*400: Damage 2\.4\. Pin 1\..*400: Damage 3\.33\./,
    });
    await tab.hasAddress(/sweep\.to=400/);
    await (await tab.reload()).shows({ "sweep.plot": /Equal at 50\./ });
  });

  await t.test("the shader paints the curve", async (t) => {
    await tab.paintDuring(t);
    await tab.press("compare.remove.0");
    await tab.shows({ "sweep.plot": /^(?!.*Pin 1)/ });
    const rows = await tab.pixels(await tab.place("sweep.plot"));
    const [left, middle, right] = [0.15, 0.5, 0.85].map((across) => lineHeight(rows, across));
    assert.ok(left > 0 && middle - left > 2 * (right - middle) && right > middle, `${[left, middle, right]}`);
  });

  await t.test("the pointer gets a readout, and a click adopts the point", async (t) => {
    await tab.paintDuring(t);
    const plot = await tab.place("sweep.plot");
    const before = await tab.pixels(plot);
    await tab.page.mouse.move(...spot(plot, 0.6, 0.5));
    assert.ok(differences(before, await tab.pixels(plot)) > 300, "no readout");
    await tab.page.mouse.move(0, 0);
    assert.equal(differences(before, await tab.pixels(plot)), 0, "the readout stays");
    await clickPlot(tab, 0.995, 0.5);
    await tab.shows({ "in.armor": "400", "out.damage": "2.4" });
  });

  await t.test("a log scale spaces the points by ratios", async () => {
    await tab.press("sweep.fold");
    await tab.type("sweep.from", "1");
    await tab.type("sweep.to", "10000");
    await tab.press("sweep.log");
    await tab.shows({ "sweep.plot": /Armor 10: .*Armor 100: Damage 6\. .*Armor 1,000: / });
    await tab.press("sweep.log");
    await tab.type("sweep.from", "0");
    await tab.type("sweep.to", "100");
  });

  await t.test("a second input gives a heat map, from yellow down to violet", async (t) => {
    await tab.press("sweep.against.input", "choice.attack_damage");
    await tab.type("sweep.against.from", "10");
    await tab.paintDuring(t);
    await tab.type("sweep.against.to", "30");
    await tab.shows({ "sweep.plot": /Armor 100, [^:]* 10: Damage 5\. Armor 0, [^:]* 30: Damage 30\./ });
    const rows = await tab.pixels(await tab.place("sweep.plot"));
    const at = (across, down) =>
      channels(rows[Math.round(down * rows.length)][Math.round(across * rows[0].length)]);
    const [most, least] = [at(0.11, 0.24), at(0.93, 0.85)];
    assert.ok(most[1] > 190 && most[2] < 120 && least[1] < 90 && least[2] > 80, `${most} and ${least}`);
    await clickPlot(tab, 0.01, 0.995);
    await tab.shows({ "in.armor": "0", "in.attack_damage": "10", "out.damage": "10" });
    await tab.press("sweep.remove");
  });

  await t.test("solve finds the armor for a damage, or says that there is none", async () => {
    await tab.press("out.damage", "menu.solve", "choice.armor");
    await tab.keyboard.type("11");
    await tab.shows({ "solve.value": "Out of reach" });
    await tab.press("solve.bound.at_most");
    await tab.type("solve.target", "2");
    await tab.shows({ "solve.value": "400" });
    await tab.press("solve.use");
    await tab.shows({ "in.armor": "400", "out.damage": "2" });
  });
});

test("OGame", async (t) => {
  const tab = await openTab(t, { at: "ogame.flight" });

  await t.test("classic against current follows the inputs", async () => {
    await tab.press("more", "menu.compare.classic");
    // Classic has no Collector to add 7,500 to a Large Cargo's speed.
    await tab.shows({ compare: /slowest ship23,250 \(\+7,500\)15,750/ });
    await tab.type("in.to", "3:223:4");
    await tab.shows({ compare: /Distance2,7952,795/ });
  });

  await t.test("the range map's shader paints as many systems as are in reach", async (t) => {
    await tab.paintDuring(t);
    await tab.load("#ogame.phalanx?level=3&from=1:250:8");
    const painted = async () => {
      const pixels = (await tab.pixels(await tab.place("figure.0.plot"))).flat();
      return pixels.filter((colour) => isColourful(colour) && apart(colour, 0xffffff) > 90).length;
    };
    await tab.shows({ "figure.0.plot": "In reach: 242–258" }); // 3² − 1 to each side
    const few = await painted();
    await tab.type("in.level", "7");
    await tab.shows({ "figure.0.plot": "In reach: 202–298" });
    const ratio = (await painted()) / few;
    assert.ok(Math.abs(ratio - 97 / 17) < 0.6, `${ratio} times as many`);
  });
});
