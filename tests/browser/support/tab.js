// What a player does and sees. Controls are found by their ids, and then worked at their places on the screen.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

import { eventually, eventuallyReads, withPlainSpaces } from "../../harness/eventually.js";
import { root } from "../../harness/places.js";
import { isUnpainted, setPainting } from "./painting.js";

export class Tab {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.keyboard = page.keyboard;
  }

  async load(link = "") {
    await this.page.goto(this.url + link);
    return this.ready();
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  async ready() {
    await this.page.locator("#loading").waitFor({ state: "hidden" });
    this.touch = await this.page.evaluate(() => matchMedia("(pointer: coarse)").matches);
    return this;
  }

  node = (id) => this.page.locator(`[data-id=${JSON.stringify(id)}]`);
  control = (id) => this.page.locator(`[data-control=${JSON.stringify(id)}]`);
  has = async (id) => (await this.node(id).count()) > 0;
  gone = (id) => this.node(id).waitFor({ state: "detached" });
  view = () => this.page.evaluate(() => document.documentElement.dataset.view);
  focused = () => this.page.evaluate(() => document.activeElement.closest("[data-id]")?.dataset.id);
  frames = () => this.page.evaluate(async () => (await vzorce.statistics()).frames);
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
  saved = () => this.page.evaluate(() => ({ ...localStorage }));

  /** Clicks each in turn, or taps on a phone. */
  async press(...ids) {
    for (const id of ids) await this.control(id)[this.touch ? "tap" : "click"]();
  }

  /** Without the pointer, which takes most of the time of a test that goes through every page. */
  activate = (...ids) =>
    this.page.evaluate((all) => {
      for (const id of all) document.querySelector(`[data-control="${id}"]`).click();
    }, ids);

  /** Replaces a field's text, key by key. */
  async type(id, text) {
    await this.press(id);
    await this.keyboard.press("ControlOrMeta+a");
    await this.keyboard.type(text);
  }

  /** Waits for the page of a calculator, or of a game's overview. */
  isAt = (name) => this.page.locator(`[data-address="${name}"]`).waitFor({ state: "attached" });

  /** By its tab or its entry in the menu where one is in sight, and otherwise by its address. */
  async open(name) {
    if (await this.has(`tab.${name}`)) await this.press(`tab.${name}`);
    else if (await this.has(`open.${name}`)) await this.press(`open.${name}`);
    else await this.page.evaluate((page) => (location.hash = `#/${page}`), name);
    await this.isAt(name);
  }

  /** The ids of all calculators. */
  calculators() {
    const { names } = JSON.parse(fs.readFileSync(path.join(root, "locales/en.json"), "utf8"));
    return Object.keys(names).flatMap((key) => key.match(/^(\w+\.\w+)\.title$/)?.[1] ?? []);
  }

  /** A field's text, a result's or a picker's value, a table row's cells, or else all of the node's words. */
  async read(id) {
    const words = await this.node(id).evaluate((node) => {
      if (node.matches(".field, .area")) return node.querySelector(".control").value;
      if (node.matches(".tableRow"))
        return [...node.querySelectorAll(".cell")].map((cell) => cell.textContent).join(" | ");
      return (node.matches(".result, .picker") ? node.querySelector(".value") : node).textContent;
    });
    return withPlainSpaces(words);
  }

  shows = (expected) => eventuallyReads((id) => this.read(id), expected);
  hasFocus = (id) => eventually(async () => assert.equal(await this.focused(), id));
  hasAddress = (pattern) => eventually(() => assert.match(this.page.url(), pattern));

  /** Through the real clipboard, into whatever has the focus. */
  async paste(text) {
    await this.page.evaluate((words) => navigator.clipboard.writeText(words), text);
    await this.keyboard.press("ControlOrMeta+v");
  }

  /** Drops files on the page. Each has a `name` and a `buffer`. */
  drop = (files) =>
    this.page.evaluate(
      (all) => {
        const dataTransfer = new DataTransfer();
        for (const [name, base64] of all)
          dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
        document.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
      },
      files.map(({ name, buffer }) => [name, buffer.toString("base64")]),
    );

  /** What pressing the controls puts on the clipboard. */
  async copyBy(...ids) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.press(...ids);
    return eventually(async () => (await this.clipboard()) || assert.fail("nothing was copied"));
  }

  /** The file that pressing the controls gives. */
  async downloadBy(...ids) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(...ids)]);
    return { name: download.suggestedFilename(), text: fs.readFileSync(await download.path(), "utf8") };
  }

  /** Lets the browser show this many frames, whether or not the page draws any. */
  passFrames = (count) =>
    this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);

  /** Waits until no job is running and the page has stopped drawing. */
  settle = () =>
    eventually(async () => {
      const before = await this.frames();
      await this.passFrames(3);
      assert.ok(!(await this.has("stop")) && before === (await this.frames()), "the page is still at work");
    });

  /** A control's place, once it is in view. */
  async place(id) {
    await this.control(id).scrollIntoViewIfNeeded();
    await this.settle();
    return this.control(id).boundingBox();
  }

  /** Paints the canvas from now until that test ends. */
  async paintDuring(t) {
    await this.page.evaluate(setPainting, true);
    await this.page.dispatchEvent("html", "scroll"); // Asks for a frame
    t.after(() => this.page.evaluate(setPainting, false));
  }

  /** What is on the screen within `clip`, as rows of 0xRRGGBB in the screen's own pixels. */
  async pixels(clip) {
    await this.settle();
    assert.ok(!(await this.page.evaluate(isUnpainted)), "this test needs `painted` or `paintDuring`");
    const png = await this.page.screenshot({ clip, caret: "initial" });
    const { width, data } = await this.page.evaluate(async (base64) => {
      const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d", {
        willReadFrequently: true,
      });
      pen.drawImage(image, 0, 0);
      const bytes = new Uint8Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
      return { width: image.width, data: bytes.toBase64() };
    }, png.toString("base64"));
    const bytes = Buffer.from(data, "base64");
    return Array.from({ length: bytes.length / 4 / width }, (_, y) =>
      Array.from({ length: width }, (_, x) => bytes.readUIntBE(4 * (y * width + x), 3)),
    );
  }
}
