import { drawBoard } from "../board.js";
import { counted, html } from "../dom.js";
import { definedWords } from "../meaning.js";

export const difficulties = { easy: { familiar: 3.6 }, medium: {}, hard: { size: "5x5", min_length: 4 } };

export const preview = ({ board, total, familiar, min_length }) => ({
  picture: html("figure", { class: "board" }, drawBoard(board.split("/").map((row) => row.split(" ")))),
  answer: [`${counted(total, "word")}, such as `, ...definedWords(familiar.slice(0, 12))],
  link: Object.entries({ board: board.replaceAll("/", "\n"), min_length }),
});
