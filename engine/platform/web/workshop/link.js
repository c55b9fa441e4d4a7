// A mission as a link: "#mission=", then its name, a newline and its text, in zlib format and
// URL-safe base64. A browser sends no fragment to a server, and zlib's checksum catches damage.
import { MAX_MISSION_BYTES, decodeText } from "./mission_file.js";

const MARKER = "#mission=";
const MAX_UNPACKED_BYTES = MAX_MISSION_BYTES + 256; // with the name
const MAX_LINK_LENGTH = 1_000_000; // the most that Firefox takes, roughly
const SLICE_BYTES = 1024;

const DAMAGED = "This link is damaged or cut short. Ask for it again, or for the .lua file.";
const TOO_LARGE = "This link holds more than 1 MB, which is the limit for a mission.";

export const isMissionLink = (text) => text.includes(MARKER);

/** Throws an error for the user to read if the mission is too large. */
export async function makeLink(pageAddress, { name, text }) {
  const plain = new Blob([name, "\n", text]);
  const packed = new Response(plain.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (plain.size > MAX_UNPACKED_BYTES || code.length > MAX_LINK_LENGTH) {
    throw new Error("This mission is too large for a link. Download it, and send the file.");
  }
  return pageAddress.split("#")[0] + MARKER + code;
}

/** Returns null past the limit. A slice is unpacked whole, so small slices bound the memory used. */
async function unpack(bytes) {
  let offset = 0;
  const slices = new ReadableStream({
    pull(stream) {
      if (offset < bytes.length) stream.enqueue(bytes.slice(offset, (offset += SLICE_BYTES)));
      else stream.close();
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let size = 0; size <= MAX_UNPACKED_BYTES; size += chunks.at(-1).length) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).arrayBuffer();
    chunks.push(value);
  }
  await reader.cancel();
  return null;
}

/** Returns `{ name, text }`, or throws an error for the user to read. */
export async function readLink(link) {
  if (!isMissionLink(link))
    throw new Error(`A mission's link has "${MARKER}" in it. This has not.`);
  // Mail and chat programs wrap long links, and people put brackets or a full stop after them.
  const [code] = link
    .split(MARKER)[1]
    .replace(/\s|%20|%0[AD]/gi, "")
    .match(/^[\w-]*/);
  if (code.length > MAX_LINK_LENGTH) throw new Error(TOO_LARGE);
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = await unpack(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
    if (bytes) {
      const [, name, text] = decodeText(bytes).match(/^([^\n]*)\n(.*)$/s);
      return { name, text };
    }
  } catch {
    throw new Error(DAMAGED);
  }
  throw new Error(TOO_LARGE);
}
