// What the Make page says about its sheet: a link to it, the words that it uses, and any notices.

import { post } from "./asking.js";
import { html } from "./dom.js";
import { linkTo } from "./make-files.js";
import { THEMES } from "./make-form.js";
import { asSaved, puzzlesOf } from "./sheet.js";

const [link, wordsUsed] = ["#link", "#words-used"].map((id) => document.querySelector(id));
let latest = null;
let shownWords = null;

export function showSummary(state) {
  latest = state;
  document.querySelector("#play-all").href = `/play?made=${state.sheet.id}`;
  showLink(state);
  showWordsUsed(state.sheet);
}

async function showLink(state) {
  link.removeAttribute("href");
  const address = await linkTo(state);
  if (state !== latest) return;
  link.textContent = address ? "A link to this sheet" : "Too long for a link";
  if (address) link.href = address;
}

// They follow the sheet's own settings, whatever the form now says.
async function showWordsUsed(sheet) {
  const about = JSON.stringify([
    sheet.id,
    puzzlesOf(sheet).map(({ clues, caption, words, ...rest }) => [rest, words?.map(({ word }) => word)]),
  ]);
  if (about === shownWords) return;
  shownWords = about;
  wordsUsed.replaceChildren();
  const hasTheme = THEMES.some((name) => name in sheet.settings);
  const reply = hasTheme ? await post("/sheet.json", { ...sheet.settings, book: false, made: asSaved(sheet, "") }) : {};
  if (about !== shownWords) return;
  const line = (label, list = []) =>
    list.length ? html("p", { class: "hint" }, html("b", {}, label), list.join(", ")) : "";
  const notices = sheet.notices.map((notice) => html("p", { class: "hint" }, notice));
  wordsUsed.replaceChildren(
    line("Words used: ", reply.theme?.used),
    line("Not used: ", reply.theme?.unused),
    ...notices,
  );
}
