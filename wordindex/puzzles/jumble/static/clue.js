// One clue of a Jumble: its scramble, its boxes and circles, and the words that it may be.

import { latestOnly } from "web/asking.js";
import { html, press } from "web/dom.js";
import { defined } from "web/meaning.js";

const lettersOf = (text) => text.normalize("NFC").match(/\p{L}/gu) ?? [];

// Whether two scrambles start or end alike, as a mended one does.
function isMended(before, after) {
  const [first, second] = [before.toLowerCase(), after.toLowerCase()];
  const atEnds = (text) => [text.slice(0, 2), text.slice(-2), text[0] + text.at(-1)];
  return first.length > 1 && second.length > 1 && atEnds(first).some((part, place) => part === atEnds(second)[place]);
}

export class Clue {
  #ask = latestOnly();
  #asked = null;
  #circled = new Set();
  #words = [];
  #isHidden = false;
  #retyped = false;
  #carried = new Set(); // The circles from before the letters last changed.
  #letters = "";
  #beforeDigits = []; // The circles as they were before each digit that has just been typed.
  #changed;
  fault = "";

  constructor({ text = "", picked = null }, { changed, removed, entered }) {
    this.element = document.querySelector("#clue").content.firstElementChild.cloneNode(true);
    const part = (selector) => this.element.querySelector(selector);
    [this.input, this.asIs, this.boxes] = [part(".scramble"), part(".as-is"), part(".boxes")];
    [this.readings, this.problem, this.remove] = [part(".readings"), part(".problem"), part(".remove")];
    this.#changed = changed;
    this.input.value = text;
    this.#takeTyped();
    [this.picked, this.#retyped, this.#beforeDigits] = [picked, false, []];
    this.input.addEventListener("input", () => {
      this.#takeTyped();
      changed();
    });
    this.input.addEventListener("beforeinput", (event) => this.#takeBack(event));
    this.input.addEventListener("blur", () => (this.#beforeDigits = []));
    this.asIs.addEventListener("input", () => (this.picked = null));
    this.input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      entered(this);
    });
    this.boxes.addEventListener("keydown", (event) => {
      const beside = { ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" }[event.key];
      if (beside) event.target[beside]?.focus();
      else if (/^[1-9]$/.test(event.key)) this.boxes.children[event.key - 1]?.click();
    });
    // The second click of a double click lands on the clue that has moved up.
    this.remove.addEventListener("click", ({ detail }) => detail < 2 && removed(this));
  }

  get scramble() {
    return this.input.value.trim();
  }

  // The word in its boxes, if any.
  get word() {
    return this.#isHidden ? undefined : (this.picked ?? this.#words[0]);
  }

  get circles() {
    return [...this.#circled]
      .filter((place) => place <= lettersOf(this.scramble).length)
      .sort((first, second) => first - second);
  }

  // As the solver takes it, with `word` in place of the scramble if one is given.
  text(word = this.scramble) {
    return this.circles.length ? `${word}:${this.circles}` : word;
  }

  number(number) {
    this.input.setAttribute("aria-label", `Clue ${number}`);
    this.asIs.setAttribute("aria-label", `Use as is, clue ${number}`);
    this.boxes.setAttribute("aria-label", `Circles of clue ${number}`);
    this.readings.setAttribute("aria-label", `Words for clue ${number}`);
    this.remove.setAttribute("aria-label", `Remove clue ${number}`);
  }

  // Fetches this clue's words, unless the same question has been asked already.
  async unscramble(wordOptions, isHidden) {
    this.#isHidden = isHidden;
    const parameters = new URLSearchParams([...wordOptions, ["clues", this.scramble.replace(/\s/g, "")]]);
    if (this.asIs.checked) parameters.set("as_is", this.scramble);
    if (this.#asked !== String(parameters)) {
      const reply = await this.#ask(this.scramble && "jumble", parameters);
      if (reply === null && this.scramble) return;
      this.#asked = reply?.error ? null : String(parameters);
      this.#words = reply?.clues?.[0].words ?? [];
      this.fault = reply?.error?.message ?? reply?.reason ?? "";
    }
    this.#drawReadings();
    this.#drawBoxes();
  }

  // A digit leaves no mark in the field, so Backspace after one takes back its circle and not a letter.
  #takeBack(event) {
    const isAtTheEnd = this.input.selectionStart === this.input.value.length;
    if (event.inputType !== "deleteContentBackward" || !isAtTheEnd || !this.#beforeDigits.length) return;
    event.preventDefault();
    this.#circled = this.#beforeDigits.pop();
    this.#drawBoxes();
    this.#changed();
  }

  // Digits after the letters are circles, with or without spaces and commas. Changing the letters keeps the circles,
  // but the first digit after a wholly new scramble starts afresh.
  #takeTyped() {
    const typed = this.input.value;
    const [scramble, pasted] = typed.split(":");
    const circles = pasted ? (pasted.match(/\d+/g) ?? []) : (scramble.match(/[1-9]/g) ?? []);
    const text = scramble.replace(/[\d,]/g, "");
    const letters = text.trim();
    if (letters !== this.#letters) {
      this.#retyped ||= circles.length > 0 || !isMended(this.#letters, letters);
      [this.#words, this.picked, this.#asked, this.fault] = [[], null, null, ""];
      [this.#carried, this.#beforeDigits] = [new Set(this.#circled), []];
      this.problem.textContent = "";
    }
    if (circles.length && (pasted || this.#retyped)) this.#circled.clear();
    for (const place of circles.map(Number).filter(Boolean)) {
      this.#beforeDigits.push(new Set(this.#circled));
      // Typing the same circles again after a mend must not take them away.
      if (this.#carried.delete(place)) this.#circled.delete(place);
      this.#toggle(place);
    }
    if (text !== typed) this.input.value = letters;
    this.#letters = letters;
    this.#drawBoxes();
  }

  #toggle(place) {
    this.#retyped = false;
    if (!this.#circled.delete(place)) this.#circled.add(place);
  }

  // Boxes are updated in place, so that a late reply does not take the focus from one.
  #drawBoxes() {
    const size = lettersOf(this.scramble).length;
    const solved = lettersOf(this.word ?? "");
    while (this.boxes.children.length > size) this.boxes.lastChild.remove();
    for (let place = this.boxes.children.length + 1; place <= size; place++) {
      const toggle = () => {
        this.#toggle(place);
        this.#drawBoxes();
        this.#changed();
      };
      this.boxes.append(
        html("button", { type: "button", class: "box", "aria-label": `Circle ${place}`, click: toggle }),
      );
    }
    [...this.boxes.children].forEach((box, place) => {
      box.textContent = solved[place] ?? "";
      box.setAttribute("aria-pressed", this.#circled.has(place + 1));
    });
    this.boxes.classList.toggle("unsure", this.#words.length > 1 && !this.picked);
  }

  #drawReadings() {
    const drawn = JSON.stringify([this.#words, this.picked, this.#isHidden]);
    if (drawn === this.readings.dataset.drawn) return;
    this.readings.dataset.drawn = drawn;
    const meaning = this.word ? [defined(this.word, html("small", {}, "meaning"))] : [];
    if (this.#isHidden || this.#words.length < 2) {
      return this.readings.replaceChildren(html("span", { class: "spoken" }, this.word ?? ""), ...meaning);
    }
    const hadFocus = this.readings.contains(document.activeElement);
    const buttons = [null, ...this.#words].map((word) => {
      const pick = ({ target }) => {
        this.picked = word;
        press(target, buttons);
        this.#drawBoxes();
        this.#changed();
      };
      return html("button", { type: "button", "aria-pressed": word === this.picked, click: pick }, word ?? "Any of");
    });
    this.readings.replaceChildren(...buttons, ...meaning);
    if (hadFocus) this.readings.querySelector("[aria-pressed=true]")?.focus();
  }
}
