// WebKitGTK, the engine of every browser on an iPhone, driven by the few WebDriver commands that tests need.
import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";

import { webKitDriverPath } from "../../tools/site/browsers.js";
import { eventually, PATIENCE_MS } from "./eventually.js";
import { startVirtualDisplay } from "./virtual_display.js";

/** The driver cannot choose a port itself. */
async function freePort() {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function request(method, url, parameters) {
  const body = method === "POST" ? JSON.stringify(parameters ?? {}) : undefined;
  const response = await fetch(url, { method, body, signal: AbortSignal.timeout(PATIENCE_MS) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error} ${value.message}`);
  return value;
}

class WebKit {
  #session;

  constructor(session) {
    this.#session = session;
  }

  get = (command) => request("GET", `${this.#session}/${command}`);
  post = (command, parameters) => request("POST", `${this.#session}/${command}`, parameters);

  /** Runs the function in the page, and waits for it if it is asynchronous. */
  evaluate = (action, ...args) =>
    this.post("execute/sync", { script: `return (${action})(...arguments)`, args });

  async #element(selector) {
    const found = await this.post("element", { using: "css selector", value: selector });
    return `element/${Object.values(found)[0]}`;
  }

  /** Scrolls to the element, and clicks there with the pointer. It fails if another element is in the way. */
  click = (selector) => eventually(async () => this.post(`${await this.#element(selector)}/click`));

  /** Types into a field, or gives a file input the path of a file. */
  fill = async (selector, text) => this.post(`${await this.#element(selector)}/value`, { text });

  /** Presses the keys one by one, where the focus is. */
  type(text) {
    const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return this.post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}

/** A window with nothing saved, which is closed when the test ends. */
export async function startWebKit(t) {
  const [path, port] = [webKitDriverPath(), await freePort()];
  const display = await startVirtualDisplay();
  const env = {
    ...process.env,
    DISPLAY: display.name,
    GDK_BACKEND: "x11",
    LANGUAGE: "en",
    NO_AT_BRIDGE: "1",
  };
  const driver = spawn(path, [`--port=${port}`], { env, stdio: "ignore" });
  const exited = once(driver, "exit");
  const url = `http://127.0.0.1:${port}`;
  const starting = eventually(() => request("GET", `${url}/status`))
    .then(() => request("POST", `${url}/session`, { capabilities: {} }))
    .then(({ sessionId }) => `${url}/session/${sessionId}`);
  t.after(() =>
    starting
      .then((session) => request("DELETE", session))
      .finally(() => driver.kill() && exited)
      .finally(display.stop),
  );
  return new WebKit(await starting);
}
