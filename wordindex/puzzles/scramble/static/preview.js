import { html } from "web/dom.js";
import { definedWords } from "web/meaning.js";

export function preview({ words }, editable) {
  const line = (each) =>
    html(
      "li",
      {},
      html("b", {}, each.scrambled),
      editable(`Clue for ${each.scrambled}`, each.clue, (text) => (each.clue = text)),
    );
  return {
    picture: html("ol", { class: "preview" }, words.map(line)),
    answer: definedWords(words.map(({ word }) => word)),
  };
}
