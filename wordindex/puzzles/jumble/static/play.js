import { lacking } from "player/alphabet.js";
import { html } from "player/elements.js";
import { nearestFirst, onlyFits, right, wrong } from "player/notes.js";
import { say } from "player/say.js";
import { ScrambledWords } from "player/scrambled.js";
import { Squares, wordOf } from "player/squares.js";

export function play(game, table) {
  const words = new ScrambledWords(game.rows, table, game.has_key);
  const answer = game.answer && jumbleAnswer(game, table);
  const gathered = html("span", { class: "rings", ...table.alphabet.attributes });

  function review() {
    words.review();
    if (!answer) return words.areSolved ? say("Solved! You unscrambled every word.") : null;
    const letters = words.circledLetters.map((letter) => html("span", {}, table.alphabet.shown(letter)));
    gathered.replaceChildren(...(letters.length ? letters : [say("none yet")]));
    if (!answer.review()) return null;
    const values = { answer: game.answer.phrase };
    return game.has_key
      ? say("Solved! {answer} is the answer.", values)
      : say("Solved! {answer} is the likeliest answer.", values);
  }

  function hints() {
    if (!answer) return words.hints();
    if (answer.squares.mark === "right") return [];
    const own = { about: "answer", texts: game.answer.hints, notes: answer.squares.notes };
    return nearestFirst([...words.hints(), own]);
  }

  const ending = answer && [
    html("p", { class: "aside circled-letters" }, say("Circled letters:"), " ", gathered),
    game.caption ? html("p", { class: "caption", dir: "auto" }, game.caption) : null,
    html("div", { class: "line" }, answer.squares.element, answer.squares.notes.element),
  ];
  return { element: html("div", {}, words.element, ending), review, hints };
}

function jumbleAnswer({ answer, has_key: hasKey }, { alphabet, progress, changed }) {
  const known = answer.parts.flatMap((part) => part.boxes ?? []);
  // Kept by its size, so that correcting the lengths and going back loses nothing.
  const name = `answer ${known.length}`;
  progress[name] ??= [];
  const options = { letters: progress[name], size: known.length, circled: [...known.keys()], known, changed };
  const squares = new Squares(alphabet, { ...options, label: say("Answer") });
  const cells = [...squares.cells];
  const printed = (text) => (text ? html("span", { class: "printed-text" }, text) : null);
  const drawn = ({ before, printed: text, boxes = [], after }) =>
    text ? printed(before + text + after) : wordOf(cells.splice(0, boxes.length), printed(before), printed(after));
  squares.element.classList.add("parts");
  squares.element.replaceChildren(...answer.parts.map(drawn));

  function verdict() {
    if (squares.word === answer.right) return right();
    // Saying which letter is wrong would give away a word that is not solved yet.
    if (answer.pools.every((pool) => lacking(squares.word, pool).length)) {
      return wrong(say("Those are not the circled letters."));
    }
    if (hasKey) return wrong(say("That uses the circled letters, but it is not the answer."));
    const letters = [...squares.word];
    const runs = answer.parts.map(({ boxes = [], pun }) => ({ word: letters.splice(0, boxes.length).join(""), pun }));
    const unknown = runs.find(({ word, pun }) => word && !pun && !answer.words.includes(word));
    if (unknown) return wrong(say("{word} is not in the word list.", { word: alphabet.shown(unknown.word) }));
    return onlyFits(say("That fits the circles, but it is not the likeliest answer."));
  }

  function review() {
    squares.judgeWhenFull(verdict);
    return squares.mark === "right";
  }

  return { squares, review };
}
