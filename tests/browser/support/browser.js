// One Chromium and one server for each test file, and a fresh visitor for each test.
import assert from "node:assert/strict";
import { after } from "node:test";

import { launchLeanChromium } from "../../../tools/site/browsers.js";
import { serve } from "../../../tools/site/server.js";
import { collectComplaints } from "../../harness/complaints.js";
import { PATIENCE_MS } from "../../harness/eventually.js";
import { site } from "../../harness/places.js";
import { skipPainting } from "./painting.js";
import { Tab } from "./tab.js";

export const server = await serve(site);
const browser = await launchLeanChromium();
after(() => Promise.all([browser.close(), server.stop()]));

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

/**
 * A browser profile with nothing saved. The test fails on any complaint that does not match `expectedError`.
 * Unless `painted`, the canvas stays blank until `Tab.paintDuring`.
 */
export async function newVisitor(
  t,
  { url = server.url, using = browser, expectedError, painted = false, ...options } = {},
) {
  const context = await using.newContext({
    viewport: { width: 1100, height: 700 },
    locale: "en",
    timezoneId: "Europe/Bratislava",
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  if (!painted) await context.addInitScript(skipPainting);
  const complaints = collectComplaints(context, url);
  t.after(async () => {
    await context.close();
    const unexpected = complaints.filter((words) => !expectedError?.test(words));
    assert.deepEqual(unexpected, []);
  });

  const blankTab = async () => new Tab(await context.newPage(), url);
  return { context, blankTab, openTab: async (link) => (await blankTab()).load(link) };
}

function fillStorage(texts) {
  if (origin === "null") return;
  for (const [key, text] of Object.entries(texts)) localStorage[key] ??= text;
}

/**
 * A new visitor's tab. `at` is the calculator that they had open last, or `saved` their storage's texts by key.
 * Without those or a `link`, it is the costs. `before` runs ahead of the page.
 */
export async function openTab(
  t,
  { link, saved, at = link || saved ? undefined : "ogame.cost", before, ...options } = {},
) {
  const visitor = await newVisitor(t, options);
  const texts = at ? { "vzorce/last": JSON.stringify({ calculator: at }) } : saved;
  if (texts) await visitor.context.addInitScript(fillStorage, texts);
  if (before) await visitor.context.addInitScript(before);
  return Object.assign(await visitor.openTab(link), { visitor });
}
