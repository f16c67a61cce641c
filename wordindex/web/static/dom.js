// Elements, and lists of buttons.

export { button, counted, html, svg } from "player/elements.js";

// Pairs of a key and its items, in the order in which the keys first come.
export function grouped(items, keyOf) {
  const keys = items.map(keyOf);
  return [...new Set(keys)].map((key) => [key, items.filter((_, place) => keys[place] === key)]);
}

export function press(chosen, buttons) {
  for (const button of buttons) button.setAttribute("aria-pressed", button === chosen);
}

// Tab passes a whole list of buttons at once, and the arrows move inside it. They may press each as they reach it.
export function withArrows(list, pressing = false) {
  const buttons = [...list.querySelectorAll("button")];
  for (const button of buttons.slice(1)) button.tabIndex = -1;
  list.addEventListener("focusin", ({ target }) => {
    const own = target.matches("li") ? target.querySelector("button") : target;
    if (buttons.includes(own)) for (const each of buttons) each.tabIndex = each === own ? 0 : -1;
  });
  list.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    const next = event.target.matches("li")
      ? event.target.querySelector("button")
      : buttons.includes(event.target) && buttons[buttons.indexOf(event.target) + step];
    if (!step || !next) return;
    event.preventDefault();
    next.closest("details")?.setAttribute("open", "");
    next.focus();
    if (pressing) next.click();
  });
  return list;
}

for (const link of document.querySelectorAll("nav a")) {
  if (link.pathname === location.pathname) link.setAttribute("aria-current", "page");
}
