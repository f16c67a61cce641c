// What every game has round it: a heading, hints that grow, a finish, and a way to start again.
//
// A kind's `play` takes its game and `{ alphabet, shared, progress, changed }`. It keeps what the player enters
// in `progress`, calls `changed` after each entry, and returns:
//   element
//   review()  Marks what is entered. Returns the sentence that ends the game, if it is finished.
//   hints()   Those that apply now, the best first, each as `{ about, texts, notes }`.

import { button, html } from "player/elements.js";
import { savedProgress, saveProgress } from "player/progress.js";

const UNSAVED = "This browser does not let the page keep your work, so a reload will lose it.";

function wordBank(words) {
  const items = words.map((word) => html("li", { dir: "auto" }, word));
  return html("div", { class: "word-bank" }, html("b", {}, "Word bank:"), html("ul", {}, items));
}

export class Card {
  isFinished = false;
  #game;
  #start;
  #progress;
  #play;
  #shownHint = null;
  #onReviewed;
  #body = html("div");
  #finish = html("p", { class: "finish", role: "status" });
  #unsaved = html("p", { class: "aside" });
  #hintButton = button("Hint", () => this.#hint(this.#play.hints()[0]));
  #againButton = button("Start again", () => this.#ask(true));
  #question = html(
    "span",
    { class: "question", role: "group", "aria-label": "Start again", hidden: "" },
    "Erase your work on this puzzle?",
    button("Erase it", () => this.#startAgain()),
    button("Keep it", () => this.#ask(false)),
  );

  // `heading` is an element, or null on a page of one game. `start` takes `{ progress, changed }` to the kind's `play`.
  constructor(game, heading, start, onReviewed) {
    [this.#game, this.#start, this.#onReviewed] = [game, start, onReviewed];
    this.element = html(
      "section",
      { class: `game ${game.kind}-game`, "aria-label": heading?.textContent ?? game.title },
      heading,
      html("p", { class: "aside" }, game.rule),
      this.#body,
      game.word_bank?.length ? wordBank(game.word_bank) : null,
      this.#finish,
      html("div", { class: "actions" }, this.#hintButton, this.#againButton, this.#question),
      this.#unsaved,
    );
    this.#begin(savedProgress(game.keys));
  }

  #begin(progress) {
    this.#progress = progress;
    this.#play = this.#start({ progress, changed: () => this.#changed() });
    this.#body.replaceChildren(this.#play.element);
    this.#shownHint = null;
    this.#review();
  }

  #changed() {
    const wasFinished = this.isFinished;
    this.#review();
    this.#unsaved.textContent = saveProgress(this.#game.keys, this.#progress) ? "" : UNSAVED;
    this.#onReviewed();
    if (this.isFinished && !wasFinished) this.#finish.scrollIntoView({ block: "nearest" });
  }

  #review() {
    const ending = this.#play.review() ?? "";
    const hints = this.#play.hints();
    this.isFinished = Boolean(ending);
    if (this.#finish.textContent !== ending) this.#finish.textContent = ending;
    this.element.classList.toggle("finished", this.isFinished);
    this.#hintButton.disabled = !hints.length;
    if (!hints.some(({ about }) => about === this.#shownHint?.about)) this.#dropHint();
  }

  #dropHint() {
    this.#shownHint?.notes.hint.replaceChildren();
    this.#shownHint = null;
  }

  // Asking for the same hint again tells more.
  #hint(hint) {
    const level =
      hint.about === this.#shownHint?.about ? Math.min(this.#shownHint.level + 1, hint.texts.length - 1) : 0;
    const hadFocus = hint.notes.hint.contains(document.activeElement);
    this.#dropHint();
    this.#shownHint = { ...hint, level };
    const more = level < hint.texts.length - 1 ? button("Tell me more", () => this.#hint(hint)) : null;
    hint.notes.hint.append(html("span", {}, hint.texts[level]), more ?? "");
    hint.notes.hint.scrollIntoView({ block: "nearest" });
    if (hadFocus) (more ?? this.#hintButton).focus({ preventScroll: true });
  }

  #ask(isAsking) {
    [this.#question.hidden, this.#againButton.hidden] = [!isAsking, isAsking];
    (isAsking ? this.#question.lastChild : this.#againButton).focus();
  }

  #startAgain() {
    this.#begin({});
    this.#changed();
    this.#ask(false);
  }
}
