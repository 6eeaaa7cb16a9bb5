import assert from "node:assert/strict";
import { test } from "node:test";

import { answerNatively } from "../harness/eval.js";
import { eventually } from "../harness/eventually.js";
import { openTab } from "./support/browser.js";

// A close fight, whose chances differ from one seed to the next.
const battle = (runs) => ({
  calculator: "ogame.battle",
  inputs: {
    attackers: [{ ships: { 206: 6, 207: 5, 213: 2 } }],
    defenders: [{ ships: { 204: 10, 207: 2, 215: 5 } }],
    seed: 7,
    runs,
  },
});
const linkTo = (runs) =>
  "#ogame.battle?attackers~0.ships.206=6&attackers~0.ships.207=5&attackers~0.ships.213=2" +
  `&defenders~0.ships.204=10&defenders~0.ships.207=2&defenders~0.ships.215=5&seed=7&runs=${runs}`;

const native = answerNatively(battle(2000));

const numberAt = async (tab, id) => parseFloat((await tab.read(id)).replaceAll(",", ""));

async function checkSameAsNative(tab) {
  await tab.shows({ "out.runs": "2,000" });
  assert.equal(
    await numberAt(tab, "out.attacker_wins_percent"),
    Number(native.results.attacker_wins_percent.toFixed(2)),
  );
  assert.deepEqual(await tab.page.evaluate((scenario) => vzorce.evaluate(scenario), battle(2000)), native);
}

test("a battle in workers", async (t) => {
  const tab = await openTab(t, { link: linkTo(1_000_000) });
  const runs = () => numberAt(tab, "out.runs");

  await t.test("sharpens as runs come in, on every core", async () => {
    const first = await runs();
    await eventually(async () => assert.ok((await runs()) > first));
    await tab.shows({ progress: /Working… \d+%/ });
    const cores = await tab.page.evaluate(() => navigator.hardwareConcurrency);
    await eventually(() => assert.equal(tab.page.workers().length, cores));
  });

  await t.test("stops, keeping what it has, and runs again", async () => {
    await tab.press("stop");
    await tab.shows({ progress: /Stopped early/ });
    await tab.settle();
    const reached = await runs();
    assert.ok(reached > 0 && reached < 1_000_000);
    await tab.press("resume");
    await eventually(async () => assert.notEqual(await runs(), reached));
  });

  await t.test("restarts on a change, and ends in the answer of vzorce-eval", async () => {
    await tab.page.getByRole("button", { name: /^Runs and/ }).click();
    await tab.type("in.runs", "2000");
    await checkSameAsNative(tab);
    await tab.gone("progress");
  });
});

test("where a host's policy allows no workers, the answer is the same", async (t) => {
  const before = () =>
    addEventListener(
      "readystatechange",
      () => {
        const policy = { httpEquiv: "Content-Security-Policy", content: "worker-src 'none'" };
        document.head.append(Object.assign(document.createElement("meta"), policy));
      },
      { capture: true, once: true },
    );
  const tab = await openTab(t, { link: linkTo(2000), before, expectedError: /Content Security Policy/ });
  await checkSameAsNative(tab);
  assert.equal(tab.page.workers().length, 0);
});

test("a link that asks for hours of work leaves the page usable, also after a reload", async (t) => {
  const fleet = (side) => `${side}~0.ships.204=3000000&${side}~0.ships.207=200000`;
  const link =
    `#ogame.battle?${fleet("attackers")}&${fleet("defenders")}&runs=50000` +
    "&sweep.input=attackers.0.ships.204&sweep.result=draws_percent&sweep.points=1000";
  const tab = await openTab(t, { link });
  await tab.shows({ progress: /Working…/ });
  await tab.page.reload();
  await tab.shows({ progress: /Working…/ });
  await tab.press("stop");
  await tab.shows({ progress: /Stopped early/ });
  await tab.press("open.ogame.cost");
  await tab.shows({ "out.metal": /\d/ });
});
