import assert from "node:assert/strict";
import { test } from "node:test";

import { openTab } from "./support/browser.js";

const NAMES = ["=SUM(A1)", "<img src=x>", "[b]*Žltý*[/b]"];

test("copying out a list of targets with awkward names", async (t) => {
  const targets = NAMES.map((name) => `${name}; 30000; 4`).join("\n");
  const link = `#grepolis.targets?attacker_points=300000&targets=${encodeURIComponent(targets)}`;
  const tab = await openTab(t, { link });

  await t.test("on the page, the names are text", async () => {
    for (const name of NAMES) assert.ok((await tab.read("figure.0")).includes(name), name);
    assert.equal(await tab.page.locator("img").count(), 0);
  });

  await t.test("plain text ends in a link that gives the same answer", async () => {
    const text = await tab.copyBy("copy", "copy.plain");
    assert.match(text, /points for full morale: 70,000\n/); // 300,000 × 0.7 / 3
    assert.ok(text.includes("<img src=x> | 60% | 30,000"), text);
    assert.equal(text.trim().split("\n").at(-1), tab.page.url());
  });

  await t.test("Discord", async () => {
    const text = await tab.copyBy("copy", "copy.markdown");
    assert.match(text, /^\*\*.+\*\*\n- /);
    assert.ok(text.includes("Žltý") && !text.includes(" | ") && text.length <= 2000, text);
    assert.match(text, /\[Vzorce\]\(http[^\s()]+\)\n$/);
  });

  await t.test("BBCode", async () => {
    const text = await tab.copyBy("copy", "copy.bbcode");
    assert.match(text, /^\[b\].+\[\/b\]\n/);
    assert.ok(text.includes("Žltý") && !text.includes("[b]*Žltý"), text);
    assert.match(text, /\n\[table\]\n\[tr\]\[th\]/);
    assert.match(text, /\[url=http[^\s\]]+\]Vzorce\[\/url\]\n$/);
  });

  await t.test("a spreadsheet gets no formula, and its file names its encoding", async () => {
    const text = await tab.copyBy("figure.0.csv", "csv.copy");
    assert.match(text, /^'=SUM\(A1\)\t60\t30000\t/m);
    const file = await tab.downloadBy("figure.0.csv", "csv.save");
    assert.equal(file.name, "grepolis.targets.csv");
    assert.ok(file.text.startsWith("\ufeff"));
    assert.match(file.text, /^"'=SUM\(A1\)",60,30000,/m);
  });

  await t.test("a page without the clipboard interface, as over plain HTTP, copies too", async () => {
    const clipboard = await tab.page.evaluateHandle(() => navigator.clipboard);
    await tab.page.evaluate(() => delete Navigator.prototype.clipboard);
    await tab.press("share");
    assert.equal(await clipboard.evaluate((kept) => kept.readText()), tab.page.url());
  });
});
