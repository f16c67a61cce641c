// The Make page. Its sheet is kept whole in the URL's fragment, so nothing is ever made again to show it.

import { download, post } from "./asking.js";
import { button, counted, html } from "./dom.js";
import { entry, pushEntry, replaceEntry } from "./entry.js";
import { clearProblem, fillFields, form, readFields, showProblem } from "./form.js";
import { countOf, dayCount, isMixed, KINDS, settings, showCounts, THEMES } from "./make-form.js";
import { packed, playLink, unpacked } from "./play-link.js";
import { asSaved, isPuzzle, Maker, puzzlesIn, Refusal } from "./sheet.js";

const [status, results, printing, undo] = ["#status", "#results", "#print", "#undo"].map((id) =>
  document.querySelector(id),
);
const LAYOUT = { title: "value", paper: "value", large_print: "checked", book: "checked" }; // And where each is shown.
const PAPER = /-(US|CA)\b/.test(navigator.language) ? "letter" : "a4";
const BLANK = { days: [], isWeek: false, age: null, title: "", paper: PAPER, large_print: false, book: false };

let sheet = BLANK; // It also has `fields`, the form as it stood at the last change, and the `notices` of its making.
let earlier = []; // The sheet before each change, to undo it.
let work = Promise.resolve(); // Changes wait for one another, so that each starts from the last one's sheet.

function keep(write = replaceEntry) {
  write(`/make${packed(sheet)}`, null);
  undo.hidden = !earlier.length;
  document.querySelector("#play-all").href = playLink(asSaved(sheet));
}

// `changed` gives the sheet's new fields. It may be slow, and the title may be edited meanwhile.
function change(changed, write) {
  work = work.then(async () => {
    clearProblem();
    results.setAttribute("aria-busy", "true");
    status.textContent = "Making puzzles…";
    try {
      const fields = await changed();
      if (sheet.days.length) earlier.push(structuredClone(sheet));
      const before = sheet;
      sheet = { ...sheet, ...fields, fields: String(readFields()) };
      keep(before.days.length ? write : replaceEntry);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      showProblem(refusal.field, refusal.message);
    }
    draw();
  });
  return work;
}

// Nor does a puzzle that was rolled away come back.
const seen = () => [
  ...new Map(puzzlesIn([sheet, ...earlier.slice(-10)].flatMap(({ days }) => days)).map(byText)).values(),
];
const byText = (puzzle) => [JSON.stringify(puzzle), puzzle];

async function newDays(maker, count) {
  if (isMixed()) return maker.mixed(count);
  const days = Array.from({ length: count }, () => []);
  const wanted = [...KINDS.values()].map((kind) => [kind, countOf(kind)]).filter(([, each]) => each);
  for (const [kind, each] of wanted) {
    for (const [day, slots] of (await maker.counted(kind, each, count)).entries()) days[day].push(...slots);
  }
  return days;
}

// A kind's own field gives the answer of its first puzzle.
async function withOwnAnswers(maker, day) {
  for (const { dataset, value } of form.querySelectorAll("[data-answer-of]")) {
    if (!value.trim()) continue;
    const [kind, first] = [KINDS.get(dataset.answerOf), day.findIndex((slot) => slot.kind === dataset.answerOf)];
    day[first < 0 ? day.length : first] = await maker.one(kind, { [kind.plural]: 0, [dataset.option]: [value.trim()] });
  }
}

async function newSheet() {
  const maker = new Maker(settings(), []);
  const days = await newDays(maker, dayCount());
  await withOwnAnswers(maker, days[0]);
  const [firstKind] = KINDS.values();
  if (!days[0].length) throw new Refusal({ message: "Ask for at least one puzzle.", field: firstKind.plural });
  const title = (sheet.title === (sheet.madeTitle ?? "") ? maker.title : sheet.title) ?? "";
  const made = { days, isWeek: days.length > 1, age: settings().age ?? null, notices: [...maker.notices] };
  return { ...made, title, madeTitle: maker.title };
}

async function withDays() {
  const lack = dayCount() - sheet.days.length;
  const more = lack > 0 ? await newDays(new Maker(settings(), seen()), lack) : [];
  return { days: [...sheet.days, ...more].slice(0, dayCount()), isWeek: dayCount() > 1 };
}

async function withCount(kind) {
  const [wanted, maker] = [countOf(kind), new Maker(settings(), seen())];
  const ofKind = (day) => day.filter((slot) => slot.kind === kind.name);
  const days = sheet.days.map((day) => day.filter((slot) => ofKind(day).indexOf(slot) < wanted));
  for (const [lack, short] of Map.groupBy(days, (day) => wanted - ofKind(day).length)) {
    const made = lack ? await maker.counted(kind, lack, short.length) : [];
    for (const [place, slots] of made.entries()) {
      const day = short[place];
      day.splice(day.findLastIndex((slot) => slot.kind === kind.name) + 1 || day.length, 0, ...slots);
    }
  }
  return { days };
}

// A maker prefers the words that earlier puzzles lack. So one that carries the theme is not told of the puzzle that it
// replaces, whose words would then be lost, unless it makes that same one again.
async function rolled(day, place) {
  const old = sheet.days[day]?.[place];
  if (!old) return {};
  const kind = KINDS.get(old.kind);
  const isRising = sheet.isWeek
    ? !["easy", "medium", "hard"].includes(settings().difficulty)
    : settings().difficulty === "rising";
  const make = (avoided) => new Maker(settings(), avoided).one(kind, isRising ? { difficulty: old.difficulty } : {});
  const others = puzzlesIn(sheet.days).filter((puzzle) => puzzle !== old);
  let made = kind.carriesTheTheme ? await make(others) : old;
  if (JSON.stringify(made) === JSON.stringify(old)) made = await make(seen());
  if (isPuzzle(old) && !isPuzzle(made))
    throw new Refusal({ message: `It was kept. ${made.fault}`, field: kind.plural });
  return { days: sheet.days.with(day, sheet.days[day].with(place, made)) };
}

// A field for a caption or a clue. `write` puts its text into the puzzle.
function editable(label, text, write) {
  let isNewEdit = true;
  const input = ({ target }) => {
    if (isNewEdit) earlier.push(structuredClone(sheet));
    isNewEdit = false;
    write(target.value.replace(/\s+/g, " ").trim() || null);
    keep();
  };
  const attributes = { class: "prose editable", rows: 2, dir: "auto", "aria-label": label, placeholder: label };
  return html("textarea", { ...attributes, input, blur: () => (isNewEdit = true) }, text ?? "");
}

function card(slot, day, place, number) {
  const [kind, id] = [KINDS.get(slot.kind), `puzzle-${day + 1}-${place + 1}`];
  const roll = async () => {
    await change(() => rolled(day, place));
    document.querySelector(`#${id} .roll`)?.focus();
  };
  const heading = (text) => html(sheet.isWeek ? "h3" : "h2", {}, text);
  if (!isPuzzle(slot)) {
    const again = button("Try again", roll, { class: "roll" });
    const cause = html("p", { class: "problem" }, slot.fault);
    return html("li", { id }, heading(`${kind.title}, not made`), cause, html("div", { class: "row" }, again));
  }
  const { picture, answer } = kind.preview(slot, editable);
  // The link is made when it is wanted, so that it has any edits.
  const link = ({ currentTarget }) => (currentTarget.href = playLink({ puzzles: [slot], age: sheet.age }));
  const play = html(
    "a",
    { href: playLink({ puzzles: [slot], age: sheet.age }), focus: link, pointerdown: link },
    "Play it",
  );
  const again = button("Roll again", roll, { class: "roll", "aria-label": `Roll again, puzzle ${number}` });
  return html(
    "li",
    { id },
    heading([`${number}. ${kind.title} `, html("small", {}, slot.difficulty ?? "")]),
    picture,
    html("details", {}, html("summary", {}, "Answer"), html("p", {}, answer)),
    html("div", { class: "row" }, again, play),
  );
}

// The numbers are the printed ones, which pass over what could not be made.
function draw() {
  const [puzzles, full] = [puzzlesIn(sheet.days), sheet.days.filter((day) => day.some(isPuzzle))];
  const drawn = (slots, day) => {
    const cards = slots.map((slot, place) => card(slot, day, place, puzzles.indexOf(slot) + 1));
    const name = full.includes(slots) ? `Day ${full.indexOf(slots) + 1}` : "An empty day, which is left out";
    return [sheet.isWeek ? html("h2", {}, name) : "", html("ol", { class: "cards made" }, cards)];
  };
  results.replaceChildren(...sheet.days.flatMap(drawn));
  results.removeAttribute("aria-busy");
  status.textContent = sheet.days.length
    ? [`${counted(puzzles.length, "puzzle")}.`, ...(sheet.notices ?? [])].join(" ")
    : "";
  printing.hidden = !puzzles.length && !earlier.length;
  for (const [id, shown] of Object.entries(LAYOUT)) printing.elements[id][shown] = sheet[id];
  showCounts(sheet.days[0]);
  showWordsUsed();
}

async function showWordsUsed() {
  const [shown, madeWith] = [sheet, new URLSearchParams(sheet.fields)];
  const theme = Object.fromEntries([...madeWith].filter(([name]) => THEMES.includes(name)));
  const hasTheme = Object.keys(theme).length && puzzlesIn(sheet.days).length;
  const reply = hasTheme ? await post("/sheet.json", { ...theme, age: sheet.age, made: asSaved(sheet) }) : {};
  if (shown !== sheet) return;
  const line = (label, words = []) =>
    words.length ? html("p", { class: "hint" }, html("b", {}, label), words.join(", ")) : "";
  const { used, unused, skipped = [] } = reply.theme ?? {};
  const why = (each) =>
    line(each.line ? `Skipped line ${each.line}: ` : "Skipped: ", [`“${each.text}” (${each.reason})`]);
  const lines = [line("Words used: ", used), line("Not used: ", unused), ...skipped.map(why)];
  document.querySelector("#words-used").replaceChildren(...lines);
}

function restore(event) {
  const { search, hash } = new URL(entry().url);
  [sheet, earlier] = [BLANK, []];
  try {
    if (hash) sheet = { ...BLANK, ...unpacked(hash) };
    const fields = entry().draft ?? sheet.fields ?? search;
    if (fields || event) fillFields(new URLSearchParams(fields)); // Else what was typed as the page loaded stays.
    draw();
    if (hash) document.querySelector("#play-all").href = playLink(asSaved(sheet));
  } catch {
    sheet = BLANK;
    draw();
    status.textContent = "This link is damaged. It may have been cut short when it was copied.";
  }
  undo.hidden = true;
  if (search && !hash) change(newSheet);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  // Enter in a count changes only that count.
  if (sheet.days.length && document.activeElement.matches("[data-kind], [name=days]")) return;
  await change(newSheet, pushEntry);
  if (!document.querySelector("#problem")) status.scrollIntoView();
});
form.addEventListener("input", () => {
  replaceEntry(entry().url, String(readFields()));
  showCounts(sheet.days[0]);
});
form.addEventListener("change", ({ target }) => {
  if (!sheet.days.length) return;
  if (target.name === "days") change(withDays);
  else if (target.dataset.kind && target.value.trim()) change(() => withCount(KINDS.get(target.dataset.kind)));
});
undo.addEventListener("click", () => {
  sheet = earlier.pop();
  fillFields(new URLSearchParams(sheet.fields));
  keep();
  draw();
  if (undo.hidden) printing.elements.title.focus();
});
printing.addEventListener("input", ({ target }) => {
  sheet[target.id] = target[LAYOUT[target.id]];
  keep();
});
printing.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [ending, { paper, large_print, book }] = [event.submitter?.value ?? "pdf", sheet];
  const reply = await download(`/sheet.${ending}`, asSaved(sheet), { paper, large_print, book });
  document.querySelector("#unprinted").textContent = reply.error?.message ?? "";
  if (reply.file) html("a", { href: URL.createObjectURL(reply.file), download: `puzzles.${ending}` }).click();
});
addEventListener("popstate", restore);
restore();
