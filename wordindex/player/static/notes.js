// The lines about one part of a puzzle: a verdict on it, and a place for its hint.
// They have room of their own, or float over the page, so that nothing moves when they come and go.

import { html } from "player/elements.js";
import { say } from "player/say.js";

export class Notes {
  verdict = html("p", { class: "verdict", "aria-live": "polite" });
  hint = html("p", { class: "hinted", "aria-live": "polite" });
  element = html("div", { class: "notes" }, this.verdict, this.hint);

  // `mark` is right, wrong or fits. A text is not written twice, or a screen reader would say it at every key.
  say({ mark = "", text = "" } = {}) {
    this.verdict.dataset.mark = mark;
    if (this.verdict.textContent !== text) this.verdict.textContent = text;
  }

  // Of the notes that float, a game shows one at a time.
  bringForward() {
    for (const each of this.element.closest(".game")?.querySelectorAll(".notes") ?? []) {
      each.classList.toggle("forward", each === this.element);
    }
  }

  get isForward() {
    return this.element.classList.contains("forward");
  }
}

export const right = (text = say("Right.")) => ({ mark: "right", text });
export const wrong = (text) => ({ mark: "wrong", text });
export const onlyFits = (text) => ({ mark: "fits", text });
export const notALetter = (letter) => wrong(say("“{letter}” is not a letter of this puzzle.", { letter }));

// The one about the word that the cursor was last in comes first.
export const nearestFirst = (hints) => hints.toSorted((one, other) => other.notes.isForward - one.notes.isForward);

// A word or a clue to tick off.
export function bankEntry(text, isFound) {
  const tick = html(
    "span",
    { role: "img", "aria-label": isFound ? say("Found") : say("To find") },
    isFound ? "☑" : "☐",
  );
  return html("li", { class: isFound ? "found" : "" }, tick, html("span", { dir: "auto" }, text));
}
