// Input of a question's choices: on their cards, in the tray or as buttons.

import { findAnchors, markPicked, showTray } from "./board.js";
import { renderCard, renderRulesText } from "./cards.js";
import { createElement, getElement, setChildren } from "./dom.js";

const MAX_BUTTON_COUNT = 7;
const MAX_BUTTON_TEXT_LENGTH = 75;

function openMenu(element, choices, choose) {
  const menu = getElement("menu");
  setChildren(
    menu,
    choices.map((choice) => bindChoices(createElement("button", choice.text), [choice], () => choose(choice))),
  );
  menu.showPopover();
  const { left, top } = element.getBoundingClientRect();
  menu.style.left = `${left}px`;
  menu.style.top = `${Math.max(0, top - menu.offsetHeight - 4)}px`;
  menu.firstChild.focus();
}

function bindChoices(element, choices, onclick) {
  element.classList.add("legal");
  element.dataset.choices = choices.map(({ index }) => index).join(" ");
  element.tabIndex = 0;
  element.title = choices.map(({ text }) => text).join("\n");
  element.ariaLabel = element.title;
  element.onclick = (event) => {
    const isSecondOfDoubleClick = event.detail > 1;
    if (!isSecondOfDoubleClick) onclick();
  };
  return element;
}

/** Highlight every legal choice. `choose` is called with the selected one, including its `index`. */
export function showChoices(anchors, question, step, choose) {
  const choices = question.choices.map((choice, index) => ({ ...choice, index }));
  const bindChoice = (element, choice) => bindChoices(element, [choice], () => choose(choice));
  const unpicked = markPicked(anchors, question);
  const choicesByAnchor = new Map();
  const [cardChoices, textChoices] = [[], []];
  for (const choice of choices) {
    const found = findAnchors(unpicked, choice);
    for (const anchor of found) choicesByAnchor.set(anchor, [...(choicesByAnchor.get(anchor) ?? []), choice]);
    if (!found.length) (choice.card ? cardChoices : textChoices).push(choice);
  }
  for (const [{ element, card: number }, anchorChoices] of choicesByAnchor) {
    // A card on the field can be removed or activated in the main phase, so it opens a menu.
    const needsMenu = anchorChoices.length > 1 || (!number && step === "main" && question.top_level);
    bindChoices(element, anchorChoices, () =>
      needsMenu ? openMenu(element, anchorChoices, choose) : choose(anchorChoices[0]),
    );
  }
  const exceedsButtonRow =
    textChoices.length > MAX_BUTTON_COUNT ||
    textChoices.map(({ text }) => text).join("").length > MAX_BUTTON_TEXT_LENGTH;
  const options = exceedsButtonRow ? textChoices.filter((choice) => !choice.passes) : [];
  showTray([
    ...cardChoices.map((choice) => createElement("div", bindChoice(renderCard(choice.card), choice))),
    ...options.map((choice) => bindChoice(createElement("button.option", renderRulesText(choice.text)), choice)),
  ]);
  const buttons = textChoices
    .filter((choice) => !options.includes(choice))
    .map((choice) => {
      const button = choice.passes
        ? createElement("button.pass", choice.text, createElement("kbd", "P"))
        : createElement("button.primary", choice.text);
      return bindChoice(button, choice);
    });
  setChildren(
    getElement("answers"),
    buttons.toSorted((first, second) => first.matches(".pass") - second.matches(".pass")),
  );
}

/** Move the focus to the next or the previous legal choice. */
export function focusChoice(stride) {
  const scope = getElement("menu").matches(":popover-open") ? getElement("menu") : getElement("mat");
  const legal = [...scope.querySelectorAll(".legal")];
  const index = legal.indexOf(document.activeElement);
  legal.at(index < 0 ? Math.min(stride, 0) : (index + stride) % legal.length)?.focus();
}
