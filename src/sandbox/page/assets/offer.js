// The buttons under the hint. Each uses a command, and then presses a button on the post which that brings, in a
// new thread if it makes one.

import { box, button } from "./dom.js";

/** @import { Client, Offer } from "./types" */

/** A refused command brings no such post, and must leave nothing lying in wait. */
const PATIENCE_MS = 10_000;

/** @type {{part: string, user: string, after: bigint, known: string[], until: number} | undefined} */
let awaited;

/** @param {Client} client */
export function drawOffers(client) {
  return box("row", ...client.view.offers.map((offer) => drawOffer(client, offer)));
}

/**
 * @param {Client} client
 * @param {Offer} offer
 */
function drawOffer(client, { label, command, options, button: part }) {
  const accept = async () => {
    const { user, messages, places } = client.view;
    const known = places.map(({ id }) => id);
    awaited = { part, user, after: BigInt(messages.at(-1)?.id ?? 0), known, until: Date.now() + PATIENCE_MS };
    if (!(await client.act({ type: "command", name: command, options, files: [] }))) awaited = undefined;
  };
  return button("button primary", accept, label);
}

/** @param {Client} client */
export function followOffer(client) {
  if (!awaited || awaited.user !== client.view.user || Date.now() > awaited.until) return;
  const { part, after, known } = awaited;
  const thread = client.view.places.find(({ id }) => !known.includes(id));
  if (thread) {
    known.push(thread.id);
    return client.go({ channel: thread.id });
  }
  for (const post of client.view.messages.filter(({ id }) => BigInt(id) > after)) {
    const control = post.components.flatMap((row) => row.components).find((it) => it.custom_id?.includes(part));
    if (!control) continue;
    awaited = undefined;
    return void client.act({ type: "press", message: post.id, control: control.custom_id, picks: [] });
  }
}
