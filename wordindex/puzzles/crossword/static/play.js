import { button, html } from "player/elements.js";
import { Notes, right, wrong } from "player/notes.js";
import { say } from "player/say.js";
import { Grid } from "puzzles/crossword/play-grid.js";

export function play(game, { alphabet, progress, changed }) {
  progress.letters ??= [];
  const headings = { across: say("Across"), down: say("Down") };
  const [notes, current] = [new Notes(), html("p", { class: "current-clue", dir: "auto" })];
  const grid = new Grid(game, { alphabet, letters: progress.letters, notes, changed, moved });
  const items = new Map(game.words.map((word) => [word, item(word)]));

  function item(word) {
    const parts = [html("b", {}, word.number), html("span", { dir: "auto" }, word.clue)];
    return button(parts, () => grid.choose(word), { tabindex: -1 });
  }

  function moved() {
    const { name, clue } = grid.word;
    current.replaceChildren(html("b", {}, name), ` ${clue}`);
    for (const [word, each] of items) each.setAttribute("aria-current", word === grid.word);
  }

  function check() {
    const mistakes = grid.markMistakes();
    notes.say(
      mistakes
        ? wrong(say("{count} letter(s) to mend.", { count: mistakes }))
        : right(say("Every letter so far is right.")),
    );
  }

  function review() {
    for (const [word, each] of items) each.classList.toggle("written", grid.isFull(word));
    const isSolved = game.words.every((word) => grid.isRight(word));
    const isFull = game.words.every((word) => grid.isFull(word));
    notes.say(isFull && !isSolved ? wrong(say("The grid is full, but not yet right. “Check” shows where.")) : {});
    if (isSolved) grid.settle();
    return isSolved ? say("Solved! Every word is in its place.") : null;
  }

  // The one for the word that the player is in comes first.
  function hints() {
    const open = [...new Set([grid.word, ...game.words])].filter((word) => !grid.isRight(word));
    return open.map(({ name, hints: texts }) => ({
      about: name,
      texts: texts.map((text) => `${name}: ${text}`),
      notes,
    }));
  }

  const list = ([direction, heading]) => {
    const own = game.words
      .filter((word) => word.direction === direction)
      .map((word) => html("li", {}, items.get(word)));
    return html("div", {}, html("p", { class: "direction" }, heading), html("ol", { "aria-label": heading }, own));
  };
  const step = (label, name, by) => button(label, () => grid.chooseNext(by), { "aria-label": name, tabindex: -1 });
  const bar = html(
    "div",
    { class: "clue-bar" },
    step("‹", say("Previous clue"), -1),
    current,
    step("›", say("Next clue"), 1),
  );
  const tools = html("div", { class: "entry" }, button(say("Check"), check));
  const side = html("div", { class: "board-side" }, bar, grid.element, tools, notes.element);
  const clues = html("div", { class: "crossword-clues" }, Object.entries(headings).map(list));
  moved();
  return { element: html("div", { class: "sides" }, side, clues), review, hints };
}
