// The desktop app on a virtual display, worked by xdotool and read from the file that --describe writes.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

import { eventually, eventuallyReads, PATIENCE_MS, withPlainSpaces } from "../../harness/eventually.js";
import { nativeBuild, scratchFolder } from "../../harness/places.js";
import { startVirtualDisplay } from "../../harness/virtual_display.js";

const display = await startVirtualDisplay();
after(display.stop);
const env = { PATH: process.env.PATH, DISPLAY: display.name, LANG: "C.UTF-8", GTK_THEME: "light" };
// No test here looks at pixels, so Mesa's software renderer need not fill them in.
env.LP_NO_RAST = "true";

const run = async (program, ...args) =>
  (await promisify(execFile)(program, args.map(String), { env, timeout: PATIENCE_MS })).stdout;

const findIn = (node, id) =>
  node.id === id ? node : node.children?.map((child) => findIn(child, id)).find(Boolean);

export const setLayout = (name) => run("setxkbmap", name);

export const clipboard = () => run("xclip", "-selection", "clipboard", "-out");

/** xclip goes on serving the text until the display ends. */
export async function setClipboard(text) {
  spawn("xclip", ["-selection", "clipboard"], { env, stdio: ["pipe", "ignore", "ignore"] }).stdin.end(text);
  await eventually(async () => assert.equal(await clipboard(), text));
}

class Window {
  #description;
  #process;
  #ended;

  constructor(home, args, more) {
    this.home = home;
    this.#description = path.join(home, "window.json");
    fs.rmSync(this.#description, { force: true });
    this.#process = spawn(path.join(nativeBuild, "vzorce"), ["--describe", this.#description, ...args], {
      env: { ...env, HOME: home, ...more },
      stdio: "inherit",
    });
    this.#ended = once(this.#process, "exit");
  }

  /** There is no window manager to give it the keyboard. */
  async ready() {
    await eventually(() => this.describe());
    this.id = (await run("xdotool", "search", "--onlyvisible", "--pid", this.#process.pid)).trim();
    await run("xdotool", "windowfocus", "--sync", this.id);
    return this;
  }

  describe = () => JSON.parse(fs.readFileSync(this.#description, "utf8"));
  node = (id) => findIn(this.describe().page, id);
  read = (id) => withPlainSpaces(this.node(id).value ?? this.node(id).label);
  shows = (expected) => eventuallyReads(this.read, expected);
  place = (id) => eventually(() => this.describe().controls[id] ?? assert.fail(`there is no ${id}`));
  title = async () => (await run("xdotool", "getwindowname", this.id)).trim();
  property = (name) => run("xprop", "-id", this.id, name);
  resize = (width, height) => this.#do("windowsize", this.id, width, height);
  keys = (...keys) => this.#do("key", ...keys);
  write = (text) => this.#do("type", "--delay", 40, text);

  /** Waits until the app has taken in what was sent to it. While a job can be stopped, it may never settle. */
  async #do(...args) {
    const { frames } = this.describe();
    await run("xdotool", ...args);
    await eventually(() => {
      const now = this.describe();
      assert.ok(now.frames > frames && (now.settled || now.controls.stop), `no answer to ${args.join(" ")}`);
    });
  }

  async #mouse(id, across, ...clicks) {
    const [x, y, width, height] = await this.place(id);
    const spot = [x + across * width, y + height / 2].map(Math.round);
    await this.#do("mousemove", "--window", this.id, ...spot, "click", ...clicks);
  }

  async press(...ids) {
    for (const id of ids) await this.#mouse(id, 0.5, 1);
  }

  pressRightEnd = (id) => this.#mouse(id, 0.99, 1);
  wheelDown = (id) => this.#mouse(id, 0.5, 5);

  async type(id, text) {
    await this.press(id);
    await this.write(text);
  }

  /** xdotool cannot drag from one program to another. */
  async drop(text, type = "text/plain") {
    const program = path.join(this.home, "drop_text");
    await run("cc", path.join(import.meta.dirname, "drop_text.c"), "-lX11", "-o", program);
    await run(program, this.id, type, text);
  }

  /** Each has a `name` and a `buffer`. */
  dropFiles(files) {
    const lines = files.map(({ name, buffer }) => {
      fs.writeFileSync(path.join(this.home, name), buffer);
      return `${pathToFileURL(path.join(this.home, name))}\r\n`;
    });
    return this.drop(lines.join(""), "text/uri-list");
  }

  kill() {
    this.#process.kill("SIGKILL");
    return this.#ended;
  }

  /** As closing the window does. Returns the exit status. */
  async quit() {
    this.#process.kill("SIGTERM");
    return (await this.#ended)[0];
  }
}

/** Starts the app in a home folder, by default an empty one. */
export function openWindow(t, { home, args = [], environment } = {}) {
  let window = undefined;
  t.after(() => window.kill()); // Before its folder goes
  window = new Window(home ?? scratchFolder(t), args, environment);
  return window.ready();
}
