// What the pages need to know of the index before they ask it anything.

import { get } from "./asking.js";

export const { lists = [], has_marks: hasMarks = true } = await get("/index.json", []);

// The pages leave rude words out unless they are told not to. An index that has no marks refuses that.
export function withClean(parameters) {
  const others = [...parameters].filter(([name]) => name !== "clean");
  return hasMarks ? [["clean", new URLSearchParams(parameters).get("clean") ?? "true"], ...others] : others;
}
