import { html } from "web/dom.js";
import { definedWords } from "web/meaning.js";
import { previewBoxes } from "web/previews.js";
import { drawSlots } from "./slots.js";

function drawClue(text) {
  const [scramble, circles = ""] = text.split(":");
  return html("li", {}, html("b", {}, scramble), previewBoxes(scramble, false, circles.split(",").map(Number)));
}

export function preview(puzzle, editable) {
  const slots = html("div", { class: "slots", inert: "" });
  drawSlots(slots, { value: puzzle.answer });
  const clues = html("ol", { class: "preview" }, puzzle.clues.map(drawClue));
  const caption = editable("Caption", puzzle.caption, (text) => (puzzle.caption = text));
  return {
    picture: html("div", { class: "preview" }, clues, caption, slots),
    answer: [...definedWords(puzzle.clue_words), ": ", html("b", {}, puzzle.solution)],
  };
}

// A caption is written for one answer, so a roll keeps both if either is the user's own.
export const keptInARoll = ({ solution, caption }) => ({ options: { jumble: [solution] }, fields: { caption } });
