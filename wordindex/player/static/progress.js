// What the player has entered, kept in the browser under each of a game's keys.

const nameOf = (key) => `wordindex ${key}`;

export function savedProgress(keys) {
  try {
    return JSON.parse(keys.map((key) => localStorage.getItem(nameOf(key))).find(Boolean) ?? "{}");
  } catch {
    return {};
  }
}

// Returns false where the browser lets the page keep nothing, as in a sandboxed frame.
export function saveProgress(keys, progress) {
  try {
    for (const key of keys) localStorage.setItem(nameOf(key), JSON.stringify(progress));
    return true;
  } catch {
    return false;
  }
}
