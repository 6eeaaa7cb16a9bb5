// Usage: node tools/site/size.js FOLDER
// Visits each game's page in Chromium, in each language, and adds up what is fetched before the first answer,
// gzipped. Fails if that is over the game's budget.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { launchLeanChromium } from "./browsers.js";
import { serve } from "./server.js";
import { readLanguages } from "./texts.js";

/** A page of each game's first module, and one of each of its late parts. */
const GAMES = [
  { budgetKb: 780, pages: ["ogame.cost", "ogame.next", "ogame.raids", "ogame.flight", "ogame.battle"] },
  {
    budgetKb: 600,
    pages: [
      "grepolis.morale",
      "grepolis.targets",
      "grepolis.attack",
      "grepolis.operation",
      "grepolis.city",
      "grepolis.world",
      "grepolis.map",
    ],
  },
  { budgetKb: 600, pages: ["hexstats.hit"] },
];
const VISITS = GAMES.flatMap(({ budgetKb, pages }) => pages.map((page) => ({ page, budgetKb })));
/** A browser fetches these by itself, so the page's list of resources may lack them. */
const ALWAYS_FETCHED = ["index.html", "icon.svg", "manifest.webmanifest"];

const folder = process.argv[2];
const { shown } = readLanguages(path.resolve(import.meta.dirname, "../../locales"));
const server = await serve(folder);
const browser = await launchLeanChromium();

/**
 * @param {string} link
 * @param {string} locale
 */
async function filesBeforeFirstAnswer(link, locale) {
  const page = await browser.newPage({ locale });
  await page.goto(server.url + link);
  await page.locator("[data-id^='out.']").first().waitFor({ state: "attached" });
  const addresses = await page.evaluate(() => {
    const [answer] = performance.getEntriesByName("first answer");
    const resources = performance.getEntriesByType("resource");
    return resources.filter(({ startTime }) => startTime < answer.startTime).map(({ name }) => name);
  });
  await page.close();
  return new Set([...ALWAYS_FETCHED, ...addresses.map((address) => address.slice(server.url.length))]);
}

/** @param {string} file */
const gzippedKb = (file) => gzipSync(fs.readFileSync(path.join(folder, file)), { level: 9 }).length / 1000;

for (const { page, budgetKb } of VISITS) {
  for (const language of shown) {
    const files = [...(await filesBeforeFirstAnswer(`#/${page}`, language))];
    const total = files.map(gzippedKb).reduce((sum, size) => sum + size);
    const large = files.filter((file) => gzippedKb(file) > 5);
    const sizes = large.map(
      (file) => `${path.basename(file).replace(/\.\w{8}\./, ".")} ${gzippedKb(file).toFixed(1)}`,
    );
    console.log(`${page}, ${language}: ${total.toFixed(1)} KB of ${budgetKb} (${sizes.join(", ")})`);
    if (total > budgetKb) process.exitCode = 1;
  }
}
await Promise.all([browser.close(), server.stop()]);
