// A player's whole job with one set of numbers, from an empty account.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openTab, PHONE } from "./support/browser.js";

// At position 5 and speed 1, a Metal Mine makes floor(30 × level × 1.1^level) beside the planet's own 30.
const PLAYERS = [
  { device: {}, mines: [10, 20], metal: ["808", "4,066"], total: "4,874", raised: "4,692", cost: "299,273" },
  {
    device: PHONE,
    mines: [12, 15],
    metal: ["1,159", "1,909"],
    total: "3,068",
    raised: "2,235",
    cost: "39,410",
  },
];

/** A wide screen has them on the last tab of the sheet. */
async function showTotals(tab) {
  if (!tab.touch) await tab.page.getByRole("button", { name: "Totals" }).click();
}

for (const { device, mines, metal, total, raised, cost } of PLAYERS) {
  test(`an account with mines of ${mines.join(" and ")} is the same on every page, and after a restart`, async (t) => {
    const tab = await openTab(t, { at: "ogame.empire", ...device });

    await t.test("Empire starts empty, and adds up what is typed", async () => {
      await tab.press("example.leave", "error.add");
      for (const [index, name] of ["Home", "Colony"].entries()) {
        if (index > 0) await tab.press("add.in.planets");
        await tab.type(`in.planets.${index}.name`, name);
        await tab.type(`in.planets.${index}.buildings.1`, String(mines[index]));
        await tab.type(`in.planets.${index}.buildings.4`, "22");
      }
      await showTotals(tab);
      await tab.shows({ "out.metal": total, "figure.0.row.0": new RegExp(`^Home \\| ${metal[0]} `) });
    });

    await t.test("What to build next marks its step in the empire, and undo takes it back", async () => {
      await tab.open("ogame.next");
      await tab.shows({ "out.first": "Crystal Mine 1", "out.where": "Home" });
      await tab.press("action.0");
      await tab.open("ogame.empire");
      await tab.shows({ "in.planets.0.buildings.2": "1" });
      await tab.press("undo");
      await tab.shows({ "out.first": "Crystal Mine 1", "out.where": "Home" });
    });

    await t.test("Production is about the planet that was clicked, and edits it", async () => {
      await tab.open("ogame.empire");
      await showTotals(tab);
      await tab.press("figure.0.row.1");
      await tab.shows({ "subject.planet": "Colony", "out.metal": metal[1] });
      await tab.type("in.buildings.1", String(mines[1] + 1));
      await tab.shows({ "out.metal": raised });
    });

    await t.test("Costs prices that planet's next level", async () => {
      await tab.open("ogame.cost");
      await tab.press("in.item", "choice.1");
      await tab.shows({ "subject.planet": "Colony", "out.metal": cost }); // floor(60 × 1.5^level)
    });

    await t.test("Energy covers its shortage, for Production too", async () => {
      await tab.open("ogame.energy");
      await tab.type("in.buildings.4", "1");
      await tab.press("action.0");
      await tab.shows({ "out.shortage": "0" });
      await tab.open("ogame.production");
      await tab.shows({ "out.metal": raised, "out.energy_balance": /^\d/ });
    });

    await t.test("a restart has it all, and nothing of the example", async () => {
      await tab.hasAddress(/#\/ogame\.production$/);
      const again = await tab.visitor.openTab("#/ogame.empire");
      await showTotals(again);
      await again.shows({
        "figure.0.row.1": new RegExp(`^Colony \\| ${raised} `),
        "figure.0.row.2": /^Total/,
      });
      assert.ok(!(await again.has("example")));
      assert.doesNotMatch(JSON.stringify(await again.saved()), /Terra|collector/);
    });
  });
}
