import { counted, html } from "web/dom.js";
import { definedWords } from "web/meaning.js";
import { previewBoard } from "web/previews.js";

export function preview({ board, total, familiar, included, clues }, editable) {
  const clue = (_, place) =>
    editable(`Clue for hidden word ${place + 1}`, clues[place], (text) => (clues[place] = text));
  const examples = [...new Set([...included, ...familiar])].slice(0, 12);
  return {
    picture: html("div", { class: "preview" }, previewBoard(board), included.map(clue)),
    answer: [`${counted(total, "word")}, such as `, ...definedWords(examples)],
  };
}
