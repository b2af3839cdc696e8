// Building elements. Strings only ever become text nodes, so nothing that a user writes can become markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">>} properties
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return made;
}

/**
 * @param {string} className
 * @param {...Child} children
 */
export function box(className, ...children) {
  return element("div", { className }, ...children);
}

/**
 * @param {string} className
 * @param {() => unknown} onclick
 * @param {...Child} children
 */
export function button(className, onclick, ...children) {
  return element("button", { type: "button", className, onclick }, ...children);
}

/**
 * One of the elements of index.html.
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function part(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no #${id}`);
  return found;
}

/** @type {WeakMap<Element, {key: string, state: string}>} */
const drawn = new WeakMap();

/**
 * Makes `parent` hold these items, redrawing only those whose state changed, so that focus and scrolling survive.
 * @param {HTMLElement} parent
 * @param {{key: string, state: unknown, draw: () => HTMLElement}[]} items
 */
export function reconcile(parent, items) {
  const old = new Map([...parent.children].map((child) => [drawn.get(child)?.key, child]));
  const focused = document.activeElement;
  const wanted = items.map(({ key, state, draw }) => {
    const [before, now] = [old.get(key), JSON.stringify(state)];
    if (before && drawn.get(before)?.state === now) return before;
    const child = draw();
    drawn.set(child, { key, state: now });
    if (before?.contains(focused)) queueMicrotask(() => child.focus({ preventScroll: true }));
    return child;
  });
  for (const child of old.values()) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/**
 * A user's initial on a colour of their own.
 * @param {import("./types").Named} user
 */
export function avatar({ id, name }) {
  return element("span", { className: `avatar hue-${BigInt(id) % 4n}`, ariaHidden: "true" }, [...name][0]);
}

/** @param {import("./types").Author} author */
export const nameOf = (author) => author.global_name ?? author.username;
