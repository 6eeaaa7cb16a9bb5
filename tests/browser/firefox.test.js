import assert from "node:assert/strict";
import { test } from "node:test";

import puppeteer from "puppeteer-core";

import { firefoxPath } from "../../tools/site/browsers.js";
import { serve } from "../../tools/site/server.js";
import { eventually, PATIENCE_MS } from "../harness/eventually.js";
import { site } from "../harness/places.js";
import { startVirtualDisplay } from "../harness/virtual_display.js";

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

  await page.goto(server.url);
  await page.waitForSelector("#loading", { hidden: true });
  assert.equal(await page.evaluate(() => document.documentElement.dataset.view), "canvas");
  await press("in.level");
  await page.keyboard.type("14");
  await page.keyboard.press("ArrowUp");
  await shows("out.metal", "17,515");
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
