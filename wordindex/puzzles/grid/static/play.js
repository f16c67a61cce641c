import { lacking } from "player/alphabet.js";
import { button, counted, html } from "player/elements.js";
import { bankEntry, Notes, right, wrong } from "player/notes.js";
import { Tiles } from "player/tiles.js";

export function play(game, { alphabet, progress, changed }) {
  progress.found ??= [];
  const words = new Map(Object.entries(game.words).map(([word, [points, cells]]) => [word, { points, cells }]));
  const notes = new Notes();
  const [score, hidden, list] = [
    html("div"),
    html("ul", { class: "bank clued" }),
    html("ul", { class: "found-words" }),
  ];
  const field = html("input", {
    "aria-label": "Your word",
    placeholder: "Your word",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    ...alphabet.attributes,
    input: () => {
      path = [];
      tiles.draw(path);
    },
    keydown: ({ key, isComposing }) => key === "Enter" && !isComposing && judge(),
  });
  let path = [];

  function trace(cells) {
    path = cells;
    field.value = alphabet.shown(tiles.spelt(path));
    tiles.draw(path);
  }

  const mayFollow = (cell) => game.touching[path.at(-1)].includes(cell) && (game.reuse_tiles || !path.includes(cell));
  const tiles = new Tiles(game.board, alphabet, {
    began: (cell) => trace(cell === path.at(-1) ? path : [cell]),
    reached(cell) {
      if (!path.length) return;
      if (mayFollow(cell)) trace([...path, cell]);
      else if (cell === path.at(-2)) trace(path.slice(0, -1));
    },
    ended: () => judge(),
    cancelled: () => trace([]),
    tapped(cell) {
      notes.say();
      if (cell === path.at(-1)) return path.length > 1 ? judge() : trace([]);
      if (!path.length || mayFollow(cell)) return trace([...path, cell]);
      if (path.includes(cell)) return trace(path.slice(0, path.indexOf(cell) + 1));
      trace([cell]);
      notes.say({ text: "That tile does not touch the last, so it starts a new word." });
    },
  });

  function fault(word) {
    const shown = alphabet.shown(word);
    if ([...word].length < game.min_length) {
      return `${shown} is too short: a word has at least ${counted(game.min_length, "letter")}.`;
    }
    if (progress.found.includes(word) && words.has(word)) return `You have ${shown} already.`;
    if (words.has(word)) return null;
    if (!game.no_path) return `${shown} is not one of this board's words.`;
    const [extra] = lacking(word, tiles.letters.join(""));
    if (extra) return `The board has too few of the letter ${alphabet.shown(extra)} for ${shown}.`;
    if (game.no_path.includes(word)) return `${shown} is a word, but its tiles do not join up here.`;
    return `${shown} is not in the word list.`;
  }

  function judge() {
    const [word, stray, traced] = [alphabet.letters(field.value).join(""), alphabet.stray(field.value), path];
    if (stray === "?") {
      field.focus();
      field.setSelectionRange(field.value.indexOf("?"), field.value.indexOf("?") + 1);
      return notes.say({ text: "Type the letter that the ? stands for." });
    }
    if (!word && !stray) return;
    const why = stray ? `“${stray}” is not a letter of this puzzle.` : fault(word);
    if (why && !traced.length)
      field.select(); // It may be mended, or typed over.
    else trace([]);
    if (why) return notes.say(wrong(why));
    progress.found = [word, ...progress.found];
    tiles.draw([], [traced.length ? traced : words.get(word).cells]);
    const worth = game.counts_words ? "is a word" : `scores ${counted(words.get(word).points, "point")}`;
    notes.say(right(`${alphabet.shown(word)} ${worth}.`));
    changed();
  }

  // A word that other options allowed is kept, but does not count.
  const counting = () => progress.found.filter((word) => words.has(word));
  const hints = () =>
    game.hints.filter(([word]) => !progress.found.includes(word)).map(([about, ...texts]) => ({ about, texts, notes }));

  function hiddenEntry({ word, clue }) {
    const found = progress.found.includes(word);
    return bankEntry(found ? `${alphabet.shown(word)}: ${clue}` : clue, found);
  }

  function foundEntry(word) {
    const shown = alphabet.shown(word);
    if (!words.has(word)) return html("li", {}, html("s", { title: "It does not count under these rules." }, shown));
    const show = () => {
      trace([]);
      tiles.draw([], [words.get(word).cells]);
    };
    return html("li", {}, button(shown, show, { title: "Show its path", ...alphabet.attributes }));
  }

  function review() {
    const points = counting().reduce((sum, word) => sum + words.get(word).points, 0);
    const aims = game.targets.map(([name, least]) => `${name} ${least}${points >= least ? " ✓" : ""}`);
    const unit = game.counts_words ? "Words" : "Points";
    const tally = [counted(counting().length, "word"), ...(game.counts_words ? [] : [counted(points, "point")])];
    const goal = aims.length
      ? `${unit} to aim for: ${aims.join(", ")}.`
      : `Find ${counted(game.hints.length, "word")}.`;
    score.replaceChildren(
      html("p", { class: "score" }, tally.join(", ")),
      html("p", { class: "aside" }, goal, game.hidden.length ? " These words are hidden in it:" : ""),
    );
    hidden.replaceChildren(...game.hidden.map(hiddenEntry));
    list.replaceChildren(...progress.found.map(foundEntry));
    if (counting().length === words.size) return "Solved! You found every word.";
    if (game.hints.length && !hints().length) return "Solved! You found every familiar word.";
    const isExpert = aims.length && points >= game.targets.at(-1)[1];
    const hasHidden = game.hidden.every(({ word }) => progress.found.includes(word));
    return isExpert && hasHidden ? "Solved! That is an expert's score. Play on if you like." : null;
  }

  const entry = html(
    "div",
    { class: "entry" },
    field,
    button("Add", () => judge()),
    button("Clear", () => trace([])),
  );
  const board = html("div", { class: "board-side" }, tiles.element, entry, notes.element);
  return { element: html("div", { class: "sides" }, board, html("div", {}, score, hidden, list)), review, hints };
}
