// What the solvers' pages share: showing the answer to the question in the URL, with more on request.

import { latestOnly } from "./asking.js";
import { html } from "./dom.js";
import { clearProblem, fields, fillFields, form, forServer, readFields, showProblem } from "./form.js";
import { draft, drawnBy, hasQuestion, question, runOf, setDraft, setQuestion, setView, view } from "./state.js";

const MOST_RESULTS = 1000;
const FIRST_WORDS = 200;
export const status = document.querySelector("#status");
const results = document.querySelector("#results");
const askLatest = latestOnly();

export function showResults(summary = "", ...content) {
  clearProblem();
  status.textContent = summary;
  results.replaceChildren(...content);
  results.removeAttribute("aria-busy");
}

function showSearching() {
  results.setAttribute("aria-busy", "true");
  status.textContent = "Searching…";
}

// The question on this solver's page, in the player.
export const playCopied = (parameters) =>
  location.assign(`/play?${new URLSearchParams([["solver", location.pathname.slice(1)], ...parameters])}`);

export const stopAsking = () => askLatest();

// `render` takes the reply and how many results to show, and returns a summary and the content. A page that `hasAll`
// its words in one reply says how many there are; the others ask for more as they are wanted.
export async function showAnswer(page, parameters, before = 0) {
  const { method, render, first, hasAll = () => false, reasonBeside, complain = showProblem } = page;
  const shown = before ? before * 3 : Number(view("shown")) || (hasAll(parameters) ? FIRST_WORDS : first);
  const limit = !first ? [] : [["limit", hasAll(parameters) ? 20000 : Math.min(shown, MOST_RESULTS)]];
  showSearching();
  const reply = await askLatest(method, forServer(page.asked?.(parameters) ?? parameters, ...limit));
  if (!reply) return false;
  if (before && (reply.error || reply.reason)) {
    results.removeAttribute("aria-busy");
    status.textContent = `No more could be fetched. ${reply.error?.message ?? reply.reason}`;
    return false;
  }
  if (reply.error || reply.reason) {
    showResults();
    complain(
      reply.error ? (reply.error.field ?? fields()[0].name) : reasonBeside,
      reply.error?.message ?? reply.reason,
      Boolean(reply.error),
    );
    return false;
  }
  if (before) setView("shown", shown);
  const [summary, content, total = 0] = render(reply, shown, parameters);
  const notes = [reply.timed_out && "Time ran out, so there may be more.", reply.notice];
  showResults([summary, ...notes].filter(Boolean).join(" "), content);
  if (total > shown || (!hasAll(parameters) && first && !reply.complete && !reply.timed_out && shown < MOST_RESULTS)) {
    // The form may have been changed since, and then it is the new question that is wanted.
    const more = () => ((page.isAsked?.() ?? true) ? showAnswer(page, parameters, shown) : form.requestSubmit());
    results.append(html("button", { type: "button", class: "more", click: more }, "Show more"));
  } else if (!reply.complete && !reply.timed_out) {
    results.append(
      html(
        "p",
        { class: "hint more" },
        "The page shows no more than these. Narrow the question, or use the command line for them all.",
      ),
    );
  }
  // The button that had the focus is gone, so the first new result takes it.
  const firstNew = before ? results.querySelectorAll(".ranked > li")[before] : null;
  firstNew?.setAttribute("tabindex", "-1");
  firstNew?.focus();
  return true;
}

// Runs a page whose fields are just its question. Beside what `showAnswer` takes, a page may have:
//   prepare()     Tidies the fields before they are asked.
//   restored()    Draws its own controls again from the fields.
// Returns a function for those controls to call once they have changed a field, which asks without a step in Back.
export function runPage(page) {
  const isAsked = () => String(readFields()) === String(question());
  const empty = (parameters) =>
    fields().find(
      ({ required, name, dataset }) =>
        required && ![name, ...(dataset.unless ?? "").split(" ")].some((each) => parameters.has(each)),
    );
  const isFilledIn = () => {
    const missing = empty(readFields());
    if (missing) showProblem(missing.name, `Fill in “${missing.labels[0].firstChild.textContent.trim()}” first.`);
    missing?.focus();
    return !missing;
  };
  const draw = () => {
    if (hasQuestion() && !empty(question())) return showAnswer({ ...page, isAsked }, question());
    stopAsking();
    showResults();
  };
  const submit = async (amends = false) => {
    page.prepare?.();
    setDraft(readFields(), runOf(document.activeElement));
    if (empty(readFields()) && !amends) return false;
    setQuestion(readFields(), amends);
    return draw();
  };
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!isFilledIn()) return;
    // On a phone the form fills the screen.
    if ((await submit()) && event.submitter && results.getBoundingClientRect().top > innerHeight * 0.6)
      status.scrollIntoView();
  });
  document.querySelector("#play")?.addEventListener("click", () => isFilledIn() && playCopied(readFields()));
  form.addEventListener("input", ({ target }) => {
    setDraft(readFields(), runOf(target));
    if (target.matches("select, [type=checkbox]") && hasQuestion()) submit();
  });
  drawnBy(() => {
    fillFields(draft());
    page.restored?.();
    draw();
  });
  empty(readFields())?.focus();
  return () => submit(true);
}
