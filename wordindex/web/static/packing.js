// Puzzles in a link's fragment, where they need nothing stored and show no answer at a glance.
// JSON stands there in base64. After `z.` it is compressed first.

const through = async (bytes, stream) =>
  new Uint8Array(await new Response(new Response(bytes).body.pipeThrough(stream)).arrayBuffer());

export async function packed(value) {
  const bytes = await through(JSON.stringify(value), new CompressionStream("deflate"));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#z.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export const DAMAGED = "This link is damaged. It may have been cut short when it was copied.";

// Null if the link is damaged.
export async function unpacked(fragment) {
  try {
    const text = atob(
      fragment
        .replace(/^#(z\.)?/, "")
        .replaceAll("-", "+")
        .replaceAll("_", "/"),
    );
    const bytes = Uint8Array.from(text, (byte) => byte.charCodeAt(0));
    const json = fragment.startsWith("#z.") ? await through(bytes, new DecompressionStream("deflate")) : bytes;
    return JSON.parse(new TextDecoder().decode(json));
  } catch {
    return null;
  }
}
