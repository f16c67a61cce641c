import { definedWords } from "../meaning.js";
import { unsolvedRungs } from "../rungs.js";

export const difficulties = { easy: { steps: 3, familiar: 3.6 }, medium: { steps: 4 }, hard: { steps: 6, length: 5 } };

export const preview = ({ start, end, steps, solution }) => ({
  picture: unsolvedRungs(start, end, steps),
  answer: definedWords(solution),
  link: Object.entries({ start, end }),
});
