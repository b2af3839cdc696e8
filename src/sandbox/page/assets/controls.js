// What can be pressed under a message: buttons, selects and reactions.

import { openSelect } from "./dialogs.js";
import { box, button, element } from "./dom.js";
import { emoji, link } from "./tags.js";

/** @import { Client, Control, Message } from "./types" */

const BUTTON = 2;
const ROLE_SELECT = 6;
const CHANNEL_SELECT = 8;
const BUTTON_STYLES = ["", "primary", "", "success", "danger"];

/**
 * The options of a select of users, roles or channels.
 * @param {Client} client
 * @param {Control} control
 */
function listedByDiscord({ view }, { type, channel_types: kinds, default_values: picked = [] }) {
  const channels = [...view.places, ...view.forums].filter((it) => it.guild && (!kinds || kinds.includes(it.type)));
  const named = type === CHANNEL_SELECT ? channels : type === ROLE_SELECT ? view.roles : view.users;
  return named.map(({ id, name }) => ({ label: name, value: id, default: picked.some((it) => it.id === id) }));
}

/**
 * @param {Client} client
 * @param {Message} message
 * @param {Control} control
 */
function drawControl(client, message, control) {
  const caption = [control.emoji ? emoji(control.emoji) : "", control.label ?? ""];
  if (control.url) return Object.assign(link(client, control.url, [...caption, " ↗"]), { className: "button" });

  /** @param {string[]} picks */
  const press = async (picks) => {
    drawn.ariaBusy = "true";
    await client.act({ type: "press", message: message.id, control: control.custom_id, picks });
    drawn.ariaBusy = null;
  };
  const options = control.options ?? listedByDiscord(client, control);
  const chosen = options.filter((option) => option.default).map(({ label }) => label);
  const summary = chosen.join(", ") || (control.placeholder ?? "Make a selection");
  const drawn =
    control.type === BUTTON
      ? button(`button ${BUTTON_STYLES[control.style ?? 0]}`, () => press([]), ...caption)
      : button("select", () => openSelect(control, options, press), element("span", {}, summary));
  drawn.disabled = control.disabled;
  drawn.value = control.custom_id;
  return drawn;
}

/**
 * @param {Client} client
 * @param {Message} message
 */
export function drawRows(client, message) {
  return message.components.map((row) => box("row", ...row.components.map((it) => drawControl(client, message, it))));
}

/**
 * @param {Client} client
 * @param {Message} message
 */
export function drawReactions(client, message) {
  const reactions = message.reactions.map(({ emoji: shown, count, me }) => {
    const spelled = shown.id ? `${shown.name}:${shown.id}` : `${shown.name}`;
    const toggle = () => client.act({ type: "react", message: message.id, emoji: spelled, on: !me });
    return Object.assign(button("reaction", toggle, emoji(shown), ` ${count}`), { ariaPressed: String(me) });
  });
  return reactions.length > 0 && box("row", ...reactions);
}
