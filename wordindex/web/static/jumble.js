import { asker } from "./asking.js";
import { Clue } from "./clue.js";
import { counted, html } from "./dom.js";
import { clearResults, fillFields, form, keepInUrl, readFields, solver } from "./form.js";
import { drawSlots } from "./slots.js";

const PAPER_CLUES = 4;
const TYPING_PAUSE = 180;

const clues = [];
const answer = form.elements.answer;
const gather = asker("jumble");
const solve = solver("jumble", render, { limit: 10, reasonBeside: "answer" });
let timer;

function render({ answers, clues: solved }) {
  const items = answers.map(({ phrase, clue_words: words, unlisted }) => {
    const open = words.filter((_, place) => solved[place].circled.length && solved[place].words.length !== 1);
    const notes = [...(open.length ? [`with ${open.join(", ")}`] : []), ...unlisted.map((word) => `${word} is not in the list`)];
    return html("li", {}, html("span", { class: "phrase" }, phrase), notes.length ? html("small", {}, notes.join("; ")) : null);
  });
  return [`${counted(answers.length, "answer")}, likeliest first.`, html("ol", { class: "ranked answers" }, items)];
}

function addClue(state = {}) {
  const clue = new Clue(state, { changed, removed, entered });
  clues.push(clue);
  clue.number(clues.length);
  document.querySelector("#clues").append(clue.element);
  return clue;
}

function removed(clue) {
  const place = clues.indexOf(clue);
  clues.splice(place, 1);
  clue.element.remove();
  clues.forEach((other, number) => other.number(number + 1));
  (clues[place] ?? clues.at(-1) ?? addClue()).input.focus();
  changed();
}

// Enter goes on to the next clue; after the last, or from an empty one, to the answer.
function entered(clue) {
  ((clue.scramble && clues[clues.indexOf(clue) + 1]?.input) || answer).focus();
}

const typedClues = () => clues.filter((clue) => clue.scramble);

function changed() {
  const state = new URLSearchParams();
  typedClues().forEach((clue, place) => {
    state.append("clues", clue.text());
    if (clue.asIs.checked) state.append("as_is", clue.scramble);
    if (clue.picked) state.append("pick", `${place}:${clue.picked}`);
  });
  keepInUrl(new URLSearchParams([...state, ...readFields()]));
  // Replies still on their way are for a puzzle that has changed.
  gather(null);
  solve(null);
  clearTimeout(timer);
  timer = setTimeout(update, TYPING_PAUSE);
}

function update() {
  const fields = readFields();
  const wordOptions = [...fields].filter(([name]) => name !== "answer" && name !== "caption");
  for (const clue of clues) clue.unscramble(wordOptions);
  const given = typedClues().flatMap((clue) => {
    const word = (clue.picked ?? clue.scramble).replace(/\s/g, "");
    return [["clues", clue.text(word)], ...(clue.picked || clue.asIs.checked ? [["as_is", word]] : [])];
  });
  showCircled(given.length ? new URLSearchParams([...given, ...wordOptions]) : null);
  if (given.length && fields.has("answer")) solve(new URLSearchParams([...given, ...fields]));
  else clearResults("They appear here once the clues and the answer's lengths are in.");
}

async function showCircled(parameters) {
  const reply = await gather(parameters);
  if (parameters && !reply) return;
  const [first = "", ...others] = reply?.letters ?? [];
  const tiles = html("div", { class: "boxes" }, [...first].map((letter) => html("span", { class: "ring" }, letter)));
  const hint = first ? others.length && `or ${others.slice(0, 5).join(", ")}${others.length > 5 ? ", …" : ""}` : "None yet.";
  document.querySelector("#circled").replaceChildren(tiles, hint ? html("p", { class: "hint" }, hint) : "");
}

const showSlots = () => drawSlots(document.querySelector("#slots"), answer, changed);

const opened = new URLSearchParams(location.search);
fillFields(opened);
opened.getAll("clues").forEach((text, place) => {
  const picked = opened.getAll("pick").find((pick) => pick.startsWith(`${place}:`));
  addClue({ text, asIs: opened.getAll("as_is").includes(text.split(":")[0]), picked: picked?.split(":")[1] });
});
if (!clues.length) Array.from({ length: PAPER_CLUES }, () => addClue())[0].input.focus();

document.querySelector("#add").addEventListener("click", () => addClue().input.focus());
answer.addEventListener("input", () => {
  showSlots();
  changed();
});
// The caption waits for Enter or for leaving the field, since judging it takes a moment.
form.addEventListener("change", ({ target }) => target.matches("select, [type=checkbox], [name=caption]") && changed());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  changed();
  document.querySelector("#answers-title").scrollIntoView({ block: "nearest" });
});
showSlots();
update();
