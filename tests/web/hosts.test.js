// Long work and its limits, and what is particular to the server and to the static page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ENDLESS, button, host, load, newPage, open, page, point, shows } from "./page.js";
import { DESKTOP, IS_STATIC, pathOf, program, serveFiles, serveNative } from "./support.js";

test("long work shows progress and bounds, stops, and gives way to the next change", async () => {
  await open(ENDLESS);
  await page.locator("#temperature", { hasText: /Temperature from \S+ to \S+/ }).waitFor();
  await page.locator("#outcome", { hasText: "positions" }).waitFor();
  await button("Stop: temperature").click();
  await shows("temperature", /Stopped at “temperature from/);
  await point("(7,7)").click();
  await button("Move now").click();
  await shows("status", "a guess");
  await load("path:3");
  await shows("value", "+-2");
  await shows("outcome", "wins at 2");
});

test("only a browser that is too old is told so", async () => {
  await open("board=path:3");
  assert.equal(await page.locator("#unsupported").isVisible(), false);
  await newPage();
  await page.route("**/app.js", (route) => route.abort());
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto(host.origin);
  await page.getByText("at least Chrome 110, Firefox 115 or Safari 16.4").waitFor();
});

async function openManual(name) {
  await newPage();
  await page.goto(`${host.origin}manual/${name}`);
}

if (IS_STATIC) {
  test("the manual's formulas are typeset, and its search finds a term", async () => {
    await openManual("mathematics/proofs.html");
    assert.ok((await page.locator("math").count()) > 100);
    assert.doesNotMatch(await page.locator("article").innerText(), /[$\\]/);
    await page.locator("input.sidebar-search").fill("frontier");
    await page.keyboard.press("Enter");
    await page.locator("#search-results").getByRole("link", { name: "Glossary" }).waitFor();
  });

  test("an example of the manual opens in the explorer", async () => {
    await openManual("reference/values.html");
    await page.getByRole("link", { name: "path:5, marked" }).click();
    await shows("value", "{4|0,+-1}");
  });

  test("a theorem's certificate can be downloaded and checked", async () => {
    await openManual("mathematics/theorems.html");
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "the cycle" }).click();
    const bytes = readFileSync(await (await download).path());
    assert.match(program(bytes, "check", "-").claim, /^Snort on cycle:n /);
  });

  test("running out of memory gives unknown, and the page goes on", async () => {
    await newPage();
    await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 0.3125 }));
    await page.goto(`${host.origin}#board=tri:7,7`);
    await button("Stop: temperature").click({ timeout: 2000 }).catch(() => undefined);
    await shows("value", /Unknown: .*memory/);
    await button("A first game").click();
    await shows("value", "*");
  });

  test("once it has loaded, it needs no host", async () => {
    const own = await serveFiles();
    await open(ENDLESS, DESKTOP, own);
    own.close();
    await button("Stop: outcome").click();
    await load("path:3");
    await shows("value", "+-2");
    await load("cycle:n");
    await shows("member", "cycle:");
  });

  test("a download of the engine that failed can be tried again", async () => {
    await newPage();
    await page.route("**/engine.wasm", (route) => route.abort());
    await page.goto(`${host.origin}#board=path:3`);
    await shows("error", "engine could not be loaded");
    await shows("status", "No board");
    await page.unroute("**/engine.wasm");
    await button("Try again").click();
    await shows("outcome", "wins at 2");
  });

  test("the answers on the reference boards are the native program's", async (t) => {
    const native = await serveNative("--threads", "1", "--time-limit", "100");
    t.after(native.close);
    await open("board=path:1");
    const boards = readFileSync(pathOf("tests/data/boards.jsonl"), "utf8").trim().split("\n").map((line) => JSON.parse(line));
    const requests = boards.flatMap(({ graph6, tints }) => {
      const tinted = (colour) => [...tints].flatMap((tint, v) => (tint === colour ? [String(v)] : []));
      const fields = { board: `g6:${graph6}`, tint_left: tinted("b"), tint_right: tinted("r"), seconds: 0 };
      return ["outcome", "temperature", "value"].map((route) => [route, fields]);
    });
    const answers = await page.evaluate(async (all) => {
      const { ask } = await import("./api.js");
      const found = [];
      for (const [route, fields] of all) found.push(await ask(route, fields));
      return found;
    }, requests);

    const FIELDS = ["outcome", "left_first", "right_first", "value", "temperature", "mean", "left_stop", "right_stop"];
    for (const [k, [route, fields]] of requests.entries()) {
      const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) };
      const expected = await (await fetch(`${native.origin}api/${route}`, options)).json();
      const { name, ...reference } = boards[Math.floor(k / 3)];
      assert.ok(answers[k][route], `${route} of ${name}`);
      for (const field of FIELDS.filter((one) => one in expected)) {
        assert.deepEqual(answers[k][field], expected[field], `${field} of ${name}`);
        if (field !== "value" && field in reference) assert.equal(answers[k][field], reference[field], name);
      }
    }
  });
} else {
  test("a second tab says that it waits, and then gets its turn", async () => {
    await open(ENDLESS);
    const first = page;
    await first.waitForFunction(() => [...document.querySelectorAll(".working .quiet")].filter((one) => one.textContent).length === 4);
    await open("board=path:3");
    await page.locator("#outcome", { hasText: "in another tab" }).waitFor();
    await first.close();
    await shows("outcome", "wins at 2");
  });

  test("at the time limit it offers to try longer, and says so if the server goes away", async (t) => {
    const own = await serveNative("--time-limit", "0.1", "--threads", "1");
    t.after(own.close);
    await open(`${ENDLESS}&engine=none`, DESKTOP, own);
    await shows("verdicts", /^No move is judged yet/);
    await button("Try longer: outcome").click();
    await page.locator("#outcome", { hasText: "1 s," }).waitFor();
    await page.selectOption("#engine", "plays Left");
    await shows("status", "waits for your word");
    own.close();
    await shows("outcome", /interrupted|does not answer/);
    await button("Let it move").click();
    await shows("error", /is it still running\?×$/);
    await shows("status", "waits for your word");
  });
}
