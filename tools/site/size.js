// Usage: node tools/site/size.js FOLDER
// Visits each game's page in Chromium, in each language, and adds up what is fetched before the first answer,
// gzipped. Fails if that is over the game's budget.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { launchLeanChromium } from "./browsers.js";
import { serve } from "./server.js";
import { readLanguages } from "./texts.js";

const VISITS = [
  { link: "#ogame.cost?item=1&level=15", budgetKb: 780 },
  { link: "#grepolis.morale?attacker_points=9000&defender_points=3000", budgetKb: 600 },
  { link: "#hexstats.hit?attack_damage=12", budgetKb: 600 },
];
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

for (const { link, budgetKb } of VISITS) {
  for (const language of shown) {
    const files = [...(await filesBeforeFirstAnswer(link, language))];
    const total = files.map(gzippedKb).reduce((sum, size) => sum + size);
    const large = files.filter((file) => gzippedKb(file) > 5);
    const sizes = large.map(
      (file) => `${path.basename(file).replace(/\.\w{8}\./, ".")} ${gzippedKb(file).toFixed(1)}`,
    );
    console.log(
      `${link.split(/[#.]/)[1]}, ${language}: ${total.toFixed(1)} KB of ${budgetKb} (${sizes.join(", ")})`,
    );
    if (total > budgetKb) process.exitCode = 1;
  }
}
await Promise.all([browser.close(), server.stop()]);
