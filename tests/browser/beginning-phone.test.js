// Whole games of In the Beginning... on a phone: each press leaves its result and the next request on the screen.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PLAYERS, dismissAll } from "./players.js";
import { PHONE, Screen, TALLEST } from "./screen.js";
import { Table } from "./table.js";

/** @import { Post } from "./screen.js" */
/** @typedef {keyof typeof PLAYERS} Name */

/** @type {{seed: number, people: Name[], brisk: boolean}[]} */
const GAMES = [
  { seed: 1, people: ["Ann", "Bob", "Cyd"], brisk: false },
  { seed: 2, people: ["Ann", "Bob", "Cyd"], brisk: true },
  { seed: 3, people: ["Ann"], brisk: false },
  { seed: 4, people: ["Ann"], brisk: true },
];
/** A game is left after this many moves. */
const MOVES = Number(process.env.PHONE_MOVES ?? 16);

const CALL = /^@(\w+),(?! when you like)/m;
const REQUEST = new RegExp(`${CALL.source}|^Your move:|Thank you for playing`, "m");
const ENDING = "is the truth of the universe";
/** The players take turns at these, so that a game has raises, folds and untold stories. */
const CHOICES = [/^Raise/, /^\+/, /^Fold/, /^Skip/, /^Raise/];

/**
 * The newest post that asks for a move.
 * @param {Post[]} posts
 */
const promptIn = (posts) =>
  posts.findLast(({ text, buttons, isPrivate }) => !isPrivate && buttons.length > 0 && REQUEST.test(text));

/** @param {Post[]} posts */
const handIn = (posts) => posts.findLast(({ buttons, isPrivate }) => isPrivate && buttons.includes("Refresh"));

/**
 * The words that say what came of a press, the weightiest first.
 * @param {string} news
 */
function resultIn(news) {
  if (news.includes(ENDING)) return ENDING;
  const showdown = /Showdown · (?:a (tie)|(.+ wins))/.exec(news);
  const deeds = [
    /\w+ wins without/,
    /Your 🪙 bought/,
    /^\S+ [\w ]+ (?:banks|gains) /m,
    /\w+ (?:opens|matches|raises|folds)/,
  ];
  return showdown?.[1] ?? showdown?.[2] ?? deeds.map((deed) => deed.exec(news)?.[0]).find(Boolean);
}

class Game {
  /** @type {string[]} */
  unseen = [];
  results = 0;
  /** @type {Name} */
  player = "Ann";

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    const stories = Object.values(PLAYERS).map(({ story }) => story);
    this.screen = new Screen(table, stories);
  }

  /**
   * @param {Name[]} people
   * @param {boolean} brisk
   */
  async setUp(people, brisk) {
    const { table } = this;
    await table.command(`/beginning start length:short setup:quick brisk:${brisk}`);
    for (const name of people) {
      await table.become(name);
      const label = people.length === 1 ? "Play alone" : name === "Ann" ? "" : "Join";
      if (label) await table.press(table.message("A new table").getByRole("button", { name: label, exact: true }));
    }
    for (const name of people) {
      await table.become(name);
      const lines = [...PLAYERS[name].sheet];
      await table.press(table.page.getByRole("button", { name: "Write my sheet" }).last(), () => lines.shift());
      await this.screen.posts();
    }
    for (const name of people) {
      await table.become(name);
      // Tokens make for the fullest hands.
      for (const other of people.filter((other) => other !== name)) await table.send(`/token player:${other}`);
      await table.send("/beginning ready");
      this.player = name;
    }
    await this.screen.posts((posts) => promptIn(posts)?.buttons.includes("Icons") ?? false);
  }

  /**
   * Presses a button, and notes what its player cannot then see.
   * @param {Post} post
   * @param {string} label
   * @param {(posts: Post[]) => boolean} isAnswered
   */
  async press(post, label, isAnswered) {
    const button = this.table.page.locator(`#${post.id} .row .button`).nth(post.buttons.indexOf(label));
    const { story } = PLAYERS[this.player];
    const before = (await this.screen.posts()).at(-1)?.id ?? "";
    await this.table.press(button, (box) => (box.startsWith("The trait:") ? "Omens" : box.includes("?") ? story : ""));
    const posts = await this.screen.posts(isAnswered);

    const shown = posts.map(({ shown }) => shown).join("\n");
    const news = posts.filter(({ id, isPrivate }) => id > before || (isPrivate && id === post.id));
    const result = resultIn(news.map(({ text }) => text).join("\n"));
    if (result) this.results++;
    if (result && !shown.includes(result)) this.unseen.push(`"${result}" after ${label}`);
    if (!REQUEST.test(shown) && !shown.includes("is waiting for")) this.unseen.push(`the request after ${label}`);
    return posts;
  }

  /**
   * Makes the move that the channel asks for. Says whether there was one.
   * @param {number} move
   */
  async play(move) {
    const prompt = promptIn(await this.screen.posts((posts) => promptIn(posts) !== undefined));
    const name = /** @type {Name | undefined} */ (CALL.exec(prompt?.text ?? "")?.[1]);
    if (!prompt || !name) return false;
    if (name !== this.player) await this.table.become((this.player = name));
    /** @param {Post[]} posts */
    const hasMovedOn = (posts) => {
      const next = promptIn(posts);
      return next !== undefined && (next.id > prompt.id || (next.id === prompt.id && !next.text.includes(`@${name}`)));
    };

    // After a conflict, one prompt has the buttons of the winner and of the losers.
    const isLoser = new RegExp(`@${name},.* tell how`).test(prompt.text);
    const isReborn = new RegExp(`@${name},.* trait to build on`).test(prompt.text);
    const own = prompt.buttons.filter((label) => (label.startsWith("+") ? !isLoser || isReborn : !isReborn));
    const label = own.find((label) => CHOICES[move % CHOICES.length].test(label)) ?? own[0];
    if (/^(Open|Match|Raise)/.test(label)) await this.glance();
    if (label === "See my hand") {
      let hand = handIn(await this.press(prompt, label, (posts) => handIn(posts) !== undefined));
      const spend = hand?.buttons.find((label) => label.startsWith("Spend"));
      if (hand && spend) {
        /** @param {Post[]} posts */
        const isSpent = (posts) =>
          spend.includes("(1 left)") ? hasMovedOn(posts) : Boolean(posts.at(-1)?.text.includes("spends a"));
        hand = handIn(await this.press(hand, spend, isSpent));
      }
      if (hand?.buttons[0].startsWith("Lock")) await this.press(hand, hand.buttons[0], hasMovedOn);
    } else if (label === "Bank cards") {
      const hand = handIn(await this.press(prompt, label, (posts) => handIn(posts) !== undefined));
      const skip = hand?.buttons.findLast((label) => /^(Skip|Bank nothing)/.test(label));
      if (hand && skip) await this.press(hand, skip, hasMovedOn);
    } else if (label.startsWith("Fold")) {
      await this.table.send("/beginning fold");
      await this.screen.posts(hasMovedOn);
    } else {
      await this.press(prompt, label, hasMovedOn);
    }
    await dismissAll(this.table);
    return true;
  }

  /** Opens the pages behind the status, to measure them. */
  async browse() {
    for (const name of ["Icons", "Rules"]) {
      const status = await this.table.command("/status");
      await this.screen.after(() => this.table.press(status.getByRole("button", { name })));
    }
  }

  /** Opens the hand, to measure it, and puts it away. */
  async glance() {
    const hand = await this.table.command("/hand");
    await this.screen.posts();
    await hand.getByRole("button", { name: "Dismiss" }).dispatchEvent("click");
    await hand.waitFor({ state: "detached" });
  }
}

for (const { seed, people, brisk } of GAMES) {
  test(`${people.length} of 3 seats with people, ${brisk ? "brisk" : "unhurried"}: all fits a phone`, async (context) => {
    const table = await Table.open(seed, PHONE);
    context.after(table.close);
    const game = new Game(table);
    await game.setUp(people, brisk);
    await game.browse();
    await dismissAll(table);
    for (let move = 0; move < MOVES && (await game.play(move)); move++);

    const posts = game.screen.byHeight;
    context.diagnostic(`tallest post ${posts[0].height} px; ${game.unseen.length} of ${game.results} results unseen`);
    assert.ok(posts.some(({ text }) => text.includes("Showdown")));
    const tall = posts.filter(({ height }) => height > TALLEST).map(({ height, text }) => `${height} px: ${text}`);
    assert.deepEqual({ tall, unseen: game.unseen, errors: table.errors }, { tall: [], unseen: [], errors: [] });
  });
}
