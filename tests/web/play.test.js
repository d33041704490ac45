// Games, and what the page says of each position.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  address, assertInSight, button, download, everywhere, focused, load, names, open, page, playOut, point,
  press, shows, tabTo, use, withHeld,
} from "./page.js";
import { program } from "./support.js";

everywhere("the marked moves win a whole game against the engine", async (device) => {
  await open("board=tri:3,3%2BR2%2BR3", device);
  await shows("verdicts", "winning");
  const { left_first } = program("", "solve", "tri:3,3+R2+R3", "--all-moves");
  assert.deepEqual(await names("[data-verdict=wins]"), left_first.winning_moves);
  assert.equal((await names("[data-verdict]")).length, 11);
  await playOut("[data-verdict=wins]");
  await shows("status", /You win, as Left.*Right has no move/);
});

everywhere("each move shows its margin, and a line can be stepped through", async (device) => {
  await open("board=tri:5,3&right=(1,1)", device);
  await page.locator("[data-margin]").first().waitFor();
  const { left_moves } = program("", "value", "tri:5,3", "--right", "1,1", "--all-moves");
  const shown = await page.locator("[data-margin]").evaluateAll((all) => all.map(({ dataset }) => [dataset.name, dataset.margin]));
  assert.deepEqual(shown, left_moves.map(({ move, margin }) => [move, margin]));

  const { line } = program("", "solve", "tri:5,3", "--right", "1,1", "--line").left_first;
  const next = button("Step through a line");
  await next.scrollIntoViewIfNeeded();
  const place = () => next.evaluate((one) => one.offsetTop);
  const before = await place();
  for (const [k, move] of line.entries()) {
    await next.click();
    await shows("line", `Move ${k + 1} of ${line.length}`);
    assert.deepEqual(await names(".point.last"), [move]);
    assert.equal(await place(), before);
  }
  await shows("status", "has no move");
  await button("Step back").click();
  await shows("line", `Move ${line.length - 1} of`);
  await load("path:3");
  await shows("line", "played out");
});

everywhere("an error is in sight and moves nothing, and undo goes no further than the game", async (device) => {
  await open("board=path:6", device);
  await point("1").click();
  await shows("status", "The engine played");
  const place = await point("1").boundingBox();
  await page.locator("[data-state=tint_right]").first().click();
  await shows("error", "it is next to the red vertex");
  await assertInSight(page.locator("#error"));
  assert.deepEqual(await point("1").boundingBox(), place);
  await page.reload();
  await point("1", "left").waitFor();
  await page.selectOption("#engine", "off");
  await button("Undo").click();
  await button("Undo").click();
  await point("1", "free").waitFor();
  for (const name of ["Undo", "Restart"]) assert.ok(await button(name).isDisabled());
  assert.equal(await address(), "#v=3&board=path:6&engine=none");
});

everywhere("through quick edits, no answer is ever beside another board", async (device) => {
  await open("board=path:7&engine=none", device);
  await shows("value", "Whole");
  await use("Tint blue");
  const seen = await page.evaluate(async () => {
    const all = new Set();
    const tinted = () => [...document.querySelectorAll("[data-state=tint_left]")].map((one) => one.dataset.name);
    const text = (selector) => document.querySelector(selector)?.textContent;
    const note = () => all.add(JSON.stringify([tinted(), text(".value"), text(".class b"), text("#temperature dd")]));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    for (const [k, pause] of [0, 0, 5, 20, 60, 150, 0].entries()) {
      document.querySelector(`.point[data-name="${k + 1}"]`).dispatchEvent(new MouseEvent("click", { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    while (text(".value") !== "7") await new Promise((resolve) => setTimeout(resolve, 20));
    return [...all].map((one) => JSON.parse(one));
  });
  assert.equal(new Set(seen.map(([tinted]) => tinted.length).filter(Boolean)).size, 7);
  for (const [tinted, ...shown] of seen.filter(([, ...answers]) => answers.some(Boolean))) {
    const { value, outcome, temperature } = program("", "value", "path:7", ...tinted.flatMap((v) => ["--tint-left", v]));
    assert.deepEqual(shown, [value, outcome, temperature].map((right, k) => shown[k] && right));
  }
});

test("a change of turn keeps the game's stones, and can be undone", async () => {
  await open("board=path:6&engine=none&moves=1&moves=6");
  await page.selectOption("#turn", "Right");
  await shows("status", /Right to move.*now stones/);
  assert.equal(await address(), "#v=3&board=path:6&first=right&engine=none&left=1&right=6");
  await button("Undo").click();
  await shows("status", "Left to move");
  assert.match(await address(), /moves=1&moves=6$/);
});

test("Cats and Dogs keeps its opening rule, and nothing is judged without it", async () => {
  await open("board=path:2&engine=none");
  await button("Cats and Dogs").click();
  await point("(1,1)").click();
  await shows("error", "first move must be one of the four");
  await point("(4,4)").click();
  await point("(5,5)").click();
  await shows("error", "reply must be outside");
  await shows("outcome", "after the first two moves");
  assert.deepEqual(await names("[data-verdict]"), []);
  await point("(6,6)").click();
  await point("(6,6)", "right").waitFor();
});

test("Cats and Dogs never turns into plain Snort without a word", async () => {
  await open("board=grid:8,8&rules=cats-and-dogs&engine=none&moves=(4,4)");
  assert.equal(await page.inputValue("#board"), "");
  const edit = () => use("Tint red").then(() => point("(1,1)").click());
  for (const change of [() => page.selectOption("#turn", "Left"), edit]) {
    await change();
    await shows("status", "without the opening rule");
    await button("Undo").click();
    await page.waitForURL(/rules=cats-and-dogs/);
  }
  await load("grid:8,8");
  await shows("status", "without the opening rule");
});

test("a word about the engine's turn ends with that turn", async () => {
  await open("board=path:6");
  await withHeld("engine", async () => {
    await point("1").click();
    await point("6").click();
    await shows("error", "It is the engine's turn");
  });
  await shows("status", "Your move");
  assert.equal(await page.textContent("#error"), "");
});

test("the paper's names for boards are understood", async () => {
  await open("board=path:2");
  await load("T(5,3)+R2 + T(2, 1)");
  await shows("size", "18 vertices");
  await load("T(n, 2)");
  await shows("proof", /Proved\..*tri:n,2/);
});

test("figures, a long value and a certificate are downloaded, whatever is done meanwhile", async () => {
  await open("board=tri:5,4%2BR1");
  assert.match(await download("board as SVG"), /^<svg/);
  assert.match(await download("strategy as TikZ"), /tikzpicture[^]*first move/);
  assert.match(await download("thermograph as SVG"), /Thermograph/);
  await shows("value", "only its start");
  assert.equal(await download("whole value"), program("", "value", "tri:5,4+R1", "--full").value);
  const certificate = await download("certificate", async () => {
    await use("Blue");
    await point("(1,1)").click();
  });
  assert.match(program(certificate, "check", "-").claim, /^Snort on tri:5,4\+R1 has/);
});

everywhere("the keyboard alone plays, edits, draws and proves", async (device) => {
  await open("board=tri:3,3", device);
  await tabTo(page.locator("#engine"));
  await press("ArrowDown");
  await shows("status", "waits for your word");
  await press("ArrowDown");
  await page.waitForURL(/engine=none$/);
  await tabTo(page.locator("#picture"));
  await press("ArrowRight", "ArrowDown");
  assert.equal(await focused(), "(2,2)");
  await press("Enter");
  await point("(2,2)", "left").waitFor();
  assert.notEqual(await page.locator(".last .halo").evaluate((halo) => getComputedStyle(halo).stroke), "none");
  await press("u", "ArrowUp");
  await point("(2,2)", "free").waitFor();
  assert.equal(await focused(), "(2,1)");

  await tabTo(page.locator("#tools"));
  await press("ArrowLeft");
  await tabTo(page.locator("#picture"));
  await press("Space", "a");
  await shows("size", "10 vertices, 17 edges");
  await press("Space", "Delete");
  await shows("size", "9 vertices, 12 edges");

  await tabTo(button("Theorems"));
  await press("Enter", "Tab");
  await page.keyboard.type("cycle:n\n");
  await shows("member", "cycle:");
  await tabTo(page.getByRole("slider"));
  await press("Home", "ArrowRight");
  await shows("member", "cycle:4 has");
  await tabTo(button("Play against it"));
  await press("Enter");
  await shows("size", "4 vertices");
});

test("the focus stays on the button that lets the engine move", async () => {
  await open("board=path:6&engine=left&waits=engine");
  await tabTo(button("Let it move"));
  await press("Enter");
  await shows("status", "The engine played");
  assert.equal(await page.evaluate(() => document.activeElement.id), "nudge");
});
