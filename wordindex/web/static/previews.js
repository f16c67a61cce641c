// What the previews on the Make page share.

import { drawBoard } from "./board.js";
import { html } from "./dom.js";

// A box for each letter, which is empty unless it is `shown`. `circled` places count from 1.
export function previewBoxes(word, shown = false, circled = []) {
  const box = (letter, at) =>
    html("span", { class: circled.includes(at + 1) ? "box circled" : "box" }, shown ? letter : "");
  return html("div", { class: "boxes", dir: "auto" }, (word.match(/\p{L}/gu) ?? []).map(box));
}

export function previewBoard(board) {
  const rows = board.split("/").filter(Boolean);
  return html("figure", { class: "board" }, drawBoard(rows.map((row) => row.split(" "))));
}
