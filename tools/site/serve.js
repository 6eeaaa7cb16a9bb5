// Usage: node tools/site/serve.js FOLDER [--port N]
// Serves the site and prints its address.
import { parseArgs } from "node:util";

import { serve } from "./server.js";

// A browser keeps saved data by address, so the port should be the same every time.
const USUAL_PORT = 8080;

try {
  const { values, positionals } = parseArgs({
    options: { port: { type: "string" } },
    allowPositionals: true,
  });
  const [folder] = positionals;
  const { url } = await (values.port
    ? serve(folder, { port: Number(values.port) })
    : serve(folder, { port: USUAL_PORT }).catch(() => serve(folder)));
  console.log(`Vzorce is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`error: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}
