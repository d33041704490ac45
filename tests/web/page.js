// The page under test, and what a user does with it. A file that imports this gets its own host and
// browser, and a new tab for each test.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { DESKTOP, IS_STATIC, PHONE, launch, pathOf, serveFiles, serveNative } from "./support.js";

/** No machine solves it. */
export const ENDLESS = "board=tri:13,13&remove=1,1&remove=2,5&remove=7,3&remove=4,4";

export let host, page;
let browser, faults;
const contexts = new Map();

before(async () => {
  host = await (IS_STATIC ? serveFiles() : serveNative("--time-limit", "100", "--threads", "1"));
  browser = await launch();
});

after(async () => {
  await browser?.close();
  host.close();
});

afterEach(async () => {
  for (const context of contexts.values()) for (const tab of context.pages()) await tab.close();
  assert.deepEqual(faults ?? [], []);
});

/** Runs in the page. Each request to the engine, by either transport, waits as `lag` says. */
function addLag() {
  window.lag = { ms: 0, route: "", held: [] };
  const wait = (route) =>
    new Promise((go) => (route === window.lag.route ? window.lag.held.push(go) : setTimeout(go, window.lag.ms)));
  const [{ fetch }, { postMessage }] = [window, Worker.prototype];
  window.fetch = (url, options) => wait(String(url).replace("api/", "")).then(() => fetch(url, options));
  Worker.prototype.postMessage = function (message) {
    void wait(message.route).then(() => postMessage.call(this, message));
  };
}

export const delayReplies = (ms) => page.evaluate((time) => (window.lag.ms = time), ms);

/** Does something while one kind of request gets no answer. */
export async function withHeld(route, action) {
  await page.evaluate((name) => (window.lag.route = name), route);
  await action();
  await page.evaluate(() => {
    window.lag.route = "";
    for (const go of window.lag.held.splice(0)) go();
  });
}

export const requestIsHeld = () => page.waitForFunction(() => window.lag.held.length > 0);

export async function newPage(device = DESKTOP, { origin } = host) {
  if (!contexts.has(device)) contexts.set(device, await browser.newContext(device));
  page = await contexts.get(device).newPage();
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  await page.addInitScript(addLag);
  faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => /^blob:/.test(request.url()) || request.url().startsWith(origin) || faults.push(request.url()));
}

export async function open(hash, device, from = host) {
  await newPage(device, from);
  await page.goto(`${from.origin}#${hash}`);
  await page.locator(".point, #member svg").first().waitFor();
}

/** A test at both sizes. */
export function everywhere(name, body) {
  test(`${name}, on a desktop`, () => body(DESKTOP));
  test(`${name}, on a phone`, () => body(PHONE));
}

export const point = (name, state) =>
  page.locator(`.point[data-name=${JSON.stringify(name)}]${state ? `[data-state=${state}]` : ""}`);
export const shows = (id, hasText) => page.locator(`#${id}:not([aria-busy=true])`, { hasText }).waitFor();
export const names = (selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.dataset.name));
export const button = (name) => page.getByRole("button", { name, exact: true });
export const use = (name) => page.getByRole("radio", { name, exact: true }).check();
export const address = () => page.evaluate(() => location.hash);
export const focused = () => page.evaluate(() => document.activeElement.dataset.name);
/** Until every change that has been asked for is on show. */
export const settled = () => page.locator("#board-card[aria-busy=false]").waitFor();
export const sample = (name) => readFileSync(pathOf(`tests/data/certificates/${name}.json`), "utf8");

export async function centreOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function load(board) {
  await page.fill("#board", board);
  await press("Enter");
}

export async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function tabTo(target) {
  for (let presses = 0; !(await target.evaluate((one) => one.contains(document.activeElement))); presses += 1) {
    assert.ok(presses < 60, "the Tab key does not reach it");
    await press("Tab");
  }
}

export async function download(label, meanwhile) {
  const arrival = page.waitForEvent("download", { timeout: 100_000 });
  await button(`Download the ${label}`).click();
  await meanwhile?.();
  return readFileSync(await (await arrival).path(), "utf8");
}

export async function paste(text) {
  await button("Paste a graph").click();
  await page.fill("#graph", text);
  await button("Load graph").click();
}

export async function drop(text) {
  await page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], "proof.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
}

export async function assertInSight(target) {
  const { x, y, width, height } = await target.boundingBox();
  const screen = page.viewportSize();
  assert.ok(x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height, `${target} is out of sight`);
}

/** Plays the first of the vertices that `choice` selects, until the game is over. */
export async function playOut(choice) {
  for (;;) {
    await shows("status", /Your move|wins?,/);
    if (!(await page.textContent("#status")).includes("Your move")) return;
    const move = await page.locator(choice).first().getAttribute("data-name");
    await point(move).click();
    await point(move, "left").or(point(move, "right")).waitFor();
  }
}
