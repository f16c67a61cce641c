// A row for each Wordle guess: its word, and tiles to tap. They keep a hidden field, as in `speed:..y..`.

import { button, html } from "web/dom.js";

const NAMES = { ".": "grey", y: "yellow", g: "green" };
const NEXT = { ".": "y", y: "g", g: "." };
const SQUARE = /:?(?:large_)?(?:green|orange|yellow|blue|black|white)(?:_large)?_square:?|[🟩🟧🟨🟦⬛⬜]/giu;
const colourOf = (sign) =>
  /^g$|green|orange|[🟩🟧]/iu.test(sign) ? "g" : /^y$|yellow|blue|[🟨🟦]/iu.test(sign) ? "y" : ".";

// A word, and any colours that were pasted or written after it.
function parsed(text) {
  const squares = text.match(SQUARE);
  const [word, codes = ""] = text.replace(SQUARE, "").normalize("NFC").replaceAll("…", "...").split(":");
  return { word: word.replace(/\P{L}/gu, ""), colours: (squares ?? [...codes.trim()]).map(colourOf) };
}

export class Guesses {
  #list;
  #field;
  #tapped;
  #rows = [];

  // `tapped` is called when a tile or a button has changed the field.
  constructor(list, field, tapped) {
    [this.#list, this.#field, this.#tapped] = [list, field, tapped];
  }

  draw() {
    this.#rows = [];
    this.#list.replaceChildren();
    for (const text of [...this.#field.value.split(" ").filter(Boolean), ""]) this.#addRow(parsed(text));
  }

  // Into the last row, which is always an empty one.
  add(word) {
    const { input } = this.#rows.at(-1);
    input.value = word;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    input.nextSibling.firstChild.focus();
  }

  #addRow(row) {
    const tiles = html("div", { role: "group", "aria-label": `Colours of guess ${this.#rows.length + 1}` });
    const typed = ({ isComposing }) => {
      const { word, colours } = parsed(row.input.value);
      Object.assign(row, { word, colours: colours.length ? colours : row.colours });
      if (colours.length >= word.length && !isComposing) row.input.value = word;
      this.#drawTiles(row, tiles);
      if (word && row === this.#rows.at(-1)) this.#addRow(parsed(""));
      this.#write();
    };
    const label = `Guess ${this.#rows.length + 1}`;
    row.input = html("input", {
      class: "big",
      "aria-label": label,
      placeholder: label,
      value: row.word,
      autocapitalize: "off",
      spellcheck: "false",
      input: typed,
    });
    this.#rows.push(row);
    this.#drawTiles(row, tiles);
    this.#list.append(html("li", {}, row.input, tiles));
  }

  #drawTiles(row, tiles) {
    const tile = (letter, at) => {
      const paint = () => {
        element.className = NAMES[row.colours[at] ?? "."];
        element.setAttribute("aria-label", `${letter}, letter ${at + 1} of ${row.word}: ${element.className}`);
      };
      const element = button(letter, () => {
        row.colours[at] = NEXT[row.colours[at] ?? "."];
        paint();
        this.#write();
        this.#tapped();
      });
      paint();
      return element;
    };
    tiles.replaceChildren(...[...row.word].map(tile));
  }

  #write() {
    const written = ({ word, colours }) => `${word}:${[...word].map((_, at) => colours[at] ?? ".").join("")}`;
    this.#field.value = this.#rows
      .filter(({ word }) => word)
      .map(written)
      .join(" ");
  }
}
