// A board to tap or drag across, by mouse, touch or keyboard. Its cells are numbered row by row, from 0.

import { html, svg } from "player/elements.js";
import { say } from "player/say.js";

// How far from its centre a drag takes a tile, in tiles. Were it a half, a diagonal would clip the tiles beside it.
const REACH = 0.42;

export class Tiles {
  #lines;
  #drag = null;
  #handlers;

  // The handlers are `tapped(cell)`, `began(cell)`, `reached(cell)`, `ended()` and `cancelled()`.
  constructor(board, alphabet, handlers) {
    [this.height, this.width, this.letters] = [board.length, board[0].length, board.flat()];
    this.#handlers = handlers;
    const first = this.letters.findIndex((tile) => tile !== ".");
    this.buttons = this.letters.map((tile, cell) => {
      if (tile === ".") return html("span");
      const [row, column] = this.placeOf(cell);
      const shown = alphabet.shown([...tile][0]) + [...tile].slice(1).join("");
      return html(
        "button",
        {
          type: "button",
          class: "tile",
          tabindex: cell === first ? 0 : -1,
          "aria-label": `${shown}, ${say("row {row}, column {column}", { row: row + 1, column: column + 1 })}`,
          click: ({ detail }) => detail || handlers.tapped(cell), // A pointer's taps come by its own events.
          keydown: (event) => this.#pressed(event, cell),
          focus: () => {
            for (const [other, each] of this.buttons.entries()) each.tabIndex = other === cell ? 0 : -1;
          },
        },
        html("span", {}, shown),
      );
    });
    this.#lines = svg("svg", { viewBox: `0 0 ${this.width} ${this.height}`, "aria-hidden": true });
    const events = {
      pointerdown: (event) => this.#down(event),
      pointermove: (event) => this.#moved(event),
      pointerup: () => this.#up(),
      pointercancel: () => {
        this.#drag = null;
        handlers.cancelled();
      },
    };
    this.element = html(
      "div",
      { class: "tiles", role: "group", "aria-label": say("Board"), lang: alphabet.attributes.lang, ...events },
      this.buttons,
      this.#lines,
    );
    this.element.style.setProperty("--across", this.width);
  }

  placeOf(cell) {
    return [Math.floor(cell / this.width), cell % this.width];
  }

  spelt(cells) {
    return cells.map((cell) => this.letters[cell]).join("");
  }

  // `chosen` are the cells that the player is on, and each of `found` is the cells of a word.
  draw(chosen, found = []) {
    const line = (cells, kind) => {
      const points = [cells[0], ...cells].map((cell) =>
        this.placeOf(cell)
          .reverse()
          .map((at) => at + 0.5),
      );
      return svg("polyline", { points: points.join(" "), class: kind });
    };
    this.#lines.replaceChildren(...found.map((cells) => line(cells, "found")));
    if (chosen.length) this.#lines.append(line(chosen, "chosen"));
    for (const [cell, each] of this.buttons.entries()) {
      if (each.type) each.setAttribute("aria-pressed", chosen.includes(cell));
    }
  }

  #cellAt({ clientX, clientY }, reach) {
    const box = this.element.getBoundingClientRect();
    const [x, y] = [((clientX - box.left) / box.width) * this.width, ((clientY - box.top) / box.height) * this.height];
    const isInside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    const cell = Math.floor(y) * this.width + Math.floor(x);
    return isInside && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= reach && this.letters[cell] !== "." ? cell : null;
  }

  #down(event) {
    const cell = this.#cellAt(event, 1);
    if (cell === null || event.button || !event.isPrimary) return;
    this.#drag = { last: cell, hasMoved: false };
    this.element.setPointerCapture(event.pointerId);
  }

  #moved(event) {
    const cell = this.#drag && event.isPrimary ? this.#cellAt(event, REACH) : null;
    if (cell === null || cell === this.#drag.last) return;
    if (!this.#drag.hasMoved) this.#handlers.began(this.#drag.last);
    this.#drag = { last: cell, hasMoved: true };
    this.#handlers.reached(cell);
  }

  #up() {
    const drag = this.#drag;
    this.#drag = null;
    if (drag?.hasMoved) this.#handlers.ended();
    else if (drag) this.#handlers.tapped(drag.last);
  }

  #pressed(event, cell) {
    if (event.key === "Escape") return this.#handlers.cancelled();
    const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    let [row, column] = this.placeOf(cell);
    do {
      [row, column] = [row + step[0], column + step[1]];
      if (row < 0 || row >= this.height || column < 0 || column >= this.width) return;
    } while (this.letters[row * this.width + column] === ".");
    this.buttons[row * this.width + column].focus();
  }
}
