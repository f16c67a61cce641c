import { html } from "../dom.js";
import { definedWords } from "../meaning.js";
import { previewBoxes } from "../previews.js";

export function preview({ solution, clues }, editable) {
  const rung = (word, place) => {
    const isEnd = place === 0 || place === solution.length - 1;
    const clue = clues && !isEnd && editable(`Clue for rung ${place}`, clues[place], (text) => (clues[place] = text));
    return html("li", {}, previewBoxes(word, isEnd), clue || null);
  };
  return { picture: html("ol", { class: "preview" }, solution.map(rung)), answer: definedWords(solution) };
}
