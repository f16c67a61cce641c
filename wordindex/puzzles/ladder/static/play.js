import { html } from "player/elements.js";
import { nearestFirst, right, wrong } from "player/notes.js";
import { say } from "player/say.js";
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
    const label = say("Rung {number}", { number: rows.length + 1 }) + (clue ? `: ${clue}` : "");
    const [letters, mayBeShort] = [progress.rungs[rows.length], game.add_remove && !clue];
    const squares = new Squares(alphabet, { letters, size, label, mayBeShort, changed });
    const text = clue && html("p", { class: "clue-text", dir: "auto" }, clue);
    end.before(html("li", { class: "line" }, squares.element, text, squares.notes.element));
    rows.push(squares);
  }

  // Why a word cannot follow the one `above`, which is null if that is not known yet.
  function fault(word, above) {
    const shown = alphabet.shown(word);
    if (!list.places.has(word)) return wrong(say("{word} is not in the word list.", { word: shown }));
    if (!above || list.isMove(above, word)) return null;
    return wrong(say("{word} is not one letter away from {other}.", { word: shown, other: alphabet.shown(above) }));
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
    return (
      fault(row.word, above) ??
      wrong(say("{word} is a word, but not the one for this clue.", { word: alphabet.shown(row.word) }))
    );
  }

  function review() {
    for (const [place, row] of rows.entries()) row.judgeWhenFull(() => verdict(row, place));
    return rows.every((row) => row.mark === "right") ? say("Solved in {count} step(s)!", { count: game.steps }) : null;
  }

  function hints() {
    const all = rows.map(({ notes }, place) => ({ about: place, texts: game.rungs[place].hints, notes }));
    return nearestFirst(all.filter(({ about }) => rows[about].mark !== "right"));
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
    const [values, spare] = [{ word: alphabet.shown(row.word) }, game.boxes - [...row.word].length];
    if (!row.word || (spare > 0 && row.isTyping)) return undefined;
    if (row.hasGap || (spare > 0 && !game.add_remove)) return wrong(say("Fill every box."));
    if (spare < 0) return wrong(say("{word} has too many letters.", values));
    if (game.avoided.includes(row.word)) return wrong(say("{word} is a word to avoid.", values));
    if (game.too_rare.includes(row.word)) return wrong(say("{word} is too rare for this ladder.", values));
    if (follows && climbed.includes(row.word)) return wrong(say("{word} is on the ladder already.", values));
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
    const best =
      steps === game.shortest ? say("None is shorter.") : say("The shortest has {count}.", { count: game.shortest });
    return `${say("Solved in {count} step(s)!", { count: steps })} ${best}`;
  }

  // For the rung after some that are climbed.
  function hintAfter(below) {
    const place = list.places.get(below.at(-1));
    const [next, [distance, move]] = [list.words[game.onward[place]], game.hints[game.hinted[place]]];
    const [way, last] = below.includes(next)
      ? [say("The quickest way is to go back."), say('Go back to "{word}".', { word: next })]
      : [move, say('Go to "{word}".', { word: next })];
    return {
      about: below.join(" "),
      texts: [distance, `${distance} ${way}`, last],
      notes: rows[below.length - 1].notes,
    };
  }

  // The next rung's, unless the cursor is in an earlier one.
  function hints() {
    const earlier = rows.slice(0, climbed.length - 1).findIndex(({ notes }) => notes.isForward);
    return isFinished ? [] : [...(earlier < 0 ? [] : [hintAfter(climbed.slice(0, earlier + 1))]), hintAfter(climbed)];
  }

  return { review, hints };
}
