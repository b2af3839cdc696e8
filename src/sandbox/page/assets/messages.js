// The list of messages.

import { drawReactions, drawRows } from "./controls.js";
import { openMenu } from "./dialogs.js";
import { avatar, box, button, element, nameOf, part, reconcile } from "./dom.js";
import { inline, markdown } from "./markdown.js";
import { time } from "./tags.js";

/** @import { Attachment, Client, Embed, Message } from "./types" */

const EPHEMERAL = 1 << 6;
const LOADING = 1 << 7;
const GROUPED_WITHIN_MS = 7 * 60 * 1000;

const list = part("messages", HTMLDivElement);

/**
 * An upload's address on this page's own origin, whichever name the page was opened by.
 * @param {string} url
 */
const local = (url) => url.replace(/^http:\/\/[^/]+(?=\/attachments\/)/, "");

/**
 * Only uploads are shown: the page fetches nothing from the network.
 * @param {string} className
 * @param {string | undefined} url
 * @param {string} alt
 */
function picture(className, url, alt = "") {
  return url && local(url) !== url && element("img", { className, src: local(url), alt });
}

/**
 * @param {Client} client
 * @param {Embed} embed
 */
function drawEmbed(client, { author, title, description, fields, footer, image, thumbnail, color }) {
  const drawnFields = fields.map((field) =>
    box(
      field.inline ? "field inline" : "field",
      box("name", ...inline(field.name, client)),
      ...markdown(field.value, client),
    ),
  );
  const drawn = box(
    "embed",
    picture("thumbnail", thumbnail?.url),
    author && box("name", author.name),
    title && box("title", ...inline(title, client)),
    description && box("description", ...markdown(description, client)),
    fields.length > 0 && box("fields", ...drawnFields),
    picture("picture", image?.url, image?.description ?? ""),
    footer && box("subtext", footer.text),
  );
  if (color) drawn.style.borderLeftColor = `#${color.toString(16).padStart(6, "0")}`;
  return drawn;
}

/** @param {Attachment} file */
function drawAttachment({ url, filename, description, size, width, content_type }) {
  if (width && content_type.startsWith("image/")) {
    const image = picture("picture", url, description ?? filename);
    return filename.startsWith("SPOILER_") ? element("details", {}, element("summary", {}, "Spoiler"), image) : image;
  }
  const download = element("a", { href: local(url), download: filename }, filename);
  return box("file", download, box("subtext", `${Math.ceil(size / 1024).toLocaleString()} KB`));
}

/**
 * @param {Client} client
 * @param {Pick<Message, "content" | "attachments" | "embeds">} original
 */
function drawForwarded(client, { content, attachments, embeds }) {
  const parts = [...attachments.map(drawAttachment), ...embeds.map((embed) => drawEmbed(client, embed))];
  return box("embed", box("subtext", "Forwarded"), ...markdown(content, client), ...parts);
}

/**
 * The start of the message that a reply answers.
 * @param {Client} client
 * @param {Message | undefined} answered
 */
function drawAnswered(client, answered) {
  if (!answered) return box("subtext answered", "Original message was deleted");
  const start = answered.content.split("\n")[0]?.replace(/^-?#+ /, "") ?? "";
  return box("subtext answered", element("strong", {}, nameOf(answered.author)), " ", ...inline(start, client));
}

/**
 * @param {Client} client
 * @param {Message} message
 */
const answeredBy = (client, message) =>
  client.view.messages.find(({ id }) => id === message.message_reference?.message_id);

/**
 * @param {Client} client
 * @param {Message} message
 */
function drawHeading(client, { author, timestamp }) {
  const face =
    author.id === client.view.bot.id
      ? element("img", { className: "avatar", src: "/page/icon.svg", alt: "" })
      : avatar({ id: author.id, name: nameOf(author) });
  const tag = author.bot && element("span", { className: "tag" }, "APP");
  return box("byline", face, element("bdi", {}, nameOf(author)), tag, time(new Date(timestamp), "t"));
}

/**
 * @param {Client} client
 * @param {Message} message
 * @param {boolean} continues Whether it shares the heading of the message above.
 */
function drawMessage(client, message, continues) {
  const { id, interaction, flags, embeds, content } = message;
  const forwarded = message.message_snapshots?.[0]?.message;
  const isPrivate = (flags & EPHEMERAL) !== 0;
  const pingsReader = message.mention_everyone || message.mentions.some(({ id }) => id === client.view.user);
  const embedded = embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
  const onlyEmojis = /^(?:\s*(?:<a?:\w+:\d+>|\p{Emoji_Presentation})){1,30}$/u.test(content);
  const dismiss = button("link", () => client.act({ type: "delete", message: id }), "Dismiss");
  const menu = Object.assign(
    button("more", () => openMenu(client, message), "⋯"),
    { ariaLabel: "React, and more" },
  );
  const classes = ["message", continues && "continues", isPrivate ? "private" : pingsReader && "pinged"];
  return element(
    "article",
    { id: `message-${id}`, className: classes.filter(Boolean).join(" "), tabIndex: -1 },
    interaction && box("subtext", `${nameOf(interaction.user)} used /${interaction.name}`),
    message.message_reference && !forwarded && drawAnswered(client, answeredBy(client, message)),
    !continues && drawHeading(client, message),
    (flags & LOADING) !== 0 && box("subtext", `${nameOf(message.author)} is thinking…`),
    content && box(onlyEmojis ? "text jumbo" : "text", ...markdown(content, client)),
    message.edited_timestamp && content && !isPrivate && box("edited", "(edited)"),
    forwarded && drawForwarded(client, forwarded),
    message.sticker_items?.[0] && box("subtext", `Sticker: ${message.sticker_items[0].name}`),
    ...message.attachments.filter(({ url }) => !embedded.includes(url)).map(drawAttachment),
    ...embeds.map((embed) => drawEmbed(client, embed)),
    ...drawRows(client, message),
    drawReactions(client, message),
    isPrivate ? box("subtext", "Only you can see this · ", dismiss) : menu,
  );
}

/**
 * @param {Message | undefined} above
 * @param {Message} message
 */
function shareHeading(above, message) {
  if (above?.author.id !== message.author.id || message.interaction || message.message_reference) return false;
  if ((above.flags | message.flags) & EPHEMERAL) return false;
  return Date.parse(message.timestamp) - Date.parse(above.timestamp) < GROUPED_WITHIN_MS;
}

/** @param {Client} client */
export function showMessages(client) {
  const { messages, user } = client.view;
  const items = messages.map((message, index) => {
    const continues = shareHeading(messages[index - 1], message);
    const state = [message, continues, user, answeredBy(client, message)?.content];
    return { key: message.id, state, draw: () => drawMessage(client, message, continues) };
  });
  reconcile(list, items);
}
