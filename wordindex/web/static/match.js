import { counted, html, withArrows } from "./dom.js";
import { defined } from "./meaning.js";
import { runPage } from "./page.js";

function render({ words, complete }, shown) {
  const part = words.length > shown ? ` These are the first ${shown.toLocaleString("en")}.` : "";
  const list = html(
    "ol",
    { class: "ranked words" },
    words.slice(0, shown).map((word) => html("li", {}, defined(word))),
  );
  return [
    `${complete ? "" : "Over "}${counted(words.length, "word")}, commonest first.${part}`,
    withArrows(list),
    words.length,
  ];
}

runPage({ method: "match", render, first: 200, hasAll: () => true });
