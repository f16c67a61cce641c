// A crossword's squares, and the keys and taps that move through them. A square is known by its place in the game's list.

import { html } from "player/elements.js";
import { notALetter } from "player/notes.js";
import { say } from "player/say.js";
import { letterBox } from "player/typing.js";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class Grid {
  word; // The one that is being typed.
  #place;
  #words;
  #squares;
  #table;
  #mistakes = [];
  #isTappedAgain = false;

  // `letters` is kept up to date, and `changed` is then called. `moved` is called when `word` may have changed.
  constructor(game, table) {
    [this.#words, this.#table] = [game.words, table];
    this.#squares = game.squares.map(([row, column, right, isGiven]) => ({ row, column, right, isGiven }));
    this.element = html("div", { class: "crossword", role: "group", "aria-label": say("Grid") });
    this.element.style.setProperty("--across", game.columns);
    for (const [place, square] of this.#squares.entries()) {
      table.letters[place] = square.isGiven ? square.right : (table.letters[place] ?? "");
      this.element.append(this.#drawn(square, place));
    }
    [this.word, this.#place] = [game.words[0], game.words[0].places[0]];
    this.#draw();
  }

  isFull({ places }) {
    return places.every((place) => this.#table.letters[place]);
  }

  isRight({ places }) {
    return places.every((place) => this.#table.letters[place] === this.#squares[place].right);
  }

  // From its first square, so that the whole word can be typed whatever is there already.
  choose(word) {
    this.#goTo(word.places[0], word);
  }

  chooseNext(step) {
    this.choose(this.#words.at((this.#words.indexOf(this.word) + step) % this.#words.length));
  }

  // Returns how many there are. Each stays marked until its square is changed.
  markMistakes() {
    const { letters } = this.#table;
    this.#mistakes = [...letters.keys()].filter((at) => letters[at] && letters[at] !== this.#squares[at].right);
    this.#draw();
    return this.#mistakes.length;
  }

  settle() {
    for (const { input } of this.#squares) input.readOnly = true;
  }

  #drawn(square, place) {
    square.input = html("input", {
      ...letterBox((text) => this.#typed(text)),
      ...this.#table.alphabet.attributes,
      pointerdown: ({ target }) => (this.#isTappedAgain = target === document.activeElement),
      click: () => (this.#isTappedAgain ? this.#turn() : this.#goTo(place)),
      focus: () => this.#enter(place),
      keydown: (event) => this.#pressed(event),
    });
    const number = this.#words.find(({ places }) => places[0] === place)?.number;
    const mark = number ? html("small", { "aria-hidden": "true" }, number) : null;
    const element = html("div", { class: square.isGiven ? "is-given" : "" }, square.input, mark);
    element.style.gridArea = `${square.row} / ${square.column}`;
    return element;
  }

  #through(place) {
    return this.#words.filter(({ places }) => places.includes(place));
  }

  // The word stays, unless the square is not in it. Then one that starts there is likelier to be meant.
  #enter(place) {
    const words = this.#through(place);
    if (!words.includes(this.word)) this.word = words.find(({ places }) => places[0] === place) ?? words[0];
    this.#place = place;
    this.#draw();
    this.#squares[place].input.select();
    this.#table.moved();
  }

  #goTo(place, word = this.word) {
    this.word = word;
    this.#squares[place].input.focus();
    this.#enter(place);
  }

  #turn() {
    this.#goTo(this.#place, this.#through(this.#place).find((word) => word !== this.word) ?? this.word);
  }

  #draw() {
    const { alphabet, letters } = this.#table;
    for (const [place, { input, isGiven }] of this.#squares.entries()) {
      const isLit = this.word.places.includes(place);
      const { name, clue, places } = isLit ? this.word : this.#through(place)[0];
      const label = [
        name,
        clue,
        say("letter {number}", { number: places.indexOf(place) + 1 }),
        isGiven && say("given"),
      ];
      input.value = alphabet.shown(letters[place]);
      input.tabIndex = place === this.#place ? 0 : -1;
      input.classList.toggle("lit", isLit);
      input.setAttribute("aria-label", label.filter(Boolean).join(", "));
      input.setAttribute("aria-invalid", this.#mistakes.includes(place));
    }
  }

  #write(place, letter) {
    if (this.#squares[place].isGiven) return;
    this.#table.letters[place] = letter;
    this.#mistakes = this.#mistakes.filter((each) => each !== place);
  }

  // A given letter may be typed or passed over. Pasted letters run on through the word.
  #typed(text) {
    const { alphabet, notes, changed } = this.#table;
    const [letters, { places }] = [alphabet.letters(text), this.word];
    if (text && !letters.length) {
      if (alphabet.stray(text)) notes.say(notALetter(alphabet.stray(text)));
      return this.#goTo(this.#place);
    }
    let at = letters.length >= places.length ? 0 : places.indexOf(this.#place);
    if (!text) this.#write(this.#place, "");
    for (const letter of letters) {
      while (this.#squares[places[at]]?.isGiven && this.#squares[places[at]].right !== letter) at += 1;
      if (at < places.length) this.#write(places[at], letter);
      at += 1;
    }
    this.#goTo(places[Math.min(at, places.length - 1)]);
    changed();
  }

  #pressed(event) {
    const step = event.shiftKey ? -1 : 1;
    const hasNext = Boolean(this.#words[this.#words.indexOf(this.word) + step]); // Past the last, Tab leaves the grid.
    const action = {
      Tab: hasNext ? () => this.chooseNext(step) : null,
      Enter: () => this.chooseNext(step),
      " ": () => this.#turn(),
      Backspace: () => this.#erase(),
      Home: () => this.#goTo(this.word.places[0]),
      End: () => this.#goTo(this.word.places.at(-1)),
      ...(event.key in ARROWS && { [event.key]: () => this.#move(...ARROWS[event.key]) }),
    }[event.key];
    if (!action || event.isComposing || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    action();
  }

  // An arrow that points the other way turns first, where a word lies so. Otherwise it goes to the nearest square.
  #move(down, right) {
    const direction = down ? "down" : "across";
    const lying = (place) => this.#through(place).find((word) => word.direction === direction);
    if (this.word.direction !== direction && lying(this.#place)) return this.#turn();
    const here = this.#squares[this.#place];
    const distance = ({ row, column }) => (row - here.row) * down + (column - here.column) * right;
    const inLine = this.#squares.filter((each) => (down ? each.column === here.column : each.row === here.row));
    const [nearest] = inLine.filter((each) => distance(each) > 0).sort((one, other) => distance(one) - distance(other));
    const place = this.#squares.indexOf(nearest ?? here);
    this.#goTo(place, lying(place));
  }

  #erase() {
    if (this.#squares[this.#place].input.readOnly) return;
    const { places } = this.word;
    const before = places.slice(0, places.indexOf(this.#place) + Boolean(this.#table.letters[this.#place]));
    const place = before.findLast((each) => !this.#squares[each].isGiven);
    if (place === undefined) return;
    this.#write(place, "");
    this.#goTo(place);
    this.#table.changed();
  }
}
