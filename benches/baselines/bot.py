"""The least that a discord.py bot can do for a durable /flip."""

import asyncio
import os
import random
from pathlib import Path

import aiosqlite
import discord
from yarl import URL

# discord.py has Discord's two addresses built in.
origin = URL(os.environ["DISCORD_API_URL"])
discord.http.Route.BASE = str(origin / "api/v10")
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = origin.with_scheme("ws") / "ws"


class Bot(discord.Client):
    async def setup_hook(self) -> None:
        self.writer = asyncio.Lock()
        self.db = await aiosqlite.connect(os.environ["DATABASE_URL"].removeprefix("sqlite://"))
        await self.db.executescript(Path(__file__).with_name("schema.sql").read_text())
        await commands.sync()


bot = Bot(intents=discord.Intents(guilds=True))
commands = discord.app_commands.CommandTree(bot)


@commands.command(description="Draw four cards")
async def flip(interaction: discord.Interaction) -> None:
    async with bot.writer:
        [deck] = await bot.db.execute_fetchall("SELECT cards FROM deck")
        hand = " ".join(random.sample(deck[0].split(), 4))
        await bot.db.execute("INSERT INTO flips (channel, hand) VALUES (?, ?)", (str(interaction.channel_id), hand))
        await bot.db.commit()
    row = discord.ui.View().add_item(discord.ui.Button(label="Again", custom_id="again"))
    row.stop()  # Otherwise the library keeps every reply's button in memory.
    await interaction.response.send_message(embed=discord.Embed(title="Your cards", description=hand), view=row)


bot.run(os.environ["DISCORD_TOKEN"], log_handler=None)
