import { drawBoard } from "web/board.js";
import { button, counted, grouped, html, press, withArrows } from "web/dom.js";
import { form } from "web/form.js";
import { defined } from "web/meaning.js";
import { runPage } from "web/page.js";
import { setView, view } from "web/state.js";

const CHIPS_AT_FIRST = 40;
const figure = html("figure", { class: "board" });
let tiles = null;

const about = ({ paths, score }) => (paths?.length > 1 ? `in ${paths.length} places` : counted(score, "point"));

function showPath(found) {
  if (!tiles) return;
  const caption = found && html("figcaption", {}, defined(found.word), `, ${about(found)}`);
  figure.replaceChildren(drawBoard(tiles, found ?? undefined), caption || "");
  // The word that is highlighted, and that Tab comes to, is always the one that is drawn.
  const chips = [...(figure.nextElementSibling?.querySelectorAll("button") ?? [])];
  const own = chips.find((chip) => chip.textContent === found?.word);
  press(own, chips);
  for (const chip of chips) chip.tabIndex = chip === (own ?? chips[0]) ? 0 : -1;
}

// Each cover is drawn whole, with the word that spans it marked.
function renderCovers(board, covers) {
  const draw = (cover, place) => {
    const [spanning, ...others] = cover.words;
    figure.replaceChildren(drawBoard(board, spanning, others));
    press(buttons[place], buttons);
  };
  const buttons = covers.map((cover, place) => {
    const [spanning, ...others] = cover.words.map(({ word }) => word);
    return button([html("b", {}, spanning), ": ", others.join(", ")], () => draw(cover, place));
  });
  draw(covers[0], 0);
  const list = html(
    "ol",
    { class: "ranked chips stacked" },
    buttons.map((each) => html("li", {}, each)),
  );
  return [
    "The likeliest cover is first. Its spanning word is in bold.",
    html("div", { class: "split beside-board" }, figure, list),
  ];
}

function render({ board, words, total, score, missing, covers }) {
  if (covers.length) return renderCovers(board, covers);
  tiles = board;
  const lacked = missing.length ? ` Not on the board: ${missing.join(", ")}.` : "";
  const summary = `${counted(total, "word")}, ${counted(score, "point")}.${lacked}`;
  const chosen = words.find(({ word }) => word === view("chosen")) ?? words[0];
  const chip = (found) => {
    const choose = () => {
      setView("chosen", found.word);
      showPath(found);
    };
    return html("li", {}, html("button", { type: "button", click: choose }, found.word));
  };
  const group = ([length, own]) => {
    const rest = own.slice(CHIPS_AT_FIRST);
    const more = html(
      "details",
      rest.includes(chosen) ? { open: "" } : {},
      html("summary", {}, `${rest.length} rarer`),
      html("ul", { class: "chips" }, rest.map(chip)),
    );
    return [
      length
        ? html("h2", {}, counted(length, "letter"), html("small", {}, ` ${counted(own[0].score, "point")} each`))
        : html("h2", {}, "Rude words"),
      html("ul", { class: "chips" }, own.slice(0, CHIPS_AT_FIRST).map(chip)),
      rest.length ? more : null,
    ];
  };
  const lists = withArrows(
    html("div", {}, grouped(words, (found) => (found.rude ? 0 : found.length)).map(group)),
    true,
  );
  const content = html("div", { class: "split beside-board" }, figure, lists);
  showPath(chosen);
  return [`${summary} Choose a word to see its path; the arrow keys move on.`, content];
}

form.elements.board.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit(form.querySelector(".primary"));
});
// The clue and the number of words mean nothing unless the board is to be covered.
const asked = (parameters) =>
  new URLSearchParams(
    [...parameters].filter(([name]) => parameters.has("cover") || !["clue", "word_count"].includes(name)),
  );
runPage({ method: "grid", render, asked });
