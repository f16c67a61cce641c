import { ScrambledWords } from "player/scrambled.js";

export function play(game, table) {
  const words = new ScrambledWords(game.rows, table);
  const review = () => {
    words.review();
    return words.areSolved ? `Solved! You unscrambled ${game.rows.length > 1 ? "every word" : "it"}.` : null;
  };
  return { element: words.element, review, hints: () => words.hints() };
}
