// What opens over the chat: the frame of a form, a select's options, and a message's menu.

import { send } from "./api.js";
import { box, button, element } from "./dom.js";
import { localeOf } from "./language.js";
import { emoji } from "./tags.js";

/** @import { Child } from "./dom.js" */
/** @import { Client, Control, Message, SelectOption } from "./types" */

const MESSAGE_COMMAND = 3;
const COMMON_EMOJIS = ["👍", "❤️", "😂", "😮", "🔥", "🎲", "🪙"];

/**
 * Opens a dialog. Its form closes it once `submit` reports no problem.
 * @param {string} title
 * @param {(close: () => void) => Child[]} content
 * @param {{label: string, submit: () => Promise<string | undefined>}} [confirm]
 */
export function open(title, content, confirm) {
  const dialog = element("dialog", { ariaLabel: title, onclose: () => dialog.remove() });
  const close = () => dialog.close();
  const problem = element("p", { className: "problem", role: "alert" });
  const done = confirm && element("button", { className: "button primary" }, confirm.label);
  const actions = box("actions", button("button", close, "Cancel"), done);
  const form = element("form", {}, element("h2", {}, title), box("content", ...content(close)), problem, actions);
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (!done || done.disabled) return;
    done.disabled = true;
    problem.textContent = (await confirm.submit()) ?? "";
    done.disabled = false;
    if (!problem.textContent) close();
  };
  form.onkeydown = (event) => void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.requestSubmit());
  dialog.append(form);
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {SelectOption} option */
export function wording(option) {
  return [
    option.emoji && emoji(option.emoji),
    element("span", {}, option.label, option.description && element("small", {}, option.description)),
  ];
}

/**
 * @param {Control} select
 * @param {SelectOption[]} options
 * @param {(picks: string[]) => unknown} choose
 */
export function openSelect(select, options, choose) {
  const [title, least, most] = [
    select.placeholder ?? "Make a selection",
    select.min_values ?? 1,
    select.max_values ?? 1,
  ];
  if (most === 1 && least === 1) {
    open(title, (close) =>
      options.map((option) => button("option", () => (close(), choose([option.value])), ...wording(option))),
    );
    return;
  }
  const ticks = options.map(({ value, default: checked = false }) =>
    element("input", { type: "checkbox", value, checked }),
  );
  const lines = options.map((option, index) =>
    element("label", { className: "option" }, ticks[index], ...wording(option)),
  );
  const submit = async () => {
    const picks = ticks.filter((tick) => tick.checked).map((tick) => tick.value);
    if (picks.length < least || picks.length > most) return `Choose ${least === most ? most : `${least} to ${most}`}.`;
    choose(picks);
    return undefined;
  };
  open(title, () => lines, { label: "Done", submit });
}

/**
 * @param {Client} client
 * @param {Message} message
 */
function openEditor(client, { id: message, content }) {
  const text = element("textarea", { value: content, rows: 6, maxLength: 2000, ariaLabel: "Your message" });
  const submit = async () => (await send(client.view, { type: "edit", message, text: text.value })).error;
  open("Edit", () => [box("entry", text)], { label: "Save", submit });
}

/**
 * @param {Client} client
 * @param {Message} message
 */
function openProxy(client, { id: message }) {
  const name = element("input", { required: true, maxLength: 80, ariaLabel: "The character's name" });
  const about = box(
    "subtext",
    "Posts it again by webhook under this name, and deletes yours, as a proxy bot does. A reply gains a quote, and loses an opening “Name: ”.",
  );
  const submit = async () => (await send(client.view, { type: "proxy", message, name: name.value })).error;
  open("Proxy", () => [about, box("entry", name)], { label: "Post", submit });
}

/**
 * @param {Client} client
 * @param {Message} message
 */
function openForward(client, { id: message }) {
  open("Forward to", (close) =>
    client.view.places.map(({ id: to, name }) =>
      button("option", () => (close(), client.act({ type: "forward", message, to })), name),
    ),
  );
}

/**
 * @param {Client} client
 * @param {Message} shown
 */
export function openMenu(client, shown) {
  const message = shown.id;
  const isOwn = shown.author.id === client.view.user;
  /** @param {string} emoji */
  const react = (emoji) => void client.act({ type: "react", message, emoji, on: true });
  const other = element("input", { required: true, ariaLabel: "Another emoji", placeholder: "Another emoji" });
  const commands = client.view.commands.filter(({ type }) => type === MESSAGE_COMMAND);
  /** @param {() => void} close */
  const content = (close) => [
    box("emojis", ...COMMON_EMOJIS.map((emoji) => button("option", () => (close(), react(emoji)), emoji))),
    box("entry", other),
    button("option", () => (close(), client.reply(shown)), "Reply"),
    button("option", () => (close(), client.act({ type: "sticker", message })), "Answer with a sticker"),
    button("option", () => (close(), openForward(client, shown)), "Forward"),
    ...commands.map(({ name, name_localizations: names }) =>
      button(
        "option",
        () => (close(), client.act({ type: "message_command", name, message })),
        names?.[localeOf(client.view)] ?? name,
      ),
    ),
    isOwn && button("option", () => (close(), openEditor(client, shown)), "Edit"),
    isOwn && button("option", () => (close(), openProxy(client, shown)), "Proxy"),
    isOwn && button("option danger", () => (close(), client.act({ type: "delete", message })), "Delete"),
  ];
  open("Message", content, { label: "React", submit: async () => react(other.value.trim()) });
}
