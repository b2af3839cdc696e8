// Keeps the page in step with the sandbox, for one user in one channel.

import { UNREACHABLE, fetchView, send } from "./api.js";
import { Composer } from "./composer.js";
import { part } from "./dom.js";
import { openForm } from "./forms.js";
import { followBrowser, showLanguage } from "./language.js";
import { markdown } from "./markdown.js";
import { showMessages } from "./messages.js";
import { showNavigation } from "./navigation.js";
import { drawOffers, followOffer } from "./offer.js";
import { refreshRelativeTimes } from "./tags.js";

/** @import { Client, View } from "./types" */

const RETRY_MS = 1000;

const scroller = part("scroller", HTMLElement);
const notice = part("notice", HTMLParagraphElement);
const hint = part("hint", HTMLElement);

/** @param {string} problem */
function complain(problem) {
  notice.textContent = problem.replace(/^./, (first) => first.toUpperCase());
}

/** The list runs from the bottom, so that it stays there as messages arrive. */
function scrollToNewest() {
  scroller.scrollTop = 0;
}

let watching = new AbortController();
const opened = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** @type {Client} */
const client = {
  view: await fetchView({ user: opened.user, channel: opened.channel }, watching.signal),

  async act(action) {
    const actor = client.view;
    const { error, modal } = await send(actor, action);
    complain(error ?? "");
    if (modal)
      openForm(
        client,
        modal,
        async (filled) => (scrollToNewest(), await send(actor, { type: "submit", ...filled })).error,
      );
    if (!["react", "edit", "delete", "locale"].includes(action.type)) scrollToNewest();
    return !error;
  },

  go({ user = client.view.user, channel, message }) {
    const { places, channel: here } = client.view;
    const inDm = places.some(({ id, guild }) => id === here && !guild);
    composer.replyTo(undefined);
    watching.abort();
    watching = new AbortController();
    complain("");
    void watch({ user, channel: channel ?? here, inDm: inDm && !channel, message }, watching.signal);
  },

  compose: (command) => composer.start(command),
  reply: (to) => composer.replyTo(to),
};

const composer = new Composer(client, complain);

/** @param {View} view */
function show(view) {
  client.view = view;
  showNavigation(client);
  showLanguage(client);
  showMessages(client);
  composer.show();
  followOffer(client);
  if (notice.textContent === UNREACHABLE) complain("");
}

/**
 * Shows a channel, and then each change to it, until `signal` ends that.
 * @param {{user: string, channel: string, inDm: boolean, message?: string}} target
 * @param {AbortSignal} signal
 */
async function watch({ user, channel, inDm, message }, signal) {
  /** @type {number | undefined} */
  let shown;
  while (!signal.aborted) {
    try {
      let view = await fetchView({ user, channel, shown }, signal);
      // A DM is one user's alone: the next user gets their own.
      const dm = view.places.find(({ guild }) => !guild)?.id;
      if (inDm && dm && dm !== view.channel) view = await fetchView({ user, channel: dm }, signal);
      show(view);
      if (shown === undefined) arrive(message);
      ({ channel, version: shown } = view);
    } catch {
      if (signal.aborted) return;
      complain(UNREACHABLE);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** @param {string | undefined} message */
function arrive(message) {
  const { user, channel } = client.view;
  history.replaceState(null, "", `#${new URLSearchParams({ user, channel })}`);
  scrollToNewest();
  const linked = document.getElementById(`message-${message}`);
  // On a phone, focus in the composer would raise the keyboard over the chat.
  if (linked) linked.focus();
  else if (matchMedia("(hover: hover)").matches) composer.focus();
}

/** @param {string} scheme */
function setTheme(scheme) {
  document.documentElement.style.colorScheme = scheme;
  localStorage.setItem("theme", scheme);
}

part("theme", HTMLButtonElement).onclick = () => {
  const chosen = localStorage.getItem("theme");
  const dark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  setTheme(dark ? "light" : "dark");
};

document.addEventListener("keydown", (event) => {
  if (document.querySelector("dialog")) return;
  const user = client.view.users[Number(event.code.replace("Digit", "")) - 1];
  const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  if (event.altKey && !event.ctrlKey && user) {
    event.preventDefault();
    client.go({ user: user.id });
  } else if (event.key === "/" && !typing) {
    composer.focus();
  }
});

setTheme(localStorage.getItem("theme") ?? "");
setInterval(refreshRelativeTimes, 1000);
hint.append(...markdown(client.view.hint, client));
if (client.view.offers.length > 0) hint.append(drawOffers(client));
await followBrowser(client.view);
client.go({});
