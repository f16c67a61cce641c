import { say } from "player/say.js";
import { ScrambledWords } from "player/scrambled.js";

export function play(game, table) {
  const words = new ScrambledWords(game.rows, table);
  const review = () => {
    words.review();
    if (!words.areSolved) return null;
    return game.rows.length > 1 ? say("Solved! You unscrambled every word.") : say("Solved!");
  };
  return { element: words.element, review, hints: () => words.hints() };
}
