// The panel in which a player tries a puzzle: their entries, a verdict on them, and hints that grow.

import { latestOnly } from "./asking.js";
import { html } from "./dom.js";
import { setView, view } from "./state.js";

const PAUSE = 500;
const [panel, verdict, hinted, hide] = ["#playing", "#verdict", "#hinted", "#hide"].map((id) =>
  document.querySelector(id),
);
const entries = [...panel.querySelectorAll("#mine, #guess")];
export const myWords = () =>
  view("mine")
    .split(/[\s,]+/)
    .filter(Boolean);
export const good = (text) => html("p", { class: "good" }, text);
export const bad = (text) => html("p", { class: "problem" }, text);

// `check` and `hint` take a function that asks the server. The first returns the lines of its verdict, and the second
// a reply; either may give nothing, if there is no puzzle yet. Returns a function that shows the panel's state.
export function runPlay({ check, hint, redraw, asYouType = false }) {
  const [askCheck, askHint] = [latestOnly(), latestOnly()];
  let timer;
  const showVerdict = async () => {
    askCheck();
    const lines = entries.some((entry) => entry.value.trim()) ? await check(askCheck) : [];
    if (lines) verdict.replaceChildren(...lines);
  };
  const showHint = async () => {
    askHint();
    const reply = view("hint") ? await hint(askHint, ["level", view("hint")]) : {};
    if (reply) hinted.textContent = reply.error?.message ?? reply.hint ?? reply.reason ?? "";
  };
  for (const entry of entries) {
    entry.addEventListener("input", () => {
      setView(entry.id, entry.value);
      setView("hint", ""); // The next hint starts from the new place.
      clearTimeout(timer);
      if (asYouType) timer = setTimeout(showVerdict, PAUSE);
      else verdict.replaceChildren();
    });
  }
  panel.querySelector("form").addEventListener("submit", (event) => {
    event.preventDefault();
    showVerdict();
  });
  document.querySelector("#hint").addEventListener("click", () => {
    setView("hint", Math.min(Number(view("hint")) + 1, 3));
    showHint();
  });
  hide.addEventListener("change", () => {
    setView("hide", hide.checked ? "true" : "");
    redraw();
  });
  return () => {
    for (const entry of entries) if (entry.value !== view(entry.id)) entry.value = view(entry.id);
    hide.checked = Boolean(view("hide"));
    panel.open ||= ["hide", "mine", "guess", "hint"].some(view);
    showVerdict();
    showHint();
  };
}
