// Asking the server.

// With this, messages name the page's controls and not command-line flags.
export const HEADERS = { "Wordindex-Wording": "page" };
export const NO_SERVER = "The server did not answer. Is wordindex serve still running?";

export async function ask(method, parameters, signal) {
  try {
    return await (
      await fetch(`/api/${method}?${new URLSearchParams(parameters)}`, { signal, headers: HEADERS })
    ).json();
  } catch {
    return { error: { message: NO_SERVER } };
  }
}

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
