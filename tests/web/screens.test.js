// What is in sight, and what can be read, on large and small screens.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertInSight, button, everywhere, open, page, point, shows } from "./page.js";
import { NARROW, PHONE } from "./support.js";

/** The elements whose text is cut off, or that reach beyond the side of the screen. */
const clipped = () =>
  page.locator("header *, main :is(p, button, label, select, dd):visible").evaluateAll((all) =>
    all
      .filter((one) => one.getBoundingClientRect().right > document.documentElement.clientWidth + 1 ||
        (one.matches("#status, button") && one.scrollHeight > one.clientHeight + 1))
      .map((one) => one.textContent),
  );

everywhere("the first screen has the rules, the turn, the board, the key and examples", async (device) => {
  await open("", device);
  await shows("status", "you are Left");
  assert.equal(await page.locator("#rules li").count(), 3);
  for (const id of ["rules", "status", "picture", "key"]) await assertInSight(page.locator(`#${id}`));
  await assertInSight(button("A first game"));
  await button("More…").click();
  await page.getByRole("button", { name: "Lemma 3.5" }).click();
  await point("R3'").waitFor();
  await button("Its open case").click();
  await shows("story", "leaves open");
  await page.goBack();
  await point("R3'").waitFor();
  await page.goBack();
  await shows("size", "17 vertices");
});

test("on a phone a long board scrolls by itself to the engine's move, and targets are large", async () => {
  await open("board=tri:21,3&engine=left&moves=(11,2)", PHONE);
  await point("(1,1)").tap();
  await shows("status", "The engine played");
  await assertInSight(page.locator(".point.last"));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  const heights = await page
    .locator("button:visible, select:visible, #tools label, .point.last")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().height));
  assert.ok(Math.min(...heights) >= 43);
});

for (const device of [PHONE, NARROW]) {
  test(`at ${device.viewport.width} px a theorem's link opens on the theorem, and its figure is whole`, async () => {
    await open("family=tri:n,3%2BR2%2BR3", device);
    await assertInSight(page.locator(".verdict"));
    const figure = page.locator("#member .figure");
    assert.ok(await figure.evaluate((one) => one.scrollWidth <= one.clientWidth));
    const size = (label) => parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a;
    for (const name of ["R2", "R3"]) assert.ok((await figure.getByText(name, { exact: true }).evaluate(size)) >= 8.99);
    assert.deepEqual(await clipped(), []);
  });
}

for (const size of ["100%", "150%"]) {
  test(`at 320 px with text at ${size}, nothing is cut off and a chosen board comes into view`, async () => {
    await open("", NARROW);
    await page.evaluate((scale) => (document.documentElement.style.fontSize = scale), size);
    await button("Cats and Dogs").click();
    await shows("status", "first move must");
    await page.waitForFunction(() => document.querySelector("#status").getBoundingClientRect().bottom < innerHeight);
    const place = await page.locator("#picture").evaluate((one) => one.offsetTop);
    await page.selectOption("#turn", "Right");
    await button("Let it move").click();
    await shows("status", /engine played.*reply must/);
    assert.equal(await page.locator("#picture").evaluate((one) => one.offsetTop), place);
    assert.deepEqual(await clipped(), []);
  });
}
