// The static explorer in Chromium: its size, its first answer, and its speed beside one native thread.
// Usage: node bench/site.js, after `make` and `make site`.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE, launch, program, serveFiles } from "../tests/web/support.js";

const REPEATS = Number(process.env.REPEATS ?? 5);
const BOARDS = {
  solve: ["grid:13,3+R1", "grid:7,6+R1+L3", "tri:7,7+R1+L3+R5", "tri:12,4+R1+R2"],
  value: ["tri:16,2", "tri:9,3", "tri:5,5", "grid:4,5", "path:24", "torus:4,5"],
};

/** @type {(numbers: number[]) => number} */
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** @type {(measure: () => Promise<number> | number) => Promise<number>} */
async function typical(measure) {
  const all = [];
  for (let run = 0; run < REPEATS; run += 1) all.push(await measure());
  return median(all);
}

const files = readdirSync(SITE)
  .filter((name) => name !== "manual")
  .map((name) => readFileSync(join(SITE, name)));
/** @type {(parts: Buffer[]) => string} */
const megabytes = (parts) => (parts.reduce((sum, { length }) => sum + length, 0) / 1e6).toFixed(2);
console.log(`Size: ${megabytes(files)} MB, or ${megabytes(files.map((file) => gzipSync(file)))} MB with gzip`);

const host = await serveFiles();
const browser = await launch();

const first = await typical(async () => {
  const page = await browser.newPage();
  await page.goto(host.origin, { waitUntil: "commit" });
  const shown = await page.waitForFunction(() => document.querySelector(".class") && performance.now());
  const milliseconds = await shown.jsonValue();
  await page.close();
  return milliseconds;
});
console.log(`First answer, with nothing cached: ${Math.round(first)} ms`);

const page = await browser.newPage();
await page.goto(`${host.origin}#family=`);
console.log("\n| Command | Board | Native s | Browser s | Ratio |\n|---|---|---|---|---|");
for (const [command, boards] of Object.entries(BOARDS)) {
  let product = 1;
  for (const board of boards) {
    const native = await typical(() => program("", command, board, "--threads", "1", "--memory-limit", "512M").seconds);
    const inPage = await typical(() =>
      page.evaluate(
        async ([route, fields]) => {
          const { ask } = await import("./api.js");
          const { seconds, limit } = await ask(route, fields);
          if (limit) throw new Error(limit);
          return seconds;
        },
        [command === "solve" ? "outcome" : "value", { board, seconds: 0 }],
      ),
    );
    product *= inPage / native;
    console.log(`| ${command} | \`${board}\` | ${native.toFixed(3)} | ${inPage.toFixed(3)} | ${(inPage / native).toFixed(1)} |`);
  }
  console.log(`| ${command} | geometric mean | | | ${(product ** (1 / boards.length)).toFixed(1)} |`);
}
await browser.close();
host.close();
