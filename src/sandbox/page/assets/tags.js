// The parts of a message that point at something: mentions, links, times and uploaded emojis.

import { button, element } from "./dom.js";

/** @import { Client, Emoji } from "./types" */

/** @param {Emoji} emoji */
export function emoji({ id, name }) {
  if (!id) return element("span", {}, name);
  return element("img", { className: "emoji", src: `/emojis/${id}.png`, alt: `:${name}:`, title: `:${name}:` });
}

/**
 * @param {Client} client
 * @param {string} id
 */
export function userMention({ view }, id) {
  const user = [view.bot, ...view.users].find((user) => user.id === id);
  return element("span", { className: "mention" }, "@", element("bdi", {}, user?.name ?? "unknown user"));
}

/**
 * @param {Client} client
 * @param {string} id
 */
export function roleMention({ view }, id) {
  return element(
    "span",
    { className: "mention" },
    `@${view.roles.find((role) => role.id === id)?.name ?? "unknown role"}`,
  );
}

/**
 * @param {Client} client
 * @param {string} channel
 * @param {string} [message]
 */
export function channelMention(client, channel, message) {
  const place = [...client.view.places, ...client.view.forums].find(({ id }) => id === channel);
  return button("mention", () => client.go({ channel, message }), `#${place?.name ?? "unknown"}`, message && " › 💬");
}

/**
 * @param {Client} client
 * @param {string} name
 */
export function commandMention(client, name) {
  return button("mention", () => client.compose(name), `/${name}`);
}

/**
 * A link to a web address, or else just its label. One to a Discord channel stays within the page.
 * @param {Client} client
 * @param {string} href
 * @param {(Node | string)[]} [label]
 */
export function link(client, href, label) {
  if (!/^https?:\/\//.test(href)) return element("span", {}, ...(label ?? [href]));
  const [, channel, message] = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?/.exec(href) ?? [];
  if (!channel) return element("a", { href, title: href, target: "_blank", rel: "noreferrer" }, ...(label ?? [href]));
  return label
    ? button("link", () => client.go({ channel, message }), ...label)
    : channelMention(client, channel, message);
}

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS_IN = [
  ["year", 31_557_600],
  ["month", 2_629_800],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {Date} date */
function fromNow(date) {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = SECONDS_IN.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / size), unit);
}

/**
 * @param {Date} date
 * @param {string} style One of Discord's letters; `R` is relative.
 */
export function time(date, style) {
  const title = date.toLocaleString([], TIME_STYLES.F);
  const text = style === "R" ? fromNow(date) : date.toLocaleString([], TIME_STYLES[style]);
  return element("time", { dateTime: date.toISOString(), title, className: style === "R" ? "relative" : "" }, text);
}

export function refreshRelativeTimes() {
  for (const shown of document.querySelectorAll("time")) {
    if (shown.className === "relative") shown.textContent = fromNow(new Date(shown.dateTime));
  }
}
