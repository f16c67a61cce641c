// A page's one state, with its undo and redo. A state is plain data, and is never changed in place.

import { button } from "player/elements.js";
import { say } from "player/say.js";

const MOST_STEPS = 100;
export const same = (first, second) => JSON.stringify(first) === JSON.stringify(second);

export class Timeline {
  #earlier = [];
  #later = [];
  #run = null;
  #watchers = [];

  constructor(state) {
    this.state = state;
  }

  // Every state that undo or redo could bring back.
  get others() {
    return [...this.#earlier, ...this.#later];
  }

  // `watcher` is called after each change, with its cause: "change", "undo", "redo" or "reset".
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  // Changes of one `run`, such as the keys typed in one field, are undone together.
  change(state, run = null) {
    if (same(state, this.state)) return;
    if (run === null || run !== this.#run) this.#earlier = [...this.#earlier.slice(1 - MOST_STEPS), this.state];
    this.#later = [];
    this.#become(state, "change", run);
  }

  // For a change that belongs to the last, and is no step of its own.
  amend(state) {
    this.#become(state, "change", this.#run);
  }

  endRun() {
    this.#run = null;
  }

  undo() {
    if (!this.#earlier.length) return;
    this.#later.push(this.state);
    this.#become(this.#earlier.pop(), "undo");
  }

  redo() {
    if (!this.#later.length) return;
    this.#earlier.push(this.state);
    this.#become(this.#later.pop(), "redo");
  }

  // For a state that comes from elsewhere, which nothing here leads back from.
  reset(state) {
    [this.#earlier, this.#later] = [[], []];
    this.#become(state, "reset");
  }

  // The two buttons. Ctrl+Z and Ctrl+Y press them from anywhere in `scope`. `inTurn` may make a step wait.
  controls(scope, inTurn = (step) => step()) {
    const [undo, redo] = [() => inTurn(() => this.undo()), () => inTurn(() => this.redo())];
    const buttons = [button(say("Undo"), undo, { class: "undo" }), button(say("Redo"), redo, { class: "redo" })];
    // They are never disabled outright, which would drop the keyboard's focus.
    const draw = () => {
      buttons[0].setAttribute("aria-disabled", !this.#earlier.length);
      buttons[1].setAttribute("aria-disabled", !this.#later.length);
    };
    scope.addEventListener("keydown", (event) => {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)();
    });
    this.watch(draw);
    draw();
    return buttons;
  }

  #become(state, cause, run = null) {
    [this.state, this.#run] = [state, run];
    for (const watcher of this.#watchers) watcher(cause);
  }
}
