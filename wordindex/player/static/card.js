// What every game has round it: a heading, hints that grow, a finish, undo, and a way to start again.
//
// A kind's `play` takes its game and `{ alphabet, shared, progress, changed }`. It keeps what the player enters
// in `progress`, calls `changed` after each entry, and returns:
//   element
//   review()  Marks what is entered. Returns the sentence that ends the game, if it is finished.
//   hints()   Those that apply now, the best first, each as `{ about, texts, notes }`.

import { button, html } from "player/elements.js";
import { savedProgress, saveProgress, watchProgress } from "player/progress.js";
import { say } from "player/say.js";
import { Timeline } from "player/timeline.js";

function wordBank(words) {
  const items = words.map((word) => html("li", { dir: "auto" }, word));
  return html("div", { class: "word-bank" }, html("b", {}, say("Word bank:")), html("ul", {}, items));
}

// A click on a button must leave the cursor in its box, or what is typed next would be lost.
const keepTheCursor = (event) => event.preventDefault();

export class Card {
  isFinished = false;
  #game;
  #start;
  #timeline; // Of the progress, as JSON.
  #play;
  #shownHint = null;
  #onReviewed;
  #body = html("div");
  #finish = html("p", { class: "finish", role: "status", tabindex: -1 });
  #unsaved = html("p", { class: "aside unsaved" });
  #hintButton = button(say("Hint"), () => this.#hint(this.#play.hints()[0]));
  #againButton = button(say("Start again"), () => this.#ask(true));
  #question = html(
    "div",
    { class: "question", role: "group", "aria-label": say("Start again"), hidden: "" },
    html("span", {}, say("Erase your work on this puzzle?")),
    button(say("Erase it"), () => this.#startAgain()),
    button(say("Keep it"), () => this.#ask(false)),
  );

  // `heading` is an element, or null on a page of one game. `start` takes `{ progress, changed }` to the kind's `play`.
  constructor(game, heading, start, onReviewed) {
    [this.#game, this.#start, this.#onReviewed] = [game, start, onReviewed];
    this.element = html("section", {
      class: `game ${game.kind}-game${game.is_narrow ? " narrow" : ""}`,
      "aria-label": heading?.textContent ?? game.title,
    });
    const saved = savedProgress(game.keys);
    this.#timeline = new Timeline(this.#begin(saved ?? "{}"));
    const actions = [this.#hintButton, ...this.#timeline.controls(this.element), this.#againButton];
    this.element.append(
      heading ?? "",
      html("p", { class: "aside" }, game.rule),
      this.#body,
      game.word_bank?.length ? wordBank(game.word_bank) : "",
      html("div", { class: "ending" }, this.#finish, this.#question, this.#unsaved),
      html("div", { class: "actions", mousedown: keepTheCursor }, actions),
    );
    this.#timeline.watch((cause) => this.#became(cause));
    watchProgress(game.keys, () => this.#timeline.reset(savedProgress(game.keys) ?? this.#timeline.state));
  }

  // Returns the progress as the kind has laid it out.
  #begin(json) {
    const [progress, controls] = [JSON.parse(json), () => [...this.#body.querySelectorAll("input, button")]];
    const focused = controls().indexOf(document.activeElement);
    const play = this.#start({ progress, changed: () => play === this.#play && this.#changed(progress) });
    [this.#play, this.#shownHint] = [play, null];
    this.#body.replaceChildren(play.element);
    this.#review();
    controls()[focused]?.focus({ preventScroll: true });
    return JSON.stringify(progress);
  }

  // The letters of one word are undone together.
  #changed(progress) {
    const wasFinished = this.isFinished;
    this.#review();
    this.#timeline.change(JSON.stringify(progress), document.activeElement.closest(".squares"));
    this.#onReviewed();
    if (this.isFinished && !wasFinished) this.#finish.scrollIntoView({ block: "nearest" });
  }

  #became(cause) {
    if (cause !== "change") this.#begin(this.#timeline.state);
    const isKept = cause === "reset" || saveProgress(this.#game.keys, this.#timeline.state);
    this.#unsaved.textContent = isKept ? "" : say("This browser cannot keep your work, so a reload will lose it.");
    this.#onReviewed();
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
    const more = level < hint.texts.length - 1 ? button(say("Tell me more"), () => this.#hint(hint)) : null;
    more?.addEventListener("mousedown", keepTheCursor);
    hint.notes.hint.append(html("span", {}, hint.texts[level]), more ?? "");
    hint.notes.bringForward();
    hint.notes.hint.scrollIntoView({ block: "nearest" });
    if (hadFocus) (more ?? this.#hintButton).focus({ preventScroll: true });
  }

  #ask(isAsking) {
    this.#question.hidden = !isAsking;
    (isAsking ? this.#question.lastChild : this.#againButton).focus();
  }

  #startAgain() {
    this.#timeline.change(this.#begin("{}"));
    this.#ask(false);
  }
}
