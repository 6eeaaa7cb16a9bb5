import { execFileSync } from "node:child_process";
import path from "node:path";

import { nativeBuild, webBuild } from "./places.js";

/** Both builds of vzorce-eval, each as a command with its arguments. */
export const evalPrograms = {
  native: [path.join(nativeBuild, "vzorce-eval")],
  wasm: [process.execPath, path.join(webBuild, "vzorce-eval.js")],
};

export const answerNatively = (scenario) =>
  JSON.parse(execFileSync(evalPrograms.native[0], { input: JSON.stringify(scenario) }));
