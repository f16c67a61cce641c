// Building elements. Children are appended as nodes or text, so no word is ever read as markup.

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  for (const child of children.flat(3)) if (child !== null) node.append(child);
  return node;
}

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function press(chosen, buttons) {
  for (const button of buttons) button.setAttribute("aria-pressed", button === chosen);
}

// Tab passes a whole list of buttons at once, and the arrows move inside it. They may press each as they reach it.
export function withArrows(list, pressing = false) {
  const buttons = [...list.querySelectorAll("button")];
  for (const button of buttons.slice(1)) button.tabIndex = -1;
  list.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    const next = step && buttons.includes(event.target) && buttons[buttons.indexOf(event.target) + step];
    if (!next) return;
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
