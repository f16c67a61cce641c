import { drawBoard } from "./board.js";
import { counted, html, press, withArrows } from "./dom.js";
import { form, forServer } from "./form.js";
import { defined } from "./meaning.js";
import { runPage } from "./page.js";
import { bad, good, myWords, runPlay } from "./play.js";
import { question, setView, view } from "./state.js";

const CHIPS_AT_FIRST = 40;
const figure = html("figure", { class: "board" });
let tiles = null;
let tried = null; // The player's last word, if it counts.

function showPath(found) {
  if (!tiles) return;
  const caption = found && html("figcaption", {}, defined(found.word), `, ${counted(found.score, "point")}`);
  figure.replaceChildren(drawBoard(tiles, found ?? undefined), caption || "");
  // The word that is highlighted, and that Tab comes to, is always the one that is drawn.
  const chips = [...(figure.nextElementSibling?.querySelectorAll("button") ?? [])];
  const own = chips.find((chip) => chip.textContent === found?.word);
  press(own, chips);
  for (const chip of chips) chip.tabIndex = chip === (own ?? chips[0]) ? 0 : -1;
}

function render({ board, words, total, score }) {
  tiles = board;
  const summary = `${counted(total, "word")}, ${counted(score, "point")}.`;
  if (view("hide")) {
    showPath(tried);
    return [summary, html("div", { class: "split beside-board" }, figure)];
  }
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
    html("div", {}, [...Map.groupBy(words, (found) => (found.rude ? 0 : found.length))].map(group)),
    true,
  );
  const content = html("div", { class: "split beside-board" }, figure, lists);
  showPath(view("chosen") ? chosen : (tried ?? chosen));
  return [`${summary} Choose a word to see its path; the arrow keys move on.`, content];
}

async function check(ask) {
  if (!question().has("board")) return [bad("Find a board's words first.")];
  const reply = await ask("check_grid", forServer(question(), ...myWords().map((word) => ["words", word])));
  if (!reply || reply.error) return reply && [bad(reply.error.message)];
  const valid = reply.words.filter((word) => word.valid);
  tried = reply.words.at(-1)?.valid ? reply.words.at(-1) : null;
  if (tried || view("hide")) showPath(tried);
  const faults = reply.words.filter((word) => !word.valid).map(({ reason }) => bad(reason));
  return [
    ...(valid.length ? [good(`${counted(valid.length, "word")}, ${counted(reply.score, "point")}.`)] : []),
    ...faults,
  ];
}

const hint = (ask, level) =>
  ask("hint_grid", forServer(question(), level, ...myWords().map((word) => ["found", word])));

form.elements.board.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
document.querySelector("#mine").addEventListener("input", () => setView("chosen", ""));
const showPlay = runPlay({ check, hint, redraw: () => draw(), asYouType: true });
const asked = () => {
  tried = null;
  showPlay();
};
const draw = runPage({ method: "grid", render, asked });
