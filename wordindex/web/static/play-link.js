// Links that open made puzzles in the player. The puzzles are in the fragment, so a link needs nothing stored, has no
// limit on its size, and shows no answer at a glance.

// `puzzles` is one made puzzle or a list of them. `sheet` may have a `title`, the number of puzzles on each of its
// `days`, and the options that choose words, such as `age` and `list`.
export function playLink(puzzles, sheet = {}) {
  const bytes = new TextEncoder().encode(JSON.stringify({ ...sheet, puzzles: [puzzles].flat() }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `/play#${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

// The JSON that a link holds. Throws if the link is damaged.
export function linkedSheet(fragment) {
  const bytes = atob(fragment.replace("#", "").replaceAll("-", "+").replaceAll("_", "/"));
  return JSON.parse(new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))));
}
