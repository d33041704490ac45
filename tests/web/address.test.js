// The address holds what is on show, and those of earlier versions keep their meaning.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  address, button, drop, host, load, names, newPage, open, page, playOut, point, sample, shows, withHeld,
} from "./page.js";
import { pathOf } from "./support.js";

for (const version of [1, 2, 3]) {
  test(`addresses of version ${version} open whole`, async () => {
    await open("board=path:1");
    for (const line of readFileSync(pathOf(`tests/web/addresses-${version}.jsonl`), "utf8").trim().split("\n")) {
      const { hash, size, status, member, ...states } = JSON.parse(line);
      await page.goto(host.origin + hash);
      for (const [id, text] of Object.entries({ size, status, member })) if (text) await shows(id, text);
      for (const [state, vertices] of Object.entries(states)) {
        assert.deepEqual(await names(`[data-state=${state}]`), vertices, hash);
      }
      assert.equal(await page.textContent("#error"), "");
    }
  });
}

test("a damaged address gives what it can, says why not more, and is left alone", async () => {
  await newPage();
  for (const [hash, size, stones, error] of [
    ["#board=trii:3,3", "17 vertices", 0, "Unknown board family"],
    ["#v=2&graph=a%20b%0Ac%20d&engine=none&moves=a", "4 vertices", 1, "two readings"],
    ["#v=1&graph=tri%0A..%0A.-&engine=none", "3 vertices", 0, "two readings"],
    ["#board=tri:3,3&engine=none&moves=(1,1)&moves=(3,3", "9 vertices", 2, ""],
    ["#board=tri:3,3+R2+R3", "11 vertices", 0, ""],
    ["#board=path:3+%2B+path:2", "5 vertices", 0, ""],
    ["#board=path:4&engine=both&moves=1", "4 vertices", 1, "engine=both, which is taken as none"],
    ["#board=path:6&engine=none&moves=1&moves=2&moves=5", "6 vertices", 1, "up to a fault"],
    ["#v=4&board=path:2", "6 vertices", 1, "later version"],
    ["#v=3&board=path:7&certificate=eJw", "7 vertices", 0, "cut short or damaged"],
    ["#v=4&family=path:n", "7 vertices", 0, "later version"],
  ]) {
    await page.goto(host.origin + hash);
    await shows("size", size);
    if (error) await shows("error", error);
    else assert.equal(await page.textContent("#error"), "");
    assert.equal((await names("[data-state=left], [data-state=right]")).length, stones, hash);
    assert.equal(await address(), hash);
    assert.notEqual(await page.inputValue("#engine"), "");
  }
});

test("an engine that waits still waits after a reload, and unmarked moves stay unmarked", async () => {
  await open("v=1&board=path:6");
  await page.uncheck("#marks");
  await page.selectOption("#engine", "plays Left");
  await shows("status", "waits for your word");
  assert.equal(await address(), "#v=3&board=path:6&engine=left&verdicts=hidden&waits=engine");
  await page.reload();
  await shows("status", "waits for your word");
  assert.ok(!(await page.isChecked("#marks")));
  await button("Let it move").click();
  await page.waitForURL(/hidden&moves=\d$/);
});

test("a theorem's address holds n, k and who starts", async () => {
  await open("family=path:n%20%2B%20path:n%20%2B%20path:k");
  await page.getByRole("slider", { name: "n" }).fill("9");
  await page.getByRole("slider", { name: "k" }).fill("2");
  await page.getByLabel("Starts").selectOption("Right");
  assert.match(await address(), /&n=9&k=2&first=right$/);
  await page.reload();
  await shows("member", /path:9 \+ path:9 \+ path:2 has.*plays Right/);
});

test("a proof that ends while the user is elsewhere is not sought again", async () => {
  await open("board=path:2");
  await withHeld("prove", async () => {
    await load("path:n");
    await button("Play").click();
  });
  await page.locator("#member svg").waitFor({ state: "attached" });
  await withHeld("prove", async () => {
    await page.goBack();
    await shows("member", "Snort on path:");
  });
});

test("a dropped certificate, and a game against it, come back from the address", async () => {
  await open("board=path:2");
  await drop(sample("graph"));
  await shows("proof", "Valid.");
  await page.reload();
  await shows("proof", "Valid.");
  await button("Play against it").click();
  await shows("status", "Your move");
  await page.reload();
  await playOut(".point[data-verdict]");
  await shows("status", "The certificate wins");
});

test("a certificate that is too long for the address is not offered by it", async () => {
  await open("board=path:2");
  let seed = 1;
  const noise = Array.from({ length: 120_000 }, () => " \t\n\r"[((seed = (seed * 48271) % 2147483647) >> 8) % 4]);
  await drop(sample("graph") + noise.join(""));
  await shows("proof", "Valid.");
  await shows("theorem-address", "too long for the address");
  await page.reload();
  await shows("proof", "Drop it here again");
});

test("a late reply does not write over the address of another page", async () => {
  await open("board=path:6");
  await withHeld("view", async () => {
    await point("1").click();
    await button("Theorems").click();
  });
  await page.locator(".point[data-state=right]").waitFor({ state: "attached" });
  assert.equal(await address(), "#v=3&family=");
  await button("Play").click();
  assert.match(await address(), /moves=1&moves=\d$/);
});
