import assert from "node:assert/strict";
import { test } from "node:test";

import puppeteer from "puppeteer-core";

import { firefoxPath } from "../../tools/site/browsers.js";
import { serve } from "../../tools/site/server.js";
import { eventually, PATIENCE_MS } from "../harness/eventually.js";
import { site } from "../harness/places.js";
import { startVirtualDisplay } from "../harness/virtual_display.js";

/** Counts the colours that the canvas shows at a node. Smooth text has dozens, and a blank canvas one. */
async function coloursPaintedAt(page, id) {
  const clip = await (await page.$(`[data-id="${id}"]`)).boundingBox();
  const hidden = await page.addStyleTag({ content: "#mirror { opacity: 0 }" });
  const png = await page.screenshot({ clip, encoding: "base64" });
  await hidden.evaluate((style) => style.remove());
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return new Set(new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer)).size;
  }, png);
}

test("Firefox paints the page, takes typing, runs workers and saves", async (t) => {
  const server = await serve(site);
  t.after(server.stop);
  // On Linux, Firefox has WebGL only with a display.
  const display = process.platform === "linux" ? await startVirtualDisplay() : undefined;
  const launching = puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    headless: !display,
    env: { ...process.env, DISPLAY: display?.name },
    extraPrefsFirefox: { "webgl.force-enabled": true, "intl.accept_languages": "en" },
    defaultViewport: { width: 1200, height: 700 },
    timeout: PATIENCE_MS,
  });
  t.after(() => launching.then((browser) => browser.close()).finally(display?.stop));
  const page = await (await launching).newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));

  const press = (id) => page.locator(`[data-control="${id}"]`).click();
  const shows = (id, words) =>
    eventually(async () =>
      assert.equal(await page.$eval(`[data-id="${id}"] .value`, (value) => value.textContent), words),
    );

  await page.goto(`${server.url}#/ogame.cost`);
  await page.waitForSelector("#loading", { hidden: true });
  assert.equal(await page.evaluate(() => document.documentElement.dataset.view), "canvas");
  await press("in.level");
  await page.keyboard.type("14");
  await page.keyboard.press("ArrowUp");
  await shows("out.metal", "17,515");
  await eventually(async () => assert.ok((await coloursPaintedAt(page, "out.metal")) > 20));
  await page.reload();
  await shows("out.metal", "17,515");

  await press("open.ogame.battle");
  await shows("out.attacker_wins_percent", "100%");
  await page.goto(
    `${server.url}#hexstats.hit?attack_damage=12&armor=100&sweep.input=armor&sweep.result=damage`,
  );
  await shows("out.damage", "6");
  await page.waitForSelector("[data-id='sweep.plot']");
  assert.deepEqual(complaints, []);
});
