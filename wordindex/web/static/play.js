// The player, for made puzzles in the link's fragment or for a solver's question in its query.

import { showGames } from "player/player.js";
import { get, post } from "./asking.js";
import { html } from "./dom.js";
import { unpacked } from "./play-link.js";
import { withClean } from "./the-index.js";

const DAMAGED = { reason: "This link is damaged. It may have been cut short when it was copied." };
const question = new URLSearchParams(location.search);
const waysBack = [...document.querySelector("#ways-back").content.children];
const back = waysBack.find((link) => link.dataset.solver === question.get("solver"));
const solver = back?.dataset.solver;
question.delete("solver");

const copied = () => get(`/play/${solver}.json`, withClean([...question].filter(([, value]) => value)));

async function games() {
  if (!solver && !location.hash) return { reason: "There is no puzzle in this link." };
  try {
    return await (solver ? copied() : post("/play.json", unpacked(location.hash)));
  } catch {
    return DAMAGED;
  }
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
  : html("a", { href: "/make" }, "Make more puzzles");
main.append(html("p", { class: "onward" }, onward));
addEventListener("hashchange", () => location.reload());
