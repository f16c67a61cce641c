import { html } from "web/dom.js";
import { definedWords } from "web/meaning.js";

export function preview({ columns, words }, editable) {
  const grid = html("div", { class: "crossword-preview", role: "img", "aria-label": "The grid" });
  grid.style.setProperty("--across", columns);
  for (const square of new Set(words.flatMap(({ path }) => path.map((each) => each.join(" / "))))) {
    const element = html("span", {}, words.find(({ path }) => path[0].join(" / ") === square)?.number ?? "");
    element.style.gridArea = square;
    grid.append(element);
  }
  // A crossword needs every clue, so one that is emptied stays as it was made.
  const line = (each) => {
    const [name, made] = [`${each.number} ${each.direction}`, each.clue];
    const clue = editable(`Clue for ${name}`, made, (text) => (each.clue = text ?? made));
    return html("li", {}, html("b", {}, name), clue);
  };
  return {
    picture: html("div", { class: "preview" }, grid, html("ol", { class: "preview" }, words.map(line))),
    answer: definedWords(words.map(({ word }) => word)),
  };
}
