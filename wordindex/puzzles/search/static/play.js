import { html } from "player/elements.js";
import { bankEntry, Notes, right, wrong } from "player/notes.js";
import { say } from "player/say.js";
import { Tiles } from "player/tiles.js";

export function play(game, { alphabet, progress, changed }) {
  progress.found ??= []; // The cells of each word.
  const notes = new Notes();
  const bank = html("ul", { class: game.words.some(({ clue }) => clue) ? "bank clued" : "bank" });
  let chosen = [];

  const choose = (cells) => {
    chosen = cells;
    tiles.draw(chosen, progress.found);
  };
  const tiles = new Tiles(game.board, alphabet, {
    began: (cell) => choose([cell]),
    reached: (cell) => chosen.length && choose(lineTo(cell) ?? chosen),
    ended: () => (chosen.length > 1 ? judge(chosen) : judge(null)),
    cancelled: () => choose([]),
    tapped(cell) {
      if (chosen.length) return judge(lineTo(cell));
      choose([cell]);
      notes.say({ text: say("Now choose the word's last letter.") });
    },
  });
  const isFound = ({ word }) => progress.found.some((cells) => tiles.spelt(cells) === word);

  // The cells from the first that is chosen, or null if they make no straight line.
  function lineTo(last) {
    const [[row, column], [lastRow, lastColumn]] = [tiles.placeOf(chosen[0]), tiles.placeOf(last)];
    const [down, across] = [lastRow - row, lastColumn - column];
    if (down && across && Math.abs(down) !== Math.abs(across)) return null;
    const step = Math.sign(down) * tiles.width + Math.sign(across);
    return Array.from({ length: Math.max(Math.abs(down), Math.abs(across)) + 1 }, (_, at) => chosen[0] + at * step);
  }

  // A word may be marked from either end.
  function judge(cells) {
    const ways = cells ? [cells, cells.toReversed()] : [];
    const marked = ways.flatMap((way) =>
      game.words.filter(({ word }) => word === tiles.spelt(way)).map((each) => ({ ...each, cells: way })),
    );
    const fresh = marked.find((each) => !isFound(each));
    if (fresh) progress.found.push(fresh.cells);
    if (fresh) notes.say(right(say("You found {word}.", { word: fresh.shown })));
    else if (marked.length) notes.say({ text: say("You have {word} already.", { word: marked[0].shown }) });
    else if (!cells) notes.say(wrong(say("A word runs in a straight line: across, down or on a slant.")));
    else if (cells.length === 1) notes.say();
    else notes.say(wrong(say("{word} is not one of the words.", { word: alphabet.shown(tiles.spelt(cells)) })));
    chosen = [];
    changed();
  }

  function entry(each) {
    const found = isFound(each);
    return bankEntry(!each.clue ? each.shown : found ? `${each.shown}: ${each.clue}` : each.clue, found);
  }

  function review() {
    choose(chosen);
    bank.replaceChildren(...game.words.map(entry));
    return game.words.every(isFound) ? say("Solved! You found every word.") : null;
  }

  const hints = () =>
    game.words.filter((each) => !isFound(each)).map(({ word, hints: texts }) => ({ about: word, texts, notes }));
  const board = html("div", { class: "board-side" }, tiles.element, notes.element);
  return { element: html("div", { class: "sides" }, board, bank), review, hints };
}
