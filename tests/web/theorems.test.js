// Proofs, certificates, and games against them.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import {
  assertInSight, button, download, drop, everywhere, host, load, newPage, open, page, playOut, point, press, sample, shows,
} from "./page.js";
import { program } from "./support.js";

everywhere("a family is proved, drawn for each n, downloaded and played against", async (device) => {
  await open("board=path:2", device);
  await load("tri:n,3+R2+R3");
  await shows("proof", /Proved\..*class N.*every n/);
  await page.getByRole("slider", { name: "n" }).fill("21");
  await shows("member", /tri:21,3\+R2\+R3[^]*half-turn/);
  assert.ok(program(await download("theorem's certificate"), "check", "-").valid);
  await button("Play against it").click();
  await shows("status", "The certificate played");
  await assertInSight(page.locator(".point.last"));
  await point("(1,1)").click();
  await point("(1,1)", "right").waitFor();
  await shows("status", "Your move");
  await page.goBack();
  await shows("member", "tri:21,3");
});

everywhere("a dropped certificate is checked: a true one wins, and a false one says why", async (device) => {
  await open("board=path:2", device);
  await drop(sample("graph"));
  await shows("proof", "Valid.");
  await button("Play against it").click();
  await shows("status", /certificate|Your move/);
  await playOut(".point[data-verdict]");
  await shows("status", "The certificate wins");
  for (const [text, verdict] of [
    [sample("first-move").replace(/"outcome": ?"N"/, '"outcome":"P"'), "Not a proof."],
    [sample("family").slice(0, 500), "Not a certificate."],
  ]) {
    await drop(text);
    await shows("proof", verdict);
    assert.ok(await page.locator("#member-card").isHidden());
  }
});

test("the line above a member's figure has the member's marks", async () => {
  await open("board=path:2");
  const folder = mkdtempSync(join(tmpdir(), "snortlab-"));
  program("", "prove", "path:n", "--tint-left", "1 n", "-o", join(folder, "proof.json"));
  await drop(readFileSync(join(folder, "proof.json"), "utf8"));
  rmSync(folder, { recursive: true });
  await page.getByRole("slider").fill("7");
  await shows("member", "Snort on path:7, with 1 7 tinted");
});

test("a family takes a hole and a leaf as the command does", async () => {
  await open("board=path:2");
  await load('tri:n,3 --remove "(n+1)/2,2"');
  await shows("proof", /Proved\..*class P/);
  await page.fill("#family", "path:n --leaf 2");
  await press("Enter");
  await shows("member", /path:\d+\+leaf\(2\)/);
  await button("Play against it").click();
  await point("leaf1").waitFor();
});

test("a family that stays open shows what search finds", async () => {
  await open("board=path:2");
  await load("tri:n,2 + tri:k,2");
  await shows("search", /Conjecture: .* P just if n = k/);
  await page.getByText("For even n and even k").click();
  await page.getByText(/P for \(n,k\) = \(2,2\), \(4,4\)/).waitFor();
});

test("a game that has left the certificate goes on with the ordinary engine", async () => {
  await open("family=path:n&n=7");
  await button("Play against it").click();
  await shows("status", "The certificate played 4");
  await page.selectOption("#engine", "off");
  await button("Undo").click();
  await point("4", "free").waitFor();
  for (const name of "17") await point(name).click();
  await page.selectOption("#engine", "plays Left");
  await button("Let it move").click();
  await shows("status", "The engine played");
  await button("Restart").click();
  await shows("status", "The certificate played 4");
});

test("a game against a certificate does not choose the engine's side for later boards", async () => {
  await open("family=path:n&n=7");
  await button("Play against it").click();
  await shows("status", "you are Right");
  await button("A first game").click();
  await shows("status", "you are Left");
});

/** In place of the page's transport. The first proof seems to go on for ever after its first case. */
const STALLING_TRANSPORT = `
  import * as real from "./transport.js?real";
  export const { HOST_NOTE } = real;
  export function send(route, fields, listener) {
    if (route !== "prove" || window.hasStalled) return real.send(route, fields, listener);
    const onNews = (news) => {
      if (!window.hasStalled) listener.onNews(news);
      if (news.interim) window.hasStalled = true;
    };
    return real.send(route, fields, { onNews }).then(() => new Promise(() => {}));
  }`;

test("Stop keeps the cases that are proved, and the rest can be tried again", async () => {
  await newPage();
  await page.route("**/transport.js", (route) => route.fulfill({ contentType: "text/javascript", body: STALLING_TRANSPORT }));
  await page.goto(`${host.origin}#family=tri:n,3%2BR2%2BR3`);
  await page.waitForFunction(() => window.hasStalled);
  await button("Stop: the proof").click();
  await shows("proof", /Proved\..*every (odd|even) n/);
  await shows("search", "The rest is still open: stopped");
  await shows("member", "Snort on tri:");
  assert.equal(program(await download("theorem's certificate"), "check", "-").cases.length, 1);
  await button("Try again: the proof").click();
  await shows("proof", "for every n >= 1");
});

test("a typo is named, and is not offered again", async () => {
  await open("family=path:n");
  await page.fill("#family", "tri:n,3+Q2");
  await press("Enter");
  await shows("search", "not an end vertex");
  assert.equal(await page.locator("#results button:visible").count(), 0);
});

test("the temperature of a family is proved, and the address holds that goal", async () => {
  await open("family=path:n");
  await page.check("#of-temperature");
  await page.fill("#family", "tri:n,3+R2+R3");
  await button("Prove").click();
  await shows("proof", /Proved.*temperature/s);
  assert.equal(await page.locator("#member-card").isVisible(), false);
  await page.reload();
  await shows("proof", /Proved.*temperature/s);
});
