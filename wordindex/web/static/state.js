// A solver page's one state: the `question` that was asked, the `view` of its answer, and the `draft` in the form.
// The URL has the first two, so a link or a reload brings them back, and the history entry has the draft.

import { Timeline } from "player/timeline.js";
import { entry, pushEntry, replaceEntry } from "./entry.js";

// The keys that are no part of the question. Those that belong to one answer go when another question is asked.
const OF_ONE_ANSWER = ["shown", "chosen"];
const VIEW = [...OF_ONE_ANSWER, "unsolved"];

const only = (parameters, wanted) => String(new URLSearchParams([...parameters].filter(([name]) => wanted(name))));

function inBrowser() {
  const { searchParams } = new URL(entry().url);
  const question = only(searchParams, (name) => !VIEW.includes(name));
  return { question, view: only(searchParams, (name) => VIEW.includes(name)), draft: entry().draft ?? question };
}

const timeline = new Timeline(inBrowser());
const urlOf = ({ question, view }) =>
  `${location.pathname}?${[question, view].filter(Boolean).join("&")}`.replace(/\?$/, "");

export const question = () => new URLSearchParams(timeline.state.question);
export const draft = () => new URLSearchParams(timeline.state.draft);
export const view = (name) => new URLSearchParams(timeline.state.view).get(name) ?? "";
export const hasQuestion = () => Boolean(timeline.state.question);

// What is typed in one `run`, which is its field, is undone together. Any other change is undone by itself.
export const setDraft = (parameters, run) => timeline.change({ ...timeline.state, draft: String(parameters) }, run);

export function setView(name, value) {
  const parameters = new URLSearchParams(timeline.state.view);
  if (value) parameters.set(name, value);
  else parameters.delete(name);
  timeline.amend({ ...timeline.state, view: String(parameters) });
}

// A new question is a new entry in the history, unless it `amends` the one before.
export function setQuestion(parameters, amends = false) {
  if (String(parameters) === timeline.state.question) return;
  const view = only(new URLSearchParams(timeline.state.view), (name) => !OF_ONE_ANSWER.includes(name));
  const state = { ...timeline.state, question: String(parameters), view };
  if (!amends && hasQuestion()) pushEntry(urlOf(state));
  timeline.amend(state);
  if (!amends) timeline.endRun();
}

// `restore` draws the whole page from the state, now and after an undo, a redo or Back.
export function drawnBy(restore) {
  timeline.watch((cause) => {
    const { state } = timeline;
    replaceEntry(urlOf(state), state.draft === state.question ? null : state.draft);
    if (cause !== "change") restore();
  });
  addEventListener("popstate", () => timeline.reset(inBrowser()));
  document.querySelector("#undoing").append(...timeline.controls(document));
  restore();
}

export const runOf = (field) => (field?.matches("select, [type=checkbox], button") ? null : (field ?? null));
