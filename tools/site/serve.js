// Usage: node tools/site/serve.js FOLDER [--port N]
// Serves the site and prints its address.
import { parseArgs } from "node:util";

import { serve, serveAtUsualPort } from "./server.js";

/** A browser keeps saved data by address, so the port is the same every time, and one that no common tool uses. */
const USUAL_PORT = 21873;

try {
  const { values, positionals } = parseArgs({
    options: { port: { type: "string" } },
    allowPositionals: true,
  });
  const [folder] = positionals;
  const { url } = await (values.port
    ? serve(folder, { port: Number(values.port) })
    : serveAtUsualPort(folder, USUAL_PORT, console.warn));
  console.log(`Vzorce is at ${url} (Ctrl+C stops it)`);
  if (!values.port)
    console.warn("Vzorce 1.0 used port 8080. To export what you saved there: ./run --port 8080");
} catch (error) {
  console.error(`error: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}
