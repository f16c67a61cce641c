// The page's entry in the browser's history: its URL, and a draft of what is typed but not yet asked.
// Safari throws after 100 updates in 10 seconds. So changes made together are written together, and once there have
// been many of late, the rest wait their turn.

const OF_LATE = 10_000;
const WRITTEN_AT_ONCE = 40;
const TURN = 500;

const inBrowser = () => ({ url: location.href, draft: history.state?.draft ?? null });
let waiting = null; // The entry as it will be written, and whether it `isNew`.
let updates = []; // When each recent one was made.

export const entry = () => waiting ?? inBrowser();
export const replaceEntry = (url, draft = null) => change(url, draft, waiting?.isNew);
export const pushEntry = (url) => change(url, null, true);

function change(url, draft, isNew) {
  updates = updates.filter((time) => time > performance.now() - OF_LATE);
  if (!waiting && updates.length < WRITTEN_AT_ONCE) queueMicrotask(write);
  else if (!waiting) setTimeout(write, TURN);
  waiting = { url: new URL(url, location.href).href, draft, isNew };
}

function write() {
  if (!waiting) return;
  const [{ url, draft, isNew }, before] = [waiting, inBrowser()];
  waiting = null;
  // Back shows the earlier question as it was asked, not the typing that led on from it.
  if (isNew && before.draft !== null) update("replaceState", before.url, null);
  if (isNew || url !== before.url || draft !== before.draft) update(isNew ? "pushState" : "replaceState", url, draft);
}

function update(method, url, draft) {
  updates.push(performance.now());
  history[method]({ draft }, "", url);
}

addEventListener("popstate", () => (waiting = null));
