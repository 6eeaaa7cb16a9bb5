// Usage: node tools/site/fix_addresses.js MODULE.wasm GLUE.js WASM_OPT [OPTION...]
// Emscripten lets a main module lie anywhere in memory, and then always puts it at one place. Telling Binaryen that
// place turns each sum of a base and an offset into a constant.
/// <reference lib="webworker" />
import { execFileSync } from "node:child_process";
import fs from "node:fs";

const [file, glueFile, wasmOpt, ...options] = process.argv.slice(2);
const glue = fs.readFileSync(glueFile, "utf8");
const globals = WebAssembly.Module.imports(new WebAssembly.Module(fs.readFileSync(file))).filter(
  ({ kind }) => kind === "global",
);
// Binaryen numbers the imported globals of a module that has no names.
const constants = globals.flatMap(({ name }, index) => {
  const value = glue.match(
    `_${name}=new WebAssembly.Global\\(\\{value:"i32",mutable:false\\},(\\d+)\\)`,
  )?.[1];
  return value ? [`gimport$${index}=${value}`] : [];
});
if (constants.length > 0) {
  const passes = [
    "--set-globals",
    `--pass-arg=set-globals@${constants.join()}`,
    "-Oz",
    "--low-memory-unused",
  ];
  execFileSync(wasmOpt, [...options, ...passes, file, "-o", file], { stdio: "inherit" });
} else {
  console.warn("The glue gives no fixed address, so the main module stays larger than it could be.");
}
