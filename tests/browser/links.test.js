import assert from "node:assert/strict";
import { test } from "node:test";

import { openTab, server } from "./support/browser.js";

const MORALE = "#grepolis.morale?attacker_points=200000&defender_points=30000&defender_cities=4";

test("a link is readable, and gives a stranger the same answer in their own language", async (t) => {
  const tab = await openTab(t, { at: "grepolis.morale" });
  await tab.type("in.attacker_points", "200k"); // Of the account
  await tab.type("in.defender_points", "30000");
  await tab.type("in.defender_cities", "4");
  await tab.hasAddress(/#\/grepolis\.morale$/);
  assert.equal(await tab.copyBy("share"), server.url + MORALE);

  const stranger = await openTab(t, { link: MORALE, locale: "sk" });
  await stranger.shows({ "in.attacker_points": "200 000", "out.morale_percent": "75 %" });
});

test("a link holds the clock, so its answer never changes", async (t) => {
  const tab = await openTab(t, { at: "ogame.flight" });
  const link = new URL(await tab.copyBy("share")).hash;
  const arrival = new RegExp(`^20[23].* ${(await tab.read("out.arrival")).split(" ").at(-1)}$`);
  const before = () => (Date.prototype.toISOString = () => "2040-01-01T00:00:00.000Z");
  const later = await openTab(t, { link, timezoneId: "Asia/Tokyo", before });
  await later.shows({ "out.arrival": arrival, "out.seconds": "40m 15s" });
});

test("back and forward go from calculator to calculator, not from key to key", async (t) => {
  const tab = await openTab(t, { at: "grepolis.morale" });
  await tab.type("in.defender_points", "2500");
  await tab.open("hexstats.hit");
  await tab.type("in.armor", "10");
  await tab.hasAddress(/#\/hexstats\.hit$/);
  await tab.page.goBack();
  await tab.shows({ "in.defender_points": "2500", "out.morale_percent": "80%" });
  assert.match(await tab.page.title(), /Morale/);
  await tab.page.goForward();
  await tab.shows({ "out.damage": "10" });
  assert.ok(!(await tab.has("visit")));
});

test("someone's link", async (t) => {
  const tab = await openTab(t, { at: "grepolis.morale" });
  await tab.press("example.leave");
  await tab.type("in.attacker_points", "900000");
  await tab.hasAddress(/#\//);
  const mine = await tab.saved();

  await t.test("can be edited, reloaded and left without touching what is saved", async () => {
    await tab.load(MORALE);
    await tab.shows({ "out.morale_percent": "75%", visit: /does not change/ });
    await tab.type("in.attacker_points", "150000");
    await tab.hasAddress(/=150000/);
    await tab.reload();
    await tab.shows({ "out.morale_percent": "90%", visit: /does not change/ });
    await tab.page.goBack();
    await tab.gone("visit");
    await tab.shows({ "in.attacker_points": /^900,?000$/ });
    await tab.page.goForward();
    await tab.press("visit.leave");
    await tab.shows({ "in.attacker_points": /^900,?000$/ });
    assert.deepEqual(await tab.saved(), mine);
  });

  await t.test("can be pasted, and kept as an account beside the player's own", async () => {
    await tab.paste(`https://example.org/vzorce/${MORALE}`);
    await tab.press("visit.keep");
    await tab.shows({ account: "From a link", "out.morale_percent": "75%" });
    await tab.press("account", "account.use.1");
    await tab.shows({ "in.attacker_points": /^900,?000$/ });
  });

  await t.test("says what is wrong with it", async () => {
    await tab.load("#grepolis.moral?attacker_points=1");
    await tab.shows({ complaint: /could not be opened.*grepolis\.morale/ });
    await tab.load(`${MORALE}&<b>x</b>=1`);
    await tab.press("error.remove");
    await tab.shows({ "out.morale_percent": "75%" });
  });
});

test("the page works on where the browser refuses an address", async (t) => {
  const before = () => {
    History.prototype.pushState = History.prototype.replaceState = () => {
      throw new DOMException("Too many calls", "SecurityError");
    };
  };
  const tab = await openTab(t, { at: "grepolis.morale", before });
  await tab.type("in.defender_points", "2500");
  await tab.shows({ "out.morale_percent": "80%" });
});
