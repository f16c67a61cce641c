// How the list or the topic was read, before anything is made. A word can be taken out here, or given another clue.
// The page's state has those changes: `removed` lists words, and `clues` has pairs of a word and its clue.

import { post } from "./asking.js";
import { button, counted, html } from "./dom.js";
import { settingsIn, THEMES } from "./make-form.js";

const TYPING_PAUSE = 300;
const READ_WITH = [...THEMES, "age", "spelling", "language", "book"];
const panel = document.querySelector("#reading");

const hasATheme = (settings) => THEMES.some((name) => name in settings);
const toRead = (settings) => Object.fromEntries(Object.entries(settings).filter(([name]) => READ_WITH.includes(name)));
export const readingOf = async (settings) => (hasATheme(settings) ? post("/theme.json", toRead(settings)) : {});

// As keyword arguments of `WordIndex.sheet`.
export function changesToWords({ fields, removed, clues }) {
  const clue = clues.filter(([, text]) => text.trim()).map(([word, text]) => `${word}: ${text}`);
  return hasATheme(settingsIn(fields)) ? { leave_out: removed, clue } : {};
}

export class Words {
  #timeline;
  #asked = null;
  #timer;
  #rows = [];

  constructor(timeline) {
    this.#timeline = timeline;
  }

  draw() {
    const settings = this.#settings();
    panel.hidden = !hasATheme(settings);
    for (const drawRow of this.#rows) drawRow();
    if (JSON.stringify(settings) === this.#asked) return;
    const asked = JSON.stringify(settings);
    this.#asked = asked;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const reading = await readingOf(settings);
      if (asked === this.#asked) this.#show(reading);
    }, TYPING_PAUSE);
  }

  #settings() {
    const own = [...new URLSearchParams(this.#timeline.state.fields)].filter(([name]) => READ_WITH.includes(name));
    return toRead(settingsIn(own));
  }

  #show({ words = [], total = 0, skipped = [], groups = [], notice, error, reason }) {
    this.#rows = [];
    const inGroups = groups.length ? `, in ${counted(groups.length, "group")}` : "";
    const part = total > words.length ? ` These are the first ${words.length}.` : "";
    const summary = error?.message ?? reason ?? `${counted(total, "word")}${inGroups}.${part} ${notice ?? ""}`;
    const inOrder = [...words, ...skipped].sort((first, second) => (first.line ?? 1e9) - (second.line ?? 1e9));
    const rows = inOrder.map((each) =>
      html("li", {}, html("small", {}, each.line ?? ""), each.word ? this.#row(each) : skippedLine(each)),
    );
    panel.replaceChildren(html("p", { class: "hint" }, summary), html("ol", {}, rows));
    for (const drawRow of this.#rows) drawRow();
  }

  #row({ word, article, clue }) {
    const timeline = this.#timeline;
    const isRemoved = () => timeline.state.removed.includes(word);
    const toggle = () => {
      const others = timeline.state.removed.filter((each) => each !== word);
      timeline.change({ ...timeline.state, removed: isRemoved() ? others : [...others, word] });
    };
    const input = ({ target }) => {
      const clues = [...timeline.state.clues.filter(([each]) => each !== word), [word, target.value]];
      timeline.change({ ...timeline.state, clues }, target);
    };
    const field = html("input", {
      "aria-label": `Clue of ${word}`,
      placeholder: clue ?? "It has no clue",
      dir: "auto",
      input,
    });
    const [name, remove] = [
      html("b", { dir: "auto" }, article ? html("small", {}, `${article} `) : null, word),
      button("", toggle),
    ];
    this.#rows.push(() => {
      const text = new Map(timeline.state.clues).get(word) ?? clue ?? "";
      if (field.value !== text) field.value = text;
      [field.disabled, name.className, remove.textContent] = isRemoved()
        ? [true, "removed", "Put back"]
        : [false, "", "Remove"];
      remove.setAttribute("aria-label", `${remove.textContent} ${word}`);
    });
    return [name, remove, field];
  }
}

const skippedLine = ({ text, reason }) => html("span", { class: "hint" }, `Skipped “${text}” (${reason})`);
