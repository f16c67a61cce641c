// Asking the server.

// With this, messages name the page's controls and not command-line flags.
const HEADERS = { "Wordindex-Wording": "page" };
const NO_SERVER = { error: { message: "The server did not answer. Is wordindex serve still running?" } };

async function fetched(path, parameters, request, read = (reply) => reply.json()) {
  try {
    return await read(await fetch(`${path}?${new URLSearchParams(parameters)}`, { ...request, headers: HEADERS }));
  } catch {
    return NO_SERVER;
  }
}

const posting = (body) => ({ method: "POST", body: JSON.stringify(body) });
const asFile = async (reply) =>
  reply.ok
    ? { file: await reply.blob(), notice: decodeURIComponent(reply.headers.get("Wordindex-Notice") ?? "") }
    : reply.json();

export const get = (path, parameters, signal) => fetched(path, parameters, { signal });
export const post = (path, body, parameters = {}) => fetched(path, parameters, posting(body));
export const upload = (path, file) => fetched(path, { name: file.name }, { method: "POST", body: file });
export const download = (path, body, parameters) => fetched(path, parameters, posting(body), asFile);
export const ask = (method, parameters, signal) => get(`/api/${method}`, parameters, signal);

// Returns a function like `ask`, of which only the latest call counts. An earlier one is dropped, which stops its
// search, and its reply is null. A call with no method only drops the one before.
export function latestOnly() {
  let latest = null;
  return async (method, parameters) => {
    latest?.abort();
    const own = new AbortController();
    latest = own;
    const reply = method && (await ask(method, parameters, own.signal));
    return own === latest ? (reply ?? null) : null;
  };
}
