import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { serve } from "../../tools/site/server.js";
import { dist, root, scratchFolder } from "../harness/places.js";
import { checkPage } from "./checks.js";

const site = path.join(dist, "web");

test("a copy of the site works under a sub-path", async (t) => {
  const folder = scratchFolder(t);
  fs.cpSync(site, folder, { recursive: true });
  const server = await serve(folder, { subPath: "/games/vzorce/" });
  t.after(server.stop);
  await checkPage(server.url);
});

test("vzorce.html works on its own, from a disk", async (t) => {
  const file = path.join(scratchFolder(t), "my calculator.html");
  fs.copyFileSync(path.join(dist, "vzorce.html"), file);
  await checkPage(pathToFileURL(file).href);
});

test("the site does not say where it was built", () => {
  const files = fs.readdirSync(site, { recursive: true }).filter((name) => path.extname(name));
  for (const name of files) {
    const contents = fs.readFileSync(path.join(site, name));
    for (const folder of [root, process.env.VZORCE_CACHE].filter(Boolean)) {
      assert.ok(!contents.includes(`${folder}/`), `${name} names ${folder}`);
    }
  }
});

test("both forms of the page carry the licences", () => {
  for (const file of ["web/licences.txt", "vzorce.html"]) {
    assert.match(
      fs.readFileSync(path.join(dist, file), "utf8"),
      /The Vzorce authors[^]*SIL OPEN FONT LICENSE/,
    );
  }
});
