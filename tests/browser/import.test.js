import assert from "node:assert/strict";
import { test } from "node:test";

import { readTestFile } from "../harness/places.js";
import { openTab } from "./support/browser.js";

const takeIn = (tab) => tab.page.getByRole("button", { name: "Take into my account" }).click();
const asFile = (name, text) => ({ name, mimeType: "text/html", buffer: Buffer.from(text) });

/** Ctrl+A and Ctrl+C in another tab, and Ctrl+V in this one. */
async function copyPage(tab, html) {
  const game = await tab.page.context().newPage();
  await game.setContent(html);
  await game.keyboard.press("ControlOrMeta+a");
  await game.keyboard.press("ControlOrMeta+c");
  await game.close();
  await tab.page.bringToFront();
  await tab.keyboard.press("ControlOrMeta+v");
}

async function pickFiles(tab, files) {
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("pick.in.text")]);
  await chooser.setFiles(files);
}

test("from copied pages to a build plan, without typing a number", async (t) => {
  const tab = await openTab(t);
  await copyPage(tab, readTestFile("pages/supplies.html"));
  await tab.shows({ "out.recognised": "1" });
  await tab.press("in.text");
  await copyPage(tab, readTestFile("pages/research.html"));
  await tab.shows({ "out.recognised": "2", "in.text": "" });
  await takeIn(tab);
  await tab.shows({ "out.bodies_known": "3" });

  await tab.press("in.text");
  await tab.keyboard.type(" "); // Or the next press, in the same place, would make a double click
  await tab.node("answer").getByRole("button", { name: "What to build next" }).click();
  await tab.hasAddress(/#\/ogame\.next$/);
  await tab.shows({ answer: /Metal Mine 1.*Eisfeld|Eisfeld.*Metal Mine 1/ });
  await tab.open("ogame.production");
  await tab.shows({ "in.buildings.1": "10", "in.max_temperature": "20" });
  assert.doesNotMatch(JSON.stringify(await tab.saved()), /secret|wer hat/);
});

test("several files are read in turn, a large one in a worker, and nothing in them is run or fetched", async (t) => {
  const tab = await openTab(t, { at: "ogame.paste" });
  const trap = '<img src="/trap.png" onerror="window.ran = true"><script>window.ran = true</script>';
  const large = readTestFile("pages/supplies.html").replace(
    "<p>",
    `${trap}${"<p>Chat</p>".repeat(100_000)}<p>`,
  );
  const requests = [];
  tab.page.on("request", (request) => requests.push(request.url()));
  const worker = tab.page.waitForEvent("worker");
  await pickFiles(tab, [
    asFile("supplies.html", large),
    asFile("cat.png", "\x89PNG"),
    asFile("report.html", trap + readTestFile("pages/report_v11.html")),
  ]);
  await worker;
  await tab.shows({
    "out.recognised": "2",
    "out.loot": "3,000",
    complaint: /Nothing was imported from “cat.png”/,
  });
  assert.equal(await tab.page.evaluate(() => window.ran), undefined);
  assert.ok(!requests.some((url) => url.includes("trap")));
});

test("a link and a script get the reader too", async (t) => {
  const text = readTestFile("pages/report_v11.html");
  const tab = await openTab(t, { at: "hexstats.hit" });
  const answer = await tab.page.evaluate((inputs) => vzorce.evaluate({ calculator: "ogame.paste", inputs }), {
    text,
  });
  assert.equal(answer.results.loot, 3000);
  const visitor = await openTab(t, { link: `#ogame.paste?text=${encodeURIComponent(text)}` });
  await visitor.shows({ "out.loot": "3,000" });
});
