// Carries requests to `snortlab serve`. The static site has static/transport.js in its place.

/** @typedef {import("./api.js").Reply} Reply */

export const HOST_NOTE = "The answers come from snortlab serve, on your own machine.";
const RETRY_MS = 250;
const BUSY = 503;

/** Keeps this page's requests apart from those of other clients. */
const page = crypto.randomUUID();

/**
 * @param {string} route
 * @param {string} body
 * @param {import("./api.js").Listener} listener
 * @returns {Promise<Reply>}
 */
async function post(route, body, { signal, onNews }) {
  const headers = { "Content-Type": "application/json", Accept: "application/x-ndjson" };
  const response = await fetch(`api/${route}`, { method: "POST", headers, body, signal });
  if (!response.ok || !response.body) return { status: response.status, answer: await response.json() };
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece; !(piece = await reader.read()).done; ) {
    const lines = piece.value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) {
      const news = JSON.parse(line);
      if ("status" in news) return news;
      onNews?.(news);
    }
  }
  throw new Error("the reply broke off");
}

/**
 * The server stops working on a request when its connection closes.
 * @type {import("./api.js").Send}
 */
export async function send(route, fields, listener) {
  const body = JSON.stringify({ ...fields, page });
  for (;;) {
    const reply = await post(route, body, listener).catch(() => {
      listener.signal?.throwIfAborted();
      throw new Error("the server does not answer; is it still running?");
    });
    if (reply.status !== BUSY) return reply;
    listener.onNews?.("waiting");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
