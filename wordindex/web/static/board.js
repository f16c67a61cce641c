// A board, with each path of a word if there is one, and those of any others more faintly.

import { svg } from "./dom.js";

const TILE = 60;
const centre = ([row, column]) => [(column - 0.5) * TILE, (row - 0.5) * TILE];

export function drawBoard(board, { word, path, paths = [path] } = { path: [] }, others = []) {
  const onPath = new Map(paths.flatMap((each) => each.map((cell, step) => [String(cell), step])));
  const cells = board.flatMap((tiles, row) => tiles.map((tile, column) => ({ tile, cell: [row + 1, column + 1] })));
  const squares = [];
  const letters = [];
  for (const { tile, cell } of cells.filter(({ tile }) => tile !== ".")) {
    const [x, y] = centre(cell);
    const step = onPath.get(String(cell));
    const state = step === undefined ? "" : step === 0 ? "used first" : "used";
    squares.push(svg("rect", { x: x - 27, y: y - 27, width: 54, height: 54, rx: 8, class: state }));
    if (state) letters.push(svg("circle", { cx: x, cy: y, r: 18, class: state }));
    letters.push(svg("text", { x, y, class: state, "font-size": 26 / Math.sqrt(tile.length) }, tile));
  }
  const steps = path.map(([row, column]) => `row ${row} column ${column}`).join(", ");
  return svg(
    "svg",
    {
      viewBox: `0 0 ${board[0].length * TILE} ${board.length * TILE}`,
      role: "img",
      "aria-label": word ? `${word}: ${steps}` : board.map((row) => row.join(" ")).join(", "),
    },
    squares,
    others.map((each) => svg("polyline", { class: "other", points: each.path.map(centre).join(" ") })),
    paths.map((each) => svg("polyline", { points: each.map(centre).join(" ") })),
    letters,
  );
}
