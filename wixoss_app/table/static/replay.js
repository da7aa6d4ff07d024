// The replay viewer for saved games.

import { formatSolverCells, hideAdvice, showValueTable } from "./advice.js";
import { getJson } from "./api.js";
import { drawBoard, findAnchors, markPicked, renderLogLine, showTray } from "./board.js";
import { registerCards, renderCard, showDetail } from "./cards.js";
import { bindKeys, capitalize, createElement, formatPercent, getElement, setChildren, showNotice } from "./dom.js";

const MAX_LOG_LINES = 150;
const VIEW_KEYS = ["spots", "zones", "notes"];

const saved = await getJson("/api/saved-game").catch((error) => {
  showNotice(error.message);
  throw error;
});
const { moments, players, seats } = saved;
const markedIndices = moments.flatMap(({ question }, momentIndex) =>
  question?.better === undefined ? [] : [momentIndex],
);
const turnStarts = moments.flatMap(({ turn }, momentIndex) =>
  turn === moments[momentIndex - 1]?.turn ? [] : [momentIndex],
);

let currentIndex = 0;
let near = seats.find((seat) => players[seat].name === "you") ?? seats[0];
let displayedView = null;

const getViewUpdate = (momentIndex, seat) => moments[momentIndex].views[seats.indexOf(seat)];

/** A file stores only differences, so each location is searched from `currentIndex` backwards. */
function buildView(seat) {
  const view = { spots: {}, zones: {}, notes: {} };
  for (let momentIndex = currentIndex; momentIndex >= 0; momentIndex--) {
    for (const part of VIEW_KEYS) {
      for (const [locationKey, value] of Object.entries(getViewUpdate(momentIndex, seat)[part]))
        view[part][locationKey] ??= value;
    }
  }
  return view;
}

function buildDisplayedView() {
  const view = buildView(near);
  if (getElement("reveal").ariaPressed !== "true") return view;
  const opponentView = buildView(1 - near);
  for (const part of VIEW_KEYS) {
    for (const [locationKey, value] of Object.entries(opponentView[part])) {
      if (locationKey.startsWith(`${1 - near}.`)) view[part][locationKey] = value;
    }
  }
  return view;
}

function showLog() {
  const lines = [];
  for (let momentIndex = currentIndex; momentIndex >= 0 && lines.length < MAX_LOG_LINES; momentIndex--) {
    const momentLines = getViewUpdate(momentIndex, near)
      .log.slice(-MAX_LOG_LINES)
      .map((line) => renderLogLine(line, near));
    for (const line of momentLines) line.onclick = () => showMoment(momentIndex);
    lines.unshift(...momentLines);
  }
  setChildren(getElement("log"), lines);
  getElement("history").scrollTop = 0;
}

function showValues({ choices, chosen, better }) {
  const kinds = { [chosen]: "chosen", [better]: "better" };
  const rows = choices.map((choice, index) => ({
    choice,
    cells: formatSolverCells(choice.lethal ?? 0, choice.crushed ?? 0),
    kind: kinds[index],
  }));
  const note = "The chance to win this turn, and the Life Cloth crushed on average. Later turns do not count.";
  showValueTable(["Solver", "Lethal", "Crush"], rows, note);
}

function describeBetterChoice({ choices, chosen, better }) {
  const [played, best] = [choices[chosen ?? better], choices[better]];
  const gain =
    best.lethal > played.lethal
      ? `${formatPercent(best.lethal)} lethal against ${formatPercent(played.lethal)}`
      : `${best.crushed?.toFixed(2)} Life Cloth against ${played.crushed?.toFixed(2)}`;
  return `Better: ${best.text}, for ${gain}.`;
}

function showQuestion(anchors, question) {
  const name = capitalize(players[question.seat].name);
  if (question.choices[0].lethal !== undefined) showValues(question);
  const isPrivate = question.seat !== near && getElement("reveal").ariaPressed !== "true";
  if (isPrivate && question.choices[0].lethal === undefined) return [`${name}: deciding`, ""];
  const unpicked = markPicked(anchors, question);
  const [chosen, better] = [question.choices[question.chosen], question.choices[question.better]];
  if (better) findAnchors(unpicked, better)[0]?.element.classList.add("better");
  if (!chosen) return [`${name}: ${question.text}`, question.reason];
  const [anchor] = findAnchors(unpicked, chosen);
  anchor?.element.classList.add("chosen");
  if (!anchor && chosen.card) showTray([createElement("div", renderCard(chosen.card))]);
  showDetail(chosen.card ?? question.source);
  return [
    `${name}: ${chosen.text.replace("(your ", "(")}`,
    better ? describeBetterChoice(question) : `Asked: ${question.text}`,
  ];
}

function showMoment(momentIndex) {
  const before = momentIndex === currentIndex + 1 ? displayedView : null;
  currentIndex = Math.max(0, Math.min(momentIndex, moments.length - 1));
  const { question, ...turnInfo } = moments[currentIndex];
  displayedView = buildDisplayedView();
  const anchors = drawBoard({ ...turnInfo, view: displayedView, before, near, players });
  const isLast = currentIndex === moments.length - 1;
  const ending = isLast && (saved.result?.text ?? "The game was saved here");
  const lastLine = getViewUpdate(currentIndex, near).log.at(-1);
  hideAdvice();
  showDetail(lastLine?.cards?.[0]);
  const [heading, reason] = question ? showQuestion(anchors, question) : [ending || lastLine?.text, ""];
  setChildren(getElement("question"), heading);
  setChildren(getElement("reason"), reason);
  getElement("reason").title = reason;
  getElement("prompt").className = markedIndices.includes(currentIndex) ? "marked" : "";
  getElement("moment").value = currentIndex;
  showLog();
}

const findNextIndex = (indices) => indices.find((momentIndex) => momentIndex > currentIndex);

const commands = {
  previous: () => showMoment(currentIndex - 1),
  next: () => showMoment(currentIndex + 1),
  "previous-turn": () => showMoment(turnStarts.findLast((momentIndex) => momentIndex < currentIndex) ?? 0),
  "next-turn": () => showMoment(findNextIndex(turnStarts) ?? moments.length),
  "next-mark": () => showMoment(findNextIndex(markedIndices) ?? markedIndices[0]),
  flip: () => {
    near = 1 - near;
    showMoment(currentIndex);
  },
  reveal: () => {
    getElement("reveal").ariaPressed = String(getElement("reveal").ariaPressed !== "true");
    showMoment(currentIndex);
  },
};
for (const [id, command] of Object.entries(commands)) getElement(id).onclick = command;

const makeClickHandler = (id) => () => getElement(id).click();
bindKeys({
  ArrowLeft: makeClickHandler("previous"),
  ArrowRight: makeClickHandler("next"),
  ArrowUp: makeClickHandler("previous-turn"),
  ArrowDown: makeClickHandler("next-turn"),
  Home: () => showMoment(0),
  End: () => showMoment(moments.length),
  m: makeClickHandler("next-mark"),
  f: makeClickHandler("flip"),
  b: makeClickHandler("reveal"),
});

getElement("moment").max = moments.length - 1;
getElement("moment").oninput = () => showMoment(Number(getElement("moment").value));
getElement("flip").disabled = getElement("reveal").disabled = seats.length < 2;
getElement("reveal").ariaPressed = String(seats.length === 2);
getElement("next-mark").disabled = markedIndices.length === 0;
getElement("next-mark").textContent =
  `${markedIndices.length || "No"} better attack${markedIndices.length === 1 ? "" : "s"}`;
for (const momentIndex of markedIndices) {
  const mark = createElement(
    "button",
    { onclick: () => showMoment(momentIndex), title: `A better attack on turn ${moments[momentIndex].turn}` },
    "!",
  );
  mark.style.left = `${(100 * momentIndex) / Math.max(1, moments.length - 1)}%`;
  getElement("marks").append(mark);
}
registerCards(saved.cards);
showMoment(0);
