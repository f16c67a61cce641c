// The question's form: its fields as parameters and back, and messages beside them.

import { html } from "./dom.js";
import { hasMarks, lists, withClean } from "./the-index.js";

export const form = document.querySelector("#question");
export const fields = () => [...form.querySelectorAll("[name]")];

if (!hasMarks) form.elements.clean?.closest("label").remove();
const listChoice = document.querySelector("#lists");
if (listChoice && lists.length > 1) {
  const choice = (value) =>
    html("label", { class: "switch" }, html("input", { type: "checkbox", name: "list", value }), value);
  listChoice.append(...lists.map(choice));
  listChoice.hidden = false;
}

// Only what differs from a field's default is kept, so that URLs stay short.
export function readFields() {
  const parameters = new URLSearchParams();
  for (const field of fields()) {
    let values = "list" in field.dataset ? field.value.split(/[\s,]+/) : [field.value.trim() && field.value];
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
    else field.value = values.length || field.type === "hidden" ? values.join(" ") : (field.defaultValue ?? "");
    if (values.length) field.closest("details")?.setAttribute("open", "");
  }
}

export const forServer = (parameters, ...more) => [...withClean(parameters), ...more];

const WORD_OPTIONS = ["min_frequency", "age", "names", "list", "clean"];
export const wordOptions = (parameters) => forServer(parameters).filter(([name]) => WORD_OPTIONS.includes(name));

export function clearProblem() {
  document.querySelector("#problem")?.remove();
  for (const field of fields()) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-errormessage");
  }
}

export function showProblem(name, message, invalid = true) {
  clearProblem();
  const field = fields().find((candidate) => candidate.name === name) ?? fields()[0];
  if (invalid) field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-errormessage", "problem");
  field.closest("details")?.setAttribute("open", "");
  const line = field.closest("form > .row, details > .row") ?? field.closest("label");
  line.after(html("p", { id: "problem", class: "problem", role: "alert" }, message));
}
