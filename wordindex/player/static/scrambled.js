// The scrambled words of a Jumble or a scramble, each with its boxes.

import { lacking } from "player/alphabet.js";
import { html } from "player/elements.js";
import { onlyFits, right, wrong } from "player/notes.js";
import { fixedSquares, Squares } from "player/squares.js";

const withBreaks = ({ scrambled, breaks = [] }) =>
  [...scrambled].map((letter, at) => (breaks.includes(at) ? ` ${letter}` : letter)).join("");

export class ScrambledWords {
  #alphabet;
  #hasKey;
  #latest = null; // The row that the player was last in.

  constructor(rows, { alphabet, progress, changed }, hasKey = true) {
    [this.#alphabet, this.#hasKey] = [alphabet, hasKey];
    progress.rows ??= {};
    this.rows = rows.map((row, place) => {
      // Kept by its letters, so that adding or mending another row moves nothing.
      const name = `${row.scrambled} ${rows.slice(0, place).filter((each) => each.scrambled === row.scrambled).length}`;
      progress.rows[name] ??= [];
      const options = { letters: progress.rows[name], size: [...row.scrambled].length, changed };
      const squares = new Squares(alphabet, { ...row, ...options, label: `Word ${place + 1}` });
      return { ...row, name, squares };
    });
    this.element = html(
      "ol",
      { class: "lines" },
      this.rows.map((row) => this.#line(row)),
    );
  }

  get areSolved() {
    return this.rows.every((row) => this.#isSolved(row));
  }

  // Those of the rows that hold a word.
  get circledLetters() {
    return this.rows.flatMap((row) => {
      const word = row.given ? row.scrambled : ["right", "fits"].includes(row.squares.mark) ? row.squares.word : "";
      return row.circled.flatMap((at) => [...word][at] ?? []);
    });
  }

  review() {
    for (const row of this.rows) row.squares.judgeWhenFull(() => this.#verdict(row));
  }

  // The one for the row that the player is in comes first.
  hints() {
    const open = this.rows.filter((row) => !this.#isSolved(row));
    open.sort((first, second) => (second === this.#latest) - (first === this.#latest));
    return open.map(({ name, hints, squares }) => ({ about: name, texts: hints, notes: squares.notes }));
  }

  #isSolved(row) {
    return row.given || row.squares.mark === "right";
  }

  #line(row) {
    const { attributes } = this.#alphabet;
    return html(
      "li",
      { class: "line", focusin: () => (this.#latest = row) },
      html("b", { class: "scrambled", ...attributes }, this.#alphabet.shown(withBreaks(row))),
      row.given ? fixedSquares(this.#alphabet, row.scrambled, row.circled) : row.squares.element,
      row.clue ? html("p", { class: "clue-text", dir: "auto" }, row.clue) : null,
      row.squares.notes.element,
    );
  }

  #verdict({ squares, scrambled, right: answers, others }) {
    const shown = this.#alphabet.shown(squares.word);
    if (answers.includes(squares.word)) return right();
    const [extra] = lacking(squares.word, scrambled);
    if (extra) {
      const how = scrambled.includes(extra) ? "no other" : "no";
      return wrong(`${shown} does not fit: the scramble has ${how} ${this.#alphabet.shown(extra)}.`);
    }
    if (!others.includes(squares.word)) return wrong(`${shown} has the right letters, but it is not the word.`);
    if (this.#hasKey) return wrong(`${shown} is a word, but not the one that this puzzle wants.`);
    return onlyFits(`${shown} is a word, but the likeliest answer needs another.`);
  }
}
