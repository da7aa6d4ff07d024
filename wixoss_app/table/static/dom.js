// DOM helpers. Strings become text nodes only, so no name is parsed as markup.

export const getElement = (id) => document.getElementById(id);

/** `createElement("div.card.down", {title: "x"}, ...children)`; false and null children are omitted. */
export function createElement(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  if (children[0]?.constructor === Object) Object.assign(element, children.shift());
  element.append(...flattenChildren(children));
  return element;
}

export function setChildren(element, ...children) {
  element.replaceChildren(...flattenChildren(children));
}

const flattenChildren = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export const capitalize = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Format `probability` as a percentage, never rounding to 0% or 100%. */
export function formatPercent(probability) {
  if (probability > 0 && probability < 0.005) return "<1%";
  return probability < 1 && probability >= 0.995 ? ">99%" : `${Math.round(100 * probability)}%`;
}

export function showNotice(text) {
  getElement("notice").textContent = text ?? "";
  getElement("notice").hidden = !text;
}

/** Call `actions[key]` for a plain key press outside dialogs. */
export function bindKeys(actions) {
  document.addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    if (!Object.hasOwn(actions, key) || isModified || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    actions[key](event);
  });
}
