// The dialog that starts a game.

import { postBody } from "./api.js";
import { createElement, getElement, setChildren } from "./dom.js";

const dialog = getElement("setup");
const fields = dialog.querySelector("form").elements;
const AGENT_DESCRIPTIONS = {
  policy: "a trained network",
  champion: "the network with search, strongest",
  ismcts: "tree search",
  heuristic: "rules of thumb",
  random: "any legal move",
};

function setOptions(field, options, defaultIndex) {
  const previousValue = field.value;
  setChildren(field, options);
  field.value = previousValue;
  if (!field.value) field.selectedIndex = defaultIndex;
}

export function showOptions({ decks, opponents }) {
  const renderDeckOption = ({ name, lrigs }) =>
    createElement("option", { value: name }, `${name}: ${lrigs.join(", ")}`);
  const renderDeckOptions = () =>
    [...Map.groupBy(decks, ({ group }) => group)].map(([label, groupDecks]) =>
      createElement("optgroup", { label }, groupDecks.map(renderDeckOption)),
    );
  const describeAgent = (name) => Object.hasOwn(AGENT_DESCRIPTIONS, name) && `: ${AGENT_DESCRIPTIONS[name]}`;
  setOptions(fields.deck, renderDeckOptions(), 0);
  setOptions(fields.opponent_deck, renderDeckOptions(), 1);
  setOptions(
    fields.opponent,
    opponents.map((name) => createElement("option", { value: name }, name, describeAgent(name))),
    0,
  );
}

function showMessage(message, isError = false) {
  getElement("setup-message").textContent = message;
  getElement("setup-message").classList.toggle("error", isError);
}

async function addDeck(name, list) {
  const response = await postBody(`/api/decks?${new URLSearchParams({ name })}`, list);
  showOptions(response);
  fields[fields.target.value].value = response.added;
  showMessage([`${response.added} is ready to play.`, ...response.notes].join("\n"));
}

async function addPastedDeck() {
  await addDeck(fields.title.value, fields.list.value);
  fields.list.value = "";
}

/** Return an event handler that runs `task` unless another is running, and shows its error. */
function makeExclusiveHandler(task) {
  return async (event) => {
    event.preventDefault();
    if (dialog.ariaBusy) return;
    dialog.ariaBusy = "true";
    await task().catch((error) => showMessage(error.message, true));
    dialog.ariaBusy = null;
  };
}

export function bindSetupForm(start) {
  getElement("cancel").onclick = () => dialog.close();
  getElement("add-deck").onclick = makeExclusiveHandler(addPastedDeck);
  fields.file.onchange = makeExclusiveHandler(async () => {
    const [file] = fields.file.files;
    await addDeck(file.name, file).finally(() => (fields.file.value = ""));
  });
  dialog.onsubmit = makeExclusiveHandler(async () => {
    if (fields.list.value.trim()) await addPastedDeck();
    const { deck, opponent_deck, opponent, seat } = fields;
    showMessage("Dealing…");
    await start({
      deck: deck.value,
      opponent_deck: opponent_deck.value,
      opponent: opponent.value,
      seat: seat.value ? Number(seat.value) : null,
    });
    dialog.close();
  });
}

export function openSetup(game) {
  getElement("cancel").hidden = !game;
  getElement("setup-warning").hidden = !game || Boolean(game.result);
  showMessage("");
  dialog.showModal();
}
