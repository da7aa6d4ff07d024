// Policy and solver values, as a table in the side panel.

import { bindCardDetail } from "./cards.js";
import { createElement, formatPercent, getElement, setChildren } from "./dom.js";

/** Remove the location and the verb from a caption; the board and the prompt show them. */
function shortenChoiceText({ text, card }) {
  const caption = text.replace(/^Choose to .*?: /, "");
  return card ? caption.replace(/ \([^()]*\)$/, "") : caption.replace("(your lane", "(lane");
}

/** `rows` are `{choice, cells, bar, kind}`: a choice, its values, a bar fraction and a CSS class. */
export function showValueTable(headings, rows, footnote) {
  const lines = rows.map(({ choice, cells, bar = 0, kind }) => {
    const name = createElement("th", { scope: "row", title: choice.text }, shortenChoiceText(choice));
    const line = createElement(
      "tr",
      name,
      cells.map((cell) => createElement("td", cell)),
    );
    line.style.setProperty("--bar", `${100 * bar}%`);
    if (kind) line.classList.add(kind);
    bindCardDetail(line, choice.card).ariaLabel = null;
    return line;
  });
  const table = createElement(
    "table",
    createElement(
      "tr",
      headings.map((heading) => createElement("th", { scope: "col" }, heading)),
    ),
    lines,
  );
  setChildren(getElement("advice"), table, createElement("p", footnote));
  getElement("advice").hidden = false;
}

export const formatSolverCells = (lethal, crushed) => [formatPercent(lethal), crushed.toFixed(2)];

function describeLethal({ attacking, margin }) {
  if (!attacking) return "Lethal is their chance to win this turn, roughly: it guesses at their hand.";
  return `Lethal is your chance to win this turn (${margin ? `sampled, ±${Math.ceil(100 * margin)} points` : "exact"}).`;
}

export function showAdvice({ choices }, { preference, win_chance, solver }) {
  const rows = choices.map((choice, index) => ({
    choice,
    bar: preference[index],
    cells: [
      formatPercent(preference[index]),
      ...(solver ? formatSolverCells(solver.lethal[index], solver.crushed[index]) : []),
    ],
  }));
  showValueTable(
    ["Coach", "Network", ...(solver ? ["Lethal", "Crush"] : [])],
    rows.toSorted((first, second) => second.bar - first.bar),
    `The network gives you ${formatPercent(win_chance)} to win. ${solver ? describeLethal(solver) : ""}`,
  );
  const maxProbability = Math.max(...preference);
  for (const element of getElement("mat").querySelectorAll(".legal")) {
    const probabilities = element.dataset.choices.split(" ").map((index) => preference[index]);
    const probability = probabilities.reduce((sum, value) => sum + value);
    if (probability >= 0.005)
      element.append(
        createElement(probabilities.includes(maxProbability) ? "b.odds.best" : "b.odds", formatPercent(probability)),
      );
  }
}

export function hideAdvice() {
  getElement("advice").hidden = true;
  for (const badge of document.querySelectorAll(".odds")) badge.remove();
}
