// Asking the server.

// The server's messages name command-line flags; here those are controls.
const CONTROLS = {
  "--add-remove": "“Add or remove letters too”",
  "--allow-unknown": "“Allow unknown end words”",
  "--as-is": "“Use as is”",
  "--avoid": "“Avoid these words”",
  "--containing": "“Containing”",
  "--include": "“Include”",
  "--lengths": "“Word lengths”",
  "--max-length": "“Longest word”",
  "--max-words": "“Most words”",
  "--min-length": "“Shortest word”",
  "--names": "“Names and abbreviations”",
  "--partial": "“Use only some of the letters”",
  "--qu": "“Q is Qu”",
  "--regex": "“Regular expression”",
  "--without": "“Without”",
};

export const inPageTerms = (message) =>
  message
    .replace("; raise --time-limit", "; narrow the puzzle, or use the command line")
    .replace(/give (?=--)/g, "turn on ")
    .replace(/--[a-z-]+/g, (flag) => CONTROLS[flag] ?? flag);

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
      reply = await (await fetch(`/api/${solver}?${parameters}`, { signal: own.signal })).json();
    } catch {
      reply = { error: { message: "The server did not answer. Is wordindex serve still running?" } };
    }
    return own === latest ? reply : null;
  };
}
