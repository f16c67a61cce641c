// The examples are English. If the index cannot solve one, its link leads to a puzzle made from the index's own words.
// The kind's `example.js` says whether a reply `isSolved`, and what is `asked` about a made puzzle.

import { ask } from "./asking.js";

for (const link of document.querySelectorAll("a[data-example]")) {
  link.addEventListener("click", async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const kind = link.dataset.example;
    const { isSolved, asked } = await import(`puzzles/${kind}/example.js`);
    const made = isSolved(await ask(kind, link.search)) ? null : (await ask(`make_${kind}`, { seed: 1 })).puzzles?.[0];
    location.assign(made ? `/${kind}?${new URLSearchParams(asked(made))}` : link.href);
  });
}
