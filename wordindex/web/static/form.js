// What the pages share: a form kept in the URL, messages beside its fields, and results with more on request.

import { asker } from "./asking.js";
import { html } from "./dom.js";

const MOST_RESULTS = 1000;

export const form = document.querySelector("form");
const status = document.querySelector("#status");
const results = document.querySelector("#results");
const fields = () => [...form.querySelectorAll("[name]")];

export function readFields() {
  const parameters = new URLSearchParams();
  for (const field of fields()) {
    const value = field.type === "checkbox" ? (field.checked ? "true" : "") : field.value.trim();
    for (const part of "list" in field.dataset ? value.split(/[\s,]+/) : [value]) {
      if (part) parameters.append(field.name, part);
    }
  }
  return parameters;
}

export function fillFields(parameters) {
  for (const field of fields()) {
    const value = parameters.getAll(field.name).join(" ");
    if (field.type === "checkbox") field.checked = value === "true";
    else field.value = value;
    if (value) field.closest("details")?.setAttribute("open", "");
  }
}

export function keepInUrl(parameters) {
  history.replaceState(null, "", `${location.pathname}${parameters.size ? "?" : ""}${parameters}`);
}

export function clearResults(message = "") {
  document.querySelector("#problem")?.remove();
  for (const field of fields()) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-errormessage");
  }
  status.textContent = message;
  results.replaceChildren();
  results.removeAttribute("aria-busy");
}

export function showProblem(name, message, invalid = true) {
  clearResults();
  const field = fields().find((candidate) => candidate.name === name) ?? fields()[0];
  if (invalid) field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-errormessage", "problem");
  field.closest("details")?.setAttribute("open", "");
  const line = field.closest("form > .row, details > .row") ?? field.closest("label");
  line.after(html("p", { id: "problem", class: "problem", role: "alert" }, message));
}

// Returns a function that asks the solver and shows what `render` makes of the reply: a summary and its content.
export function solver(name, render, { limit: firstLimit, reasonBeside } = {}) {
  const ask = asker(name);
  return async function solve(parameters, limit = firstLimit, shown = 0) {
    if (!parameters) return ask(null);
    const asked = new URLSearchParams(parameters);
    if (limit) asked.set("limit", limit);
    results.setAttribute("aria-busy", "true");
    status.textContent = "Searching…";
    const reply = await ask(asked);
    if (!reply) return;
    if (reply.error) return showProblem(reply.error.field, reply.error.message);
    if (reply.reason) return showProblem(reasonBeside, reply.reason, false);
    const [summary, content] = render(reply);
    clearResults(summary + (reply.timed_out ? " Time ran out, so there may be more." : ""));
    results.append(content);
    if (!reply.complete && !reply.timed_out && limit < MOST_RESULTS) {
      const more = () => solve(parameters, Math.min(limit * 3, MOST_RESULTS), limit);
      results.append(html("button", { type: "button", class: "more", click: more }, "Show more"));
    }
    // The button that had the focus is gone, so the first new result takes it.
    const firstNew = shown ? results.querySelectorAll(".ranked > li")[shown] : null;
    firstNew?.setAttribute("tabindex", "-1");
    firstNew?.focus();
  };
}

// Runs a page whose fields are just the solver's parameters.
export function runPage(name, render, options) {
  const solve = solver(name, render, options);
  const empty = () => fields().find((field) => field.required && !field.value.trim());
  const submit = () => {
    keepInUrl(readFields());
    solve(empty() ? null : readFields());
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
    if (empty()) showProblem(empty().name, "Fill this in first.");
    empty()?.focus();
  });
  form.addEventListener("change", (event) => {
    if (event.target.matches("select, [type=checkbox], [type=number]") && !empty()) submit();
  });
  fillFields(new URLSearchParams(location.search));
  if (empty()) empty().focus();
  else submit();
}
