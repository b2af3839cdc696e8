// The list above the composer, from which arrows and Enter, Tab or a click pick.

import { element, part } from "./dom.js";

/** @typedef {{label: string, detail?: string, pick: () => void}} Suggestion */

const panel = part("suggestions", HTMLDivElement);
const title = part("suggestions-title", HTMLParagraphElement);
const list = part("suggestions-list", HTMLUListElement);

/** @type {Suggestion[]} */
let offered = [];
let selected = -1;

// A press in the list must not take the focus from the composer.
panel.addEventListener("mousedown", (event) => event.preventDefault());

/** @param {number} index */
function select(index) {
  selected = index;
  [...list.children].forEach((item, at) => (item.ariaSelected = String(at === index)));
  list.children[index]?.scrollIntoView({ block: "nearest" });
  for (const input of document.querySelectorAll("#composer [role=combobox]")) {
    input.ariaExpanded = String(!panel.hidden && input === document.activeElement);
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  }
}

/**
 * @param {string} heading
 * @param {Suggestion[]} suggestions
 * @param {boolean} firstIsReady Whether Enter takes the first, rather than sending.
 */
export function suggest(heading, suggestions, firstIsReady) {
  offered = suggestions;
  panel.hidden = heading === "";
  title.textContent = heading;
  const items = suggestions.map(({ label, detail, pick }, index) =>
    element(
      "li",
      { id: `suggestion-${index}`, role: "option", onclick: pick },
      label,
      detail && element("small", {}, detail),
    ),
  );
  list.replaceChildren(...items);
  select(firstIsReady && items.length > 0 ? 0 : -1);
}

export function closeSuggestions() {
  suggest("", [], false);
}

/**
 * Lets the list use a key, and tells whether it did.
 * @param {KeyboardEvent} event
 */
export function steerSuggestions({ key, shiftKey }) {
  const { length } = offered;
  if (length === 0 || shiftKey) return false;
  if (key === "ArrowDown") select((selected + 1) % length);
  else if (key === "ArrowUp") select((Math.max(selected, 0) + length - 1) % length);
  else if (key === "Escape") closeSuggestions();
  else if ((key === "Enter" || key === "Tab") && selected >= 0) offered[selected].pick();
  else return false;
  return true;
}
