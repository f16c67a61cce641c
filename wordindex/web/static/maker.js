// Asking the server for a sheet's puzzles, a few at a time, so that no request is long and progress can be shown.

import { post } from "./asking.js";
import { newId, slotOf } from "./sheet.js";

const AT_A_TIME = 12;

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
  language = null;
  #settings;
  #avoided;
  #onMade;
  #made = 0;

  // It makes none of the `avoided` puzzles, and none twice. `onMade` is told how many it has made so far.
  constructor(settings, avoided, onMade) {
    [this.#settings, this.#avoided, this.#onMade] = [settings, [...avoided], onMade];
  }

  // Here and below, `part` has the `day`, from 0, of so many `days`, and perhaps a `group` of the theme.
  // The slots of a day whose kinds are chosen to suit the words.
  async mixed(part) {
    const made = await this.#ask({}, part);
    if (made.fault) throw new Refusal({ message: made.fault });
    return made.slots;
  }

  // If they cannot all be made, as many are as can be, and the other slots have the fault.
  async counted(kind, count, part) {
    const slots = [];
    for (let most = AT_A_TIME; slots.length < count; ) {
      const wanted = Math.min(most, count - slots.length);
      const { slots: made, fault } = await this.#ask({ [kind.plural]: wanted }, part);
      if (made) slots.push(...made);
      else if (wanted > 1) most = 1;
      else while (slots.length < count) slots.push({ id: newId(), kind: kind.name, fault });
    }
    return slots;
  }

  // `own` has options that ask for it by its answer.
  async one(kind, part, own = null) {
    const { slots, fault } = await this.#ask({ [kind.plural]: own ? 0 : 1, ...own }, part);
    return { ...(slots?.[0] ?? { id: newId(), kind: kind.name, fault }), own };
  }

  async #ask(options, { days, ...part }) {
    const body = { ...this.#settings, ...options, days, after: { puzzles: this.#avoided } };
    const reply = await post("/sheet.json", body, part);
    if (reply.error) throw new Refusal(reply.error);
    if (reply.reason) return { fault: reply.reason };
    this.#avoided.push(...reply.puzzles);
    [this.title, this.language] = [reply.title, reply.language];
    for (const sentence of reply.notice?.split(/(?<=\.) (?=[A-Z])/) ?? []) this.notices.add(sentence);
    this.#made += reply.puzzles.length;
    this.#onMade(this.#made);
    return { slots: reply.puzzles.map((puzzle) => slotOf(puzzle)) };
  }
}
