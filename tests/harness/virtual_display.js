import { spawn } from "node:child_process";
import { once } from "node:events";

/** Starts an X server on a free display. `name` is the value for DISPLAY. */
export async function startVirtualDisplay() {
  const noKeyRepeat = "-r"; // On a busy machine, a key may stay down long enough to repeat
  const options = [
    "-displayfd",
    "1",
    "-nolisten",
    "tcp",
    "-noreset",
    noKeyRepeat,
    "-screen",
    "0",
    "1280x820x24",
  ];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(server, "exit");
  const number = await Promise.race([
    once(server.stdout, "data"),
    exited.then(() => Promise.reject(new Error("Xvfb did not start"))),
  ]);
  return {
    name: `:${number.toString().trim()}`,
    stop() {
      server.kill();
      return exited;
    },
  };
}
