// Usage: node tools/site/pictures.js SITE_FOLDER OUTPUT_FOLDER
// Takes the manual's pictures of the example account, at a fixed time.
import path from "node:path";

import { launchLeanChromium } from "./browsers.js";
import { serve } from "./server.js";

/** Each picture's page, and a node that appears last. */
const PICTURES = {
  overview: ["ogame", "tile.3.table"],
  plan: ["ogame.next", "verdict"],
  build_order: ["ogame.build_order", "verdict"],
  battle: ["ogame.battle", "verdict"],
  safety: ["ogame.defence_plan", "verdict"],
  map: ["grepolis.map", "figure.0.plot"],
  matchups: ["hexstats.matchups", "verdict"],
};

const [site, output] = process.argv.slice(2);
const server = await serve(site);
const browser = await launchLeanChromium();
for (const [name, [address, last]] of Object.entries(PICTURES)) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 860 },
    locale: "en",
    timezoneId: "UTC",
  });
  await page.clock.setFixedTime("2026-03-01T18:00:00Z");
  await page.goto(`${server.url}#/${address}`);
  await page.locator(`[data-id="${last}"]`).waitFor({ state: "attached" });
  await page
    .locator('[data-id="stop"]')
    .or(page.getByText(/^Checking/))
    .waitFor({ state: "detached", timeout: 0 });
  await page.screenshot({ path: path.join(output, `${name}.png`) });
  await page.close();
}
await Promise.all([browser.close(), server.stop()]);
