// The least that a discord.js bot can do for a durable /flip.
import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { env } from "node:process";
import { URL } from "node:url";
import Database from "better-sqlite3";
import { ButtonStyle, Client, ComponentType, Events, GatewayIntentBits } from "discord.js";

const { DATABASE_URL, DISCORD_API_URL, DISCORD_TOKEN } = env;
if (!DATABASE_URL || !DISCORD_API_URL) throw new Error("`cargo bench` starts this bot");

const db = new Database(DATABASE_URL.replace("sqlite://", ""));
db.exec(readFileSync(new URL("schema.sql", import.meta.url), "utf8"));
const select = db.prepare("SELECT cards FROM deck").pluck();
const insert = db.prepare("INSERT INTO flips (channel, hand) VALUES (?, ?)");

const flip = db.transaction((/** @type {string} */ channel) => {
  const deck = String(select.get()).split(" ");
  const hand = [1, 2, 3, 4].flatMap(() => deck.splice(randomInt(deck.length), 1)).join(" ");
  insert.run(channel, hand);
  return hand;
});

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: `${DISCORD_API_URL}/api` } });

client.once(Events.ClientReady, async ({ application }) => {
  await application.commands.set([{ name: "flip", description: "Draw four cards" }]);
});

client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  await interaction.reply({
    embeds: [{ title: "Your cards", description: flip(interaction.channelId) }],
    components: [
      {
        type: ComponentType.ActionRow,
        components: [{ type: ComponentType.Button, style: ButtonStyle.Primary, label: "Again", custom_id: "again" }],
      },
    ],
  });
});

await client.login(DISCORD_TOKEN);
