import { latestOnly } from "web/asking.js";
import { counted, html, press } from "web/dom.js";
import "web/examples.js";
import { runPage } from "web/page.js";
import { question, setView, view } from "web/state.js";
import { withClean } from "web/the-index.js";
import { drawGraph, drawRungs } from "./rungs.js";

const askLatest = latestOnly();
const given = (...names) => [...question()].filter(([name]) => names.includes(name));
const asRungs = (words) => words.map((word) => ["rungs", word]);

function render({ ladders, steps, total }, _, asked) {
  const [rungs, graph, shorter] = [html("div"), html("figure", { class: "graph" }), html("p", { class: "hint" })];
  let chosen = ladders.find((ladder) => ladder.join(" ") === view("chosen")) ?? ladders[0];

  // The server says which letter each step changes, and how short a ladder can be with every word allowed.
  async function show(ladder, scroll) {
    const differs = ladder.findIndex((word, step) => word !== chosen[step]);
    chosen = ladder;
    press(buttons[ladders.indexOf(ladder)], buttons);
    graph.replaceChildren(drawGraph(ladders, ladder, chooseThrough));
    const open = withClean([...asked].filter(([name]) => ["clean", "names", "list"].includes(name)));
    const reply = steps ? await askLatest("check_ladder", [...asRungs(ladder), ...given("add_remove"), ...open]) : {};
    if (!reply) return;
    rungs.replaceChildren(
      drawRungs(
        ladder.map((word, step) => ({ word, letters: reply.letters?.[step] ?? word, changed: reply.changes?.[step] })),
      ),
    );
    shorter.textContent =
      reply.shortest < steps && reply.shortest
        ? `With ${asked.has("avoid") ? "other" : "rarer"} words it takes only ${counted(reply.shortest, "step")}.`
        : "";
    if (scroll) rungs.querySelectorAll("li")[Math.max(differs, 0)].scrollIntoView({ block: "center" });
  }

  function choose(ladder, scroll) {
    setView("chosen", ladder.join(" "));
    show(ladder, scroll);
  }

  // Of the ladders through a word, the one that keeps most of the present one.
  function chooseThrough(step, word) {
    const kept = (ladder) => ladder.filter((rung, place) => rung === chosen[place]).length;
    choose(
      ladders.filter((ladder) => ladder[step] === word).toSorted((first, second) => kept(second) - kept(first))[0],
    );
  }

  const buttons = ladders.map((ladder) =>
    html("button", { type: "button", click: () => choose(ladder, true) }, ladder.join(" → ")),
  );
  show(chosen);
  // The ends are in the middle of the graph, which has no width until it is on the page.
  new ResizeObserver((_, observer) => {
    if (!graph.clientWidth) return;
    graph.scrollLeft = (graph.scrollWidth - graph.clientWidth) / 2;
    observer.disconnect();
  }).observe(graph);
  const among = ["common", "min_frequency", "avoid"].some((name) => asked.has(name)) ? " in these words" : "";
  if (total === 1)
    return [`${counted(steps, "step")}. No other ladder${among} is as short.`, html("div", {}, shorter, rungs)];
  const list = html(
    "ol",
    { class: "ranked chips stacked" },
    buttons.map((button) => html("li", {}, button)),
  );
  const shown = ladders.length < total ? `; these are the ${ladders.length} most familiar` : "";
  return [
    `${counted(steps, "step")}. There are ${counted(total, "shortest ladder")}${among}${shown}.`,
    html(
      "div",
      {},
      shorter,
      html("div", { class: "pair" }, rungs, graph),
      html("h2", {}, "The shortest ladders"),
      list,
    ),
  ];
}

runPage({ method: "ladder", render, first: 12 });
