// A browser, and the page from `snortlab serve`; or, with PAGE=static, from a plain file server.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const pathOf = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
export const PROGRAM = process.env.SNORTLAB ?? pathOf("build/snortlab");
export const SITE = pathOf("build/site");
export const IS_STATIC = process.env.PAGE === "static";
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export const program = (input, ...words) =>
  JSON.parse(execFileSync(PROGRAM, [...words, "--json"], { input }));

export async function serveNative(...options) {
  const server = spawn(PROGRAM, ["serve", "--port", "0", ...options]);
  const [origin] = String(await once(server.stdout, "data")).match(/http:\S+/);
  return { origin, close: () => server.kill() };
}

/** From a sub-folder, with no header but the types that every host knows. */
export async function serveFiles() {
  const folder = "/~someone/snort/";
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const server = createServer(async ({ url }, response) => {
    const name = url === folder ? "index.html" : basename(url);
    const body = url.startsWith(folder) && (await readFile(join(SITE, name)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { origin: `http://127.0.0.1:${server.address().port}${folder}`, close: () => server.close() };
}

export function launch() {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
  assert.ok(executablePath, "chromium must be on PATH");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  return chromium.launch({ executablePath, args });
}
