// The Make page. All that it shows is drawn from one state, which the browser keeps:
//
//   fields          The form, as a query string.
//   removed, clues  The changes to the list or the topic. See make-words.js.
//   sheet           What has been made, or null. See sheet.js.

import { Timeline } from "player/timeline.js";
import { counted } from "./dom.js";
import { clearProblem, fillFields, form, readFields, showProblem } from "./form.js";
import { Cards } from "./make-cards.js";
import { newSheet, rolled, withCount, withDays } from "./make-changes.js";
import { opened, saveAs } from "./make-files.js";
import { KINDS, showCounts } from "./make-form.js";
import { showSummary } from "./make-summary.js";
import { Words } from "./make-words.js";
import { Refusal } from "./maker.js";
import { DAMAGED, unpacked } from "./packing.js";
import { puzzlesOf, withSlot } from "./sheet.js";
import { keepWork, keptWork } from "./work.js";

const BLANK = { fields: "", removed: [], clues: [], sheet: null };
const SHEETS_REMEMBERED = 10; // A puzzle that was rolled away does not come back for so many changes.
const [status, results, printing, chooser] = ["status", "results", "print", "sheet-file"].map((id) =>
  document.getElementById(id),
);

const timeline = new Timeline({ ...BLANK, ...keptWork()[0] });
const words = new Words(timeline);
const cards = new Cards(results, {
  roll: (id) => change((state, maker) => rolled(id, state, maker)),
  edit(id, puzzle, field) {
    const sheet = withSlot(timeline.state.sheet, id, (slot) => ({ ...slot, puzzle, isEdited: true }));
    timeline.change({ ...timeline.state, sheet }, field);
  },
});
let queue = Promise.resolve();
let waiting = 0;

// Changes, undos and downloads wait for one another, so that each starts from what the last one left.
function inTurn(step, doing = "") {
  waiting += 1;
  results.setAttribute("aria-busy", "true");
  queue = queue.then(async () => {
    clearProblem();
    if (doing) status.textContent = doing;
    try {
      status.textContent = (await step()) || summary();
    } catch (error) {
      status.textContent = summary();
      if (error instanceof Refusal) showProblem(error.field, error.message);
      else reportError(error);
    }
    waiting -= 1;
    if (!waiting) results.removeAttribute("aria-busy");
  });
  return queue;
}

const summary = () => (timeline.state.sheet ? `${counted(puzzlesOf(timeline.state.sheet).length, "puzzle")}.` : "");

// `changeOf` is one of make-changes.js. It is undone together with the typing in the field that asked for it, if any.
const change = (changeOf, field = null) =>
  inTurn(async () => {
    const sheets = [timeline.state, ...timeline.others.slice(-SHEETS_REMEMBERED)].map(({ sheet }) => sheet);
    const ofThisSheet = sheets.filter((sheet) => sheet?.id === sheets[0]?.id).flatMap(puzzlesOf);
    const seen = [...new Map(ofThisSheet.map((puzzle) => [JSON.stringify(puzzle), puzzle])).values()];
    const onMade = (count) => (status.textContent = `Making puzzles… ${count} so far.`);
    const changed = await changeOf(timeline.state, { seen, onMade });
    timeline.change({ ...timeline.state, sheet: changed(timeline.state.sheet) }, field);
    if (field) timeline.endRun();
  }, "Making puzzles…");

const open = (json) => inTurn(async () => timeline.change(await opened(await json)), "Opening the sheet…");

function draw() {
  const { state } = timeline;
  if (String(readFields()) !== state.fields) fillFields(new URLSearchParams(state.fields));
  showCounts(state.fields);
  words.draw();
  cards.draw(state.sheet);
  printing.hidden = !puzzlesOf(state.sheet).length;
  form.elements.title.placeholder = state.sheet?.title ?? "Word puzzles";
  if (!printing.hidden) showSummary(state);
}

// What a link brings is one more change, so Undo leads back to the work that it replaces.
function takeTheLink() {
  const { search, hash } = location;
  if (!search && !hash) return;
  history.replaceState(null, "", location.pathname);
  if (hash) return open(unpacked(hash).then((json) => json ?? Promise.reject(new Refusal({ message: DAMAGED }))));
  fillFields(new URLSearchParams(search));
  timeline.change({ ...BLANK, fields: String(readFields()) }, form);
  change(newSheet, form);
}

form.addEventListener("input", ({ target }) => {
  const isTyped = !target.matches("select, [type=checkbox]");
  if (target.name) timeline.change({ ...timeline.state, fields: String(readFields()) }, isTyped ? target : null);
});
form.addEventListener("change", ({ target }) => {
  const kind = KINDS.get(target.dataset.kind);
  const ifMade = (changeOf) => (state, maker) => (state.sheet ? changeOf(state, maker) : (sheet) => sheet);
  if (!timeline.state.sheet) return;
  if (target.name === "days") change(ifMade(withDays), target);
  else if (kind && target.value.trim())
    change(
      ifMade((...given) => withCount(kind, ...given)),
      target,
    );
});
// Once there is a sheet, Enter in a field changes only what that field does. It takes the button to make another.
form.addEventListener("keydown", (event) => {
  const isSafe = !timeline.state.sheet || !event.target.matches("input") || event.target.matches("[name=topic]");
  if (event.key !== "Enter" || isSafe) return;
  event.preventDefault();
  event.target.blur();
  event.target.focus({ preventScroll: true });
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await change(newSheet);
  if (!document.querySelector("#problem") && document.activeElement === event.submitter) status.scrollIntoView();
});
printing.addEventListener("click", ({ target }) => {
  if (target.matches("button"))
    inTurn(() => timeline.state.sheet && saveAs(target.value, timeline.state), "Making the file…");
});
document.querySelector("#clear").addEventListener("click", () => inTurn(() => timeline.change(BLANK)));
document.querySelector("#open").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  const notJson = () => Promise.reject(new Refusal({ message: "That file is not a saved sheet." }));
  open(chooser.files[0].text().then(JSON.parse).catch(notJson)).then(() => (chooser.value = ""));
});
addEventListener("hashchange", takeTheLink);

timeline.watch(() => {
  draw();
  if (!keepWork(timeline.state))
    showProblem(null, "This browser cannot keep your work; save the sheet before you leave.");
});
document.querySelector("#undoing").classList.add("make-undoing");
document.querySelector("#undoing").append(...timeline.controls(document, inTurn));
const typedAlready = readFields(); // While the page was loading.
draw();
status.textContent = summary();
if (String(typedAlready)) {
  const fields = new URLSearchParams(timeline.state.fields);
  for (const [name, value] of typedAlready) fields.set(name, value);
  fillFields(fields);
  timeline.change({ ...timeline.state, fields: String(readFields()) });
}
takeTheLink();
