// A page's one state. The URL has the question that was asked and how its answer is being looked at, so a link or a
// reload brings both back. The history entry also has what is typed but not yet asked.

// The keys that are no part of the question. Those that belong to one answer go when another question is asked.
const OF_ONE_ANSWER = ["shown", "chosen", "mine", "guess", "hint", "roll", "key"];
const VIEW = [...OF_ONE_ANSWER, "hide", "title", "paper"];

const inUrl = () => new URLSearchParams(location.search);
const only = (parameters, wanted) => new URLSearchParams([...parameters].filter(([name]) => wanted(name)));
const urlOf = (parameters) => `${location.pathname}${parameters.size ? "?" : ""}${parameters}`;

export const question = () => only(inUrl(), (name) => !VIEW.includes(name));
export const view = (name) => inUrl().get(name) ?? "";
export const draft = () => new URLSearchParams(history.state?.draft ?? question());

export function setView(name, value) {
  const parameters = inUrl();
  if (value) parameters.set(name, value);
  else parameters.delete(name);
  history.replaceState(history.state, "", urlOf(parameters));
}

export function setDraft(parameters) {
  history.replaceState({ draft: String(parameters) }, "");
}

// A new question is a new entry in the history, unless it `amends` the one before.
export function setQuestion(parameters, amends = false) {
  if (String(parameters) === String(question())) return setDraft(parameters);
  const gone = amends ? ["shown", "chosen", "hint"] : OF_ONE_ANSWER;
  const url = urlOf(
    new URLSearchParams([...parameters, ...only(inUrl(), (name) => VIEW.includes(name) && !gone.includes(name))]),
  );
  if (amends || !question().size) return history.replaceState(null, "", url);
  history.replaceState(null, ""); // Back shows the earlier question as it was asked, not the typing that led on from it.
  history.pushState(null, "", url);
}
