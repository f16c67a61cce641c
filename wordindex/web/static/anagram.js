import { counted, html } from "./dom.js";
import { runPage } from "./form.js";

function render({ anagrams, blanks, complete }) {
  const items = anagrams.map((words, place) =>
    html("li", {}, words.join(" "), blanks[place] ? html("small", {}, " ? = ", html("mark", {}, blanks[place])) : null),
  );
  const summary = `${complete ? "" : "The best "}${counted(anagrams.length, "anagram")}.`;
  return [summary, html("ol", { class: "ranked phrases" }, items)];
}

runPage("anagram", render, { limit: 30 });
