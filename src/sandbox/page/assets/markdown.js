// Discord's dialect of Markdown, drawn straight into elements.

import { box, element } from "./dom.js";
import { channelMention, commandMention, emoji, link, roleMention, time, userMention } from "./tags.js";

/** @import { Client } from "./types" */
/** @typedef {(match: string[], client: Client) => Node | string} Draw */

/**
 * @param {"strong" | "em" | "u" | "s"} tag
 * @returns {Draw}
 */
function styled(tag) {
  return ([, text], client) => element(tag, {}, ...inline(text, client));
}

/** @type {Draw} */
function spoiler([, text], client) {
  const cover = element("span", { className: "spoiler", role: "button", tabIndex: 0, ariaLabel: "Spoiler" });
  const reveal = () => Object.assign(cover, { className: "spoiler revealed", role: null, ariaLabel: null });
  cover.onclick = reveal;
  cover.onkeydown = ({ key }) => void ((key === "Enter" || key === " ") && reveal());
  cover.append(element("span", {}, ...inline(text, client)));
  return cover;
}

/** @type {[RegExp, Draw][]} The first rule to match at a position wins. */
const INLINE = [
  [/\\([^\sA-Za-z0-9])/uy, ([, escaped]) => escaped],
  [/```(?:[\w+#.-]+\n)?\n*(.+?)\n*```\n?/sy, ([, code]) => element("pre", {}, code)],
  [/(``?)(?!`)(.*?[^`])\1(?!`)/sy, ([, , code]) => element("code", {}, code)],
  [/\|\|(.+?)\|\|/sy, spoiler],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, styled("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, styled("u")],
  [/\*(?![\s*])((?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/sy, styled("em")],
  [/\b_((?:\\.|__|[^\\_])+?)_\b/sy, styled("em")],
  [/~~(.+?)~~/sy, styled("s")],
  [/<@!?(\d+)>/y, ([, id], client) => userMention(client, id)],
  [/<@&(\d+)>/y, ([, id], client) => roleMention(client, id)],
  [/<#(\d+)>/y, ([, id], client) => channelMention(client, id)],
  [/<\/([-\p{L}\p{N}_ ]+):\d+>/uy, ([, name], client) => commandMention(client, name)],
  [/<a?:(\w+):(\d+)>/y, ([, name, id]) => emoji({ id, name })],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, ([, seconds, style]) => time(new Date(Number(seconds) * 1000), style ?? "f")],
  [
    /\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y,
    ([, label, href], client) => link(client, href, inline(label, client)),
  ],
  [/<(https?:\/\/[^\s<>]+)>/y, ([, href], client) => link(client, href)],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, ([href], client) => link(client, href)],
];

const BLOCK_START = String.raw`(?:>>> |> |#{1,3} +\S|-# +\S| *(?:[-*]|\d{1,9}\.) +\S)`;

/** @type {[RegExp, Draw][]} */
const BLOCKS = [
  [/>>> (.*)/sy, ([, text], client) => element("blockquote", {}, ...markdown(text, client, true))],
  [
    /(?:> .*\n?)+/y,
    ([lines], client) => element("blockquote", {}, ...markdown(lines.replace(/^> /gm, ""), client, true)),
  ],
  [/(#{1,3}) +(\S.*)\n*/y, ([, { length }, text], client) => box(`heading level-${length}`, ...inline(text, client))],
  [/-# +(\S.*)\n?/y, ([, text], client) => box("subtext", ...inline(text, client))],
  [/(?: *(?:[-*]|\d{1,9}\.) +\S.*\n?)+/y, ([lines], client) => list(lines.trimEnd(), client)],
  // A paragraph runs up to the next block, and takes a fenced code block whole.
  [
    new RegExp(String.raw`(?:\\\S|\x60{3}.+?\x60{3}|[^\n]|\n(?!${BLOCK_START}))+\n?|.`, "sy"),
    ([text], client) => box("paragraph", ...inline(text, client)),
  ],
];

/**
 * @param {string} lines
 * @param {Client} client
 * @returns {HTMLElement}
 */
function list(lines, client) {
  const indent = lines.search(/\S/);
  const items = lines.split(new RegExp(String.raw`\n(?= {0,${indent + 1}}\S)`)).map((item) => {
    const [first, ...nested] = item.split("\n");
    const text = inline(first.replace(/^ *\S+ +/, ""), client);
    return element("li", {}, ...text, nested.length > 0 && list(nested.join("\n"), client));
  });
  const start = parseInt(lines, 10);
  return Number.isNaN(start) ? element("ul", {}, ...items) : element("ol", { start }, ...items);
}

/**
 * @param {string} text
 * @param {[RegExp, Draw][]} rules
 * @param {Client} client
 */
function scan(text, rules, client) {
  /** @type {(Node | string)[]} */
  const nodes = [];
  for (let at = 0; at < text.length;) {
    let [length, node] = /** @type {[number, Node | string]} */ ([1, text[at]]);
    for (const [pattern, draw] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (match) {
        [length, node] = [match[0].length, draw(match, client)];
        break;
      }
    }
    const joins = typeof node === "string" && typeof nodes.at(-1) === "string";
    nodes.push(joins ? `${nodes.pop()}${node}` : node);
    at += length;
  }
  return nodes;
}

/**
 * Text in which only styles, mentions and links count, as in an embed's title.
 * @param {string} text
 * @param {Client} client
 * @returns {(Node | string)[]}
 */
export function inline(text, client) {
  return scan(text, INLINE, client);
}

/**
 * @param {string} text
 * @param {Client} client
 * @param {boolean} quoted Quotes do not nest.
 * @returns {(Node | string)[]}
 */
export function markdown(text, client, quoted = false) {
  return scan(text, quoted ? BLOCKS.slice(2) : BLOCKS, client);
}
