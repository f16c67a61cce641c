// One clue of a Jumble: its scramble, its boxes and circles, and the words that it may be.

import { asker } from "./asking.js";
import { html, press } from "./dom.js";

const lettersOf = (text) => text.normalize("NFC").match(/\p{L}/gu) ?? [];

export class Clue {
  #ask = asker("jumble");
  #asked = null;
  #circled = new Set();
  #words = [];
  #changed;

  constructor({ text = "", asIs = false, picked = null }, { changed, removed, entered }) {
    this.element = document.querySelector("#clue").content.firstElementChild.cloneNode(true);
    const part = (selector) => this.element.querySelector(selector);
    [this.input, this.asIs, this.boxes] = [part(".scramble"), part(".as-is"), part(".boxes")];
    [this.readings, this.problem, this.remove] = [part(".readings"), part(".problem"), part(".remove")];
    this.#changed = changed;
    this.input.value = text;
    this.asIs.checked = asIs;
    this.#takeTyped();
    this.picked = picked;
    this.input.addEventListener("input", () => {
      this.#takeTyped();
      changed();
    });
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
    this.remove.addEventListener("click", () => removed(this));
  }

  get scramble() {
    return this.input.value.trim();
  }

  // As the solver takes it, with `word` in place of the scramble if one is given.
  text(word = this.scramble) {
    const size = lettersOf(this.scramble).length;
    const circles = [...this.#circled].filter((place) => place <= size).sort((first, second) => first - second);
    return circles.length ? `${word}:${circles}` : word;
  }

  number(number) {
    this.input.setAttribute("aria-label", `Clue ${number}`);
    this.asIs.setAttribute("aria-label", `Use as is, clue ${number}`);
    this.boxes.setAttribute("aria-label", `Circles of clue ${number}`);
    this.readings.setAttribute("aria-label", `Words for clue ${number}`);
    this.remove.setAttribute("aria-label", `Remove clue ${number}`);
  }

  // Fetches this clue's words, unless the same question has been asked already.
  async unscramble(wordOptions) {
    const parameters = new URLSearchParams([...wordOptions, ["clues", this.scramble.replace(/\s/g, "")]]);
    if (this.asIs.checked) parameters.set("as_is", this.scramble);
    if (this.#asked === String(parameters)) return;
    this.#asked = String(parameters);
    const reply = await this.#ask(this.scramble ? parameters : null);
    if (!reply && this.scramble) return;
    if (reply?.error) this.#asked = null;
    this.#words = reply?.clues?.[0].words ?? [];
    this.problem.textContent = reply?.error?.message ?? reply?.reason ?? "";
    this.#drawReadings();
    this.#drawBoxes();
  }

  // Digits typed or pasted after the letters are circles.
  #takeTyped() {
    const typed = this.input.value;
    const [scramble, pasted] = typed.split(":");
    if (pasted) this.#circled = new Set((pasted.match(/\d+/g) ?? []).map(Number).filter(Boolean));
    for (const digit of scramble.match(/[1-9]/g) ?? []) this.#toggle(Number(digit));
    const letters = scramble.replace(/[\d,]/g, "");
    if (letters !== typed) this.input.value = letters;
    if (letters !== this.earlier) [this.#words, this.picked, this.#asked] = [[], null, null];
    if (!letters) this.#circled.clear();
    this.earlier = letters;
    this.#drawBoxes();
  }

  #toggle(place) {
    if (!this.#circled.delete(place)) this.#circled.add(place);
  }

  // Boxes are updated in place, so that a late reply does not take the focus from one.
  #drawBoxes() {
    const size = lettersOf(this.scramble).length;
    const solved = lettersOf(this.picked ?? this.#words[0] ?? "");
    while (this.boxes.children.length > size) this.boxes.lastChild.remove();
    for (let place = this.boxes.children.length + 1; place <= size; place++) {
      const toggle = () => {
        this.#toggle(place);
        this.#drawBoxes();
        this.#changed();
      };
      this.boxes.append(html("button", { type: "button", class: "box", "aria-label": `Circle ${place}`, click: toggle }));
    }
    [...this.boxes.children].forEach((box, place) => {
      box.textContent = solved[place] ?? "";
      box.setAttribute("aria-pressed", this.#circled.has(place + 1));
    });
    this.boxes.classList.toggle("unsure", this.#words.length > 1 && !this.picked);
  }

  #drawReadings() {
    if (this.#words.length < 2) {
      this.readings.replaceChildren(...this.#words.map((word) => html("span", { class: "spoken" }, word)));
      return;
    }
    const buttons = [null, ...this.#words].map((word) => {
      const pick = ({ target }) => {
        this.picked = word;
        press(target, buttons);
        this.#drawBoxes();
        this.#changed();
      };
      return html("button", { type: "button", "aria-pressed": word === this.picked, click: pick }, word ?? "Any of");
    });
    this.readings.replaceChildren(...buttons);
  }
}
