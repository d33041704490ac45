// A real mouse button takes time and replies come late, but nothing moves under the pointer.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  address, button, centreOf, delayReplies, everywhere, load, names, open, page, point, requestIsHeld, settled,
  shows, use, withHeld,
} from "./page.js";

const placesOf = (selector) =>
  page.locator(selector).evaluateAll((all) =>
    all.map((one) => {
      const { x, y, width } = one.getBoundingClientRect();
      return [x, y, width].map(Math.round);
    }),
  );

async function doubleClick(at, meanwhile) {
  await page.mouse.click(...at, { delay: 40 });
  await meanwhile?.();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test("a click counts, though the board is redrawn while the button is down", async () => {
  await open("board=path:8&engine=none");
  await use("Tint blue");
  await withHeld("view", async () => {
    await point("1").click();
    await page.mouse.move(...(await centreOf(point("2"))));
    await page.mouse.down();
  });
  await point("1", "tint_left").waitFor();
  await page.mouse.up();

  await delayReplies(200);
  for (const name of "345678") await page.mouse.click(...(await centreOf(point(name))), { delay: 110 });
  await settled();
  assert.deepEqual(await names("[data-state=tint_left]"), [..."12345678"]);
});

everywhere("added points move neither the board nor the tools", async (device) => {
  await open("board=tri:3,3&engine=none", device);
  await page.locator("#board-card").evaluate((card) => card.scrollIntoView());
  const tools = await placesOf("#tools label");
  await use("Add or remove");
  assert.deepEqual(await placesOf("#tools label"), tools);
  const fixed = '#tools label, .point[data-name="(1,1)"] .hit, .point[data-name="(3,3)"] .hit';
  const before = await placesOf(fixed);
  for (const name of ["(4,2)", "(0,2)", "(2,0)", "(2,4)"]) {
    await page.mouse.click(...(await centreOf(point(name, "vacant"))), { delay: 40 });
    await settled();
    for (const [k, place] of (await placesOf(fixed)).entries()) {
      assert.ok(place.every((length, axis) => Math.abs(length - before[k][axis]) <= 1), `${name} moved ${place}`);
    }
  }
  await shows("size", "13 vertices");
});

everywhere("the engine's turn moves no button", async (device) => {
  await open("board=path:6", device);
  await page.locator("#undo").scrollIntoViewIfNeeded();
  const fixed = "#turn-bar button, #picture, #tools label";
  const before = await placesOf(fixed);
  await withHeld("engine", async () => {
    await point("1").click();
    await button("Move now").waitFor();
    assert.deepEqual(await placesOf(fixed), before);
  });
  await shows("status", "The engine played");
  assert.deepEqual(await placesOf(fixed), before);
});

test("an answer does not move the Stop button of another", async () => {
  await open("board=path:2&engine=none");
  await withHeld("value", async () => {
    let before;
    await withHeld("temperature", async () => {
      await load("tri:4,3");
      await requestIsHeld();
      before = await placesOf("#temperature, #value");
    });
    await page.locator("#temperature svg").waitFor();
    await shows("outcome", "wins");
    assert.deepEqual(await placesOf("#temperature, #value"), before);
  });
});

test("a double click in a drawing adds one vertex, however late the reply", async () => {
  await open("vertex=1&at=0,0");
  await use("Draw");
  const [x, y] = await centreOf(point("1"));
  await withHeld("view", () => doubleClick([x + 100, y]));
  await doubleClick([x - 100, y], () => point("3").waitFor());
  await settled();
  await shows("size", "3 vertices, 0 edges");
  assert.deepEqual(await names(".chosen"), []);
});

test("a double click in the menu does not reach the board below, and one on the board is one edit", async () => {
  await open("board=grid:8,8&engine=none");
  await button("More…").click();
  const at = await centreOf(page.getByRole("button", { name: "Grid grid:4,4" }));
  await doubleClick(at, async () => {
    await shows("size", "16 vertices");
    await page.mouse.move(...(await centreOf(point("(2,2)"))));
  });
  await use("Tint red");
  await doubleClick(await centreOf(point("(1,1)")));
  await settled();
  assert.equal(await address(), "#v=3&board=grid:4,4&engine=none&tint_right=(1,1)");
});

test("a click is not made on a board that the user has not seen", async () => {
  await open("board=path:4&engine=none");
  await withHeld("view", async () => {
    await load("path:5");
    await point("2").click();
    await use("Red");
  });
  await shows("error", "that click was not taken");
  assert.ok(await page.getByRole("radio", { name: "Red", exact: true }).isChecked());
  assert.equal(await address(), "#v=3&board=path:5&engine=none");
});
