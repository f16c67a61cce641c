// The examples are English. If the index cannot solve one, its link leads to a puzzle made from the index's own words.

import { ask } from "./asking.js";

const EXAMPLES = {
  ladder: { isSolved: ({ ladders }) => ladders?.length, asked: ({ start, end }) => ({ start, end }) },
  jumble: {
    isSolved: ({ answers, clues }) => answers?.length && clues.every(({ words }) => words.length),
    asked: ({ clues, answer }) => [...clues.map((clue) => ["clues", clue]), ["answer", answer]],
  },
};

for (const link of document.querySelectorAll("a[data-example]")) {
  link.addEventListener("click", async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const kind = link.dataset.example;
    const { isSolved, asked } = EXAMPLES[kind];
    const made = isSolved(await ask(kind, link.search)) ? null : (await ask(`make_${kind}`, { seed: 1 })).puzzles?.[0];
    location.assign(made ? `/${kind}?${new URLSearchParams(asked(made))}` : link.href);
  });
}
