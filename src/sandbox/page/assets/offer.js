// The button under the hint. It uses a command, and then presses its namesake on the post which that brings.

import { box, button } from "./dom.js";

/** @import { Client, Offer } from "./types" */

/** @type {{label: string, user: string, after: bigint} | undefined} */
let awaited;

/**
 * @param {Client} client
 * @param {Offer} offer
 */
export function drawOffer(client, { command, options, button: label }) {
  const accept = async () => {
    const { user, messages } = client.view;
    awaited = { label, user, after: BigInt(messages.at(-1)?.id ?? 0) };
    if (!(await client.act({ type: "command", name: command, options, files: [] }))) awaited = undefined;
  };
  return box("row", button("button primary", accept, label));
}

/**
 * Only the next message with buttons counts, so that a refused command leaves nothing lying in wait.
 * @param {Client} client
 */
export function followOffer(client) {
  if (!awaited) return;
  const { label, user, after } = awaited;
  const post = client.view.messages.find(({ id, components }) => BigInt(id) > after && components.length > 0);
  if (!post && user === client.view.user) return;
  awaited = undefined;
  const control = post?.components.flatMap((row) => row.components).find((control) => control.label === label);
  if (post && control) void client.act({ type: "press", message: post.id, control: control.custom_id, picks: [] });
}
