// The player, for made puzzles in the link's fragment or for a solver's question in its query.

import { get, post } from "./asking.js";
import { html } from "./dom.js";
import { unpacked } from "./play-link.js";
import { showGames } from "./player/player.js";
import { withClean } from "./the-index.js";

const SOLVERS = ["anagram", "grid", "jumble", "ladder"];
const DAMAGED = { reason: "This link is damaged. It may have been cut short when it was copied." };
const asked = new URLSearchParams(location.search);
const solver = SOLVERS.find((name) => name === asked.get("solver"));
const question = new URLSearchParams([...asked].filter(([name]) => !["solver", "hide", "key"].includes(name)));

// A released link to a made Jumble has its answer as `key`.
function copied() {
  const parameters = new URLSearchParams(withClean([...question].filter(([, value]) => value)));
  if (asked.get("key")) parameters.set("solution", decodeURIComponent(atob(asked.get("key"))));
  return get(`/play/${solver}.json`, parameters);
}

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
} else showGames(main, reply);

if (solver === "jumble") question.set("unsolved", "true");
const onward = solver
  ? html("a", { href: `/${solver}?${question}` }, solver === "jumble" ? "Change the puzzle" : "Show the answers")
  : html("a", { href: "/make" }, "Make more puzzles");
main.append(html("p", { class: "onward" }, onward));
addEventListener("hashchange", () => location.reload());
