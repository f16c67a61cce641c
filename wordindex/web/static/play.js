// The player, for a solver's question, for what the Make page has made, or for puzzles in the link's fragment.

import { showGames } from "player/player.js";
import { get, post } from "./asking.js";
import { html } from "./dom.js";
import { DAMAGED, unpacked } from "./packing.js";
import { asSaved, slotsOf } from "./sheet.js";
import { withClean } from "./the-index.js";
import { keptWork } from "./work.js";

const question = new URLSearchParams(location.search);
const waysBack = [...document.querySelector("#ways-back").content.children];
const back = waysBack.find((link) => link.dataset.solver === question.get("solver"));
const solver = back?.dataset.solver;
question.delete("solver");

const copied = () => get(`/play/${solver}.json`, withClean([...question].filter(([, value]) => value)));

// `id` is that of a sheet, or of one of its puzzles.
function made(id) {
  for (const { sheet, fields } of keptWork().filter((work) => work.sheet)) {
    const slot = slotsOf(sheet).find((each) => each.id === id);
    const wanted = slot ? { ...sheet, days: [[slot]], isWeek: false } : sheet;
    if (slot || sheet.id === id) return post("/play.json", asSaved(wanted, fields));
  }
  return { reason: "This browser's Make page no longer has that puzzle. To pass one on, download the HTML there." };
}

async function games() {
  if (solver) return copied();
  if (question.has("made")) return made(question.get("made"));
  if (!location.hash) return { reason: "There is no puzzle in this link." };
  const sheet = await unpacked(location.hash);
  return sheet ? post("/play.json", sheet) : { reason: DAMAGED };
}

const reply = await games();
const main = document.querySelector("main");
if (reply.error || reply.reason) {
  const status = document.querySelector("#status");
  status.className = "problem";
  status.textContent = reply.error?.message ?? reply.reason;
} else await showGames(main, reply);

for (const [name, value] of new URLSearchParams(back?.getAttribute("href").split("?")[1])) question.set(name, value);
const onward = solver
  ? html("a", { href: `/${solver}?${question}` }, back.textContent)
  : html("a", { href: "/make" }, question.has("made") ? "Back to the sheet" : "Make more puzzles");
main.append(html("p", { class: "onward" }, onward));
addEventListener("hashchange", () => location.reload());
