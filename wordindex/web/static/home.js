import { ask } from "./asking.js";
import { counted } from "./dom.js";
import "./examples.js";

const info = await ask("info", []);
document.querySelector("#about").textContent = info.error?.message ?? `This one has ${counted(info.words, "word")}.`;
