// A certificate as a field of the address: deflated, and then in base64url.

/** Longer links do not survive mail. This also bounds what a field can inflate to. */
const LONGEST_FIELD = 16_000;
/** No longer text would fit, and deflating it would only take time. */
const LONGEST_TEXT = 4 << 20;

/**
 * @param {string} text
 * @returns {Promise<string>} Empty if it does not fit.
 */
export async function pack(text) {
  if (text.length > LONGEST_TEXT) return "";
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  if ((4 * bytes.length) / 3 > LONGEST_FIELD) return "";
  return btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} field
 * @returns {Promise<string>}
 */
export async function unpack(field) {
  if (field.length > LONGEST_FIELD) throw new Error("the certificate in the address is too long");
  try {
    const bytes = Uint8Array.from(atob(field.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    return await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  } catch {
    throw new Error("the certificate in the address is cut short or damaged");
  }
}
