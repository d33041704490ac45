// A browser, and the page from `snortlab serve`; or, with PAGE=static, from a plain file server.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import playwright from "playwright-core";

export const pathOf = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
export const PROGRAM = process.env.SNORTLAB ?? pathOf("build/snortlab");
export const SITE = pathOf("build/site");
export const IS_STATIC = process.env.PAGE === "static";
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };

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
    const { pathname } = new URL(url, "http://127.0.0.1");
    const name = pathname.slice(folder.length) || "index.html";
    const body = pathname.startsWith(folder) && (await readFile(join(SITE, name)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${server.address().port}${folder}`, close };
}

function onPath(...names) {
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  assert.ok(found, `${names[0]} must be on PATH`);
  return found;
}

export function launch() {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  return playwright.chromium.launch({ executablePath: onPath("chromium", "chromium-browser"), args });
}

/** By WebDriver BiDi, since Playwright's usual driver needs a patched Firefox. */
export const launchFirefox = () => playwright._bidiFirefox.launch({ executablePath: onPath("firefox-esr", "firefox") });
