// The scrambled words of a Jumble or a scramble, each with its boxes.

import { lacking } from "player/alphabet.js";
import { html } from "player/elements.js";
import { nearestFirst, onlyFits, right, wrong } from "player/notes.js";
import { say } from "player/say.js";
import { fixedSquares, Squares } from "player/squares.js";

const withBreaks = ({ scrambled, breaks = [] }) =>
  [...scrambled].map((letter, at) => (breaks.includes(at) ? ` ${letter}` : letter)).join("");

export class ScrambledWords {
  #alphabet;
  #hasKey;

  constructor(rows, { alphabet, progress, changed }, hasKey = true) {
    [this.#alphabet, this.#hasKey] = [alphabet, hasKey];
    progress.rows ??= {};
    this.rows = rows.map((row, place) => {
      // Kept by its letters, so that adding or mending another row moves nothing.
      const name = `${row.scrambled} ${rows.slice(0, place).filter((each) => each.scrambled === row.scrambled).length}`;
      progress.rows[name] ??= [];
      const options = { letters: progress.rows[name], size: [...row.scrambled].length, changed };
      const squares = new Squares(alphabet, { ...row, ...options, label: say("Word {number}", { number: place + 1 }) });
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

  hints() {
    const open = this.rows.filter((row) => !this.#isSolved(row));
    return nearestFirst(open.map(({ name, hints, squares }) => ({ about: name, texts: hints, notes: squares.notes })));
  }

  #isSolved(row) {
    return row.given || row.squares.mark === "right";
  }

  #line(row) {
    const { attributes } = this.#alphabet;
    return html(
      "li",
      { class: "line" },
      html("b", { class: "scrambled", ...attributes }, this.#alphabet.shown(withBreaks(row))),
      row.given ? fixedSquares(this.#alphabet, row.scrambled, row.circled) : row.squares.element,
      row.clue ? html("p", { class: "clue-text", dir: "auto" }, row.clue) : null,
      row.squares.notes.element,
    );
  }

  #verdict({ squares, scrambled, right: answers, others }) {
    const word = this.#alphabet.shown(squares.word);
    if (answers.includes(squares.word)) return right();
    const [extra] = lacking(squares.word, scrambled);
    if (extra) {
      const values = { word, letter: this.#alphabet.shown(extra) };
      if (scrambled.includes(extra))
        return wrong(say("{word} does not fit: the scramble has no other {letter}.", values));
      return wrong(say("{word} does not fit: the scramble has no {letter}.", values));
    }
    if (!others.includes(squares.word))
      return wrong(say("{word} has the right letters, but it is not the word.", { word }));
    if (this.#hasKey) return wrong(say("{word} is a word, but not the one that this puzzle wants.", { word }));
    return onlyFits(say("{word} is a word, but the likeliest answer needs another.", { word }));
  }
}
