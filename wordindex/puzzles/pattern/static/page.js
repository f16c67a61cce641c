import { button, counted, html, withArrows } from "web/dom.js";
import { form } from "web/form.js";
import { defined, explainedList } from "web/meaning.js";
import { runPage } from "web/page.js";
import { Guesses } from "./guesses.js";

const listOf = (words) =>
  html(
    "ol",
    { class: "ranked words" },
    words.map((word) => html("li", {}, defined(word))),
  );

function renderBee(words, { likely, pangrams, total }) {
  const parts = [
    ["Pangrams", pangrams],
    ["Likely", likely],
    ["Less likely", words.slice(likely.length)],
  ];
  const lists = parts.filter(([, own]) => own.length).map(([name, own]) => [html("h2", {}, name), listOf(own)]);
  return [
    `${counted(likely.length, "likely word")}, for ${counted(total, "point")}.`,
    withArrows(html("div", {}, lists)),
  ];
}

function nextGuesses(next) {
  const chip = ({ word, left }) =>
    html(
      "li",
      {},
      button([word, html("small", {}, left ? ` leaves about ${left}` : "")], () => guesses.add(word)),
    );
  return [html("h2", {}, "Guess next"), html("ul", { class: "chips" }, next.map(chip)), html("h2", {}, "It may be")];
}

function render({ words, meanings, next, bee, complete }, shown, asked) {
  if (bee) return renderBee(words, bee);
  const part = words.length > shown ? ` These are the first ${shown.toLocaleString("en")}.` : "";
  const items = words.slice(0, shown).map((word) => html("li", {}, defined(word)));
  const order = meanings.length ? "best fit" : asked.has("guess") ? "likeliest" : "commonest";
  return [
    `${complete ? "" : "Over "}${counted(words.length, "word")}, ${order} first.${part}`,
    html("div", {}, next.length ? nextGuesses(next) : null, withArrows(explainedList(items, meanings, "words"))),
    words.length,
  ];
}

const guesses = new Guesses(document.querySelector("#guesses"), form.elements.guess, () => askAgain());
const askAgain = runPage({ method: "match", render, first: 200, hasAll: () => true, restored: () => guesses.draw() });
