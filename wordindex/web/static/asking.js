// Asking the server.

// With this, messages name the page's controls and not command-line flags.
const HEADERS = { "Wordindex-Wording": "page" };

// Returns a function that asks one solver. Its reply is null if a newer question was asked meanwhile;
// asking with no parameters only cancels.
export function asker(solver) {
  let latest = null;
  return async (parameters) => {
    latest?.abort();
    const own = (latest = new AbortController());
    if (!parameters) return null;
    let reply;
    try {
      reply = await (await fetch(`/api/${solver}?${parameters}`, { signal: own.signal, headers: HEADERS })).json();
    } catch {
      reply = { error: { message: "The server did not answer. Is wordindex serve still running?" } };
    }
    return own === latest ? reply : null;
  };
}
