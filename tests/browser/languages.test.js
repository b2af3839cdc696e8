// Both games on a phone in German, whose words are the longest, and in Japanese, whose characters are the widest.
// Controls are found by their actions, since their labels differ.

import assert from "node:assert/strict";
import { test } from "node:test";

import { dismissAll } from "./players.js";
import { PHONE, Screen, TALLEST } from "./screen.js";
import { Table } from "./table.js";

/** @import { TestContext } from "node:test" */
/** @import { Locator } from "playwright-core" */

const PLAYERS = ["Ann", "Bob", "Cyd"];
/** What the players write in forms. No two traits or names may be alike. */
const WORDS = Array.from({ length: 500 }, (_, number) => `Omen ${number}`);
/** A game of In the Beginning... is left after this many rounds of its players. */
const ROUNDS = Number(process.env.PHONE_MOVES ?? 8);

class Tour {
  unwritten = [...WORDS];

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.screen = new Screen(table, WORDS);
  }

  /**
   * @param {TestContext} context
   * @param {string} locale
   */
  static async open(context, locale) {
    const table = await Table.open(1, { ...PHONE, locale });
    context.after(table.close);
    return new Tour(table);
  }

  /** @param {string} action */
  control(action) {
    return this.table.page.locator(`article button[value*='"${action}"']`).last();
  }

  /**
   * @param {string} name
   * @param {string[]} lines
   */
  async send(name, ...lines) {
    await this.table.become(name);
    for (const line of lines) await this.screen.after(() => this.table.send(line));
  }

  /**
   * @param {Locator} button
   * @param {(label: string) => string | undefined} write
   */
  async press(button, write = () => this.unwritten.shift()) {
    await this.screen.after(() => this.table.press(button, write));
  }

  /**
   * @param {TestContext} context
   * @param {RegExp} language Words that only this language has.
   */
  finish(context, language) {
    const posts = this.screen.byHeight;
    context.diagnostic(`${posts.length} posts, the tallest ${posts[0].height} px`);
    assert.match(posts.map(({ text }) => text).join("\n"), language);
    const tall = posts
      .filter(({ height }) => height > TALLEST)
      .map(({ height, text }) => `${height} px: ${text.replaceAll("\n", " ¶ ")}`);
    assert.deepEqual({ tall, errors: this.table.errors }, { tall: [], errors: [] });
  }
}

/** @param {Tour} tour */
async function inTheBeginning(tour) {
  await tour.send("Ann", "/beginning start length:short setup:quick brisk:true");
  for (const name of PLAYERS.slice(1)) await tour.send(name, "/beginning join");
  for (const name of PLAYERS) {
    await tour.table.become(name);
    // Tokens make for the fullest hands.
    await tour.send(name, ...PLAYERS.filter((other) => other !== name).map((other) => `/token player:${other}`));
    await tour.press(tour.control("surprise"), () => undefined);
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of PLAYERS) {
      await tour.table.become(name);
      const move = (await tour.table.command("/hand")).locator(".button.primary").first();
      await tour.screen.posts();
      if (await move.count()) await tour.press(move);
      await dismissAll(tour.table);
    }
  }
  await tour.send("Ann", "/status");
  await tour.press(tour.control("icons"));
}

/** @param {Tour} tour */
async function ofGodsAndMortals(tour) {
  await tour.send("Ann", "/gods start world:Aerth");
  for (const name of PLAYERS.slice(1)) await tour.send(name, "/gods join");
  await tour.send("Ann", "/gods begin", "/gods next-age", "/gods ask question:Who? kind:new god");
  for (const name of PLAYERS.slice(1)) await tour.send(name, "/gods pass");
  await tour.send("Ann", "/hand");
  const [card] = /(?:10|[2-9JQKA])[♣♦♥♠]/.exec((await tour.screen.posts()).at(-1)?.text ?? "") ?? [];
  await tour.send("Ann", `/gods bid cards:${card}`, `/gods answer text:${WORDS[0]} name:Ilu`);
  await tour.send(
    "Ann",
    "/world",
    "/lore show entry:Ilu",
    ...["Why", "How", "When"].map((it) => `/gods ask question:${it}?`),
  );
  await tour.send("Ann", "/hand", "/status");
  await tour.press(tour.control("gm"));

  await tour.table.visit("tavern");
  await tour.send("Ann", "/gm claim");
  for (const name of PLAYERS.slice(1)) await tour.send(name, `/character new name:${name}ric`, "/flip suit:spades");
  await tour.send("Cyd", "/contest opponent:Bobric suit:spades");
  await tour.send("Bob", "/hand", "/character show");
  await tour.press(tour.control("odds"));
  await tour.send("Ann", "/gm injure character:Cydric", "/character show character:Cydric", "/gm scene title:Quay");
  const foes = ["Cutter ×5"];
  await tour.press(tour.control("add_foes"), () => foes.shift());
  await tour.send("Ann", "/gm party", "/status", "/gm session", "/recap");
}

/** @param {Tour} tour */
async function shared(tour) {
  const topics = ["In the Beginning...", "Of Gods and Mortals: building a world", "Of Gods and Mortals: characters"];
  await tour.send("Ann", "/help", ...[...topics, "Long games", "Privacy"].map((topic) => `/help topic:${topic}`));
  await tour.send("Ann", "/settings", "/server setup", "/games");
}

for (const [locale, showdown] of Object.entries({ de: /Showdown · /, ja: /ショーダウン/ })) {
  test(`both games fit a phone in ${locale}`, async (context) => {
    const tour = await Tour.open(context, locale);
    await inTheBeginning(tour);
    await tour.table.visit("world");
    await ofGodsAndMortals(tour);
    await shared(tour);
    tour.finish(context, showdown);
  });
}
