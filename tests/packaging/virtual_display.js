import { spawn } from "node:child_process";
import { once } from "node:events";

/** Starts an X server on a free display. `name` is the value for DISPLAY. */
export async function startVirtualDisplay(size = "1280x800") {
  const server = spawn(
    "Xvfb",
    ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", `${size}x24`],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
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
