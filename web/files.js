// The site's files: from the network, or from the page itself where that is vzorce.html.

/** A download that brings nothing for this long has failed. */
const STALL_MS = 30_000;

/**
 * @param {string} name relative to the page
 * @param {RequestInit} [options]
 */
export async function fetchFile(name, options) {
  const inline = document.getElementById(`file:${name}`)?.textContent;
  const response = await fetch(inline ? `data:;base64,${inline}` : name, options);
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return response;
}

/**
 * The whole file, however slow the connection, unless it stalls.
 * @param {string} name
 * @param {RequestCache} [cache]
 */
export async function download(name, cache) {
  const controller = new AbortController();
  const watch = () => setTimeout(() => controller.abort(), STALL_MS);
  let timer = watch();
  const watched = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = watch();
      stream.enqueue(chunk);
    },
  });
  try {
    const { body } = await fetchFile(name, { cache, signal: controller.signal });
    return await new Response(body?.pipeThrough(watched)).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/** @type {Map<string, Promise<ArrayBuffer>>} */
const fetched = new Map();

/**
 * Fetches a part once, or again after a failure.
 * @param {string} name a key of PARTS
 */
export function fetchPart(name) {
  const bytes = fetched.get(name) ?? download(PARTS[name]);
  fetched.set(name, bytes);
  bytes.catch(() => fetched.delete(name));
  return bytes;
}

/** An open page then needs no network, and keeps its own parts when a new release replaces them. */
export const prefetchParts = () => Promise.allSettled(Object.keys(PARTS).map(fetchPart));
