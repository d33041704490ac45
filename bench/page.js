// Times requests in the static page, for doors.py. It reads a list of [route, fields] or null on
// standard input, and prints the seconds until each has its answer.

import { readFileSync } from "node:fs";
import { launch, serveFiles } from "../tests/web/support.js";

/**
 * Runs in the page. A temperature is on show before its thermograph is found.
 * @param {[string, object]} request
 * @returns {Promise<number>}
 */
async function timeOf([route, fields]) {
  const { ask } = await import("./api.js");
  await ask(route, { board: "path:3" });
  const [stopper, start] = [new AbortController(), performance.now()];
  /** @type {(news: {stage?: string}) => unknown} */
  const onNews = ({ stage }) => stage?.endsWith("now the walls") && stopper.abort();
  await ask(route, { ...fields, seconds: 20 }, { signal: stopper.signal, onNews }).catch((error) => {
    if (!stopper.signal.aborted) throw error;
  });
  return (performance.now() - start) / 1000;
}

const [host, browser] = await Promise.all([serveFiles(), launch()]);
const page = await browser.newPage();
await page.goto(`${host.origin}#family=`);
const seconds = [];
for (const request of JSON.parse(readFileSync(0, "utf8"))) seconds.push(request && (await page.evaluate(timeOf, request)));
console.log(JSON.stringify(seconds));
await browser.close();
host.close();
