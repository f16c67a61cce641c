// The Make page's work as a file or a link, and back. Both hold the JSON that `wordindex sheet` reads. Its `page` has
// what only this page needs to go on from there.

import { download, post } from "./asking.js";
import { html } from "./dom.js";
import { layoutIn, settingsIn } from "./make-form.js";
import { Refusal } from "./maker.js";
import { packed } from "./packing.js";
import { asSaved, newId, slotOf, slotsOf } from "./sheet.js";

const LONGEST_LINK = 4000; // Mail and chat programs cut a longer one.

function asFile({ sheet, ...page }) {
  const { settings, groups, counts } = sheet;
  const slots = slotsOf(sheet)
    .filter(({ puzzle }) => puzzle)
    .map(({ own, isEdited }) => ({ own, isEdited }));
  return { ...asSaved(sheet, page.fields), page: { ...page, settings, groups, counts, slots, madeTitle: sheet.title } };
}

// Null if it would be too long to send.
export async function linkTo(work) {
  const link = `${location.origin}/make${await packed(asFile(work))}`;
  return link.length > LONGEST_LINK ? null : link;
}

// Returns what there is to know about the file.
export async function saveAs(ending, work) {
  const layout = ending === "json" || layoutIn(work.fields);
  const seed = layout.copies || layout.levels ? { seed: work.sheet.id } : {};
  const { file, notice, error } =
    ending === "json"
      ? { file: new Blob([JSON.stringify(asFile(work))], { type: "application/json" }) }
      : await download(`/sheet.${ending}`, asSaved(work.sheet, work.fields), { ...layout, ...seed });
  if (error) throw new Refusal(error);
  html("a", { href: URL.createObjectURL(file), download: `puzzles.${ending}` }).click();
  return notice;
}

// The server checks the puzzles, and fills in what an early release did not save. Of a set, the first version is taken.
export async function opened(json) {
  const { page = {}, ...saved } = Array.isArray(json?.days?.[0]) ? fromAnEarlyLink(json) : { ...json };
  const read = await post("/sheet.json", { made: saved });
  if (read.error || read.reason) throw new Refusal(read.error ?? { message: read.reason });
  const firstVersion = (items) => items.slice(0, items.length / (read.versions?.length ?? 1));
  const slots = firstVersion(read.puzzles).map((puzzle, place) =>
    slotOf(puzzle, page.slots?.[place] ?? { isEdited: true }),
  );
  const days = read.days ? firstVersion(read.days).map((count) => slots.splice(0, count)) : [slots];
  const { title, age, spelling, language, word_bank, lower_case } = read;
  const given = (options) => Object.entries(options).filter(([, value]) => value);
  const settings = page.settings ?? Object.fromEntries(given({ age, spelling, language }));
  const fields = page.fields ?? String(new URLSearchParams(given({ title, age, spelling, word_bank, lower_case })));
  const made = { id: newId(), days, isWeek: Boolean(read.days), settings, title: page.madeTitle ?? title, language };
  const sheet = { ...made, groups: page.groups ?? [], counts: page.counts, notices: [] };
  return { fields, removed: page.removed ?? [], clues: page.clues ?? [], sheet };
}

// Such a link had the puzzles day by day, and the layout beside the form's fields.
function fromAnEarlyLink({ days, isWeek, title, age, paper, large_print, book, fields: typed }) {
  const [made, fields] = [days.map((day) => day.filter((slot) => !("fault" in slot))), new URLSearchParams(typed)];
  for (const [name, value] of Object.entries({ title, paper, large_print, book })) if (value) fields.set(name, value);
  const sizes = isWeek ? made.map((day) => day.length).filter(Boolean) : null;
  return {
    puzzles: made.flat(),
    days: sizes,
    title,
    age,
    page: { fields: String(fields), settings: settingsIn(fields) },
  };
}
