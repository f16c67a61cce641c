import { lacking } from "player/alphabet.js";
import { button, html } from "player/elements.js";
import { bankEntry, Notes, notALetter, right, wrong } from "player/notes.js";
import { say } from "player/say.js";
import { Tiles } from "player/tiles.js";

export function play(game, { alphabet, progress, changed }) {
  progress.found ??= [];
  const words = new Map(
    Object.entries(game.words).map(([word, [points, cells, spelling]]) => [word, { points, cells, spelling }]),
  );
  const notes = new Notes();
  const [score, hidden, list] = [
    html("div"),
    html("ul", { class: "bank clued" }),
    html("ul", { class: "found-words" }),
  ];
  const field = html("input", {
    "aria-label": say("Your word"),
    placeholder: say("Your word"),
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
  const spelt = (word) => words.get(word)?.spelling ?? alphabet.shown(word);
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
      notes.say({ text: say("That tile does not touch the last, so it starts a new word.") });
    },
  });

  function fault(word) {
    const values = { word: spelt(word), count: game.min_length };
    if ([...word].length < game.min_length)
      return say("{word} is too short: a word has at least {count} letter(s).", values);
    if (progress.found.includes(word) && words.has(word)) return say("You have {word} already.", values);
    if (words.has(word)) return null;
    if (!game.no_path) return say("{word} is not one of the words.", values);
    const [extra] = lacking(word, tiles.letters.join(""));
    if (extra)
      return say("The board has too few of the letter {letter} for {word}.", {
        ...values,
        letter: alphabet.shown(extra),
      });
    if (game.no_path.includes(word)) return say("{word} is a word, but its tiles do not join up here.", values);
    return say("{word} is not in the word list.", values);
  }

  function judge() {
    const [word, stray, traced] = [alphabet.letters(field.value).join(""), alphabet.stray(field.value), path];
    if (stray === "?") {
      field.focus();
      field.setSelectionRange(field.value.indexOf("?"), field.value.indexOf("?") + 1);
      return notes.say({ text: say("Type the letter that the ? stands for.") });
    }
    if (!word && !stray) return;
    const why = stray ? notALetter(stray).text : fault(word);
    if (why && !traced.length)
      field.select(); // It may be mended, or typed over.
    else trace([]);
    if (why) return notes.say(wrong(why));
    progress.found = [word, ...progress.found];
    tiles.draw([], [traced.length ? traced : words.get(word).cells]);
    const values = { word: spelt(word), count: words.get(word).points };
    notes.say(
      right(game.counts_words ? say("{word} is a word.", values) : say("{word} scores {count} point(s).", values)),
    );
    changed();
  }

  // A word that other options allowed is kept, but does not count.
  const counting = () => progress.found.filter((word) => words.has(word));
  const hints = () =>
    game.hints.filter(([word]) => !progress.found.includes(word)).map(([about, ...texts]) => ({ about, texts, notes }));

  function hiddenEntry({ word, clue }) {
    const found = progress.found.includes(word);
    return bankEntry(!clue ? spelt(word) : found ? `${spelt(word)}: ${clue}` : clue, found);
  }

  function foundEntry(word) {
    const shown = spelt(word);
    if (!words.has(word))
      return html("li", {}, html("s", { title: say("It does not count under these rules.") }, shown));
    const show = () => {
      trace([]);
      tiles.draw([], [words.get(word).cells]);
    };
    return html("li", {}, button(shown, show, { title: say("Show its path"), ...alphabet.attributes }));
  }

  function review() {
    const points = counting().reduce((sum, word) => sum + words.get(word).points, 0);
    const aims = game.targets.map(([name, least]) => `${say(name)} ${least}${points >= least ? " ✓" : ""}`);
    const tally = [say("{count} word(s)", { count: counting().length }), say("{count} point(s)", { count: points })];
    const toAimFor = `${game.counts_words ? say("Words to aim for:") : say("Points to aim for:")} ${aims.join(", ")}.`;
    const goal = aims.length ? toAimFor : say("Find {count} word(s).", { count: game.hints.length });
    score.replaceChildren(
      html("p", { class: "score" }, game.counts_words ? tally[0] : tally.join(", ")),
      html("p", { class: "aside" }, goal, game.hidden.length && aims.length ? ` ${say("Hidden words:")}` : ""),
    );
    hidden.replaceChildren(...game.hidden.map(hiddenEntry));
    list.replaceChildren(...progress.found.map(foundEntry));
    if (counting().length === Object.keys(game.words).length) return say("Solved! You found every word.");
    if (game.hints.length && !hints().length) return say("Solved! You found every familiar word.");
    const isExpert = aims.length && points >= game.targets.at(-1)[1];
    const hasHidden = game.hidden.every(({ word }) => progress.found.includes(word));
    return isExpert && hasHidden ? say("Solved! That is an expert's score. Play on if you like.") : null;
  }

  const entry = html(
    "div",
    { class: "entry" },
    field,
    button(say("Add"), () => judge()),
    button(say("Clear"), () => trace([])),
  );
  const board = html("div", { class: "board-side" }, tiles.element, entry, notes.element);
  return { element: html("div", { class: "sides" }, board, html("div", {}, score, hidden, list)), review, hints };
}
