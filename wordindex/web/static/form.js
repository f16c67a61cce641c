// The question's form: its fields as parameters and back, and messages about them.

import { html } from "./dom.js";
import { hasMarks, lists, withClean } from "./the-index.js";

export const form = document.querySelector("#question");
export const fields = () => [...form.elements].filter((field) => field.name);

if (!hasMarks) form.elements.clean?.closest("label").remove();
const listChoice = document.querySelector("#lists");
if (listChoice && lists.length > 1) {
  const choice = (value) =>
    html("label", { class: "switch" }, html("input", { type: "checkbox", name: "list", value }), value);
  listChoice.append(...lists.map(choice));
  listChoice.hidden = false;
}

// A list of `phrases` is parted at commas only, so that sea lion is one entry.
const hasPhrases = (field) => field.dataset.list === "phrases";
const itemsIn = (field) => field.value.split(hasPhrases(field) ? /[,;\n]/ : /[\s,]+/).map((item) => item.trim());

// Only what differs from a field's default is kept, so that URLs stay short.
export function readFields() {
  const parameters = new URLSearchParams();
  for (const field of fields()) {
    let values = "list" in field.dataset ? itemsIn(field) : [field.value.trim() && field.value];
    if (field.name === "list") values = field.checked ? [field.value] : [];
    else if (field.type === "checkbox") values = field.checked === field.defaultChecked ? [] : [String(field.checked)];
    for (const value of values.filter(Boolean)) parameters.append(field.name, value);
  }
  return parameters;
}

export function fillFields(parameters) {
  for (const field of fields()) {
    const values = parameters.getAll(field.name);
    if (field.name === "list") field.checked = values.includes(field.value);
    else if (field.type === "checkbox") field.checked = values.length ? values[0] === "true" : field.defaultChecked;
    else
      field.value =
        values.length || field.type === "hidden"
          ? values.join(hasPhrases(field) ? ", " : " ")
          : (field.defaultValue ?? "");
    if (values.length) field.closest("details")?.setAttribute("open", "");
  }
}

export const forServer = (parameters, ...more) => [...withClean(parameters), ...more];

const WORD_OPTIONS = ["min_frequency", "age", "names", "list", "clean"];
export const wordOptions = (parameters) => forServer(parameters).filter(([name]) => WORD_OPTIONS.includes(name));

export function clearProblem() {
  document.querySelector("#problem")?.remove();
  document.querySelector(".messages").classList.remove("urgent");
  for (const field of fields()) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-errormessage");
  }
}

// It stands in the room that the page keeps for messages, so nothing moves.
export function showProblem(name, message, invalid = true) {
  clearProblem();
  const field = fields().find((candidate) => candidate.name === name);
  if (invalid) field?.setAttribute("aria-invalid", "true");
  field?.setAttribute("aria-errormessage", "problem");
  document.querySelector(".messages").append(html("p", { id: "problem", class: "problem", role: "alert" }, message));
  document.querySelector(".messages").classList.add("urgent");
}
