// Usage: node tools/site/order_functions.js MODULE.wasm WASM_OPT [OPTION...]
// Puts similar functions side by side in the module, because gzip sees repetitions only within 32 KB.
// Binaryen renumbers the calls; it can sort by name, so each function is given its place as a name.
/// <reference lib="webworker" />
import { execFileSync } from "node:child_process";
import fs from "node:fs";

const HEADER_BYTES = 8;
const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;
/** Functions are compared by their runs of this many bytes. */
const RUN_BYTES = 6;
/** A run that this many functions have says nothing about them. */
const COMMON = 100;
/** A function's influence on the next choice decays over this many bytes. */
const DECAY_BYTES = 3000;

/**
 * The functions' bodies.
 * @param {Buffer} module
 */
function readBodies(module) {
  let at = HEADER_BYTES;
  const readNumber = () => {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = module[at++];
      number |= (byte & 0x7f) << shift;
      if (byte < 0x80) return number;
    }
  };
  const readBytes = () => {
    const length = readNumber();
    return module.subarray(at, (at += length));
  };
  while (module[at++] !== CODE_SECTION) readBytes();
  readNumber();
  return Array.from({ length: readNumber() }, readBytes);
}

/** @param {Buffer} body */
function runsOf(body) {
  const count = Math.max(0, body.length - RUN_BYTES + 1);
  return new Set(Array.from({ length: count }, (_, at) => body.readUIntLE(at, RUN_BYTES)));
}

/**
 * The bodies' indices. Each is the one that has most in common with those just before it, for its size.
 * @param {Buffer[]} bodies
 */
function orderBySimilarity(bodies) {
  const runs = bodies.map(runsOf);
  /** @type {Map<number, number[]>} */
  const functionsWithRun = new Map();
  for (const [index, own] of runs.entries()) {
    for (const run of own) if (!functionsWithRun.get(run)?.push(index)) functionsWithRun.set(run, [index]);
  }

  const score = new Float64Array(bodies.length);
  const left = new Set(bodies.keys());
  const order = [];
  while (left.size > 0) {
    const next = [...left].reduce((best, index) => (score[index] > score[best] ? index : best));
    left.delete(next);
    order.push(next);
    const decay = Math.exp(-bodies[next].length / DECAY_BYTES);
    for (const index of left) score[index] *= decay;
    for (const run of runs[next]) {
      const sharing = functionsWithRun.get(run) ?? [];
      if (sharing.length >= COMMON) continue;
      for (const index of sharing) score[index] += 1 / Math.sqrt(sharing.length) / runs[index].size;
    }
  }
  return order;
}

/**
 * LEB128.
 * @param {number} number
 * @returns {number[]}
 */
const encode = (number) => (number < 0x80 ? [number] : [(number & 0x7f) | 0x80, ...encode(number >> 7)]);

/** @param {Iterable<number> & {length: number}} bytes */
const sized = (bytes) => [...encode(bytes.length), ...bytes];

/**
 * A custom section that names the functions from `first` on so that they sort into `order`.
 * @param {number[]} order
 * @param {number} first
 */
function nameSection(order, first) {
  const names = order.flatMap((_, index) => {
    const place = String(order.indexOf(index)).padStart(String(order.length).length, "0");
    return [...encode(first + index), ...sized(Buffer.from(`f${place}`))];
  });
  const contents = [
    ...sized(Buffer.from("name")),
    FUNCTION_NAMES,
    ...sized([...encode(order.length), ...names]),
  ];
  return Buffer.from([0, ...sized(contents)]);
}

const [file, wasmOpt, ...options] = process.argv.slice(2);
const module = fs.readFileSync(file);
const imported = WebAssembly.Module.imports(new WebAssembly.Module(module)).filter(
  ({ kind }) => kind === "function",
);
fs.appendFileSync(file, nameSection(orderBySimilarity(readBodies(module)), imported.length));
execFileSync(wasmOpt, [...options, "--reorder-functions-by-name", file, "-o", file], { stdio: "inherit" });
