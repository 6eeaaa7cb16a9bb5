// A Grepolis world of any size, as the files that the game would publish.
import { gzipSync } from "node:zlib";

const ISLANDS_ACROSS = 75;
const SLOTS = 16;

/**
 * Ann has Athens and Naxos, and Bob has Sparta on Athens's island. Ruins lie on Naxos's. The `others` are towns of
 * further players, on islands at least 30 fields away.
 */
export function worldFiles(others = 0) {
  const towns = ["1,7,Athens,500,500,4,9000", "2,7,N%C3%A1xos,507,512,11,3000"];
  towns.push("3,8,Sparta,500,500,5,1200", "4,,Ruins,507,512,0,400");
  const players = ["7,Ann,,12100,1,2", "8,Bob,5,1200,2,1"];
  const islands = ["1,500,500,1,0,iron,wood", "2,507,512,7,0,iron,wood"];
  for (let index = 0; index < others; ++index) {
    const island = Math.floor(index / SLOTS);
    const [x, y] = [545 + 6 * (island % ISLANDS_ACROSS), 500 + 6 * Math.floor(island / ISLANDS_ACROSS)];
    const player = 100 + (index >> 2);
    if (index % SLOTS === 0) islands.push(`${3 + island},${x},${y},${1 + (island % 10)},4,stone,iron`);
    if (index % 4 === 0) players.push(`${player},Player+${player},,${1000 + (index % 9000)},${player},4`);
    towns.push(`${10 + index},${player},Town+${index},${x},${y},${index % SLOTS},${250 + (index % 2000)}`);
  }
  for (let rock = 0; rock < others * 1.25; ++rock)
    islands.push(`${100_000 + rock},${rock % 400},${Math.floor(rock / 400)},20,0,wood,iron`);
  const text = (lines) => Buffer.from(`${lines.join("\n")}\n`);
  return [
    { name: "islands (1).txt.gz", buffer: gzipSync(text(islands)) },
    { name: "download", buffer: gzipSync(text(towns)) },
    { name: "players.txt", buffer: text(players) },
    { name: "alliances.txt", buffer: text(["5,Guard,1200,1,1,1"]) },
  ].map((file) => ({ ...file, mimeType: "application/octet-stream" }));
}
