// What the player says, in the puzzle's language. `saying.py` describes the translations.

let sayings = {};

export function useSayings(table) {
  sayings = table;
}

export function say(english, values = {}) {
  const isOne = values.count === 1;
  const text = sayings[english] ?? english.replaceAll("(s)", isOne ? "" : "s");
  return (Array.isArray(text) ? text[isOne ? 0 : 1] : text).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
