import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const PROGRAM = process.env.SNORTLAB ?? fileURLToPath(new URL("../../build/snortlab", import.meta.url));
const AWKWARD = ['<b>&"', "a_1%", "\\input{x}", "=1+1", "Zoë"];

let server, origin, browser, page, faults;

before(async () => {
  server = spawn(PROGRAM, ["serve", "--port", "0", "--time-limit", "100"]);
  [origin] = String(await once(server.stdout, "data")).match(/http:\S+/);
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
  assert.ok(executablePath, "chromium must be on PATH");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  browser = await chromium.launch({ executablePath, args });
});

after(async () => {
  server.kill();
  await browser?.close();
});

beforeEach(async () => {
  page = await browser.newPage();
  faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
});

afterEach(async () => {
  await page.close();
  assert.deepEqual(faults, []);
});

const point = (name, state) =>
  page.locator(`.point[data-name=${JSON.stringify(name)}]${state ? `[data-state=${state}]` : ""}`);
const shows = (id, hasText) => page.locator(`#${id}:not([aria-busy=true])`, { hasText }).waitFor();
const names = (selector) =>
  page.locator(selector).evaluateAll((all) => all.map((one) => one.dataset.name));
const program = (input, ...words) =>
  JSON.parse(execFileSync(PROGRAM, [...words, "--json"], { input }));

async function open(hash) {
  await page.goto(`${origin}#${hash}`);
  await page.locator(".point").first().waitFor();
}

async function use(tool) {
  await page.getByRole("radio", { name: tool, exact: true }).check();
}

async function download(label) {
  const button = page.getByRole("button", { name: `Download the ${label}` });
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await file.path(), "utf8");
}

test("the marked moves win a whole game against the engine", async () => {
  await open("board=tri:5,3%2BR2%2BR3");
  await shows("verdicts", "winning");
  const { left_first } = program("", "solve", "tri:5,3+R2+R3", "--all-moves");
  assert.deepEqual(await names("[data-verdict=wins]"), left_first.winning_moves);
  assert.equal((await names("[data-verdict]")).length, 17);

  while (!(await page.textContent("#status")).includes("wins")) {
    await shows("verdicts", "winning");
    const [move] = await names("[data-verdict=wins]");
    await point(move).click();
    await point(move, "left").waitFor();
    await shows("status", /The engine played|wins/);
  }
  assert.equal(await page.textContent("#status"), "Left wins. Right has no move.");
});

test("an illegal move is explained, and undo takes back both moves", async () => {
  await open("board=path:6");
  await point("1").click();
  await shows("status", "The engine played");
  await point((await names("[data-state=tint_right]"))[0]).click();
  await shows("error", "it is next to the red vertex");
  await page.reload();
  await point("1", "left").waitFor();
  await page.getByRole("button", { name: "Undo" }).click();
  await point("1", "free").waitFor();
  assert.equal((await names("[data-state=free]")).length, 6);
});

test("each edit refreshes the analyses, and the address holds the result", async () => {
  await open("board=tri:3,2");
  await use("Add or remove");
  await point("(4,2)", "vacant").click();
  await point("R2", "free").waitFor();
  assert.equal(await page.inputValue("#board"), "tri:3,2+R2");
  await point("(1,2)").click();
  await use("Tint red");
  await point("R2").click();
  await use("Blue");
  await point("(1,1)").click();
  await point("(1,1)", "left").waitFor();

  const marks = ["--remove", "1,2", "--tint-right", "R2", "--left", "1,1"];
  const { value, outcome } = program("", "value", "tri:3,2+R2", ...marks);
  await page.reload();
  await shows("value", "temperature");
  assert.equal(await page.textContent(".value"), value);
  await shows("outcome", new RegExp(`^${outcome}`));
  await page.locator("#strategy svg").waitFor();
  assert.equal(await page.textContent("#size"), "6 vertices, 9 edges");

  await use("Red");
  await point("(2,1)").click();
  await shows("error", "next to the red vertex");
  await use("Tint red");
  await point("R2", "tint_right").click();
  await point("R2", "free").waitFor();
});

test("an address of version 1 keeps its meaning, and a bad one says why", async () => {
  await open(
    "v=1&board=tri:4,2&first=right&engine=none&layout=square&add=(1,0)&remove=(4,2)" +
      "&left=(1,0)&tint_left=(1,2)&tint_right=(3,2)&moves=(4,1)",
  );
  assert.deepEqual(await names("[data-state=tint_left]"), ["(1,1)", "(1,2)", "(2,1)"]);
  assert.deepEqual(await names("[data-state=tint_right]"), ["(3,1)", "(3,2)"]);
  await shows("status", "Left to move");
  await page.goto("about:blank");
  await open("board=trii:3,3");
  await shows("error", "Unknown board family");
});

test("a family is chosen, and its figures and certificate are downloaded", async () => {
  await open("board=path:2");
  await page.getByLabel("Family").selectOption("Triangular grid");
  await shows("strategy", "first move");
  assert.match(await download("board as SVG"), /^<svg/);
  assert.match(await download("strategy as TikZ"), /tikzpicture[^]*first move/);
  const verdict = program(await download("certificate"), "check", "-");
  assert.ok(verdict.valid && verdict.claim.includes("tri:7,3"));
});

test("awkward names in a pasted graph stay text", async () => {
  await open("board=path:2&engine=none");
  const graph = {
    nodes: AWKWARD.map((id) => ({ id })),
    links: AWKWARD.slice(1).map((target) => ({ source: AWKWARD[0], target })),
  };
  await page.getByRole("button", { name: "Paste a graph" }).click();
  await page.fill("#graph", JSON.stringify(graph));
  await page.getByRole("button", { name: "Load graph" }).click();
  await shows("outcome", `wins at ${AWKWARD[0]}`);
  await shows("strategy", AWKWARD[0]);
  await point(AWKWARD[0]).click();
  await point(AWKWARD[0], "left").waitFor();
  await page.reload();
  await point(AWKWARD[0], "left").waitFor();
  assert.deepEqual(await page.locator("#picture text").allTextContents(), AWKWARD);
  assert.equal(await page.locator("#picture b, #strategy b").count(), 0);
});

test("pasted text says at once what it is read as", async () => {
  await open("board=path:2");
  await page.getByRole("button", { name: "Paste a graph" }).click();
  for (const [text, reading] of [
    ["Dhc", "Read as graph6: 5 vertices, 5 edges."],
    ["Dh c", "Read as an edge list: 2 vertices, 1 edge."],
    ["digraph{a->b->c}", /Read as DOT: 3 vertices, 2 edges\. .*undirected/],
    ["a a", "loop"],
  ]) {
    await page.fill("#graph", text);
    await shows("reading", reading);
  }
});

test("the keyboard alone plays, undoes and edits", async () => {
  await open("board=grid:3,3&engine=none");
  await page.getByRole("button", { name: "Restart" }).focus();
  for (const key of ["Tab", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await point("(2,2)", "left").waitFor();
  await page.keyboard.press("u");
  await point("(2,2)", "free").waitFor();
  await page.getByRole("radio", { name: "Play" }).focus();
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await shows("status", "colour it red");
  for (const key of ["Tab", "Tab", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await point("(1,2)", "right").waitFor();
});

test("a narrow screen needs no sideways scrolling, even for a long board", async () => {
  await page.setViewportSize({ width: 340, height: 700 });
  await open("board=tri:41,3");
  await shows("strategy", "first move");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
  await point("(41,3)").click();
  await point("(41,3)", "left").waitFor();
});

test("slow analyses give way to the next change", async () => {
  await open("board=tri:9,9&remove=1,1&remove=2,5&remove=7,3&remove=4,4");
  await page.locator("#outcome", { hasText: "Working" }).waitFor();
  await page.fill("#board", "path:3");
  await page.keyboard.press("Enter");
  await shows("value", "+-2");
  await shows("outcome", "wins at 2");
});
