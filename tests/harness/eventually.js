import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

/** Only ever reached by a test that fails. */
export const PATIENCE_MS = Number(process.env.VZORCE_PATIENCE_MS ?? 60_000);

/** Tries a check until it no longer throws, and returns its result. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(30);
    }
  }
}

/** Numbers and units are held together by spaces that do not break. */
export const withPlainSpaces = (words) => words.replace(/[\u00a0\u202f]/g, " ");

/** Waits until `read` gives each id's text, or a match of its pattern. */
export async function eventuallyReads(read, expected) {
  for (const [id, words] of Object.entries(expected)) {
    const check = words instanceof RegExp ? assert.match : assert.equal;
    await eventually(async () => check(await read(id), words));
  }
}
