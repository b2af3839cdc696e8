// Measures what a phone shows: how tall each post is, and which of its words are on the screen.

import { setTimeout as sleep } from "node:timers/promises";

/** @import { Table } from "./table.js" */

export const PHONE = { viewport: { width: 390, height: 844 } };
/** The most pixels that a post may take, players' words aside. */
export const TALLEST = 550;

const POLL_MS = 40;
const PATIENCE_MS = 20_000;

/**
 * @typedef {object} Post
 * @property {string} id The id of its element.
 * @property {string} text All its words, buttons included.
 * @property {string} shown Those of its words that are on the screen.
 * @property {number} height In pixels, without the paragraphs that players wrote.
 * @property {boolean} isPrivate
 * @property {string[]} buttons
 */

export class Screen {
  /** @type {Map<string, Post>} Each post that was measured, at its tallest. */
  #seen = new Map();

  /**
   * @param {Table} table It must have been opened with `PHONE`.
   * @param {string[]} [stories] What the players write. A paragraph of just such words adds nothing to a height.
   */
  constructor(table, stories = []) {
    this.table = table;
    this.stories = stories;
  }

  /** Every post so far, tallest first. */
  get byHeight() {
    return [...this.#seen.values()].sort((one, other) => other.height - one.height);
  }

  /**
   * The newest posts of the open channel, oldest first, once they have stopped changing.
   * @param {(posts: Post[]) => boolean} [isWhole] Says whether all that is expected has come, however slow the bot is.
   */
  async posts(isWhole = () => true) {
    const deadline = Date.now() + PATIENCE_MS;
    for (let before = ""; ; await sleep(POLL_MS)) {
      const posts = await this.table.page.evaluate(measure, this.stories);
      const now = JSON.stringify(posts);
      if (now === before && isWhole(posts)) {
        for (const post of posts) {
          if (post.height > (this.#seen.get(post.id)?.height ?? 0)) this.#seen.set(post.id, post);
        }
        return posts;
      }
      if (Date.now() > deadline) throw new Error(`the screen stopped at:\n${posts.at(-1)?.text}`);
      before = now;
    }
  }

  /**
   * Does something, and gives the posts that it added or changed.
   * @param {() => Promise<unknown>} deed
   * @param {(fresh: Post[]) => boolean} [isWhole]
   */
  async after(deed, isWhole = (fresh) => fresh.length > 0) {
    const before = new Map((await this.table.page.evaluate(measure, [])).map(({ id, text }) => [id, text]));
    const [oldest = ""] = before.keys();
    /** @param {Post[]} posts */
    const fresh = (posts) => posts.filter(({ id, text }) => id >= oldest && before.get(id) !== text);
    await deed();
    return fresh(await this.posts((posts) => isWhole(fresh(posts))));
  }
}

/**
 * Runs in the page.
 * @param {string[]} stories
 * @returns {Promise<Post[]>}
 */
async function measure(stories) {
  const { document, NodeFilter, Range } = globalThis;
  const newest = () => [...document.querySelectorAll("article")].slice(-16);
  const pictures = newest().flatMap((post) => [...post.querySelectorAll("img")]);
  await Promise.allSettled(pictures.filter(({ complete }) => !complete).map((picture) => picture.decode()));
  const { top, bottom } = document.querySelector("#scroller")?.getBoundingClientRect() ?? { top: 0, bottom: 0 };

  return newest().map((post) => {
    let [text, shown] = ["", ""];
    const range = new Range();
    const walker = document.createTreeWalker(post, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const words = node.nodeValue ?? (["DIV", "BUTTON"].includes(node.nodeName) ? "\n" : "");
      range.selectNode(node);
      const place = range.getBoundingClientRect();
      text += words;
      if (words === "\n" || (place.top >= top - 1 && place.bottom <= bottom + 1)) shown += words;
    }
    const written = [...post.querySelectorAll(".paragraph")].filter((it) => stories.includes(it.textContent.trim()));
    return {
      id: post.id,
      text: text.replace(/\n+/g, "\n").trim(),
      shown: shown.replace(/\n+/g, "\n").trim(),
      height: written.reduce((height, { clientHeight }) => height - clientHeight, post.offsetHeight),
      isPrivate: post.classList.contains("private"),
      buttons: [...post.querySelectorAll(".row .button")].map(({ textContent }) => textContent),
    };
  });
}
