// A sheet, as the Make page holds it. It is plain data, and each function here gives a new one.
//
//   days      Each a list of slots. A slot has an `id`, a `kind`, and a `puzzle` or else a `fault`. It has `own` options
//             if the user gave its answer, and `isEdited` once its clues are.
//   settings  What it was made with, as keyword arguments of `WordIndex.sheet`. The form may have changed since.
//   groups    The titles of its theme's groups, if it is a book that has some.
//   id, isWeek, title, language, notices

export const newId = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
export const slotOf = (puzzle, more = {}) => ({ id: newId(), kind: puzzle.kind, puzzle, ...more });
export const slotsOf = (sheet) => sheet?.days.flat() ?? [];
export const puzzlesOf = (sheet) => slotsOf(sheet).flatMap(({ puzzle }) => puzzle ?? []);

export const withSlot = (sheet, id, changed) => ({
  ...sheet,
  days: sheet.days.map((day) => day.map((slot) => (slot.id === id ? changed(slot) : slot))),
});

// As `sheet --json` prints it. `fields` are the form's. A day on which nothing could be made is left out.
export function asSaved(sheet, fields) {
  const [form, { age = null, spelling = null }] = [new URLSearchParams(fields), sheet.settings];
  const sizes = sheet.days.map((day) => day.filter(({ puzzle }) => puzzle).length).filter(Boolean);
  return {
    title: form.get("title")?.trim() || sheet.title,
    age,
    spelling,
    language: sheet.language,
    word_bank: form.has("word_bank"),
    lower_case: form.has("lower_case"),
    days: sheet.isWeek ? sizes : null,
    puzzles: puzzlesOf(sheet),
  };
}
