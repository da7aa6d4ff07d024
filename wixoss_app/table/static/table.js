// The table. The server holds the game; this page shows it and sends one request at a time.

import { hideAdvice, showAdvice } from "./advice.js";
import { downloadFile, getJson, postJson } from "./api.js";
import { drawBoard, renderLogLine } from "./board.js";
import { registerCards, renderRulesText, showDetail } from "./cards.js";
import { focusChoice, showChoices } from "./choices.js";
import { bindKeys, capitalize, createElement, getElement, setChildren, showNotice } from "./dom.js";
import { bindSetupForm, openSetup, showOptions } from "./setup.js";

const HTTP_CONFLICT = 409;

let version = null;
let game = null;
let advanceTimer = null;
let usesKeyboard = false;
let requestQueue = Promise.resolve();

const isCoachEnabled = () => getElement("coach").ariaPressed === "true";
const reportError = (error) => showNotice(error.message);

function showLog() {
  const log = getElement("log");
  while (log.children.length > game.log_start) log.lastChild.remove();
  log.append(...game.log.map((line) => renderLogLine(line, game.seat)));
  getElement("history").scrollTop = 0;
}

function showPrompt(anchors) {
  const { question, result, players, seat } = game;
  const opponent = capitalize(players[1 - seat].name);
  const waiting = game.turn_player === seat ? "…" : `${opponent} is playing…`;
  getElement("prompt").className = result ? (result.winner === seat ? "won" : "lost") : question ? "asking" : "";
  setChildren(getElement("question"), question?.text ?? result?.text ?? waiting);
  const reason =
    question?.reason ??
    (result ? "Review the game to see both hands and any better attacks." : getElement("log").lastChild?.textContent);
  setChildren(getElement("reason"), renderRulesText(reason ?? ""));
  getElement("reason").title = reason ?? "";
  setChildren(
    getElement("answers"),
    result && createElement("a.button", { href: "/replay.html", target: "_blank" }, "Review the game"),
    result && createElement("button.primary", { onclick: (event) => event.detail < 2 && openSetup(game) }, "New game"),
  );
  if (!question) return;
  const expectedVersion = version;
  showChoices(anchors, question, game.step, ({ index }) => sendUpdate("choose", { choice: index }, expectedVersion));
  if (usesKeyboard) focusChoice(1);
}

function showState(response) {
  const before = game?.view;
  ({ version, game } = response);
  clearTimeout(advanceTimer);
  hideAdvice();
  getElement("coach").ariaBusy = null;
  getElement("menu").hidePopover();
  getElement("undo").disabled = !game?.can_undo;
  getElement("export").disabled = !game?.can_export;
  getElement("save").disabled = getElement("coach").disabled = !game;
  document.body.dataset.version = version;
  if (!game) return openSetup(game);
  registerCards(game.cards);
  const anchors = drawBoard({ ...game, before, near: game.seat });
  showLog();
  showPrompt(anchors);
  const isOpponentLine = (line) => line.cards && line.seat !== game.seat;
  showDetail(game.question?.source ?? game.log.findLast(isOpponentLine)?.cards[0]);
  if (game.question) {
    requestAdvice();
  } else if (!game.result) {
    const displayedVersion = version;
    const delayMs = game.log.length ? Number(getElement("pace").value) : 0;
    advanceTimer = setTimeout(() => sendUpdate("advance", {}, displayedVersion), delayMs);
  }
}

async function loadTable() {
  const response = await getJson("/api/table");
  showOptions(response);
  showState(response);
}

/** Run `task` after all queued requests. */
function enqueueRequest(task) {
  const completion = requestQueue.then(task);
  requestQueue = completion.catch(() => {});
  return completion;
}

/** Post to `endpoint` unless `expectedVersion` is stale, so that a repeated click does nothing. */
function sendUpdate(endpoint, payload, expectedVersion) {
  return enqueueRequest(async () => {
    if (expectedVersion && expectedVersion !== version) return;
    showState(await postJson(`/api/${endpoint}`, { version, ...payload }));
    showNotice(null);
  }).catch((error) =>
    error.status === HTTP_CONFLICT ? enqueueRequest(loadTable).catch(reportError) : reportError(error),
  );
}

async function requestAdvice() {
  const [expectedVersion, question] = [version, game.question];
  if (!isCoachEnabled() || !question) return;
  getElement("coach").ariaBusy = "true";
  try {
    const advice = await postJson("/api/coach", { version });
    if (expectedVersion !== version || !isCoachEnabled()) return;
    hideAdvice();
    showAdvice(question, advice);
  } catch (error) {
    if (error.status !== HTTP_CONFLICT) reportError(error);
  } finally {
    if (expectedVersion === version) getElement("coach").ariaBusy = null;
  }
}

const commands = {
  new: () => openSetup(game),
  undo: () => sendUpdate("undo", {}),
  coach: () => {
    getElement("coach").ariaPressed = String(!isCoachEnabled());
    hideAdvice();
    requestAdvice();
  },
  save: () => downloadFile("/api/saved-game", `wixoss-game-turn-${game.turn}.json`).catch(reportError),
  export: async () => {
    const name = `wixoss-position-turn-${game.turn}.json`;
    const hint = game.can_solve ? `Run: wixoss solve ${name}` : "wixoss solve takes a position of the attack phase.";
    await downloadFile("/api/position", name).then(() => showNotice(`Exported. ${hint}`), reportError);
  },
  help: () => getElement("keys").showModal(),
};
for (const [id, command] of Object.entries(commands)) {
  getElement(id).onclick = (event) => event.detail < 2 && command();
}

const makeClickHandler = (selector) => (event) => !event.repeat && document.querySelector(selector)?.click();
bindKeys({
  ArrowLeft: () => focusChoice(-1),
  ArrowUp: () => focusChoice(-1),
  ArrowRight: () => focusChoice(1),
  ArrowDown: () => focusChoice(1),
  p: makeClickHandler(".pass"),
  n: makeClickHandler("#new"),
  u: makeClickHandler("#undo"),
  c: makeClickHandler("#coach"),
  s: makeClickHandler("#save"),
  x: makeClickHandler("#export"),
  "?": makeClickHandler("#help"),
});
document.addEventListener("keydown", (event) => {
  usesKeyboard = true;
  if (event.repeat && event.key === "Enter" && event.target.matches(".legal")) event.preventDefault();
});
document.addEventListener("pointerdown", () => (usesKeyboard = false));

getElement("pace").value = localStorage.pace ?? getElement("pace").value;
getElement("pace").onchange = () => (localStorage.pace = getElement("pace").value);
getElement("notice").onclick = () => showNotice(null);

bindSetupForm((payload) =>
  enqueueRequest(async () => {
    const current = await getJson("/api/table");
    const response = await postJson("/api/start", { version: current.version, ...payload });
    game = null;
    showState(response);
  }),
);
enqueueRequest(loadTable).catch(reportError);
