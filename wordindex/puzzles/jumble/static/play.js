import { lacking } from "player/alphabet.js";
import { html } from "player/elements.js";
import { onlyFits, right, wrong } from "player/notes.js";
import { ScrambledWords } from "player/scrambled.js";
import { Squares } from "player/squares.js";

export function play(game, table) {
  const words = new ScrambledWords(game.rows, table, game.has_key);
  const answer = game.answer && jumbleAnswer(game, table);
  const gathered = html("span", { class: "rings", ...table.alphabet.attributes });

  function review() {
    words.review();
    if (!answer) return words.areSolved ? "Solved! You unscrambled every word." : null;
    const letters = words.circledLetters.map((letter) => html("span", {}, table.alphabet.shown(letter)));
    gathered.replaceChildren(...(letters.length ? letters : ["none yet"]));
    if (!answer.review()) return null;
    return `Solved! ${game.answer.phrase} is the ${game.has_key ? "" : "likeliest "}answer.`;
  }

  // The answer's comes first if the player is in its boxes.
  function hints() {
    if (!answer) return words.hints();
    if (answer.squares.mark === "right") return [];
    const own = { about: "answer", texts: game.answer.hints, notes: answer.squares.notes };
    return isInTheAnswer ? [own, ...words.hints()] : [...words.hints(), own];
  }

  let isInTheAnswer = false;
  const focusin = ({ target }) => {
    if (target.matches(".square")) isInTheAnswer = !words.element.contains(target);
  };
  const ending = answer && [
    html("p", { class: "aside circled-letters" }, "Circled letters: ", gathered),
    game.caption ? html("p", { class: "caption", dir: "auto" }, game.caption) : null,
    answer.squares.element,
    answer.squares.notes.element,
  ];
  return { element: html("div", { focusin }, words.element, ending), review, hints };
}

function jumbleAnswer({ answer, has_key: hasKey }, { alphabet, progress, changed }) {
  const known = answer.parts.flatMap((part) => part.boxes ?? []);
  // Kept by its size, so that correcting the lengths and going back loses nothing.
  const name = `answer ${known.length}`;
  progress[name] ??= [];
  const options = { letters: progress[name], size: known.length, circled: [...known.keys()], known, changed };
  const squares = new Squares(alphabet, { ...options, label: "Answer" });
  const inputs = [...squares.inputs];
  const printed = (text) => (text ? html("span", { class: "printed-text" }, text) : null);
  const drawn = ({ before, printed: text, boxes = [], after }) =>
    html("span", { class: "part" }, printed(before), printed(text), inputs.splice(0, boxes.length), printed(after));
  squares.element.classList.add("parts");
  squares.element.append(...answer.parts.map(drawn));

  function verdict() {
    if (squares.word === answer.right) return right(hasKey ? "That is the answer." : "That is the likeliest answer.");
    // Saying which letter is wrong would give away a word that is not solved yet.
    if (answer.pools.every((pool) => lacking(squares.word, pool).length)) {
      return wrong("Those are not the circled letters.");
    }
    if (hasKey) return wrong("That uses the circled letters, but it is not the answer.");
    const letters = [...squares.word];
    if (known.some((letter, at) => letter && letter !== letters[at])) return wrong("Keep the letters that are given.");
    const runs = answer.parts.map(({ boxes = [], pun }) => ({ word: letters.splice(0, boxes.length).join(""), pun }));
    const unknown = runs.find(({ word, pun }) => word && !pun && !answer.words.includes(word));
    if (unknown) return wrong(`That uses the circled letters, but ${alphabet.shown(unknown.word)} is not in the list.`);
    return onlyFits("That fits the circles, but it is not the likeliest answer.");
  }

  function review() {
    squares.judgeWhenFull(verdict);
    return squares.mark === "right";
  }

  return { squares, review };
}
