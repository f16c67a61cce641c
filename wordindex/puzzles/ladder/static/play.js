import { counted, html } from "player/elements.js";
import { right, wrong } from "player/notes.js";
import { fixedSquares, Squares } from "player/squares.js";

// Python's list of words, in which two are a move apart if they share a group.
class RungWords {
  constructor({ words, groups }) {
    this.words = words;
    this.places = new Map(words.map((word, place) => [word, place]));
    this.groupsOf = words.map(() => []);
    for (const group of groups) for (const place of group) this.groupsOf[place].push(group);
  }

  isMove(from, to) {
    return from !== to && this.groupsOf[this.places.get(from)].some((group) => group.includes(this.places.get(to)));
  }
}

export function play(game, table) {
  const { alphabet, progress, changed, shared } = table;
  const list = new RungWords(shared[game.word_list]);
  const end = html("li", { class: "line" }, fixedSquares(alphabet, game.end));
  const element = html(
    "ol",
    { class: "lines" },
    html("li", { class: "line" }, fixedSquares(alphabet, game.start)),
    end,
  );
  const rows = [];
  progress.rungs ??= [];

  function addRow(size, clue = null) {
    progress.rungs[rows.length] ??= [];
    const label = `Rung ${rows.length + 1}${clue ? `: ${clue}` : ""}`;
    const squares = new Squares(alphabet, { letters: progress.rungs[rows.length], size, label, changed });
    const text = clue && html("p", { class: "clue-text", dir: "auto" }, clue);
    end.before(html("li", { class: "line" }, squares.element, text, squares.notes.element));
    rows.push(squares);
  }

  // Why a word cannot follow the one `above`, which is null if that is not known yet.
  function fault(word, above) {
    const shown = alphabet.shown(word);
    if (!list.places.has(word)) return wrong(`${shown} is not in the word list.`);
    if (!above || list.isMove(above, word)) return null;
    return wrong(`${shown} is not one letter away from ${alphabet.shown(above)}.`);
  }

  return {
    element,
    ...(game.rungs ? cluedLadder : openLadder)(game, { alphabet, progress, list, rows, addRow, fault }),
  };
}

// Each rung is the word for its clue, and they may be found in any order.
function cluedLadder(game, { alphabet, rows, addRow, fault }) {
  for (const { word, clue } of game.rungs) addRow([...word].length, clue);

  function verdict(row, place) {
    if (row.word === game.rungs[place].word) return right();
    const above = place ? rows[place - 1].mark === "right" && rows[place - 1].word : game.start;
    return fault(row.word, above) ?? wrong(`${alphabet.shown(row.word)} is a word, but not the one for this clue.`);
  }

  function review() {
    for (const [place, row] of rows.entries()) row.judgeWhenFull(() => verdict(row, place));
    return rows.every((row) => row.mark === "right") ? `Solved in ${counted(game.steps, "step")}!` : null;
  }

  function hints() {
    const place = rows.findIndex((row) => row.mark !== "right");
    return place < 0 ? [] : [{ about: place, texts: game.rungs[place].hints, notes: rows[place].notes }];
  }

  return { review, hints };
}

// Any way will do, so there is always a row for one more rung.
function openLadder(game, { alphabet, progress, list, rows, addRow, fault }) {
  const usedRows = progress.rungs.findLastIndex((letters) => letters.some(Boolean)) + 1;
  while (rows.length < Math.max(game.steps - 1, usedRows, 1)) addRow(game.boxes);
  let climbed; // The start, and each right word that follows on from it.
  let isFinished;

  function verdict(row, follows) {
    if (!row.word || (!row.isFull && row.isTyping)) return undefined;
    if (row.hasGap || (!row.isFull && !game.add_remove)) return wrong("Fill every box.");
    const shown = alphabet.shown(row.word);
    if (game.avoided.includes(row.word)) return wrong(`${shown} is a word to avoid.`);
    if (game.too_rare.includes(row.word)) return wrong(`${shown} is too rare for this ladder.`);
    if (follows && climbed.includes(row.word)) return wrong(`${shown} is on the ladder already.`);
    return fault(row.word, follows && climbed.at(-1)) ?? (follows ? right() : undefined);
  }

  function review() {
    [climbed, isFinished] = [[game.start], false];
    for (const [place, row] of rows.entries()) {
      row.element.parentElement.hidden = isFinished;
      row.judge(isFinished ? undefined : verdict(row, climbed.length === place + 1));
      if (row.mark !== "right") continue;
      climbed.push(row.word);
      isFinished = row.word === game.end || list.isMove(row.word, game.end);
    }
    if (!isFinished && climbed.length > rows.length) addRow(game.boxes);
    if (!isFinished) return null;
    const steps = climbed.length - (climbed.at(-1) === game.end ? 1 : 0);
    const best = steps === game.shortest ? "None is shorter." : `The shortest has ${game.shortest}.`;
    return `Solved in ${counted(steps, "step")}! ${best}`;
  }

  function hints() {
    if (isFinished) return [];
    const place = list.places.get(climbed.at(-1));
    const [next, [distance, move]] = [list.words[game.onward[place]], game.hints[game.hinted[place]]];
    const { turn_back: turnBack, go_back: goBack, go_on: goOn } = game.last_hints;
    const [way, last] = climbed.includes(next) ? [turnBack, goBack] : [move, goOn];
    const texts = [distance, `${distance} ${way}`, last.replace("{word}", next)];
    return [{ about: climbed.join(" "), texts, notes: rows[climbed.length - 1].notes }];
  }

  return { review, hints };
}
