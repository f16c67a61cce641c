// The answer's boxes. They are a view of the lengths field: a letter typed in a box turns `3,4` into `d??,4`.

import { letterBox } from "player/typing.js";
import { html } from "web/dom.js";

// A printed word, a mark, a gap, or a run of boxes.
const PARTS = /\((?![^()]*\d)[^()]*\)|\[[^[\]]*\]|[-–—"“”'’]|[\s,]+|[^\s,\-–—"“”'’()]+/g;
const LONGEST = 30;

function parsed(text) {
  let quotes = 0;
  return (text.match(PARTS) ?? []).map((part) => {
    if (/^[([]/.test(part)) return { printed: part.slice(1, -1) };
    if (/^[\s,]/.test(part)) return { gap: true };
    if (/^["“”]/.test(part)) return { mark: quotes++ % 2 ? "”" : "“" };
    if (/^[-–—'’]/.test(part)) return { mark: /['’]/.test(part) ? "’" : "-" };
    return {
      known: /^\d+$/.test(part) ? Array(Math.min(Number(part), LONGEST)).fill("") : [...part].slice(0, LONGEST),
    };
  });
}

// An answer as the paper prints it. `written` makes the node for each of its words.
export function asPrinted(text, words, written) {
  const parts = parsed(text);
  const left = [...words];
  return parts.flatMap((part, place) => {
    // A word has its own apostrophe, and covers the boxes on both sides of it.
    if (part.mark === "’" || (part.known && parts[place - 1]?.mark === "’" && parts[place - 2]?.known)) return [];
    return part.known ? (left.length ? written(left.shift()) : []) : part.gap ? " " : (part.mark ?? part.printed);
  });
}

export function drawSlots(container, field, changed) {
  const words = [html("span", { class: "slot" })];
  let number = 0;
  const groups = parsed(field.value).map((part, place, parts) => {
    if (part.gap) return void words.push(html("span", { class: "slot" }));
    if (part.known && parts[place - 1]?.mark !== "’") number++;
    const before = parts[place - 1]?.mark === "’" ? (parts[place - 2]?.known?.length ?? 0) : 0;
    const box = (letter, at) =>
      html("input", {
        class: "box",
        value: /\p{L}/u.test(letter) ? letter : "",
        "aria-label": `Word ${number}, letter ${before + at + 1}`,
        ...letterBox(typed),
        keydown: moved,
        focus: ({ target }) => target.select(),
      });
    const group = part.known
      ? html("span", { class: "boxes" }, part.known.map(box))
      : html("span", { class: "printed" }, part.mark ?? part.printed);
    words.at(-1).append(group);
    return group;
  });
  container.replaceChildren(...words.filter((word) => word.children.length));
  const boxes = [...container.querySelectorAll("input")];

  function moved(event) {
    const at = boxes.indexOf(event.target);
    const word = event.target.closest(".slot");
    // The last letter of a word has moved on already, so there a space has nothing left to do.
    const nextWord =
      word.querySelector("input") === event.target ? event.target : boxes.slice(at).find((box) => !word.contains(box));
    const back = event.target.value ? undefined : boxes[at - 1];
    const target = {
      ArrowLeft: boxes[at - 1],
      ArrowRight: boxes[at + 1],
      " ": nextWord ?? event.target,
      Backspace: back,
    }[event.key];
    if (!target) return;
    event.preventDefault();
    target.focus();
  }

  // Pasted letters run on through the boxes.
  function typed(text, target) {
    const at = boxes.indexOf(target);
    const letters = text.normalize("NFC").match(/\p{L}/gu) ?? [];
    target.value = "";
    for (const [offset, letter] of letters.slice(0, boxes.length - at).entries()) boxes[at + offset].value = letter;
    let place = 0;
    field.value = field.value.replace(PARTS, (part) => {
      const own = [...(groups[place++]?.querySelectorAll("input") ?? [])].map((box) => box.value || "?");
      return !own.length ? part : own.every((letter) => letter === "?") ? own.length : own.join("");
    });
    if (letters.length) boxes[Math.min(at + letters.length, boxes.length - 1)].focus();
    changed();
  }
}
