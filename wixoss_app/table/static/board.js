// Rendering of the board from one seat's view. An anchor links a card or spot to its element.

import {
  bindCardDetail,
  getCardData,
  renderCard,
  renderCardBack,
  renderChip,
  renderFaceDown,
  renderMarker,
  renderPip,
  renderRulesText,
  renderStrip,
} from "./cards.js";
import { capitalize, createElement, getElement, setChildren } from "./dom.js";

const PHASES = {
  Draw: ["draw"],
  Ener: ["ener"],
  Grow: ["grow"],
  Main: ["main"],
  "Attacker's ARTS": ["pre_attack"],
  "Defender's ARTS": ["defense"],
  "SIGNI attack": ["signi_attack"],
  "LRIG attack": ["lrig_attack"],
  End: ["end", "discard"],
};
const ATTACK_STEPS = ["signi_attack", "lrig_attack"];
const LANES = ["lane_0", "lane_1", "lane_2"];
const FACE_DOWN_LABELS = { trap: "Trap", seed: "Seed" };
const LINE_STYLES = new Map([
  ["turn_starts", "turn"],
  ["is_crushed", "crush"],
  ["resolves", "ability"],
]);
const STARTING_LIFE = 7;

/** Renders one player's half of a view, and appends each card's element to `anchors`. */
class SideRenderer {
  constructor(scene, seat, anchors) {
    Object.assign(this, { scene, seat, anchors });
  }

  getZone(name, view = this.scene.view) {
    return view?.zones[`${this.seat}.${name}`] ?? [];
  }

  renderNotes(name) {
    return (this.scene.view.notes[`${this.seat}.${name}`] ?? []).map(renderMarker);
  }

  addAnchor(element, name, number) {
    this.anchors.push({ element, place: `${this.seat}.${name}`, card: number });
    return element;
  }

  renderCards(name, draw, numbers = this.getZone(name)) {
    return numbers.map((number) => (number ? this.addAnchor(draw(number), name, number) : draw(null)));
  }

  getSpot(name, view = this.scene.view) {
    return view?.spots[`${this.seat}.${name}`] ?? {};
  }

  renderSlot(name, label, overrides = {}) {
    const spot = { ...this.getSpot(name), ...overrides };
    const face = "card" in spot ? renderCard(spot.card, spot) : createElement("button.empty", { tabIndex: -1 }, label);
    if (this.scene.before && spot.card) {
      const previous = this.getSpot(name, this.scene.before);
      if (spot.card !== previous.card) face.classList.add("fresh");
      else if (spot.down && !previous.down && ATTACK_STEPS.includes(this.scene.step)) face.classList.add("striking");
    }
    const faceDownCards = Object.entries(FACE_DOWN_LABELS).map(([zone, kind]) =>
      this.renderCards(`${name}_${zone}`, (number) => renderFaceDown(kind, number)),
    );
    return createElement(
      "div.slot",
      this.addAnchor(face, name),
      createElement("div.marks", this.renderNotes(name), faceDownCards),
    );
  }

  /** Render a rarely used slot only if it holds a card. */
  renderOptionalSlot(name, label) {
    return (
      "card" in this.getSpot(name) && createElement("div.spare", createElement("h3", label), this.renderSlot(name))
    );
  }

  renderLrigs() {
    const renderAssist = (name) => ("card" in this.getSpot(name) ? this.renderSlot(name) : createElement("div"));
    const used = LANES.reduce((levels, lane) => levels + (this.getSpot(lane).level ?? 0), 0);
    const center = this.renderSlot("lrig", "No LRIG", { used });
    return createElement("div.lrigs", renderAssist("left_assist"), center, renderAssist("right_assist"));
  }

  renderLife() {
    const cards = this.getZone("life");
    const lost = Array.from({ length: STARTING_LIFE - cards.length }, () => createElement("span.lost"));
    const draw = (number) => (number ? renderChip(number) : renderCardBack());
    const panel = renderZonePanel("life", "Life Cloth", cards.length, this.renderCards("life", draw).reverse(), lost);
    panel.classList.toggle("hit", cards.length < this.getZone("life", this.scene.before).length);
    return panel;
  }

  renderEner() {
    const getEnerKind = (number) => {
      const face = getCardData(number);
      return face?.keywords.includes("Multi Ener") ? "multi" : (face?.colors.join("/") ?? "");
    };
    const cards = this.getZone("ener").toSorted((first, second) =>
      getEnerKind(first).localeCompare(getEnerKind(second)),
    );
    const counts = [...Map.groupBy(cards, getEnerKind)].map(([kind, group]) =>
      createElement(
        "span",
        kind === "multi" ? createElement("i.pip.multi") : renderPip(kind.split("/")),
        `${group.length} ${kind}`,
      ),
    );
    const panel = renderZonePanel("ener", "Ener", cards.length, this.renderCards("ener", renderChip, cards));
    panel.append(createElement("p.counts", counts));
    return panel;
  }

  renderLrigDeck() {
    const getSortKey = (number) => {
      const face = getCardData(number);
      return face ? (["lrig", "assist"].indexOf(face.type) + 1) * 10 + face.level : 99;
    };
    const cards = this.getZone("lrig_deck").toSorted((first, second) => getSortKey(first) - getSortKey(second));
    const panel = renderZonePanel(
      "lrig-deck",
      "LRIG deck",
      cards.length,
      this.renderCards("lrig_deck", renderStrip, cards),
    );
    panel.classList.toggle("long", cards.length > 5);
    return panel;
  }

  renderExtras() {
    const check = this.renderCards("check", renderCard);
    return createElement(
      "div.extras",
      check.length > 0 &&
        createElement("div.spare.check", createElement("h3", "Check zone"), createElement("div.slot", check)),
      this.renderOptionalSlot("key", "Key"),
      this.renderOptionalSlot("cheer", "Cheer"),
    );
  }

  renderPile(name, label) {
    const cards = this.getZone(name);
    const known = cards.flatMap((number, depth) => (number ? [{ number, depth }] : []));
    const button = createElement("button.pile", { disabled: !known.length }, createElement("b", cards.length), label);
    button.onclick = () => {
      const heading = `${capitalize(this.scene.players[this.seat].name)}: ${label}`;
      const cardElements = known.map(({ number, depth }) =>
        createElement(
          "div",
          renderCard(number),
          name === "deck" && createElement("small", `${depth + 1} from the top`),
        ),
      );
      const close = createElement("button", { onclick: () => getElement("pile").hidePopover() }, "Close");
      setChildren(
        getElement("pile"),
        createElement("header", createElement("h2", heading), close),
        createElement("div.cards", cardElements),
      );
      getElement("pile").showPopover();
      close.focus();
    };
    return button;
  }

  renderEdge(drawHand) {
    const { name, deck } = this.scene.players[this.seat];
    const playerInfo = createElement(
      "div.who",
      createElement("h2", { title: name }, capitalize(name)),
      createElement("small", { title: deck }, deck),
      createElement("div.counters", this.renderNotes("player")),
    );
    playerInfo.classList.toggle("on-turn", this.scene.turn_player === this.seat);
    const cards = this.getZone("hand");
    const hand = createElement(
      "div.hand",
      this.renderCards("hand", drawHand).map((element) => createElement("div", element)),
    );
    const piles = createElement(
      "div.piles",
      createElement("span.pile", createElement("b", cards.length), "Hand"),
      this.renderPile("deck", "Deck"),
      this.renderPile("trash", "Trash"),
      this.renderPile("lrig_trash", "LRIG trash"),
      this.getZone("beat").length > 0 && this.renderPile("beat", "Beat"),
      this.getZone("excluded").length > 0 && this.renderPile("excluded", "Excluded"),
    );
    return createElement("div.edge", playerInfo, hand, piles);
  }

  renderRows(sideClass, drawHand) {
    const lanes = createElement(
      "div.lanes",
      LANES.map((name) => this.renderSlot(name, "open lane")),
    );
    const rows = [
      createElement("div.front", this.renderEner(), lanes, this.renderLrigDeck()),
      createElement("div.rear", this.renderLife(), this.renderLrigs(), this.renderExtras()),
      this.renderEdge(drawHand),
    ];
    for (const row of rows) row.classList.add(sideClass);
    return rows;
  }
}

function renderZonePanel(kind, heading, count, ...cards) {
  return createElement(
    `section.zone.${kind}`,
    createElement("h3", heading, createElement("b", count)),
    createElement("div.cards", cards),
  );
}

function renderPhaseTrack({ turn, turn_player, step, players, near }) {
  const name = players[turn_player].name;
  const turnLabel = { mulligan: "mulligan", over: "game over" }[step] ?? (name === "you" ? "yours" : name);
  const phases = Object.entries(PHASES).map(([phase, steps]) =>
    createElement("li", { ariaCurrent: steps.includes(step) ? "step" : null }, phase),
  );
  const track = createElement(
    "div.track",
    createElement("b", `Turn ${turn} · ${turnLabel}`),
    createElement("ol", phases),
  );
  track.classList.add(turn_player === near ? "near" : "far");
  return track;
}

/**
 * Draw a scene: `{view, before, near, players, turn, turn_player, step}`, where `before` is the
 * previous view. Return `{element, place, card}` for each card and spot.
 */
export function drawBoard(scene) {
  const anchors = [];
  const [near, far] = [scene.near, 1 - scene.near].map((seat) => new SideRenderer(scene, seat, anchors));
  const renderCompactCard = (number) => (number ? renderStrip(number) : renderCardBack());
  const tray = createElement("div", { id: "tray", hidden: true });
  setChildren(
    getElement("board"),
    far.renderRows("far", renderCompactCard).reverse(),
    tray,
    renderPhaseTrack(scene),
    near.renderRows("near", renderCard),
  );
  return anchors;
}

/** Return the anchors that match `target`: one spot, or every copy of a card in a zone. */
export const findAnchors = (anchors, target) =>
  anchors.filter(({ place, card }) => place === target.place && card === target.card);

/** Show cards and options that have no board location, such as search results. */
export function showTray(elements) {
  setChildren(getElement("tray"), elements);
  getElement("tray").hidden = elements.length === 0;
}

/** Mark the anchors in `question.picked`, and return the others. */
export function markPicked(anchors, question) {
  const remaining = new Set(anchors);
  for (const target of question.picked) {
    const [anchor] = findAnchors([...remaining], target);
    anchor?.element.classList.add("picked");
    remaining.delete(anchor);
  }
  return [...remaining];
}

/** Render `text`, with the name of each card in `numbers` bound to the detail panel. */
function linkCardNames(text, numbers) {
  const [number, ...others] = numbers;
  if (!number) return renderRulesText(text);
  const { name } = getCardData(number);
  const [first, ...rest] = text.split(name).map((part) => linkCardNames(part, others));
  return [first, rest.map((part) => [bindCardDetail(createElement("b.named", name), number), part])];
}

export function renderLogLine(line, near) {
  const kind = LINE_STYLES.get(line.kind) ?? "plain";
  const getNameLength = (number) => getCardData(number)?.name.length ?? 0;
  const longestFirst = (line.cards ?? [])
    .filter(getNameLength)
    .toSorted((first, second) => getNameLength(second) - getNameLength(first));
  return createElement(`li.${kind}.${line.seat === near ? "near" : "far"}`, linkCardNames(line.text, longestFirst));
}
