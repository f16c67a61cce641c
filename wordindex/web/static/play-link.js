// Links to the player and to a made sheet. Puzzles go in the fragment, so a link needs nothing stored, has no limit on
// its size, and shows no answer at a glance.

export function packed(value) {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

// Throws if the link is damaged.
export function unpacked(fragment) {
  const bytes = atob(fragment.replace("#", "").replaceAll("-", "+").replaceAll("_", "/"));
  return JSON.parse(new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))));
}

// `sheet` is as `sheet --json` prints it.
export const playLink = (sheet) => `/play${packed(sheet)}`;

// For the question on this solver's page.
export const playCopied = (parameters) =>
  location.assign(`/play?${new URLSearchParams([["solver", location.pathname.slice(1)], ...parameters])}`);
