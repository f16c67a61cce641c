// The lines beside one part of a puzzle: a verdict on it, and a place for its hint.

import { html } from "player/elements.js";

export class Notes {
  verdict = html("p", { class: "verdict", "aria-live": "polite" });
  hint = html("p", { class: "hinted", "aria-live": "polite" });
  element = html("div", { class: "notes" }, this.verdict, this.hint);

  // `mark` is right, wrong or fits. A text is not written twice, or a screen reader would say it at every key.
  say({ mark = "", text = "" } = {}) {
    this.verdict.dataset.mark = mark;
    if (this.verdict.textContent !== text) this.verdict.textContent = text;
  }
}

export const right = (text = "Right.") => ({ mark: "right", text });
export const wrong = (text) => ({ mark: "wrong", text });
export const onlyFits = (text) => ({ mark: "fits", text });

// A word or a clue to tick off.
export function bankEntry(text, isFound) {
  const tick = html("span", { role: "img", "aria-label": isFound ? "Found" : "To find" }, isFound ? "☑" : "☐");
  return html("li", { class: isFound ? "found" : "" }, tick, html("span", { dir: "auto" }, text));
}
