// Rendering of card names, scaled to fit their element.

import { createElement } from "./dom.js";

const FONT_SCALES = [0.92, 0.84, 0.77, 0.7];

/** "Kukri, Small Sword" is a name and then an epithet; in Japanese the epithet comes first. */
function renderNameParts(name) {
  const [, epithet, last] = name.match(/^(.*[\u3040-\u9fff].*)\s(\S+)$/s) ?? [];
  if (last) return [insertBreakPoints(epithet), createElement("b", insertBreakPoints(last))];
  const [, first = "", rest = ""] = name.match(/^(.+?)(?:, (.+))?$/s) ?? [];
  return [createElement("b", insertBreakPoints(first)), insertBreakPoints(rest)];
}

const insertBreakPoints = (text) => text.split(/(?<=[*=・]|\/\/)/).map((part) => [part, createElement("wbr")]);

const isOverflowing = (plate) => plate.scrollWidth > plate.clientWidth || plate.scrollHeight > plate.clientHeight + 1;

/** Runs once the plates are laid out, before they are painted. Words break only as a last resort. */
const sizeObserver = new ResizeObserver((entries) => {
  let plates = entries.map(({ target }) => target);
  for (const plate of plates) sizeObserver.unobserve(plate);
  for (const scale of FONT_SCALES) {
    plates = plates.filter(isOverflowing);
    for (const plate of plates) plate.style.setProperty("--shrink", scale);
  }
  for (const plate of plates.filter(isOverflowing)) plate.classList.add("crowded");
});

export function renderNameplate(name) {
  const plate = createElement("span.name", createElement("span", renderNameParts(name)));
  sizeObserver.observe(plate);
  return plate;
}
