// The changes that need new puzzles. Each takes the page's state, asks the server, and returns a function from a sheet
// to the changed one. That is applied to the sheet as it is by then, so a clue that was typed meanwhile is kept.

import { same } from "player/timeline.js";
import { answersIn, checkSize, countOf, countsIn, dayCount, KINDS, settingsIn } from "./make-form.js";
import { changesToWords, readingOf } from "./make-words.js";
import { Maker, Refusal } from "./maker.js";
import { newId, puzzlesOf, slotsOf, withSlot } from "./sheet.js";

const ofKind = (day, kind) => day.filter((slot) => slot.kind === kind.name);

// A puzzle that carries a list takes the next of the `groups` that the sheet has used least.
async function counted(maker, kind, count, part, groups) {
  if (!groups.length || !kind.carriesTheTheme) return maker.counted(kind, count, part);
  const slots = [];
  while (slots.length < count) {
    groups.push(groups.shift());
    slots.push(await maker.one(kind, { ...part, group: groups.at(-1) }));
  }
  return slots;
}

function inTurn(sheet) {
  const uses = (title) => puzzlesOf(sheet).filter(({ topic }) => topic === title).length;
  return sheet.groups.toSorted((first, second) => uses(first) - uses(second));
}

async function newDay(maker, counts, part, groups) {
  if (!counts) return maker.mixed(part);
  const slots = [];
  for (const [kind, count] of counts) slots.push(...(await counted(maker, kind, count, part, groups)));
  return slots;
}

export async function newSheet(state, { onMade }) {
  const [settings, days] = [{ ...settingsIn(state.fields), ...changesToWords(state) }, dayCount(state.fields)];
  const groups = settings.book ? ((await readingOf(settings)).groups ?? []) : [];
  const searches = [...KINDS.values()].find(({ carriesTheTheme }) => carriesTheTheme);
  const counts = countsIn(state.fields) ?? (groups.length ? [[searches, Math.ceil(groups.length / days)]] : null);
  checkSize(days * (counts ?? []).reduce((sum, [, count]) => sum + count, 0), "days");
  const [maker, made, waiting] = [new Maker(settings, [], onMade), [], [...groups]];
  const given = []; // These are made first, so that no other puzzle has taken their answers.
  for (const [kind, own] of answersIn(state.fields)) given.push(await maker.one(kind, { day: 0, days: 1 }, own));
  while (made.length < days) made.push(await newDay(maker, counts, { day: made.length, days }, waiting));
  for (const own of given) {
    const first = made[0].findIndex((slot) => slot.kind === own.kind);
    made[0][first < 0 ? made[0].length : first] = own;
  }
  if (!made[0].length) throw new Refusal({ message: "Ask for at least one puzzle.", field: counts[0][0].plural });
  checkSize(made.flat().length, "days");
  const { title, language, notices } = maker;
  return () => ({
    id: newId(),
    days: made,
    isWeek: days > 1,
    settings,
    groups,
    counts: counts?.map(([{ name }, count]) => [name, count]),
    title,
    language,
    notices: [...notices],
  });
}

export async function withDays({ sheet, fields }, { onMade, seen }) {
  const [days, maker, more, waiting] = [dayCount(fields), new Maker(sheet.settings, seen, onMade), [], inTurn(sheet)];
  const counts = sheet.counts?.map(([name, count]) => [KINDS.get(name), count]);
  checkSize(slotsOf(sheet).length + (days - sheet.days.length) * sheet.days[0].length, "days");
  for (let day = sheet.days.length; day < days; day++) more.push(await newDay(maker, counts, { day, days }, waiting));
  return (now) => ({ ...now, days: [...now.days, ...more].slice(0, days), isWeek: days > 1 });
}

export async function withCount(kind, { sheet, fields }, { onMade, seen }) {
  const [wanted, days, more] = [countOf(fields, kind), sheet.days.length, []];
  const [maker, waiting] = [new Maker(sheet.settings, seen, onMade), inTurn(sheet)];
  checkSize(slotsOf(sheet).length - ofKind(slotsOf(sheet), kind).length + wanted * days, kind.plural);
  for (const [day, slots] of sheet.days.entries()) {
    more.push(await counted(maker, kind, wanted - ofKind(slots, kind).length, { day, days }, waiting));
  }
  const changed = (slots, day) => {
    const kept = slots.filter((slot) => ofKind(slots, kind).indexOf(slot) < wanted);
    const place = kept.findLastIndex((slot) => slot.kind === kind.name) + 1 || kept.length;
    return [...kept.slice(0, place), ...more[day], ...kept.slice(place)];
  };
  const counts = sheet.counts?.map(([name, count]) => [name, name === kind.name ? wanted : count]);
  return (now) => ({ ...now, days: now.days.map(changed), counts });
}

// A maker prefers the words that earlier puzzles lack. So one that carries the theme is not told of the puzzle that it
// replaces, whose words would then be lost, unless it makes that same one again.
export async function rolled(id, { sheet }, { onMade, seen }) {
  const old = slotsOf(sheet).find((slot) => slot.id === id);
  if (!old) return (now) => now;
  const [kind, { puzzle }] = [KINDS.get(old.kind), old];
  const isRising = (sheet.settings.difficulty ?? (sheet.isWeek && "rising")) === "rising";
  const settings = { ...sheet.settings, ...(isRising && { difficulty: puzzle?.difficulty }) };
  const part = { day: 0, days: 1, ...(sheet.groups.includes(puzzle?.topic) && { group: puzzle.topic }) };
  const own = old.own ?? (old.isEdited ? kind.keptInARoll?.(puzzle).options : null);
  const make = (avoided) => new Maker(settings, avoided, onMade).one(kind, part, own);
  let made = kind.carriesTheTheme ? await make(puzzlesOf(sheet).filter((each) => each !== puzzle)) : old;
  if (same(made.puzzle, puzzle)) made = await make(seen);
  if (puzzle && !made.puzzle) throw new Refusal({ message: `It was kept. ${made.fault}` });
  return (now) => withSlot(now, id, (slot) => ({ ...made, id, ...withItsEdits(kind, slot, made) }));
}

// What the user wrote for the old puzzle, where it holds for the new one too.
function withItsEdits(kind, old, { puzzle, own }) {
  if (!old.isEdited || !puzzle) return {};
  if (!kind.carriesTheTheme)
    return own ? { puzzle: { ...puzzle, ...kind.keptInARoll?.(old.puzzle).fields }, isEdited: true } : {};
  const withItsClue = (each) => ({
    ...each,
    clue: old.puzzle.words.find(({ word }) => word === each.word)?.clue ?? each.clue,
  });
  return { puzzle: { ...puzzle, words: puzzle.words.map(withItsClue) }, isEdited: true };
}
