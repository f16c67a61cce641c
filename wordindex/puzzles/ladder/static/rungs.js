// A ladder as rows of tiles, and the shortest ladders as a graph.

import { html, svg } from "web/dom.js";
import { defined } from "web/meaning.js";

const ROW = 58;

// Each rung has its `word` and `letters`, and may have the place that `changed`.
export function drawRungs(rungs) {
  const row = ({ word, letters, changed }) => {
    const tiles = [...letters].map((letter, place) => html(place === changed ? "mark" : "span", {}, letter));
    return html("li", { "aria-label": word }, defined(word, tiles));
  };
  const list = html("ol", { class: "rungs" }, rungs.map(row));
  list.style.setProperty("--letters", Math.max(...rungs.map(({ letters }) => [...letters].length)));
  return list;
}

// The first in the middle and the rest to either side, so that the best ladders run straight down between the ends.
const fromTheMiddle = (words) => [
  ...words.filter((_, place) => place % 2).reverse(),
  ...words.filter((_, place) => place % 2 === 0),
];

// It keeps its size and scrolls, so that the words can always be read. `choose` takes a step and a word at that step.
export function drawGraph(ladders, chosen, choose) {
  const levels = chosen.map((_, step) => fromTheMiddle([...new Set(ladders.map((ladder) => ladder[step]))]));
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
      return svg(
        "g",
        { class: chosen[step] === word ? "used" : "", click: () => choose(step, word) },
        rect,
        svg("text", { x, y }, word),
      );
    }),
  );
  const height = (levels.length - 1) * ROW + 36;
  const label = "The shortest ladders as a graph; they are listed too";
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width, height, role: "img", "aria-label": label },
    [...edges.values()],
    nodes,
  );
}
