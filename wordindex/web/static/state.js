// A page's one state. The URL has the question that was asked and how its answer is being looked at, so a link or a
// reload brings both back. The history entry also has what is typed but not yet asked.

import { entry, pushEntry, replaceEntry } from "./entry.js";

// The keys that are no part of the question. Those that belong to one answer go when another question is asked.
const OF_ONE_ANSWER = ["shown", "chosen"];
const VIEW = [...OF_ONE_ANSWER, "unsolved"];

const inUrl = () => new URL(entry().url).searchParams;
const only = (parameters, wanted) => new URLSearchParams([...parameters].filter(([name]) => wanted(name)));
const urlOf = (parameters) => `${location.pathname}${parameters.size ? "?" : ""}${parameters}`;

export const question = () => only(inUrl(), (name) => !VIEW.includes(name));
export const view = (name) => inUrl().get(name) ?? "";
export const draft = () => new URLSearchParams(entry().draft ?? question());

export function setView(name, value) {
  const parameters = inUrl();
  if (value) parameters.set(name, value);
  else parameters.delete(name);
  replaceEntry(urlOf(parameters), entry().draft);
}

export const setDraft = (parameters) => replaceEntry(entry().url, String(parameters));

// A new question is a new entry in the history, unless it `amends` the one before.
export function setQuestion(parameters, amends = false) {
  if (String(parameters) === String(question())) return setDraft(parameters);
  const kept = only(inUrl(), (name) => VIEW.includes(name) && !OF_ONE_ANSWER.includes(name));
  const url = urlOf(new URLSearchParams([...parameters, ...kept]));
  if (amends || !question().size) replaceEntry(url);
  else pushEntry(url);
}
