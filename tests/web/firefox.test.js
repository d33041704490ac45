// One short visit in Firefox. The other files use Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_STATIC, launchFirefox, pathOf, serveFiles, serveNative } from "./support.js";

test("Firefox plays, edits, proves, and plays against a certificate from the address", async (t) => {
  const host = await (IS_STATIC ? serveFiles() : serveNative("--time-limit", "100", "--threads", "1"));
  t.after(host.close);
  const browser = await launchFirefox();
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const shows = (id, hasText) => page.locator(`#${id}`, { hasText }).waitFor();
  const point = (name) => page.locator(`.point[data-name="${name}"] .hit`);

  await page.goto(`${host.origin}#board=tri:3,3`);
  await shows("outcome", "wins at (2,2)");
  await point("(1,1)").click({ delay: 80 });
  await shows("status", "The engine played");
  await page.getByRole("radio", { name: "Add or remove" }).check();
  await point("(0,2)").hover();
  const before = await point("(1,1)").boundingBox();
  await point("(0,2)").click();
  await shows("size", "10 vertices");
  const after = await point("(1,1)").boundingBox();
  assert.ok(Math.hypot(after.x - before.x, after.y - before.y) <= 1);

  await page.fill("#board", "path:n");
  await page.getByRole("button", { name: "Load", exact: true }).click();
  await shows("proof", "Proved.");
  await page.locator("#certificate-file").setInputFiles(pathOf("tests/data/certificates/first-move.json"));
  await shows("proof", "Valid.");
  await page.getByRole("button", { name: "Play against it", exact: true }).click();
  await shows("status", "Your move");
  const address = await page.evaluate(() => location.href);
  await page.goto("about:blank");
  await page.goto(address.replace(/&moves=[^&]*/, ""));
  await shows("status", "The certificate played");
  assert.deepEqual(faults, []);
});
