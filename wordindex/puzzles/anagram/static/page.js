import { counted, grouped, html, withArrows } from "web/dom.js";
import { form } from "web/form.js";
import { defined, explainedList } from "web/meaning.js";
import { runPage } from "web/page.js";

const lettersIn = (word) => word.match(/\p{L}/gu).length;

const plain = (text) =>
  String(
    text
      .normalize("NFD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .match(/[\p{L}?]+/gu),
  );

// The words, with the last of each letter that a blank became marked.
function marked(words, blanks = "") {
  const left = [...blanks];
  const mark = (letter) => {
    const place = left.findIndex(
      (blank) => blank === letter.toLowerCase() || blank === letter.toLowerCase().normalize("NFD")[0],
    );
    return place < 0 ? letter : html("mark", {}, left.splice(place, 1) && letter);
  };
  const buttons = words.toReversed().map((word) => defined(word, [...word].toReversed().map(mark).toReversed()));
  return buttons.toReversed().flatMap((button, place) => (place ? [" ", button] : [button]));
}

function render({ anagrams, blanks, meanings = [], complete, proven }, shown, asked) {
  const asTyped = (words) =>
    plain(words.join(" ")) === plain(asked.get("letters")) && html("small", {}, " as you typed it");
  const items = anagrams
    .slice(0, shown)
    .map((words, at) => html("li", {}, marked(words, blanks[at]), asTyped(words) || null));
  const notes = [
    blanks.length && "Coloured letters are the blanks.",
    /[.-]/.test(asked.get("letters")) && "Punctuation is left out; an unknown letter is ?.",
    !proven && !complete && "With so many letters they are not proven the best.",
  ].filter(Boolean);
  if (!asked.has("partial") || meanings.length) {
    const order = meanings.length ? ", best fit first" : "";
    const summary = `${complete ? "" : "The best "}${counted(anagrams.length, "anagram")}${order}.`;
    return [[summary, ...notes].join(" "), withArrows(explainedList(items, meanings, "phrases")), anagrams.length];
  }
  const groups = grouped(items, (_, place) => lettersIn(anagrams[place][0]));
  const lists = groups.map(([length, own]) => [
    html("h2", {}, counted(length, "letter")),
    html("ol", { class: "ranked words" }, own),
  ]);
  const summary = `${complete ? "" : "Over "}${counted(anagrams.length, "word")}, longest first.`;
  return [[summary, ...notes].join(" "), withArrows(html("div", {}, lists)), anagrams.length];
}

// Nobody ends a phrase with two dots, so those are blanks, as in a pattern.
function prepare() {
  const field = form.elements.letters;
  field.value = field.value.replace(/\.{2,}|_+/g, (run) => "?".repeat(run.length));
}

runPage({ method: "anagram", render, first: 30, hasAll: (asked) => asked.has("partial"), prepare });
