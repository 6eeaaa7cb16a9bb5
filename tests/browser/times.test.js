// The device's clock, and durations as they are typed.
import assert from "node:assert/strict";
import { test } from "node:test";

import { openTab } from "./support/browser.js";

test("the browser's own offsets win over the table's", async (t) => {
  const before = () => {
    Date.prototype.toISOString = () => "2027-01-10T12:00:00.000Z";
    Date.prototype.getTimezoneOffset = () => 570;
  };
  const tab = await openTab(t, { at: "ogame.flight", timezoneId: "America/Vancouver", before });
  await tab.shows({ "out.seconds": "40m 15s", "out.arrival": /03:10:15/ });
  assert.match(decodeURIComponent(await tab.copyBy("share")), /America\/Vancouver.\[UTC-09:30\]/);
});

test("a number of minutes is typed key by key", async (t) => {
  const tab = await openTab(t, { at: "ogame.fleet_save" });
  await tab.control("in.tolerance").fill("");
  await tab.control("in.tolerance").pressSequentially("15");
  await tab.shows({ "in.tolerance": "15" });
  assert.match(await tab.copyBy("share"), /tolerance=900\b/);
});
