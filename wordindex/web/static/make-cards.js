// The sheet's puzzles, as cards. A card is drawn again only if its puzzle has changed, so none is under the user's hands.

import { button, html } from "./dom.js";
import { KINDS } from "./make-form.js";
import { puzzlesOf } from "./sheet.js";

// Makes `wanted` the children of `parent`, and leaves in place those that are there already.
function arrange(parent, wanted) {
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  for (const [place, child] of wanted.entries()) {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  }
}

class Card {
  element = html("li");
  #actions;
  #drawn = null; // The puzzle or the fault that it shows, as JSON.
  #name = html("span");
  #heading = html("div");
  #body = html("div", { class: "card-body" });
  #roll;
  #play;

  constructor(id, actions) {
    this.#actions = actions;
    this.#roll = button("", () => actions.roll(id), { class: "roll" });
    this.#play = html("a", { href: `/play?made=${id}` }, "Play it");
    this.element.append(this.#heading, this.#body, html("div", { class: "row" }, this.#roll, this.#play));
  }

  draw({ id, kind, puzzle, fault }, number, isInAWeek) {
    const { title, preview } = KINDS.get(kind);
    const about = [puzzle?.topic, puzzle?.difficulty].filter(Boolean).join(", ");
    this.#name.replaceChildren(puzzle ? `${number}. ${title} ` : `${title}, not made`, html("small", {}, about));
    this.#heading.replaceChildren(html(isInAWeek ? "h3" : "h2", {}, this.#name));
    this.#roll.textContent = puzzle ? "Roll again" : "Try again";
    this.#roll.setAttribute("aria-label", puzzle ? `Roll again, puzzle ${number}` : "Try again");
    this.#play.hidden = !puzzle;
    if (JSON.stringify(puzzle ?? fault) === this.#drawn) return;
    this.#drawn = JSON.stringify(puzzle ?? fault);
    if (!puzzle) return this.#body.replaceChildren(html("p", { class: "problem" }, fault));
    const copy = structuredClone(puzzle);
    const { picture, answer } = preview(copy, (label, text, write) => this.#editable(id, copy, label, text, write));
    this.#body.replaceChildren(picture, html("details", {}, html("summary", {}, "Answer"), html("p", {}, answer)));
  }

  // A field for a caption or a clue. `write` puts its text into the card's copy of the puzzle.
  #editable(id, copy, label, text, write) {
    const input = ({ target }) => {
      write(target.value.replace(/\s+/g, " ").trim() || null);
      this.#drawn = JSON.stringify(copy);
      this.#actions.edit(id, structuredClone(copy), target);
    };
    const attributes = { class: "prose editable", rows: 2, dir: "auto", "aria-label": label, placeholder: label };
    return html("textarea", { ...attributes, input }, text ?? "");
  }
}

export class Cards {
  #container;
  #actions;
  #cards = new Map();
  #days = [];

  // The `actions` are `roll(id)` and `edit(id, puzzle, field)`.
  constructor(container, actions) {
    [this.#container, this.#actions] = [container, actions];
  }

  // The numbers are the printed ones, which pass over what could not be made.
  draw(sheet) {
    const [days, puzzles, before] = [sheet?.days ?? [], puzzlesOf(sheet), this.#cards];
    const full = days.filter((day) => day.some(({ puzzle }) => puzzle));
    this.#cards = new Map(days.flat().map(({ id }) => [id, before.get(id) ?? new Card(id, this.#actions)]));
    this.#days = days.map((_, place) => this.#days[place] ?? [html("h2"), html("ol", { class: "cards made" })]);
    for (const [place, slots] of days.entries()) {
      const [heading, list] = this.#days[place];
      heading.textContent = full.includes(slots) ? `Day ${full.indexOf(slots) + 1}` : "An empty day, which is left out";
      heading.hidden = !sheet.isWeek;
      for (const slot of slots) this.#cards.get(slot.id).draw(slot, puzzles.indexOf(slot.puzzle) + 1, sheet.isWeek);
      arrange(
        list,
        slots.map(({ id }) => this.#cards.get(id).element),
      );
    }
    arrange(this.#container, this.#days.flat());
  }
}
