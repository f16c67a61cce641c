import { counted, html, press, svg } from "./dom.js";
import { runPage } from "./form.js";

const ROW = 58;
const plain = (letter) => letter?.normalize("NFD")[0].toLowerCase();

function rung(word, before) {
  const letters = [...word];
  const earlier = [...(before ?? word)];
  const differs = (same) => letters.findIndex((letter, place) => same(letter) !== same(earlier[place]));
  // An accent is the change only if nothing else is.
  const found = differs(plain) >= 0 ? differs(plain) : differs(String);
  const changed = letters.length < earlier.length ? -1 : found;
  const tiles = letters.map((letter, place) => html(place === changed ? "mark" : "span", {}, letter));
  return html("li", { "aria-label": word }, tiles);
}

function drawGraph(ladders, chosen) {
  const levels = chosen.map((_, step) => [...new Set(ladders.map((ladder) => ladder[step]))]);
  const box = Math.max(...levels.flat().map((word) => word.length)) * 9 + 18;
  const width = Math.max(...levels.map((level) => level.length)) * (box + 12);
  const at = (step, word) => [
    width / 2 + (levels[step].indexOf(word) - (levels[step].length - 1) / 2) * (box + 12),
    step * ROW + 18,
  ];
  const edges = new Map();
  for (const ladder of [...ladders, chosen]) {
    for (let step = 1; step < ladder.length; step++) {
      const [[x1, y1], [x2, y2]] = [at(step - 1, ladder[step - 1]), at(step, ladder[step])];
      const line = { x1, y1: y1 + 14, x2, y2: y2 - 14, class: ladder === chosen ? "used" : "" };
      edges.set([x1, y1, x2].join(), svg("line", line));
    }
  }
  const nodes = levels.map((level, step) =>
    level.map((word) => {
      const [x, y] = at(step, word);
      const rect = svg("rect", { x: x - box / 2, y: y - 14, width: box, height: 28, rx: 14 });
      return svg("g", { class: chosen[step] === word ? "used" : "" }, rect, svg("text", { x, y }, word));
    }),
  );
  const height = (levels.length - 1) * ROW + 36;
  const label = "The shortest ladders as a graph; they are listed below";
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, width, role: "img", "aria-label": label }, [...edges.values()], nodes);
}

function render({ ladders, steps, total }) {
  const rungs = html("ol", { class: "rungs" });
  const graph = html("figure", { class: "graph" });
  const buttons = ladders.map((ladder) => {
    const choose = ({ target }) => {
      press(target, buttons);
      rungs.replaceChildren(...ladder.map((word, step) => rung(word, ladder[step - 1])));
      graph.replaceChildren(drawGraph(ladders, ladder));
    };
    return html("button", { type: "button", click: choose }, ladder.join(" → "));
  });
  buttons[0].click();
  if (total === 1) return [`${counted(steps, "step")}. No other ladder is as short.`, rungs];
  const list = html("ol", { class: "ranked chips stacked" }, buttons.map((button) => html("li", {}, button)));
  const shown = ladders.length < total ? `; these are the ${ladders.length} most familiar` : "";
  return [
    `${counted(steps, "step")}. There are ${counted(total, "shortest ladder")}${shown}.`,
    html("div", {}, html("div", { class: "pair" }, rungs, graph), html("h2", {}, "The shortest ladders"), list),
  ];
}

runPage("ladder", render, { limit: 12 });
