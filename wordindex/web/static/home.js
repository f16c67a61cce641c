import { asker } from "./asking.js";
import { counted } from "./dom.js";

const info = await asker("info")(new URLSearchParams());
document.querySelector("#about").textContent = info.error?.message ?? `This one has ${counted(info.words, "word")}.`;
