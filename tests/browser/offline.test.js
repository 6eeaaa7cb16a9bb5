import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { chromiumPath } from "../../tools/site/browsers.js";
import { serve } from "../../tools/site/server.js";
import { eventually } from "../harness/eventually.js";
import { assembleSite } from "../harness/other_site.js";
import { readTestFile, scratchFolder, site } from "../harness/places.js";
import { openTab } from "./support/browser.js";
import { worldFiles } from "./support/world.js";

/** A first visit to a copy of the site under a sub-path, up to the moment that it has all been cached. */
async function visitCopy(t, options) {
  const folder = scratchFolder(t);
  fs.cpSync(site, folder, { recursive: true });
  const server = await serve(folder, { subPath: "/hry/vzorce/" });
  t.after(server.stop);
  const tab = await openTab(t, { url: server.url, serviceWorkers: "allow", ...options });
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { folder, server, tab };
}

/** The site, with a script that sets `release`, and modules that end in a section of that name. */
const nextRelease = (t) =>
  assembleSite(t, {
    appended: {
      "vzorce-core.js": "\nglobalThis.release = 'next';",
      "vzorce-core.wasm": "\x00\x05\x04next",
      "modules/grepolis.wasm": "\x00\x05\x04next",
    },
  });

const releasesIn = (tab) =>
  tab.page.evaluate(async () => {
    const core = await (await fetch(document.querySelector("link[rel=preload]").href)).text();
    return [globalThis.release ?? "first", core.endsWith("next") ? "next" : "first"];
  });

/** Has the browser look for a new release, and returns what became of it. */
const update = (tab) =>
  tab.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.getRegistration()).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => (worker.onstatechange = changed));
    }
    return worker.state;
  });

test("after one visit, all of it works with the server stopped", async (t) => {
  const { server, tab } = await visitCopy(t);
  await server.stop();
  await tab.page.close();

  const offline = await tab.visitor.openTab("index.html?from=chat#ogame.cost?item=1&level=15");
  await offline.shows({ "out.metal": "17,515" });
  await offline.load();
  await offline.open("ogame.battle");
  await offline.shows({ "out.attacker_wins_percent": "100%" });
  assert.ok(offline.page.workers().length > 0);
  await offline.drop([{ name: "supplies.html", buffer: Buffer.from(readTestFile("pages/supplies.html")) }]);
  await offline.shows({ "out.recognised": "1" });
  await offline.open("grepolis.world");
  await offline.drop(worldFiles());
  await offline.gone("example");
  await offline.shows({ "out.world_towns": "4" });
  await offline.press("setting.language.sk");
  await offline.open("grepolis.morale");
  await offline.page.getByRole("heading", { name: "Morálka", exact: true }).waitFor({ state: "attached" });
});

test("a new release replaces the cached one whole, or not at all", async (t) => {
  const { folder, server, tab } = await visitCopy(t);
  const next = nextRelease(t);
  await tab.type("in.level", "15");

  // An upload that is half done.
  fs.cpSync(next, folder, { recursive: true, filter: (file) => !file.endsWith(".wasm") });
  assert.equal(await update(tab), "redundant");
  assert.deepEqual(await releasesIn(await tab.reload()), ["first", "first"]);

  fs.cpSync(next, folder, { recursive: true });
  await eventually(async () => assert.equal(await update(tab), "activated"));
  await server.stop();
  await tab.open("ogame.battle"); // The open page goes on, with workers of its own release
  await tab.shows({ "out.attacker_wins_percent": "100%" });
  assert.equal(await tab.page.workers()[0].evaluate(() => globalThis.release), undefined);
  await tab.open("grepolis.morale"); // And with its own parts, which the cache no longer has
  await tab.node("out.morale_percent").waitFor();

  assert.deepEqual(await releasesIn(await tab.reload()), ["next", "next"]);
  assert.equal((await tab.page.evaluate(() => caches.keys())).length, 1);
  await tab.open("ogame.cost");
  await tab.shows({ "out.metal": "17,515" });
});

test("a host that goes on serving an old script or page does not mix two releases", async (t) => {
  const { folder, tab } = await visitCopy(t);
  const next = nextRelease(t);
  const isStale = (file) =>
    /\.(js|html)$/.test(file) && fs.existsSync(path.join(site, path.relative(next, file)));
  fs.cpSync(next, folder, { recursive: true, filter: (file) => !isStale(file) });
  // Each is closed at once, or it would go on to fetch all parts while the files change.
  const newcomersReleases = async () => {
    const newcomer = await openTab(t, { url: tab.url });
    const releases = await releasesIn(newcomer);
    await newcomer.page.close();
    return releases;
  };
  assert.deepEqual(await newcomersReleases(), ["first", "first"]);

  fs.copyFileSync(path.join(next, "service_worker.js"), path.join(folder, "service_worker.js"));
  assert.equal(await update(tab), "redundant");

  fs.copyFileSync(path.join(next, "index.html"), path.join(folder, "index.html"));
  assert.deepEqual(await newcomersReleases(), ["next", "next"]);
});

test("another program on the same local port gets its page shown, and the saved data stays", async (t) => {
  const { folder, tab } = await visitCopy(t, { expectedError: /404/ });
  await tab.type("in.level", "15");
  await tab.shows({ "out.metal": "17,515" });
  fs.rmSync(folder, { recursive: true });
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, "index.html"), "<h1>Another program</h1>");
  await tab.page.reload();
  await tab.page.getByText("Another program").waitFor();
  assert.deepEqual(await tab.page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);

  fs.cpSync(site, folder, { recursive: true });
  await (await tab.reload()).shows({ "out.metal": "17,515" });
});

test("Chromium finds it installable", async (t) => {
  const server = await serve(site, { subPath: "/hry/vzorce/" });
  // Nothing can be installed from a private window, which is what a plain context is.
  const browser = await chromium.launchPersistentContext("", { executablePath: chromiumPath() });
  t.after(() => Promise.all([browser.close(), server.stop()]));
  const page = await browser.newPage();
  await page.goto(server.url);
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], server.url, server.url]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
});
