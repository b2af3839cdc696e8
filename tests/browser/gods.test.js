// A world and a campaign of Of Gods and Mortals, and the posts that all games share, on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { STORY, phone } from "./phone.js";
import { PHONE } from "./screen.js";

test("a world fits a phone", async (t) => {
  const { become, send, press, finish } = await phone(t, 1);
  const players = ["Ann", "Bob", "Cyd"];
  await become("Ann");
  await send("/gods start world:Aerth", /fingerprint/, /Play alone/);
  for (const name of players.slice(1)) {
    await become(name);
    await press("Join");
  }
  await become("Ann");
  await press("Begin (GM)", /Basic setting begins/, /Anyone can ask/);
  await send("/gods next-age", /God age begins/, /Anyone can ask/);

  for (const god of ["Ilu", "Orm", "Sel"]) {
    await send("/gods ask question:Who is next? kind:new god", /Bid or pass/);
    let told = "";
    for (const name of players) {
      await become(name);
      const card = /Your hand:\s*(\S+)/.exec(await send("/hand", /Your hand/))?.[1];
      const reveal = name === players.at(-1) ? [/wins Q|tie on Q/, /name the god|one of you writes/] : [];
      told = await send(`/gods bid cards:${card}`, ...reveal);
    }
    const winners = players.filter((name) => /🏆 .* (wins|tie on) Q/.exec(told)?.[0].includes(name));
    for (const [at, name] of winners.entries()) {
      await become(name);
      const result = at === winners.length - 1 ? [/created/, /Anyone can ask/] : [];
      await send(at === 0 ? `/gods answer text:${STORY} name:${god}` : "/gods agree", ...result);
    }
  }

  await become("Ann");
  for (const line of ["/status", "/help", "/world", "/lore show", "/lore show entry:Ilu", "/games"]) await send(line);
  for (const word of ["Why", "How", "When"]) await send(`/gods ask question:${word}?`, RegExp(word), /Cards to bid/);
  for (const line of ["/hand", "/status"]) await send(line, /Bid on Q6/);
  await press("GM's screen");
  for (const question of [4, 5, 6]) await send(`/gods close question:${question}`, /with no answer/);
  await send("/gods finish");
  await press("Finish the world", /is made/, /Make my character/);
  await become("Bob");
  await send("/recap");
  await press("Make my character", /is ready/, /Flip ♠/);
  finish();
});

test("a campaign fits a phone", async (t) => {
  const { become, send, press, finish } = await phone(t, 2);
  await become("Ann");
  await send("/gm claim", /Ann is the GM/, /Make my character/);
  for (const name of ["Bob", "Cyd"]) {
    await become(name);
    await send(`/character new name:${name}ric`, /is ready/, /Flip ♠/);
    await press(/^Flip ♠/);
  }
  await send("/contest opponent:Bobric suit:spades", /Decline/);
  await become("Bob");
  await send("/hand", /Decline/);
  await send("/character show");
  await press("Odds");
  await become("Ann");
  for (const name of ["Wolf", "Crow", "Hag", "Eel"]) await send(`/gm npc name:${name}`);
  await send("/gm injure character:Cydric", /is injured/);
  await send("/gm injure character:Cydric cards:8", /is injured/);
  await send("/character show character:Cydric");
  await send("/gm session", /Session 2 begins/);
  for (const line of ["/gm party", "/status", "/recap"]) await send(line);
  finish();
});

test("the shared posts fit a phone, and the open channel's tab stays in view", async (t) => {
  const { become, send, table, finish } = await phone(t, 3);
  await become("Ann");
  await send("/help");
  const topics = ["In the Beginning...", "Of Gods and Mortals: building a world"];
  topics.push("Of Gods and Mortals: characters and flips", "Long games: reminders, seats, undo", "Privacy");
  for (const topic of topics) await send(`/help topic:${topic}`);
  for (const line of ["/settings", "/server setup"]) await send(line);
  for (const name of ["The Salt Sea", "The Long Night", "The Ember Road"]) {
    await send(`/play game:In the Beginning... name:${name}`);
  }
  for (const line of ["/games", "/server games"]) await send(line);

  // The press is dispatched, since a real one would scroll to the tab by itself.
  const last = table.page.locator(".place").last();
  await last.dispatchEvent("click");
  await last.and(table.page.locator('[aria-current="true"]')).waitFor();
  const tab = await last.boundingBox();
  assert.ok(tab && tab.x >= 0 && tab.x + tab.width <= PHONE.viewport.width + 1, "the tab is out of sight");
  finish();
});
