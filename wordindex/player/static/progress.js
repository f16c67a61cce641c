// What the player has entered, as JSON, kept in the browser under each of a game's keys.

const nameOf = (key) => `wordindex ${key}`;

export function savedProgress(keys) {
  try {
    const text = keys.map((key) => localStorage.getItem(nameOf(key))).find(Boolean) ?? "{}";
    return JSON.stringify({ ...JSON.parse(text) });
  } catch {
    return null;
  }
}

// Returns false where the browser lets the page keep nothing, as in a sandboxed frame.
export function saveProgress(keys, progress) {
  try {
    for (const key of keys) localStorage.setItem(nameOf(key), progress);
    return true;
  } catch {
    return false;
  }
}

// `elsewhere` is called when another tab may have saved some. A page that was put away hears of it on its return.
export function watchProgress(keys, elsewhere) {
  addEventListener("storage", ({ key }) => keys.map(nameOf).includes(key) && elsewhere());
  addEventListener("pageshow", ({ persisted }) => persisted && elsewhere());
}
