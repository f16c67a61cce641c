// A run of boxes to type a word in. Tab passes the whole run, and the arrows move inside it and between runs.

import { html } from "player/elements.js";
import { Notes, notALetter, wrong } from "player/notes.js";
import { say } from "player/say.js";
import { letterBox } from "player/typing.js";

const MOST_ON_A_PHONE = 9; // Boxes in a row. A longer word is shared evenly among rows.

const inABox = (square, isCircled) => html("span", { class: isCircled ? "cell ringed" : "cell" }, square);

// The boxes of one word, with any marks that are printed among them.
export function wordOf(cells, before = null, after = null) {
  const element = html("span", { class: "part" }, before, cells, after);
  const count = cells.length + Boolean(before) / 2 + Boolean(after) / 2;
  element.style.setProperty("--letters", count || 1);
  element.style.setProperty("--on-a-phone", Math.ceil(count / Math.ceil(count / MOST_ON_A_PHONE)) || 1);
  return element;
}

export class Squares {
  notes = new Notes();
  isTyping = false; // The word may not be whole yet, so its empty boxes are no fault.
  mark = "";
  #alphabet;
  #letters;
  #known;
  #mayBeShort;
  #changed;
  #isSettled = false;
  #isRetrying = false; // A word has just been ended and was not right, so the next letter starts it again.

  // `letters` is kept up to date, and `changed` is then called. `known` letters are given, and may be typed or passed
  // over. A phrase has a new word at each of `breaks`. Letters that were saved under other rules get boxes too.
  constructor(alphabet, { letters, size, label, circled = [], known = [], breaks = [], mayBeShort, changed }) {
    [this.#alphabet, this.#letters, this.#known] = [alphabet, letters, known];
    [this.#mayBeShort, this.#changed] = [mayBeShort, changed];
    const length = Math.max(size, letters.findLastIndex(Boolean) + 1);
    letters.splice(0, Infinity, ...Array.from({ length }, (_, at) => letters[at] ?? ""));
    this.inputs = letters.map((_, at) => {
      const marks = [circled.includes(at) && say("circled"), known[at] && say("given")];
      const name = [
        label,
        say("letter {number}", { number: at + 1 }),
        ...marks,
        breaks.includes(at) && say("new word"),
      ];
      return html("input", {
        class: known[at] ? "square is-given" : "square",
        "aria-label": name.filter(Boolean).join(", "),
        tabindex: at ? -1 : 0,
        "data-first": at === 0,
        ...letterBox((text) => this.#typed(text, at)),
        keydown: (event) => this.#pressed(event, at),
        focus: () => this.#entered(at),
        click: () => this.#entered(at),
        blur: (event) => this.#left(event),
      });
    });
    this.cells = this.inputs.map((input, at) => inABox(input, circled.includes(at)));
    const words = [0, ...breaks].map((start, place) => wordOf(this.cells.slice(start, breaks[place])));
    this.element = html("div", { class: "squares", role: "group", "aria-label": label, ...alphabet.attributes }, words);
    this.#draw();
  }

  get #shown() {
    return this.#letters.map((letter, at) => this.#known[at] || letter);
  }

  get word() {
    return this.#shown.join("");
  }

  get isFull() {
    return this.#shown.every(Boolean);
  }

  get hasGap() {
    return this.#shown.some((letter, at, all) => letter && at && !all[at - 1]);
  }

  // For a run that has one right word, after which it is settled. `ofWord` gives the verdict once every box is filled.
  judgeWhenFull(ofWord) {
    const isBegun = this.#letters.some((letter, at) => letter && !this.#known[at]);
    const ofPart = isBegun && !this.isTyping ? wrong(say("Fill every box.")) : undefined;
    const verdict = this.isFull ? ofWord() : ofPart;
    this.judge(verdict, verdict?.mark === "right");
  }

  // A word that is `settled` can no longer be changed. Typing passes through it.
  judge(verdict = {}, settled = false) {
    [this.mark, this.#isSettled] = [verdict.mark ?? "", settled];
    this.notes.say(verdict);
    for (const input of this.inputs) {
      input.dataset.mark = this.mark;
      input.setAttribute("aria-readonly", settled);
      input.setAttribute("aria-invalid", this.mark === "wrong");
    }
  }

  #draw() {
    for (const [at, letter] of this.#shown.entries()) this.inputs[at].value = this.#alphabet.shown(letter);
  }

  #entered(at) {
    this.#isRetrying = false;
    for (const [place, input] of this.inputs.entries()) input.tabIndex = place === at ? 0 : -1;
    this.inputs[at].select();
    this.notes.bringForward();
  }

  #left({ relatedTarget }) {
    if (!this.isTyping || this.inputs.includes(relatedTarget)) return;
    this.isTyping = false;
    // A short word may end a ladder and change its rows, which must wait for the click that took the focus to land.
    setTimeout(this.#changed, 250);
  }

  // Pasted letters run on through the boxes, and a whole word starts at the first.
  #typed(text, at) {
    const [letters, size] = [this.#alphabet.letters(text), this.inputs.length];
    if (text && !letters.length) {
      if (this.#alphabet.stray(text)) this.notes.say(notALetter(this.#alphabet.stray(text)));
      this.#draw();
      return this.inputs[at].select();
    }
    const startsAgain = letters.length >= size || (text && (this.#isRetrying || (this.#mayBeShort && !at)));
    const written = startsAgain ? this.#letters.map(() => "") : this.#letters.with(at, "");
    let next = startsAgain ? 0 : at;
    for (const letter of letters) {
      while (this.#known[next] && this.#known[next] !== letter) next += 1;
      if (next < size) written[next] = letter;
      next += 1;
    }
    if (!this.#isSettled) this.#letters.splice(0, size, ...written);
    this.#draw();
    this.inputs[Math.min(next, size - 1)].focus();
    this.inputs[Math.min(next, size - 1)].select();
    this.isTyping = true;
    this.#changed();
    if (next >= size) this.#ended();
  }

  #pressed(event, at) {
    const onward = this.#alphabet.direction === "rtl" ? -1 : 1;
    const action = {
      ArrowLeft: () => this.inputs[at - onward]?.focus(),
      ArrowRight: () => this.inputs[at + onward]?.focus(),
      ArrowUp: () => this.#beside(-1)?.focus(),
      ArrowDown: () => this.#beside(1)?.focus(),
      Backspace: () => this.#erase((this.#letters[at] && !this.#known[at]) || !at ? at : at - 1),
      Enter: () => {
        this.isTyping = false;
        this.#changed();
        this.#ended();
      },
    }[event.key];
    if (!action || event.isComposing || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  #erase(at) {
    if (this.#isSettled) return;
    this.#letters[at] = "";
    this.#draw();
    this.inputs[at].focus();
    [this.isTyping, this.#isRetrying] = [true, false];
    this.#changed();
  }

  // Only the last box or Enter ends a word: one that is typed over another may be right by chance before that.
  // Typing goes on in the next run that wants a word. With the game over, it goes nowhere.
  #ended() {
    this.#isRetrying = this.mark !== "right";
    if (this.#isRetrying) return;
    const finish = this.element.closest(".game.finished")?.querySelector(".finish");
    (finish ?? this.#beside(1, (input) => input.dataset.mark !== "right"))?.focus();
  }

  // The first box of the nearest run above or below that is `wanted`.
  #beside(step, wanted = () => true) {
    const firsts = [...this.element.closest(".game").querySelectorAll('.square[data-first="true"]')];
    const at = firsts.indexOf(this.inputs[0]);
    return (step > 0 ? firsts.slice(at + 1) : firsts.slice(0, at).reverse()).find(wanted);
  }
}

// Letters that the puzzle gives.
export function fixedSquares(alphabet, word, circled = []) {
  const square = (letter, at) =>
    inABox(html("span", { class: "square is-given" }, alphabet.shown(letter)), circled.includes(at));
  const attributes = { class: "squares", role: "img", "aria-label": word, ...alphabet.attributes };
  return html("div", attributes, wordOf([...word].map(square)));
}
