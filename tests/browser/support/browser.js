// One Chromium and one server for each test file, and a fresh visitor for each test.
import assert from "node:assert/strict";
import { after } from "node:test";

import { launchChromium } from "../../../tools/site/browsers.js";
import { serve } from "../../../tools/site/server.js";
import { PATIENCE_MS } from "./eventually.js";
import { site } from "./site.js";
import { Tab } from "./tab.js";

export const server = await serve(site);
const browser = await launchChromium();
after(() => Promise.all([browser.close(), server.stop()]));

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

/**
 * A browser profile with nothing saved. The test fails on any console error, which is also how an assertion of
 * Dear ImGui shows, and on any request that leaves the site.
 */
export async function newVisitor(t, { url = server.url, using = browser, expectedError, ...options } = {}) {
  const context = await using.newContext({
    viewport: { width: 1100, height: 700 },
    locale: "en",
    timezoneId: "Europe/Bratislava",
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const complaints = [];
  const complain = (words) => expectedError?.test(words) || complaints.push(words);
  context.on("console", (message) => {
    if (message.type() === "error" || /GL_INVALID|WebGL: INVALID/.test(message.text()))
      complain(message.text());
  });
  context.on("weberror", (error) => complain(error.error().stack));
  context.on("request", (request) => {
    if (![url, "blob:"].some((start) => request.url().startsWith(start)))
      complain(`asked for ${request.url()}`);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });

  const blankTab = async () => new Tab(await context.newPage(), url);
  return { context, blankTab, openTab: async (link) => (await blankTab()).load(link) };
}

/** A new visitor's tab. `at` is the calculator that they had open last, and `before` runs ahead of the page. */
export async function openTab(t, { link, at, before, ...options } = {}) {
  const visitor = await newVisitor(t, options);
  if (at) {
    const state = JSON.stringify({ vzorce: 1, last: { calculator: at } });
    await visitor.context.addInitScript((text) => origin === "null" || (localStorage.vzorce ??= text), state);
  }
  if (before) await visitor.context.addInitScript(before);
  return Object.assign(await visitor.openTab(link), { visitor });
}
