export const isSolved = ({ answers, clues }) => answers?.length && clues.every(({ words }) => words.length);
export const asked = ({ clues, answer }) => [...clues.map((clue) => ["clues", clue]), ["answer", answer]];
