// The answer's boxes. They are a view of the lengths field: a letter typed in a box turns `3,4` into `d??,4`.

import { html } from "./dom.js";

const PARTS = /\([^()]*\)|\[[^[\]]*\]|[^\s,\-–—"“”]+/g;
const LONGEST = 30;
const isPrinted = (part) => /^[([]/.test(part);

export function drawSlots(container, field, changed) {
  const groups = (field.value.match(PARTS) ?? []).map((part, number) => {
    if (isPrinted(part)) return html("span", { class: "printed" }, part.slice(1, -1));
    const known = /^\d+$/.test(part) ? Array(Math.min(Number(part), LONGEST)).fill("") : [...part].slice(0, LONGEST);
    const boxes = known.map((letter, place) =>
      html("input", {
        class: "box",
        value: /\p{L}/u.test(letter) ? letter : "",
        autocapitalize: "off",
        "aria-label": `Word ${number + 1}, letter ${place + 1}`,
        input: typed,
        keydown: moved,
        focus: ({ target }) => target.select(),
      }),
    );
    return html("span", { class: "boxes" }, boxes);
  });
  container.replaceChildren(...groups);

  function focusBeside(box, step) {
    const boxes = [...container.querySelectorAll("input")];
    boxes[boxes.indexOf(box) + step]?.focus();
  }

  function moved(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, " ": 1, Backspace: event.target.value ? 0 : -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    focusBeside(event.target, step);
  }

  function typed({ target }) {
    target.value = target.value.match(/\p{L}/gu)?.at(-1) ?? "";
    let number = 0;
    field.value = field.value.replace(PARTS, (part) => {
      const group = groups[number++];
      if (!group.contains(target)) return part;
      const letters = [...group.children].map((box) => box.value || "?");
      return letters.every((letter) => letter === "?") ? letters.length : letters.join("");
    });
    if (target.value) focusBeside(target, 1);
    changed();
  }
}
