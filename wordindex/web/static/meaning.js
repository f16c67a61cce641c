// Words that show their meaning when they are pressed.

import { latestOnly } from "./asking.js";
import { html } from "./dom.js";
import { hasMarks } from "./the-index.js";

const dialog = document.querySelector("#meaning");
const askLatest = latestOnly();

async function showMeaning(word) {
  const clean = document.querySelector("[name=clean]")?.checked ?? hasMarks;
  const reply = await askLatest("define", { word, clean });
  if (!reply) return;
  const sense = ({ word: form, part, text }) =>
    html("li", {}, html("small", {}, `${[form !== word && form, part].filter(Boolean).join(", ")} `), text);
  const senses = reply.definitions ?? [];
  const sources = [...new Set(senses.map(({ source }) => source))].join(" and ");
  const found = [html("ol", { class: "senses" }, senses.map(sense)), html("p", { class: "hint" }, `From ${sources}.`)];
  document.querySelector("#meaning-word").textContent = word;
  document
    .querySelector("#meaning-text")
    .replaceChildren(...(senses.length ? found : [html("p", {}, reply.error?.message ?? reply.reason)]));
  if (!dialog.open) dialog.showModal();
}

export const defined = (word, ...shown) =>
  html(
    "button",
    { type: "button", class: "word", title: `What “${word}” means`, click: () => showMeaning(word) },
    shown.length ? shown : word,
  );

export const definedWords = (words) => words.flatMap((word, place) => (place ? [" ", defined(word)] : [defined(word)]));

// A ranked list, whose leading items each have a line with the meaning that fitted a clue.
export function explainedList(items, meanings, kind) {
  for (const [place, meaning] of meanings.entries()) {
    items[place]?.classList.add("explained");
    items[place]?.append(html("small", {}, meaning ?? ""));
  }
  return html("ol", { class: `ranked ${kind}` }, items);
}

dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
addEventListener("popstate", () => {
  askLatest();
  dialog.close();
});
