import { html } from "web/dom.js";
import { definedWords } from "web/meaning.js";
import { previewBoxes } from "web/previews.js";

export function preview({ solution, clues }, editable) {
  const rung = (word, place) => {
    const isEnd = place === 0 || place === solution.length - 1;
    const clue = clues && !isEnd && editable(`Clue for rung ${place}`, clues[place], (text) => (clues[place] = text));
    return html("li", {}, previewBoxes(word, isEnd), clue || null);
  };
  return { picture: html("ol", { class: "preview" }, solution.map(rung)), answer: definedWords(solution) };
}
