import { counted, html, press, svg } from "./dom.js";
import { form, runPage } from "./form.js";

const TILE = 60;
const centre = ([row, column]) => [(column - 0.5) * TILE, (row - 0.5) * TILE];

function drawBoard(board, { word, path }) {
  const onPath = new Map(path.map((cell, step) => [String(cell), step]));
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
    { viewBox: `0 0 ${board[0].length * TILE} ${board.length * TILE}`, role: "img", "aria-label": `${word}: ${steps}` },
    squares,
    svg("polyline", { points: path.map(centre).join(" ") }),
    letters,
  );
}

// Tab passes a whole list at once; the arrows move inside it.
function moveByArrows(event, buttons) {
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  const next = step && buttons[buttons.indexOf(event.target) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.click();
}

function render({ board, words, total, score }) {
  const figure = html("figure", { class: "board" });
  const buttons = [];
  const groups = new Map();
  for (const found of words) {
    const length = found.rude ? null : found.length;
    if (!groups.has(length)) groups.set(length, { score: found.score, items: [] });
    const { items } = groups.get(length);
    const choose = ({ target }) => {
      press(target, [target, ...lists.querySelectorAll("[aria-pressed=true]")]);
      figure.replaceChildren(drawBoard(board, found), html("figcaption", {}, `${found.word}, ${counted(found.score, "point")}`));
    };
    const attributes = { type: "button", "aria-pressed": false, tabindex: items.length ? -1 : 0, click: choose };
    buttons.push(html("button", attributes, found.word));
    items.push(html("li", {}, buttons.at(-1)));
  }
  const lists = html(
    "div",
    { keydown: (event) => moveByArrows(event, buttons) },
    [...groups].map(([length, group]) => [
      length === null ? html("h2", {}, "Rude words") : html("h2", {}, counted(length, "letter"), html("small", {}, ` ${counted(group.score, "point")} each`)),
      html("ul", { class: "chips" }, group.items),
    ]),
  );
  buttons[0].click();
  const summary = `${counted(total, "word")}, ${counted(score, "point")}. Choose a word to see its path; the arrow keys move on.`;
  return [summary, html("div", { class: "split beside-board" }, figure, lists)];
}

form.elements.board.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
runPage("grid", render);
