// The start of a page that holds its own games, packed.

import { showGames } from "player/player.js";

const packed = Uint8Array.from(atob(document.querySelector("#games").textContent), (byte) => byte.charCodeAt(0));
const unpacked = new Response(packed).body.pipeThrough(new DecompressionStream("deflate"));
await showGames(document.querySelector("main"), await new Response(unpacked).json());
