import { latestOnly } from "web/asking.js";
import { counted, html, withArrows } from "web/dom.js";
import { Clue } from "./clue.js";
import "web/examples.js";
import { clearProblem, fillFields, form, readFields, showProblem, wordOptions } from "web/form.js";
import { defined } from "web/meaning.js";
import { playCopied, showAnswer, showResults, stopAsking } from "web/page.js";
import { draft, drawnBy, question, runOf, setDraft, setQuestion, setView, view } from "web/state.js";
import { asPrinted, drawSlots } from "./slots.js";

const PAPER_CLUES = 4;
const TYPING_PAUSE = 180;
const FAULT_PAUSE = 1200; // Half a word is no fault, so a complaint waits longer than an answer does.
const SETTLING = 3000; // Answers that have stood this long are a solved puzzle, which Back should return to.

const answer = form.elements.answer;
const hide = document.querySelector("#hide");
const gather = latestOnly();
let clues = [];
let timers = [];
let settled = false;

const later = (action, delay) => timers.push(setTimeout(action, delay));
const typedClues = () => clues.filter((clue) => clue.scramble);
const numberOf = (clue) => String(typedClues().indexOf(clue) + 1); // Two clues may have the same scramble.

function render({ answers, clues: solved }) {
  const items = answers.map(({ words, clue_words: readings, unlisted, sounds_like: heard }) => {
    const open = readings.flatMap((word, place) => {
      if (!solved[place].circled.length || solved[place].words.length === 1) return [];
      const letters = word.replaceAll("?", "").toUpperCase().split("").join(" ");
      return solved[place].words.length
        ? `with ${word}`
        : `if ${solved[place].scrambled.toUpperCase()} gives ${letters}`;
    });
    const notes = [
      ...(heard ? [`sounds like “${heard}”`] : []),
      ...open,
      ...unlisted.map((word) => `${word} is not in the list`),
    ];
    const phrase = html(
      "span",
      { class: "phrase" },
      asPrinted(question().get("answer") ?? "", words, (word) => defined(word)),
    );
    return html("li", {}, phrase, notes.length ? html("small", {}, notes.join("; ")) : null);
  });
  return [
    `${counted(answers.length, "answer")}, likeliest first.`,
    withArrows(html("ol", { class: "ranked answers" }, items)),
  ];
}

function addClue(state = {}) {
  const clue = new Clue(state, { changed: () => changed(), removed, entered });
  clues.push(clue);
  clue.number(clues.length);
  document.querySelector("#clues").append(clue.element);
  return clue;
}

function withFewerClues(change) {
  change();
  setDraft(readPuzzle(), null);
  setQuestion(readPuzzle());
  restore();
}

function removed(clue) {
  const place = clues.indexOf(clue);
  withFewerClues(() => {
    if (clues.length > 1) clues.splice(place, 1);
    else clue.input.value = "";
  });
  (clues[place] ?? clues.at(-1)).input.focus();
}

// Enter goes on to the next clue; after the last, or from an empty one, to the answer.
function entered(clue) {
  ((clue.scramble && clues[clues.indexOf(clue) + 1]?.input) || answer).focus();
}

function readPuzzle() {
  const state = clues.flatMap((clue, place) => [
    ["clues", clue.text()],
    ...(clue.asIs.checked && clue.scramble ? [["as_is", numberOf(clue)]] : []),
    ...(clue.picked ? [["pick", `${place}:${clue.picked}`]] : []),
  ]);
  return new URLSearchParams([...state, ...readFields()]);
}

function cancel() {
  timers.forEach(clearTimeout);
  timers = [];
  gather();
  stopAsking();
}

// The caption waits for Enter or for leaving the field, since judging it takes a moment.
function changed(withCaption = false) {
  const puzzle = readPuzzle();
  if (!withCaption) puzzle.delete("caption");
  if (!withCaption && question().has("caption")) puzzle.set("caption", question().get("caption"));
  const scrambles = (parameters) =>
    parameters
      .getAll("clues")
      .map((text) => text.split(":")[0])
      .filter(Boolean)
      .join();
  const another = settled && scrambles(puzzle) !== scrambles(question());
  setDraft(readPuzzle(), runOf(document.activeElement));
  setQuestion(puzzle, !another);
  settled &&= !another;
  cancel();
  clearProblem();
  later(() => update(FAULT_PAUSE), TYPING_PAUSE);
}

// The clues as the solver takes them.
const given = () =>
  typedClues().flatMap((clue) => {
    const word = (clue.picked ?? clue.scramble).replace(/\s/g, "");
    return [["clues", clue.text(word)], ...(clue.picked || clue.asIs.checked ? [["as_is", numberOf(clue)]] : [])];
  });

async function update(faultPause = 0) {
  const [asked, own] = [question(), timers];
  const complain = (...problem) => later(() => showProblem(...problem), faultPause);
  const unscrambled = Promise.all(clues.map((clue) => clue.unscramble(wordOptions(asked), hide.checked)));
  unscrambled.then(() => {
    if (own !== timers) return;
    for (const clue of clues) later(() => (clue.problem.textContent = clue.fault), clue.fault ? faultPause : 0);
    showCircled();
  });
  if (hide.checked) return showResults("The answers are hidden. Type the puzzle in, and then press “Play this”.");
  if (!given().length || !asked.has("answer"))
    return showResults("They appear here once the clues and the answer's lengths are in.");
  const parameters = new URLSearchParams([
    ...given(),
    ...[...asked].filter(([name]) => !["clues", "as_is", "pick"].includes(name)),
  ]);
  const solved = await showAnswer(
    { method: "jumble", render, first: 10, reasonBeside: "answer", complain },
    parameters,
  );
  if (solved) later(() => (settled = true), faultPause && SETTLING);
  return solved;
}

async function showCircled() {
  const reply = hide.checked || !given().length ? {} : await gather("jumble", [...given(), ...wordOptions(question())]);
  if (!reply) return;
  const [first = "", ...others] = reply.letters ?? [];
  const tiles = html(
    "div",
    { class: "boxes" },
    [...first].map((letter) => html("span", { class: "ring" }, letter)),
  );
  const hint = first
    ? others.length && `or ${others.slice(0, 5).join(", ")}${others.length > 5 ? ", …" : ""}`
    : hide.checked
      ? "Hidden."
      : "None yet.";
  document.querySelector("#circled").replaceChildren(tiles, hint ? html("p", { class: "hint" }, hint) : "");
}

const showSlots = () => drawSlots(document.querySelector("#slots"), answer, () => changed());

function restore() {
  const [opened, focused] = [draft(), clues.findIndex(({ input }) => input === document.activeElement)];
  cancel();
  fillFields(opened);
  hide.checked = Boolean(view("unsolved"));
  document.querySelector("#clues").replaceChildren();
  [clues, settled] = [[], false];
  opened.getAll("clues").forEach((text, place) => {
    const picked = opened.getAll("pick").find((pick) => pick.startsWith(`${place}:`));
    const clue = addClue({ text, picked: picked?.split(":")[1] });
    clue.asIs.checked = opened.getAll("as_is").some((named) => [clue.scramble, numberOf(clue)].includes(named));
  });
  if (!clues.length) Array.from({ length: PAPER_CLUES }, () => addClue());
  clues[focused]?.input.focus();
  showSlots();
  update();
}

document.querySelector("#add").addEventListener("click", () => {
  addClue().input.focus();
  changed();
});
document.querySelector("#clear").addEventListener("click", () => {
  withFewerClues(() => {
    [answer.value, form.elements.caption.value, clues] = ["", "", []];
    Array.from({ length: PAPER_CLUES }, () => addClue());
  });
  clues[0].input.focus();
});
hide.addEventListener("change", () => {
  setView("unsolved", hide.checked ? "true" : "");
  changed();
});
// On an empty page it hides the answers, so that the puzzle can be copied in unspoilt.
document.querySelector("#play").addEventListener("click", () => {
  const asIs = typedClues().flatMap((clue) => (clue.asIs.checked ? [["as_is", numberOf(clue)]] : []));
  const typed = typedClues().map((clue) => ["clues", clue.text(clue.scramble.replace(/\s/g, ""))]);
  if (typed.length) return playCopied([...typed, ...asIs, ...readFields()]);
  if (!hide.checked) hide.click();
  clues[0].input.focus();
});
answer.addEventListener("input", () => {
  showSlots();
  changed();
});
form.elements.caption.addEventListener("input", ({ target }) => setDraft(readPuzzle(), target));
form.addEventListener(
  "change",
  ({ target }) => target.matches("select, [type=checkbox], [name=caption]") && changed(true),
);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  changed(true);
  cancel();
  if (await update()) document.querySelector(".answers li")?.scrollIntoView({ block: "nearest" });
});
drawnBy(restore);
if (!typedClues().length) clues[0].input.focus();
