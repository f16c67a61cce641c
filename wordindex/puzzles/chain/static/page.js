import { counted, html, withArrows } from "web/dom.js";
import { definedWords } from "web/meaning.js";
import { runPage } from "web/page.js";

function render({ chains, complete }) {
  const items = chains.map((words) => html("li", {}, definedWords(words)));
  return [
    `${complete ? "" : "The best "}${counted(chains.length, "chain")}, with the fewest words first.`,
    withArrows(html("ol", { class: "ranked phrases" }, items)),
  ];
}

runPage({ method: "chain", render, first: 20 });
