// Reminder text for keywords.

import { createElement } from "./dom.js";

const MEANINGS = {
  Guard: "discard this to stop the damage of a LRIG's attack.",
  "Multi Ener": "as ener, it pays any color.",
  Lancer: "when it vanishes a SIGNI in battle, it crushes 1 Life Cloth.",
  "S Lancer": "as Lancer, and it wins if there is no Life Cloth.",
  Assassin: "it attacks as if its lane were open.",
  "Double Crush": "its damage crushes 2 Life Cloth.",
  "Triple Crush": "its damage crushes 3 Life Cloth.",
  Shadow: "the opponent cannot target it.",
  "Ener Charge": "put cards from the top of the deck into the ener zone.",
};

export const renderReminders = (text) =>
  Object.entries(MEANINGS)
    .filter(([keyword]) => text.includes(`[${keyword}]`))
    .map(([keyword, meaning]) => createElement("p.summary", createElement("i", keyword), `: ${meaning}`));
