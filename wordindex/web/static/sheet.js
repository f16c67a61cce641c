// Making a sheet's puzzles. A sheet has `days`, each a list of slots, and a slot is a puzzle or `{ kind, fault }`.
// `settings` are the Make form's, as keyword arguments of `WordIndex.sheet`.

import { post } from "./asking.js";

export const isPuzzle = (slot) => !("fault" in slot);
export const puzzlesIn = (days) => days.flat().filter(isPuzzle);

// As `sheet --json` prints it. A day on which nothing could be made is left out.
export function asSaved({ days, isWeek, title, age }) {
  const sizes = days.map((day) => day.filter(isPuzzle).length).filter(Boolean);
  return { puzzles: puzzlesIn(days), days: isWeek ? sizes : null, title: title || null, age };
}

// A fault in the settings, which no puzzle could get past.
export class Refusal extends Error {
  constructor({ message, field }) {
    super(message);
    this.field = field;
  }
}

export class Maker {
  notices = new Set();
  title = null;
  #settings;
  #avoided;

  // It makes none of the `avoided` puzzles, and none twice.
  constructor(settings, avoided) {
    [this.#settings, this.#avoided] = [settings, [...avoided]];
  }

  // Days whose kinds are chosen to suit the words.
  async mixed(dayCount) {
    const made = await this.#ask({ days: dayCount });
    if (made.fault) throw new Refusal({ message: made.fault });
    return made.days;
  }

  // `count` slots for each day. If they cannot all be made, as many are as can be.
  async counted(kind, count, dayCount) {
    const all = await this.#ask({ [kind.plural]: count, days: dayCount });
    if (all.days) return all.days;
    const slots = count * dayCount > 1 ? [] : [{ kind: kind.name, fault: all.fault }];
    while (slots.length < count * dayCount) {
      slots.push(slots.length && !isPuzzle(slots.at(-1)) ? slots.at(-1) : await this.one(kind));
    }
    return Array.from({ length: dayCount }, () => slots.splice(0, count));
  }

  async one(kind, own = {}) {
    const made = await this.#ask({ [kind.plural]: 1, days: 1, ...own });
    return made.days?.[0][0] ?? { kind: kind.name, fault: made.fault };
  }

  async #ask(own) {
    const reply = await post("/sheet.json", { ...this.#settings, ...own, after: { puzzles: this.#avoided } });
    if (reply.error) throw new Refusal(reply.error);
    if (reply.reason) return { fault: reply.reason };
    this.#avoided.push(...reply.puzzles);
    this.title = reply.title;
    if (reply.notice) this.notices.add(reply.notice);
    return { days: reply.days.map((count) => reply.puzzles.splice(0, count)) };
  }
}
