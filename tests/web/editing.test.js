// Edited, pasted and drawn boards.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  address, assertInSight, button, everywhere, open, page, paste, point, press, settled, shows, use, withHeld,
} from "./page.js";
import { IS_STATIC, program } from "./support.js";

const AWKWARD = ['<b>&"', "a_1%", "\\input{x}", "=1+1", "Zoë"];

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
  assert.equal(await page.inputValue("#board"), "");
  assert.equal(await page.getAttribute("#board", "placeholder"), "tri:3,2+R2, edited");

  const marks = ["--remove", "1,2", "--tint-right", "R2", "--left", "1,1"];
  const { value, outcome } = program("", "value", "tri:3,2+R2", ...marks);
  await page.reload();
  await shows("value", value);
  await shows("outcome", new RegExp(`^${outcome}`));
  await page.locator("#strategy svg").waitFor();
  assert.equal(await page.textContent("#size"), "6 vertices, 9 edges");
  await use("Red");
  await point("(2,1)").click();
  await shows("error", "next to the red vertex");
});

test("awkward names in a pasted graph stay text", async () => {
  await open("board=path:2&engine=none");
  const links = AWKWARD.slice(1).map((target) => ({ source: AWKWARD[0], target }));
  await paste(JSON.stringify({ nodes: AWKWARD.map((id) => ({ id })), links }));
  await shows("outcome", `wins at ${AWKWARD[0]}`);
  await shows("strategy", AWKWARD[0]);
  await point(AWKWARD[0]).click();
  await point(AWKWARD[0], "left").waitFor();
  await page.reload();
  await point(AWKWARD[0], "left").waitFor();
  assert.deepEqual(await page.locator("#picture text:not(.margin text)").allTextContents(), AWKWARD);
  assert.equal(await page.locator("#picture b, #strategy b").count(), 0);
});

everywhere("a broken paste says why, in the page's terms, and loses nothing", async (device) => {
  await open("board=path:2", device);
  await paste('{"nodes": [{"id": "a"}');
  await shows("reading", "JSON");
  await assertInSight(page.locator("#reading"));
  for (const [text, reading] of [
    ["Dhc", "Read as graph6: 5 vertices, 5 edges."],
    ["Dh c", "Read as an edge list: 2 vertices, 1 edge."],
    ["digraph{a->b->c}", IS_STATIC ? "DOT needs the native program" : /Read as DOT: 3 vertices, 2 edges\. .*undirected/],
    ["<graphml><graph><node id='a'/></graph></graphml>", IS_STATIC ? "GraphML needs the native program" : "1 vertex"],
    ["a a", "loop"],
    ["1-2 2-3", "“Read as” set to edges"],
  ]) {
    await page.fill("#graph", text);
    await shows("reading", reading);
  }
  assert.equal(await address(), "#board=path:2");
  await page.selectOption("#format", "edges");
  await button("Load graph").click();
  await point("1-2").waitFor();
  await page.reload();
  await point("2-3").waitFor();
});

test("a format that was chosen for one text is not used for the next", async () => {
  await open("board=path:2");
  const chooseForOne = async () => {
    await page.fill("#graph", "a b c");
    await page.selectOption("#format", "adjlist");
  };
  await button("Paste a graph").click();
  await chooseForOne();
  await page.locator("#graph").press("End");
  await page.keyboard.type(" d");
  await shows("reading", "Read as adjacency lists: 4 vertices, 3 edges");
  await page.fill("#graph", "Bg");
  await shows("reading", "Read as graph6");

  await chooseForOne();
  await button("Load graph").click();
  await point("c").waitFor();
  await button("Paste a graph").click();
  assert.equal(await page.inputValue("#format"), "adjlist");
  await page.keyboard.type("x");
  assert.equal(await page.inputValue("#format"), "");
});

test("a pasted graph's own marks can be changed, and a draft is never overwritten", async () => {
  await open("board=path:2&engine=none");
  const nodes = [{ id: "a", stone: "left" }, { id: "b" }, { id: "c", tint: "right" }];
  await paste(JSON.stringify({ nodes, links: [{ source: "a", target: "b" }] }));
  await point("a", "left").waitFor();
  await button("Paste a graph").click();
  await page.fill("#graph", "a draft");
  await press("Escape");
  await use("Blue");
  await point("a").click();
  await point("a", "free").waitFor();
  assert.equal(await page.inputValue("#graph"), "a draft");
  await page.reload();
  await point("a", "free").waitFor();
  await point("c", "tint_right").waitFor();
});

everywhere("a graph is drawn by clicking, stays where it was put, and can be tidied", async (device) => {
  await open("board=path:2", device);
  await button("Draw a new graph").click();
  await page.locator("#picture .canvas").scrollIntoViewIfNeeded();
  await shows("size", "1 vertex");
  const first = await point("1").boundingBox();
  for (const [name, dx, dy] of [["2", 90, 0], ["3", 90, 80], ["4", 0, 80], ["5", -90, -60]]) {
    const [x, y] = [first.x + first.width / 2 + dx, first.y + first.height / 2 + dy];
    await page.mouse.click(x, y);
    const put = await point(name).boundingBox();
    assert.ok(Math.hypot(put.x + put.width / 2 - x, put.y + put.height / 2 - y) < 3);
  }
  for (const name of "1223344113135") await point(name).click();
  await button("Delete vertex").click();
  await shows("size", "4 vertices, 4 edges");
  await button("Tidy").click();
  await page.waitForURL((url) => !url.hash.includes("at="));
  await page.reload();
  await shows("outcome", "The second player wins");
  assert.equal(await address(), "#v=3&vertex=1&vertex=2&vertex=3&vertex=4&edge=1-2&edge=1-4&edge=2-3&edge=3-4");
});

test("a new drawing can be undone, and leaves the engine as it was", async () => {
  const drawing = "v=3&vertex=a&vertex=b&at=0,0&at=10,60&edge=1-2";
  await open(drawing);
  await button("Draw a new graph").dblclick();
  await shows("size", "1 vertex");
  assert.equal(await page.inputValue("#engine"), "right");
  await button("Undo").click();
  await shows("size", "2 vertices");
  assert.equal(await address(), `#${drawing}`);
});

test("a change that takes long shows that it is on its way", async () => {
  await open("board=path:3&engine=none");
  const sign = () => page.locator("#board-card").evaluate((card) => getComputedStyle(card, "::after").content);
  await withHeld("view", async () => {
    await point("1").click();
    assert.match(await sign(), /Working/);
  });
  await settled();
  assert.equal(await sign(), "none");
});
