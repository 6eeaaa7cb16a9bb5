// Usage: node tools/site/list_imports.js OUTPUT MODULE.wasm...
// Writes the linker's options that export whichever of the project's own symbols the modules import.
/// <reference lib="webworker" />
import fs from "node:fs";

const [output, ...files] = process.argv.slice(2);
const imports = files.flatMap((file) =>
  WebAssembly.Module.imports(new WebAssembly.Module(fs.readFileSync(file))),
);
const names = new Set(imports.map(({ name }) => name).filter((name) => name.includes("vzorce")));
fs.writeFileSync(output, [...names].map((name) => `-Wl,--export-if-defined=${name}\n`).join(""));
