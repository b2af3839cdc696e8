// Each user's language: the browser's at first, and then the one that is picked for them.

import { send } from "./api.js";
import { element, part } from "./dom.js";

/** @import { Client, View } from "./types" */

const ENGLISH = "en-US";

const picker = part("language", HTMLSelectElement);

/**
 * The first of the browser's languages that is on offer, in its own regional form if possible.
 * @param {string[]} locales
 */
function ofBrowser(locales) {
  /** @param {string} tag */
  const base = (tag) => tag.split("-")[0];
  const found = navigator.languages.flatMap((tag) => [
    ...locales.filter((locale) => locale === tag),
    ...locales.filter((locale) => base(locale) === base(tag)),
  ]);
  return found[0] ?? ENGLISH;
}

/**
 * Gives the browser's language to each user who has none yet.
 * @param {View} view
 */
export async function followBrowser({ users, channel, locales }) {
  const locale = ofBrowser(locales);
  for (const { id } of users.filter((user) => !user.locale)) {
    await send({ user: id, channel }, { type: "locale", locale });
  }
}

/** @param {View} view */
export function localeOf({ users, user }) {
  return users.find(({ id }) => id === user)?.locale ?? ENGLISH;
}

/** @param {Client} client */
export function showLanguage(client) {
  const { locales } = client.view;
  /** @param {string} value */
  const option = (value) =>
    element("option", { value }, new Intl.DisplayNames(value, { type: "language" }).of(value) ?? value);
  if (picker.length !== locales.length) picker.replaceChildren(...locales.map(option));
  picker.value = localeOf(client.view);
  picker.onchange = () => client.act({ type: "locale", locale: picker.value });
}
