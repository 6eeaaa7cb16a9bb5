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
