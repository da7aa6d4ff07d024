// Rendering of cards, and of their text in the detail panel.

import { capitalize, createElement, getElement, setChildren } from "./dom.js";
import { renderReminders } from "./keywords.js";
import { renderNameplate } from "./names.js";

const COLORS = ["white", "red", "blue", "green", "black", "colorless"];
const TYPES_WITH_POWER = ["signi", "resona"];
const TYPES_WITH_LEVEL = [...TYPES_WITH_POWER, "lrig", "assist"];
const TYPE_NAMES = { spell: "Spell", key: "Key", resona: "Resona", assist: "Assist" };
const UNLIMITED = 99;

const cardsByNumber = new Map();

export function registerCards(cards) {
  for (const [number, cardData] of Object.entries(cards)) cardsByNumber.set(number, { ...cardData, number });
}

export const getCardData = (number) => cardsByNumber.get(number);

const getTypeName = (cardData) => TYPE_NAMES[cardData.type] ?? cardData.type.toUpperCase();

/** Set the CSS property `--tint` of `element` to stripes of `colors`. */
export function applyTint(element, colors) {
  const shades = colors.map((color) => `var(--${COLORS.includes(color) ? color : "colorless"})`);
  const bands = shades.map((shade, index) => {
    const [from, to] = [index, index + 1].map((edge) => (100 * edge) / shades.length);
    return `${shade} ${from}% ${to}%`;
  });
  element.style.setProperty("--tint", `linear-gradient(115deg, ${bands.join(", ")})`);
  return element;
}

export const renderPip = (colors) => applyTint(createElement("i.pip"), colors.length ? colors : ["colorless"]);

function renderCost(cardData) {
  if (cardData.cost.length <= 4) return cardData.cost.map(renderPip);
  return [renderPip(cardData.cost[0]), `×${cardData.cost.length}`];
}

function getTags(spot) {
  const attached = (spot.attached ?? []).map(({ kind }) => kind);
  const isStack = spot.under?.length && TYPES_WITH_POWER.includes(getCardData(spot.card)?.type);
  const extraTags = [
    spot.gained?.length && `Abilities +${spot.gained.length}`,
    isStack && `${spot.under.length} under`,
  ];
  return [...(spot.keywords ?? []), ...attached, ...extraTags.filter(Boolean)];
}

function renderPlate(cardData, spot) {
  if (spot.limit !== undefined) {
    return createElement("span.plate.small", `Limit ${spot.used}/${spot.limit >= UNLIMITED ? "∞" : spot.limit}`);
  }
  if (spot.card && TYPES_WITH_LEVEL.includes(cardData.type) && !TYPES_WITH_POWER.includes(cardData.type)) return null;
  if (!TYPES_WITH_POWER.includes(cardData.type)) return createElement("span.plate.small", getTypeName(cardData));
  const power = spot.power ?? cardData.power;
  if (power === cardData.power) return createElement("span.plate", power);
  return power > cardData.power
    ? createElement("span.plate.raised", power, "▲")
    : createElement("span.plate.lowered", power, "▼");
}

const getStates = (spot) => ["attacking", "down", "frozen"].filter((state) => spot[state]);

/** Show card `number` in the detail panel when `element` is hovered or focused. */
export function bindCardDetail(element, number, spot = {}) {
  const cardData = getCardData(number);
  if (!cardData) return element;
  const power = spot.power && `power ${spot.power}`;
  element.ariaLabel = [cardData.name, power, ...getStates(spot), ...getTags(spot)].filter(Boolean).join(", ");
  for (const event of ["pointerenter", "focus"]) {
    element.addEventListener(event, () => showDetail(number, spot));
  }
  return element;
}

export const renderCardBack = () => createElement("span.back");

/** Render a full card; `spot` holds its current values if it is on the field. */
export function renderCard(number, spot = {}) {
  const cardData = getCardData(number);
  if (!cardData) return createElement("button.card.back", { ariaLabel: "A face-down card", tabIndex: -1 });
  const element = createElement(
    "button.card",
    createElement(
      "span.head",
      TYPES_WITH_LEVEL.includes(cardData.type) && createElement("b.level", spot.level ?? cardData.level),
      createElement("span.cost", spot.card ? [] : renderCost(cardData)),
      cardData.keywords.includes("Guard") && createElement("b.guard", { title: "Guard" }, "G"),
      cardData.burst && createElement("b.burst", { title: "Life Burst" }, "★"),
    ),
    renderNameplate(cardData.name),
    getTags(spot).length > 0 && createElement("span.tags", getTags(spot).join(" · ")),
    renderPlate(cardData, spot),
    getStates(spot).length > 0 &&
      createElement(
        "span.states",
        getStates(spot).map((state) => createElement(`b.${state}`, state)),
      ),
  );
  element.classList.add(...getStates(spot));
  return bindCardDetail(applyTint(element, cardData.colors), number, spot);
}

/** Render a card as one line: its level or cost, and its name. */
export function renderStrip(number) {
  const cardData = getCardData(number);
  if (!cardData) return createElement("span.strip.back");
  const prefix = TYPES_WITH_LEVEL.includes(cardData.type)
    ? createElement("b.level", cardData.level)
    : createElement("span.cost", renderCost(cardData));
  return bindCardDetail(
    applyTint(createElement("button.strip", prefix, createElement("span.name", cardData.name)), cardData.colors),
    number,
  );
}

/** Render a card as a colored chip with no name. */
export function renderChip(number) {
  const cardData = getCardData(number);
  if (!cardData) return renderCardBack();
  const mark = cardData.keywords.includes("Multi Ener") && "M";
  return bindCardDetail(applyTint(createElement("button.chip", mark), cardData.colors), number);
}

/** Render a Trap or a Seed. `number` is null if the card is hidden. */
export function renderFaceDown(kind, number) {
  const cardData = getCardData(number);
  const element = createElement("button.marker.set", { tabIndex: cardData ? 0 : -1 }, kind);
  return cardData ? bindCardDetail(applyTint(element, cardData.colors), number) : element;
}

/** Render a marker, a counter or a timed effect, with `meaning` in the detail panel. */
export function renderMarker({ text, meaning, card: source }) {
  const element = createElement(source ? "button.marker.effect" : "button.marker", text);
  const showMeaning = () => {
    const header = applyTint(
      createElement("header", createElement("h2", text)),
      getCardData(source)?.colors ?? ["colorless"],
    );
    setChildren(
      getElement("detail"),
      header,
      createElement("div", source && createElement("p.now", "In effect"), createElement("p", renderRulesText(meaning))),
    );
  };
  for (const event of meaning ? ["pointerenter", "focus"] : []) element.addEventListener(event, showMeaning);
  return element;
}

/** Render rules text, with each ener cost as pips and each other bracket as a tag. */
export function renderRulesText(text) {
  return text.split(/(\[[^\]]*\])/).map((part) => {
    if (!part.startsWith("[")) return part;
    const [, colors, count] = part.match(/^\[([A-Za-z/]+) x(\d\d?)\]$/) ?? [];
    if (!count) return createElement("b.tag", part.slice(1, -1));
    const payingColors = colors === "Any" ? [] : colors.toLowerCase().split("/");
    return createElement("span.ener-cost", renderPip(payingColors), `${colors.toLowerCase()} ×${count}`);
  });
}

const getCardName = (number) => getCardData(number)?.name ?? "face down";

export function showDetail(number, spot = {}) {
  const cardData = getCardData(number);
  if (!cardData) return;
  const currentValues = [
    spot.power !== undefined && spot.power !== cardData.power && `power ${spot.power}`,
    spot.level !== undefined && spot.level !== cardData.level && `level ${spot.level}`,
    ...getStates(spot),
    ...(spot.keywords ?? []),
    ...(spot.attached ?? []).map(({ kind, card }) => `${kind}: ${getCardName(card)}`),
  ].filter(Boolean);
  const otherName = cardData.name_ja !== cardData.name && cardData.name_ja;
  setChildren(
    getElement("detail"),
    applyTint(
      createElement(
        "header",
        createElement("h2", cardData.name),
        createElement("small", cardData.number, " ", otherName),
      ),
      cardData.colors,
    ),
    createElement(
      "div",
      createElement("p.summary", renderRulesText(cardData.summary)),
      currentValues.length > 0 && createElement("p.now", capitalize(currentValues.join(" · "))),
      cardData.text.split("\n").map((line) => createElement("p", renderRulesText(line))),
      spot.gained?.map((line) => createElement("p.now", "Gained: ", renderRulesText(line))),
      renderReminders([cardData.text, ...(spot.keywords ?? []).map((keyword) => `[${keyword}]`)].join()),
      spot.under?.length > 0 && createElement("p.summary", `Under it: ${spot.under.map(getCardName).join("; ")}`),
    ),
  );
}
