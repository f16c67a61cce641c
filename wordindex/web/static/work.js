// The Make page's work, kept in the browser. A tab has its own, and a new tab starts from the latest of any.

const NAME = "wordindex make";

// The tab's own first.
export function keptWork() {
  try {
    return [sessionStorage, localStorage].map((store) => JSON.parse(store.getItem(NAME))).filter(Boolean);
  } catch {
    return [];
  }
}

// Returns false where the browser will not keep it.
export function keepWork(work) {
  try {
    for (const store of [sessionStorage, localStorage]) store.setItem(NAME, JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}
