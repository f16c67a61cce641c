// Wordle rows as tiles to tap. They are a view of the field: tapping the E turns `speed` into `speed:..y..`.

import { button, html } from "web/dom.js";

const NAMES = { ".": "grey", y: "yellow", g: "green" };
const NEXT = { ".": "y", y: "g", g: "." };
const colourOf = (sign = "") => (/[g🟩🟧]/iu.test(sign) ? "g" : /[y🟨🟦]/iu.test(sign) ? "y" : ".");

const rowsIn = (field) => field.value.split(/[\s,]+/).filter(Boolean);

// A word with no colours yet is all grey.
export function colourIn(field) {
  const coloured = (row) => (row.includes(":") ? row : `${row}:${".".repeat([...row.normalize("NFC")].length)}`);
  field.value = rowsIn(field).map(coloured).join(" ");
}

export function drawGuesses(container, field, changed) {
  const drawn = (text, number) => {
    const [word, signs = ""] = text.normalize("NFC").replaceAll("\ufe0f", "").split(":");
    const colours = [...word].map((_, at) => colourOf([...signs][at]));
    const tile = (letter, at) => {
      const paint = () => {
        element.className = NAMES[colours[at]];
        element.setAttribute("aria-label", `${letter}, letter ${at + 1} of ${word}: ${NAMES[colours[at]]}`);
      };
      const element = button(letter, () => {
        colours[at] = NEXT[colours[at]];
        const rows = rowsIn(field);
        field.value = rows.with(number, `${word}:${colours.join("")}`).join(" ");
        paint();
        changed();
      });
      paint();
      return element;
    };
    return html("div", {}, [...word].map(tile));
  };
  const rows = rowsIn(field).map(drawn);
  const how = html("p", { class: "hint" }, "Tap a tile to make it yellow, and again to make it green.");
  container.replaceChildren(...rows, ...(rows.length ? [how] : []));
}
