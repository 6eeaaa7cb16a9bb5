// The site's files: from the network, or from the page itself where that is vzorce.html.

/** @param {string} name relative to the page */
export async function fetchFile(name) {
  const inline = document.getElementById(`file:${name}`)?.textContent;
  const response = await fetch(inline ? `data:;base64,${inline}` : name);
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return response;
}

/** @type {Map<string, Promise<ArrayBuffer>>} */
const fetched = new Map();

/**
 * Fetches a part once, or again after a failure.
 * @param {string} name a key of PARTS
 */
export function fetchPart(name) {
  const bytes = fetched.get(name) ?? fetchFile(PARTS[name]).then((response) => response.arrayBuffer());
  fetched.set(name, bytes);
  bytes.catch(() => fetched.delete(name));
  return bytes;
}

/** An open page then needs no network, and keeps its own parts when a new release replaces them. */
export const prefetchParts = () => Promise.allSettled(Object.keys(PARTS).map(fetchPart));
