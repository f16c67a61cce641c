import { counted, html } from "./dom.js";
import { runPage } from "./form.js";

function render({ words, complete }) {
  const summary = `${complete ? "" : "The first "}${counted(words.length, "word")}, commonest first.`;
  return [summary, html("ol", { class: "ranked words" }, words.map((word) => html("li", {}, word)))];
}

runPage("match", render, { limit: 200 });
