import { ask, HEADERS, NO_SERVER } from "./asking.js";
import { counted, html } from "./dom.js";
import { form, lists, showProblem } from "./form.js";
import { runForm, showResults, showSearching } from "./page.js";
import { question, setView, view } from "./state.js";

const MOST = 12;
const printing = document.querySelector("#print");
let made = [];
let latest = null;

// The form has a field for each kind. Its script gives a puzzle's picture, its answer, and a link to play it.
const KINDS = Object.fromEntries(
  [...form.querySelectorAll("[data-kind]")].map((field) => [field.dataset.kind, { field, title: field.dataset.title }]),
);
const scripts = Promise.all(
  Object.keys(KINDS).map(async (kind) => Object.assign(KINDS[kind], await import(`./puzzles/${kind}.js`))),
);

// A puzzle that is rolled again gets a seed of its own, so the URL need only say how often each was.
const rollsOf = (id) =>
  view("roll")
    .split(",")
    .filter((each) => each === id).length;

async function puzzlesOf(kind, count, asked, signal) {
  const { difficulties } = KINDS[kind];
  const options = { ...(difficulties[asked.get("difficulty")] ?? difficulties.medium), seed: asked.get("seed") ?? "" };
  if (asked.has("theme")) options.theme = asked.get("theme");
  const batch = count ? await ask(`make_${kind}`, { ...options, count }, signal) : { puzzles: [] };
  const own = Array.from({ length: count }, async (_, place) => {
    const id = `${kind}${place + 1}`;
    const mine =
      kind === "jumble" && !place
        ? Object.fromEntries([...asked].filter(([name]) => ["phrase", "caption"].includes(name)))
        : {};
    const alone = rollsOf(id) || Object.keys(mine).length;
    const reply = alone
      ? await ask(`make_${kind}`, { ...options, ...mine, seed: `${options.seed}.${id}.${rollsOf(id)}` }, signal)
      : batch;
    return {
      kind,
      id,
      puzzle: reply.puzzles?.[alone ? 0 : place],
      fault: reply.error?.message ?? reply.reason,
      field: reply.error?.field,
    };
  });
  return Promise.all(own);
}

function card({ kind, id, puzzle, fault }, number) {
  const roll = async () => {
    setView("roll", [view("roll"), id].filter(Boolean).join());
    await show(question());
    document.querySelector(`#${id} .roll`)?.focus();
  };
  if (!puzzle)
    return html(
      "li",
      { id },
      html("h2", {}, `${number + 1}.`),
      html("p", { class: "problem" }, `${fault} Try another difficulty or theme.`),
    );
  const { picture, answer, link } = KINDS[kind].preview(puzzle);
  const actions = [
    html(
      "button",
      { type: "button", class: "roll", "aria-label": `Roll again, puzzle ${number + 1}`, click: roll },
      "Roll again",
    ),
    html("a", { href: `/${kind}?${new URLSearchParams([...link, ["hide", "true"]])}` }, "Play it"),
  ];
  const hidden = html("details", {}, html("summary", {}, "Answer"), html("p", {}, answer));
  return html(
    "li",
    { id, class: `made-${kind}-card` },
    html("h2", {}, `${number + 1}. ${KINDS[kind].title}`),
    picture,
    hidden,
    html("div", { class: "row" }, actions),
  );
}

async function show(asked) {
  const counts = Object.entries(KINDS).map(([kind, { field }]) => [kind, asked.get(field.name) ?? field.defaultValue]);
  const [wrong] = counts.find(([, count]) => !/^\d+$/.test(count.trim()) || count > MOST) ?? [];
  if (wrong) return showProblem(KINDS[wrong].field.name, `Give a number from 0 to ${MOST}.`);
  latest?.abort();
  const own = new AbortController();
  latest = own;
  showSearching();
  await scripts;
  const cards = (
    await Promise.all(counts.map(([kind, count]) => puzzlesOf(kind, Number(count), asked, own.signal)))
  ).flat();
  if (own !== latest) return;
  made = cards.flatMap(({ puzzle }) => puzzle ?? []);
  showResults(`${counted(made.length, "puzzle")}.`, html("ol", { class: "cards made" }, cards.map(card)));
  const refused = cards.find(({ field }) => field);
  if (refused) showProblem(refused.field, refused.fault);
  printing.hidden = !made.length;
  for (const id of ["title", "paper"]) document.querySelector(`#${id}`).value = view(id);
}

printing.addEventListener("input", ({ target }) => setView(target.id, target.value));
printing.addEventListener("submit", async (event) => {
  event.preventDefault();
  const options = new URLSearchParams({ title: view("title") || "Word puzzles", paper: view("paper") || "a4" });
  const reply = await fetch(`/sheet.pdf?${options}`, {
    method: "POST",
    headers: HEADERS,
    body: JSON.stringify({ puzzles: made }),
  }).catch(() => null);
  document.querySelector("#unprinted").textContent = !reply
    ? NO_SERVER
    : reply.ok
      ? ""
      : (await reply.json()).error.message;
  if (reply?.ok) html("a", { href: URL.createObjectURL(await reply.blob()), download: "puzzles.pdf" }).click();
});

if (lists.length > 1) form.elements.theme.append(...lists.map((name) => html("option", { value: name }, name)));
else form.elements.theme.options[0].textContent = "None (add a list for one)";
addEventListener("popstate", () => (printing.hidden = true));
runForm(show, () => (form.elements.seed.value = 100000 + Math.floor(Math.random() * 900000)));
