import { html } from "web/dom.js";
import { definedWords } from "web/meaning.js";
import { previewBoard } from "web/previews.js";

// A hard one is printed with its clues in place of its words.
export function preview({ board, words, difficulty }, editable) {
  const clue = (each) => editable(`Clue for ${each.word}`, each.clue, (text) => (each.clue = text));
  const spellings = words.map(({ word }) => word);
  const bank = difficulty === "hard" ? words.map(clue) : html("p", {}, spellings.join(", "));
  return { picture: html("div", { class: "preview" }, previewBoard(board), bank), answer: definedWords(spellings) };
}
