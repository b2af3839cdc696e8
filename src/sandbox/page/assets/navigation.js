// The channels and the switch between users, with what each user has not read.

import { avatar, button, element, part, reconcile } from "./dom.js";

/** @import { Client, Named, Place } from "./types" */

const places = part("places", HTMLElement);
const users = part("users", HTMLDivElement);
const title = part("title", HTMLHeadingElement);

/** @type {Record<number, string>} By channel type. */
const SIGNS = { 1: "@", 2: "🔊", 11: "↳", 12: "🔒" };

/** @type {Record<string, string>} The newest message that was read, under `user/channel`. */
const read = JSON.parse(sessionStorage.getItem("read") ?? "{}");

/** @param {{user: string, channel: string, message: string | null}} message */
function isUnread({ user, channel, message }) {
  return BigInt(message ?? 0) > BigInt(read[`${user}/${channel}`] ?? 0);
}

/** @param {number} count */
function badge(count) {
  return count > 0 && element("span", { className: "badge", ariaLabel: `${count} unread` }, String(count));
}

/** @param {Place} place */
function sign({ type }) {
  return element("span", { className: "sign", ariaHidden: "true" }, SIGNS[type] ?? "#");
}

/**
 * @param {Client} client
 * @param {Place} place
 */
function placeItem(client, place) {
  const { user, channel, pings } = client.view;
  const count = pings.filter((ping) => ping.user === user && ping.channel === place.id && isUnread(ping)).length;
  const unread = isUnread({ user, channel: place.id, message: place.newest });
  const ariaCurrent = String(place.id === channel);
  const go = () => client.go({ channel: place.id });
  const draw = () =>
    Object.assign(button(unread ? "place unread" : "place", go, sign(place), place.name, badge(count)), {
      ariaCurrent,
    });
  return { key: place.id, state: [count, unread, ariaCurrent], draw };
}

/**
 * @param {Client} client
 * @param {Named} user
 * @param {number} index
 */
function userItem(client, user, index) {
  const count = client.view.pings.filter((ping) => ping.user === user.id && !ping.dm && isUnread(ping)).length;
  const ariaPressed = String(user.id === client.view.user);
  const go = () => client.go({ user: user.id });
  const draw = () =>
    Object.assign(button("user", go, avatar(user), user.name, badge(count)), {
      ariaPressed,
      title: `Alt+${index + 1}`,
    });
  return { key: user.id, state: [count, ariaPressed], draw };
}

/** What the tabs were last scrolled for. Until that changes, they stay where the user has put them. */
let scrolledFor = "";

/** @param {string} occasion */
function keepInView(occasion) {
  if (occasion !== scrolledFor) showOpenTab();
  scrolledFor = occasion;
}

function showOpenTab() {
  places.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

new ResizeObserver(showOpenTab).observe(places);

/** @param {Client} client */
export function showNavigation(client) {
  const { view } = client;
  const here = view.places.find(({ id }) => id === view.channel);
  if (here) {
    read[`${view.user}/${here.id}`] = here.newest ?? "0";
    sessionStorage.setItem("read", JSON.stringify(read));
    title.replaceChildren(sign(here), here.name);
    document.title = `${here.name} · ${view.bot.name}`;
  }
  const groups = [...new Set(view.places.map(({ guild }) => guild))].flatMap((guild) => [
    { key: `group ${guild}`, state: guild, draw: () => element("h2", {}, guild ?? "Direct messages") },
    ...view.places.filter((place) => place.guild === guild).map((place) => placeItem(client, place)),
  ]);
  reconcile(places, groups);
  keepInView(`${view.user}/${view.channel}/${groups.length}`);
  reconcile(
    users,
    view.users.map((user, index) => userItem(client, user, index)),
  );
}
