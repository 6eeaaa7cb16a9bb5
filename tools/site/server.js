// A static web server on loopback that, like the plainest host, sends no special headers.
import { once } from "node:events";
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";

const HOST = "127.0.0.1";

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".otf": "font/otf",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * The file that a request asks for. Throws if that lies outside the folder.
 * @param {string} folder
 * @param {string} subPath
 * @param {string} url
 */
function fileFor(folder, subPath, url) {
  const name = decodeURIComponent(new URL(url, `http://${HOST}`).pathname).replace(/\/$/, "/index.html");
  const file = path.join(folder, name.slice(subPath.length));
  if (!name.startsWith(subPath) || !file.startsWith(folder + path.sep)) throw new Error("outside the site");
  return file;
}

/**
 * Serves a folder until stopped. Files are read at each request, so a test can swap in a new release.
 * @param {string} folder
 * @param {{subPath?: string, port?: number}} options a sub-path such as "/games/vzorce/"; port 0 is a free one
 * @returns {Promise<{url: string, port: number, stop: () => Promise<void>}>}
 */
export async function serve(folder, { subPath = "/", port = 0 } = {}) {
  const server = http.createServer(async (request, response) => {
    try {
      const file = fileFor(path.resolve(folder), subPath, request.url ?? "/");
      const contents = await fs.readFile(file);
      const type = CONTENT_TYPES[path.extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Content-Length": contents.length }).end(contents);
    } catch {
      response.writeHead(404, { "Content-Type": CONTENT_TYPES[".txt"] }).end("Not found\n");
    }
  });
  await once(server.listen(port, HOST), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://${HOST}:${address.port}${subPath}`,
    port: address.port,
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/**
 * Serves at the usual port, or else at the next that is free, with a warning.
 * @param {string} folder
 * @param {number} usual
 * @param {(words: string) => void} warn
 */
export async function serveAtUsualPort(folder, usual, warn) {
  for (let port = usual; ; ++port) {
    try {
      const server = await serve(folder, { port });
      if (port !== usual) {
        warn(
          `Port ${usual} is taken, perhaps by another ./run. A browser keeps data by address, so what you ` +
            `saved at port ${usual} is safe, but does not show at port ${port}.`,
        );
      }
      return server;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EADDRINUSE") throw error;
    }
  }
}
