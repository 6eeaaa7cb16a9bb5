// The main tasks in Safari's engine, in a window that is narrow enough for a phone's layout.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { serve } from "../../tools/site/server.js";
import { eventually, eventuallyReads, withPlainSpaces } from "../harness/eventually.js";
import { scratchFolder, site } from "../harness/places.js";
import { startWebKit } from "../harness/webkit.js";

const skip = process.platform !== "linux" && "WebKitGTK is for Linux";

/** Runs in the page. Smooth text has dozens of colours, and a blank canvas one. */
async function countColours(png) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return new Set(new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer)).size;
}

test("in WebKit", { skip }, async (t) => {
  const server = await serve(site);
  t.after(server.stop);
  const browser = await startWebKit(t);
  await browser.post("window/rect", { width: 450, height: 760 });

  async function press(...ids) {
    for (const id of ids) await browser.click(`[data-control="${id}"]`);
  }
  const read = (id) =>
    browser.evaluate((wanted) => {
      const node = document.querySelector(`[data-id="${wanted}"]`);
      return node && (node.querySelector(".value") ?? node).textContent;
    }, id);
  const shows = (expected) =>
    eventuallyReads(async (id) => withPlainSpaces((await read(id)) ?? ""), expected);

  await t.test("the page is painted, and typing replaces a number", async () => {
    await browser.post("url", { url: `${server.url}#/ogame.cost` });
    await press("in.level");
    await browser.type("15");
    await shows({ "out.metal": "17,515" });
    assert.equal(await browser.evaluate(() => document.documentElement.dataset.view), "canvas");
    await eventually(async () =>
      assert.ok((await browser.evaluate(countColours, await browser.get("screenshot"))) > 100),
    );
  });

  await t.test("Back closes the menu", async () => {
    await press("menu");
    await shows({ dialog: /Vzorce/ });
    await browser.post("back");
    await shows({ dialog: "", "out.metal": "17,515" });
  });

  await t.test("a battle runs in workers", async () => {
    await press("menu", "open.ogame.battle");
    await shows({ "out.attacker_wins_percent": "100%", progress: "" });
  });

  await t.test("another game loads, and an account outlasts a reload, with a warning", async () => {
    await press("menu", "game.grepolis", "open.grepolis.morale", "example.leave");
    for (const [id, text] of Object.entries({ attacker_points: "300k", defender_points: "30000" })) {
      await press(`in.${id}`);
      await browser.type(text);
    }
    await shows({ "out.morale_percent": "60%" }); // The guide's example
    await browser.post("refresh");
    await shows({ "out.morale_percent": "60%", retention: /seven days/ });
  });

  await t.test("a link is copied", async () => {
    await press("share");
    await shows({ toast: /^Copied/ });
  });

  await t.test("a file is imported", async () => {
    const file = path.join(scratchFolder(t), "link.txt");
    fs.writeFileSync(file, "#hexstats.hit?attack_damage=12&armor=100&sweep.input=armor&sweep.result=damage");
    await press("menu", "settings", "import");
    await browser.fill("input[type=file]", file);
    await shows({ "out.damage": "6", "sweep.plot": /Damage/ });
  });
});
