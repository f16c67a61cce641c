// A run of boxes to type a word in. Tab passes the whole run, and the arrows move inside it and between runs.

import { html } from "player/elements.js";
import { Notes, wrong } from "player/notes.js";

export class Squares {
  notes = new Notes();
  isTyping = false; // The word may not be whole yet, so its empty boxes are no fault.
  mark = "";
  #alphabet;
  #letters;
  #changed;
  #isRetrying = false; // The word has just been called wrong, so the next letter starts it again.

  // `letters` is kept up to date, and `changed` is then called. `known` letters show faintly in their boxes.
  // A phrase has a new word at each of `breaks`.
  constructor(alphabet, { letters, size, label, circled = [], known = [], breaks = [], changed }) {
    [this.#alphabet, this.#letters, this.#changed] = [alphabet, letters, changed];
    letters.splice(0, Infinity, ...Array.from({ length: size }, (_, at) => letters[at] ?? ""));
    this.inputs = letters.map((_, at) =>
      html("input", {
        class: circled.includes(at) ? "square circled" : "square",
        "aria-label": `${label}, letter ${at + 1}${circled.includes(at) ? ", circled" : ""}${breaks.includes(at) ? ", new word" : ""}`,
        "data-starts-word": breaks.includes(at),
        placeholder: alphabet.shown(known[at] ?? ""),
        tabindex: at ? -1 : 0,
        "data-first": at === 0,
        autocomplete: "off",
        autocorrect: "off",
        autocapitalize: "characters",
        spellcheck: "false",
        input: (event) => this.#typed(event, at),
        keydown: (event) => this.#pressed(event, at),
        focus: () => this.#entered(at),
        click: () => this.#entered(at),
        blur: (event) => this.#left(event),
      }),
    );
    this.element = html("div", { class: "squares", role: "group", "aria-label": label, ...alphabet.attributes });
    this.element.append(...this.inputs);
    this.element.style.setProperty("--count", size + breaks.length);
    this.#draw();
  }

  get word() {
    return this.#letters.join("");
  }

  get isFull() {
    return this.#letters.every(Boolean);
  }

  get hasGap() {
    return this.#letters.some((letter, at) => letter && at && !this.#letters[at - 1]);
  }

  focus() {
    this.inputs[Math.max(this.#letters.indexOf(""), 0)].focus();
  }

  // For a run that has one right word, after which it is settled. `ofWord` gives the verdict once every box is filled.
  judgeWhenFull(ofWord) {
    const ofPart = this.word && !this.isTyping ? wrong("Fill every box.") : undefined;
    const verdict = this.isFull ? ofWord() : ofPart;
    this.judge(verdict, verdict?.mark === "right");
  }

  // A word that is `settled` can no longer be changed.
  judge(verdict = {}, settled = false) {
    this.mark = verdict.mark ?? "";
    this.notes.say(verdict);
    for (const input of this.inputs) {
      input.dataset.mark = this.mark;
      input.readOnly = settled;
      input.setAttribute("aria-invalid", this.mark === "wrong");
    }
  }

  #draw() {
    for (const [at, input] of this.inputs.entries()) input.value = this.#alphabet.shown(this.#letters[at]);
  }

  #entered(at) {
    this.#isRetrying = false;
    for (const [place, input] of this.inputs.entries()) input.tabIndex = place === at ? 0 : -1;
    this.inputs[at].select();
  }

  #left({ relatedTarget }) {
    if (!this.isTyping || this.inputs.includes(relatedTarget)) return;
    this.isTyping = false;
    // A verdict may move the page, which must wait for the click that took the focus to land.
    setTimeout(this.#changed, 250);
  }

  // Pasted letters run on through the boxes, and a whole word starts at the first.
  #typed({ target, data, inputType, isComposing }, at) {
    const text = data && inputType !== "insertCompositionText" ? data : target.value;
    const letters = this.#alphabet.letters(text);
    if (text && !letters.length) {
      const stray = this.#alphabet.stray(text);
      if (isComposing) return; // An accent is waiting for its letter.
      if (stray) this.notes.say(wrong(`“${stray}” is not a letter of this puzzle.`));
      return this.#draw();
    }
    const startsAgain = letters.length >= this.inputs.length || (this.#isRetrying && letters.length > 0);
    const first = startsAgain ? 0 : at;
    if (startsAgain) this.#letters.fill("");
    this.#letters[first] = "";
    for (const [offset, letter] of letters.slice(0, this.inputs.length - first).entries()) {
      this.#letters[first + offset] = letter;
    }
    this.#draw();
    const next = this.inputs[Math.min(first + letters.length, this.inputs.length - 1)];
    next.focus();
    next.select();
    this.isTyping = true;
    this.#review();
    this.#isRetrying = this.mark === "wrong" && first + letters.length >= this.inputs.length;
  }

  #pressed(event, at) {
    const onward = this.#alphabet.direction === "rtl" ? -1 : 1;
    const action = {
      ArrowLeft: () => this.inputs[at - onward]?.focus(),
      ArrowRight: () => this.inputs[at + onward]?.focus(),
      ArrowUp: () => this.#beside(-1)?.focus(),
      ArrowDown: () => this.#beside(1)?.focus(),
      Backspace: () => this.#erase(this.#letters[at] || !at ? at : at - 1),
      Enter: () => {
        this.isTyping = false;
        this.#review();
      },
    }[event.key];
    if (!action || event.isComposing || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  #erase(at) {
    if (this.inputs[at].readOnly) return;
    this.#letters[at] = "";
    this.#draw();
    this.inputs[at].focus();
    [this.isTyping, this.#isRetrying] = [true, false];
    this.#changed();
  }

  // After a right word, typing goes on in the next run that wants a word.
  #review() {
    this.#changed();
    if (this.mark !== "right") return;
    const next = this.#beside(1, (input) => input.dataset.mark !== "right");
    next?.focus();
  }

  // The first box of the nearest run above or below that is `wanted`.
  #beside(step, wanted = () => true) {
    const firsts = [...this.inputs[0].closest(".game").querySelectorAll('.square[data-first="true"]')];
    const at = firsts.indexOf(this.inputs[0]);
    return (step > 0 ? firsts.slice(at + 1) : firsts.slice(0, at).reverse()).find(wanted);
  }
}

// Letters that the puzzle gives.
export function fixedSquares(alphabet, word, circled = []) {
  const square = (letter, at) =>
    html("span", { class: circled.includes(at) ? "square circled" : "square" }, alphabet.shown(letter));
  const attributes = { class: "squares given", role: "img", "aria-label": word, ...alphabet.attributes };
  const element = html("div", attributes, [...word].map(square));
  element.style.setProperty("--count", [...word].length);
  return element;
}
