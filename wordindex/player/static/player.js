// A page of games. `games.py` describes what it is given.

import { Alphabet } from "player/alphabet.js";
import { Card } from "player/card.js";
import { html } from "player/elements.js";
import { say, useSayings } from "player/say.js";

export async function showGames(main, { title, games, days, headings, alphabet, shared, sayings }) {
  useSayings(sayings);
  const scripts = await Promise.all(games.map(({ kind }) => import(`puzzles/${kind}/play.js`)));
  const tables = { alphabet: new Alphabet(alphabet), shared };
  const tally = html("p", { class: "aside tally" });
  const cards = games.map((game, place) => {
    const heading = games.length > 1 ? html(days ? "h3" : "h2", {}, `${game.number}. ${game.title}`) : null;
    return new Card(game, heading, (own) => scripts[place].play(game, { ...tables, ...own }), showTally);
  });

  function showTally() {
    const finished = cards.filter((card) => card.isFinished).length;
    tally.textContent =
      cards.length > 1 ? say("{count} of {all} finished.", { count: finished, all: cards.length }) : "";
  }

  const rest = cards.map((card) => card.element);
  const day = (count, place) => [html("h2", { class: "day" }, headings[place]), ...rest.splice(0, count)];
  document.title = title;
  [main.lang, main.dir] = [alphabet.language, alphabet.direction];
  main.replaceChildren(
    html("h1", { dir: "auto" }, title),
    tally,
    html("div", { class: "games" }, days ? days.map(day) : rest),
  );
  showTally();
}
