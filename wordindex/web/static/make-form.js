// The Make page's form, as settings for the makers. Each function takes its `fields`, as the page's state has them.

import { upload } from "./asking.js";
import { html } from "./dom.js";
import { clearProblem, form, showProblem } from "./form.js";
import { Refusal } from "./maker.js";
import { lists } from "./the-index.js";

const MOST_PUZZLES = Number(form.dataset.most);
const MOST_DAYS = 31;
const USUAL_PAPER = /-(US|CA)\b/.test(navigator.language) ? "letter" : "a4";
export const THEMES = ["theme", "theme_text", "topic"];

// The form has a field for each kind, and the kind's script draws its preview.
async function kindOf(field) {
  const { kind: name, title, usual, carries } = field.dataset;
  const script = await import(`puzzles/${name}/preview.js`);
  return [name, { ...script, name, plural: field.name, title, usual, carriesTheTheme: carries === "true", field }];
}
export const KINDS = new Map(await Promise.all([...form.querySelectorAll("[data-kind]")].map(kindOf)));

const textIn = (fields, name) => new URLSearchParams(fields).get(name)?.trim() ?? "";

function numberIn(name, text, least, most) {
  if (/^\d+$/.test(text) && text >= least && text <= most) return Number(text);
  throw new Refusal({ message: `Give a number from ${least} to ${most}.`, field: name });
}

export const dayCount = (fields) => numberIn("days", textIn(fields, "days") || "1", 1, MOST_DAYS);
export const countOf = (fields, { plural }) => numberIn(plural, textIn(fields, plural), 0, MOST_PUZZLES);
const hasAList = (fields) => Boolean(textIn(fields, "theme") || textIn(fields, "theme_text"));

// Each kind's count for a day, or null to let the kinds be chosen. Beside a list of one's own, or in another language,
// a kind that nobody asked for would be filler.
export function countsIn(fields) {
  const [kinds, isGiven] = [[...KINDS.values()], (name) => textIn(fields, name)];
  const isSpecial = [...THEMES, "language"].some(isGiven) || Number(isGiven("days")) > 1;
  if (!kinds.some(({ plural }) => isGiven(plural)) && isSpecial) return null;
  const usual = (kind) => (hasAList(fields) || isGiven("language") ? 0 : Number(kind.usual));
  return kinds.map((kind) => [kind, isGiven(kind.plural) ? countOf(fields, kind) : usual(kind)]);
}

export function checkSize(puzzles, field) {
  if (puzzles <= MOST_PUZZLES) return;
  throw new Refusal({ message: `That makes ${puzzles} puzzles, and a sheet holds ${MOST_PUZZLES}.`, field });
}

// The fields that match a selector and are filled in, as keyword arguments.
function optionsIn(fields, selector) {
  const given = [...form.querySelectorAll(selector)].filter(({ name }) => textIn(fields, name));
  const settingOf = ({ name, inputMode, type }) => {
    const text = textIn(fields, name);
    if (inputMode === "numeric" || name === "age") return numberIn(name, text, 1, MOST_PUZZLES);
    if (type.startsWith("text")) return new URLSearchParams(fields).get(name);
    return { true: true, false: false }[text] ?? text;
  };
  return { paper: USUAL_PAPER, ...Object.fromEntries(given.map((field) => [field.name, settingOf(field)])) };
}

export const settingsIn = (fields) => optionsIn(fields, "[data-setting]");
export const layoutIn = (fields) =>
  optionsIn(fields, textIn(fields, "book") ? "[data-layout]" : "[data-layout]:not([data-of-a-book])");

// A kind's own field gives the answer of its first puzzle.
export function answersIn(fields) {
  return [...form.querySelectorAll("[data-answer-of]")]
    .filter(({ name }) => textIn(fields, name))
    .map(({ name, dataset }) => [KINDS.get(dataset.answerOf), { [dataset.option]: [textIn(fields, name)] }]);
}

// An empty count shows what it stands for.
export function showCounts(fields) {
  const others = new URLSearchParams(fields);
  for (const { plural } of KINDS.values()) if (others.has(plural)) others.set(plural, 0);
  const counts = new Map(countsIn(others));
  for (const kind of KINDS.values()) kind.field.placeholder = counts.get(kind) ?? "any";
}

// A file's text joins what is in the box, where it can be read and changed.
const chooser = document.querySelector("#list-file");
async function takeFile() {
  if (!chooser.files.length) return;
  const [box, reply] = [form.elements.theme_text, await upload("/list.json", chooser.files[0])];
  chooser.value = "";
  if (reply.error) return showProblem(box.name, reply.error.message);
  clearProblem();
  box.value = [box.value.trimEnd(), reply.text].filter(Boolean).join("\n");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}
chooser.addEventListener("change", takeFile);
takeFile(); // One may have been chosen while the page was loading.

form.elements.theme.append(...lists.map((name) => html("option", { value: name }, name)));
form.elements.theme.closest("label").hidden = lists.length < 2;
