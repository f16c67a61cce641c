import { html } from "../dom.js";
import { definedWords } from "../meaning.js";
import { drawSlots } from "../slots.js";

export const difficulties = { easy: { familiar: 3.9 }, medium: {}, hard: { clues: 6 } };

function drawClue(text) {
  const [scramble, circles] = text.split(":");
  const box = (_, at) => html("span", { class: circles.split(",").includes(`${at + 1}`) ? "box circled" : "box" });
  return html("div", {}, html("b", {}, scramble), html("div", { class: "boxes" }, [...scramble].map(box)));
}

export function preview({ clues, clue_words: words, answer, solution, caption }) {
  const slots = html("div", { class: "slots", inert: "" });
  drawSlots(slots, { value: answer });
  const rest = { answer, ...(caption && { caption }), key: btoa(encodeURIComponent(solution)) };
  return {
    picture: html("div", { class: "made-jumble" }, clues.map(drawClue), caption ? html("p", {}, caption) : null, slots),
    answer: [...definedWords(words), ": ", html("b", {}, solution)],
    link: [...clues.map((text) => ["clues", text]), ...Object.entries(rest)],
  };
}
