import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually } from "../harness/eventually.js";
import { openTab, PHONE } from "./support/browser.js";
import { worldFiles } from "./support/world.js";

const MAP = "figure.0.plot";

async function openAnnsWorld(t, options, others) {
  const tab = await openTab(t, { link: "#/grepolis.world", ...options });
  await tab.drop(worldFiles(others));
  await tab.gone("example");
  await tab.shows({ "out.ghost_towns": "1" });
  await tab.type("in.player", "ann");
  await tab.press("suggestion.0");
  await tab.shows({ verdict: "You have 2 towns and 12,100 points in this world." });
  return tab;
}

async function middleOfMap(tab) {
  const { x, y, width } = await tab.place(MAP);
  // The legend lies below the map itself.
  const height = Math.min(Math.max(width * 0.75, 300), 480);
  return { x: x + width / 2, y: y + height / 2, height };
}

test("from dropped files to a timed operation in the forum, twice, and across a restart", async (t) => {
  const tab = await openTab(t, { link: "#/" });
  await tab.press("welcome.grepolis");
  await tab.shows({ "way.bring": /your world’s files/ });
  await tab.press("way.bring");
  await tab.type("in.world", "EN123");
  const link = tab.page.getByRole("link", { name: "towns.txt.gz" });
  await eventually(async () =>
    assert.equal(await link.getAttribute("href"), "https://en123.grepolis.com/data/towns.txt.gz"),
  );

  const [islands, towns, ...rest] = worldFiles(60_000);
  const worker = tab.page.waitForEvent("worker");
  await tab.drop([towns]);
  await worker;
  await tab.shows({ "out.world_towns": "60,004", "figure.0.row.2": /travel times are only estimates/ });
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("dataset.pick")]);
  await chooser.setFiles([...rest, islands]);
  await tab.shows({ "figure.0.row.2": /78,752 rows, downloaded today/ });
  await tab.type("in.player", "an");
  await tab.keyboard.press("Enter");
  await tab.shows({ "in.player": "Ann", "figure.1.row.1": "Náxos | 3,000 | up to date" });
  await tab.gone("toast");
  assert.doesNotMatch(JSON.stringify(await tab.saved()), /Sparta/);

  await tab.open("grepolis.map");
  await tab.reload();
  // Slots 4 and 5 are 81 pixels apart: 50 × 81 / 8 + 900 seconds. The morale is 300 × 1,200 / 12,100 + 30.
  await tab.shows({ "figure.1.row.0": "Sparta | 23m 26s | 59.75% | 1,200 | Bob (Guard) | Athens | 500:500" });
  await tab.press("figure.1.row.0", "row.1");
  await tab.isAt("grepolis.operation");
  await tab.type("in.arrival", "2099-01-05 09:00");
  assert.match(
    await tab.copyBy("action.0"),
    /\[town\]3\[\/town\] \[player\]Bob\[\/player\][^]*\[town\]1\[\/town\].*08:36:34/,
  );

  await tab.open("grepolis.map");
  await tab.type("in.min_morale_percent", "100");
  await tab.shows({ "figure.1.row.0": /^Ruins .* 100% \| 400 \| Ghost town \| Náxos \| 507:512$/ });
  await tab.press("figure.1.row.0", "row.1");
  await tab.shows({
    "in.to_town": "Ruins",
    "in.to_player": "",
    "in.commands.0.town": "Náxos",
    "in.arrival": "",
  });

  await tab.type("in.to_town", "town 59999");
  await tab.keyboard.press("ArrowDown");
  await tab.hasFocus("suggestion.0");
  await tab.keyboard.press("Enter");
  await tab.shows({ "in.to_town_id": "60,009", "in.to_slot": "15", "in.to_player": "Player 15099" });
});

test("a wrong file says why, from a worker too, and changes nothing", async (t) => {
  const tab = await openAnnsWorld(t);
  const lines = Array.from({ length: 30_000 }, (_, index) => `${index + 1},7,Town,500,500,1,175\n`);
  await tab.drop([{ name: "cut.txt", buffer: Buffer.from(`${lines.join("")}30001,7,To`) }]);
  await tab.shows({ complaint: /because of “cut.txt”. Line 30,001 is not/, "out.world_towns": "4" });
});

test("the map is painted, and follows a drag, the wheel and the keys", async (t) => {
  const tab = await openAnnsWorld(t, { viewport: { width: 1300, height: 950 }, painted: true });
  await tab.open("grepolis.map");

  const { mouse } = tab.page;
  const middle = await middleOfMap(tab);
  const isOwnTown = async ({ x, y }) => {
    await mouse.move(1, 1);
    return (await tab.pixels({ x: x - 1, y: y - 1, width: 3, height: 3 })).flat().includes(0x1f6feb);
  };
  assert.ok(await isOwnTown(middle));

  const moved = { x: middle.x - 120, y: middle.y + 60 };
  await mouse.move(middle.x, middle.y);
  await mouse.down();
  await mouse.move(moved.x, moved.y, { steps: 3 });
  await mouse.up();
  assert.deepEqual(
    [await isOwnTown(middle), await isOwnTown(moved), await tab.has("dialog")],
    [false, true, false],
  );

  // At the nearest, the map is 3 fields of 128 high. Sparta lies at 19, 79 from Athens.
  await mouse.move(moved.x, moved.y);
  await mouse.wheel(0, -3000);
  await tab.settle();
  const scale = middle.height / 3 / 128;
  await mouse.click(moved.x + 19 * scale, moved.y + 79 * scale);
  await tab.shows({ dialog: /Sparta.*Bob \(Guard\).*23m 26s from Athens/ });
  await tab.keyboard.press("Escape");

  await tab.press("figure.0.home");
  await tab.control(MAP).focus();
  await tab.keyboard.press("Shift+ArrowRight");
  assert.ok(await isOwnTown({ x: middle.x - 120, y: middle.y }));
});

test("two fingers zoom the map on a phone, and a second tap opens a town", async (t) => {
  const tab = await openAnnsWorld(t, PHONE);
  await tab.open("grepolis.map");
  const { x, y } = await middleOfMap(tab);
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const touch = (type, ...spreads) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: spreads.map((spread, id) => ({ x: x + spread, y, id })),
    });
  await touch("touchStart", -5, 5);
  for (const spread of [20, 50, 130]) await touch("touchMove", -spread, spread);
  await touch("touchEnd");
  await tab.settle();
  // The map is now at its nearest, where a field takes 100 pixels.
  for (let taps = 0; taps < 2; ++taps) await tab.page.touchscreen.tap(x + 15, y + 62);
  await tab.press("row.0");
  await tab.shows({ "in.to_player": "Bob", "in.defender_points": "1200" });
});
