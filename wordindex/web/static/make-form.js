// The Make page's form, as settings for the makers.

import { upload } from "./asking.js";
import { html } from "./dom.js";
import { clearProblem, form, showProblem } from "./form.js";
import { Refusal } from "./sheet.js";
import { lists } from "./the-index.js";

const MOST_OF_A_KIND = 12;
const MOST_DAYS = 14;
export const THEMES = ["theme", "theme_text", "topic"];

// The form has a field for each kind, and the kind's script draws its preview.
async function kindOf(field) {
  const { kind: name, title, usual, carries } = field.dataset;
  const { preview } = await import(`puzzles/${name}/preview.js`);
  return [name, { name, plural: field.name, title, usual, carriesTheTheme: carries === "true", field, preview }];
}
export const KINDS = new Map(await Promise.all([...form.querySelectorAll("[data-kind]")].map(kindOf)));

function numberIn(field, text, least, most) {
  if (/^\d+$/.test(text.trim()) && text >= least && text <= most) return Number(text);
  throw new Refusal({ message: `Give a number from ${least} to ${most}.`, field: field.name });
}

const isTyped = (field) => Boolean(field.value.trim());
export const countOf = ({ field }) =>
  numberIn(field, isTyped(field) ? field.value : field.placeholder, 0, MOST_OF_A_KIND);
export const dayCount = () => numberIn(form.elements.days, form.elements.days.value.trim() || "1", 1, MOST_DAYS);
export const isMixed = () =>
  ![...KINDS.values()].some(({ field }) => isTyped(field)) &&
  (THEMES.some((name) => isTyped(form.elements[name])) || form.elements.days.value > 1);

export function settings() {
  const given = [...THEMES, "age", "difficulty", "spelling"].map((name) => form.elements[name]).filter(isTyped);
  return Object.fromEntries(given.map(({ name, value }) => [name, name === "age" ? Number(value) : value]));
}

// An empty count shows what it stands for: the number on the sheet's first day, or else the usual one.
// Beside a list of one's own there is no usual one, since a kind that nobody asked for would be filler.
export function showCounts(firstDay) {
  const hasList = isTyped(form.elements.theme) || isTyped(form.elements.theme_text);
  for (const { name, usual, field } of KINDS.values()) {
    field.placeholder = isMixed()
      ? "any"
      : (firstDay?.filter(({ kind }) => kind === name).length ?? (hasList ? 0 : usual));
  }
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
