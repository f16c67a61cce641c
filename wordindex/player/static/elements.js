// Building elements. Children are appended as nodes or text, so no word is ever read as markup.

function withContents(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  for (const child of children.flat(3)) if (child !== null) node.append(child);
  return node;
}

export const html = (tag, attributes = {}, ...children) =>
  withContents(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  withContents(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label, click, attributes = {}) =>
  html("button", { type: "button", click, ...attributes }, label);

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
