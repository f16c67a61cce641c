import { counted, html, withArrows } from "web/dom.js";
import { form } from "web/form.js";
import { defined, explainedList } from "web/meaning.js";
import { runPage } from "web/page.js";
import { colourIn, drawGuesses } from "./guesses.js";

function render({ words, meanings = [], complete }, shown) {
  const part = words.length > shown ? ` These are the first ${shown.toLocaleString("en")}.` : "";
  const items = words.slice(0, shown).map((word) => html("li", {}, defined(word)));
  const order = meanings.length ? "best fit" : "commonest";
  return [
    `${complete ? "" : "Over "}${counted(words.length, "word")}, ${order} first.${part}`,
    withArrows(explainedList(items, meanings, "words")),
    words.length,
  ];
}

const { guess } = form.elements;
const showGuesses = () => drawGuesses(document.querySelector("#guesses"), guess, () => form.requestSubmit());
runPage({ method: "match", render, first: 200, hasAll: () => true, prepare: () => colourIn(guess) });
guess.addEventListener("input", showGuesses);
addEventListener("popstate", showGuesses);
showGuesses();
