"""The yardstick: a discord.py bot that only answers the click."""

import os

import discord


class Bare(discord.AutoShardedClient):
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await interaction.response.defer()


def main() -> None:
    Bare(intents=discord.Intents(guilds=True), max_messages=None).run(os.environ["DISCORD_TOKEN"], log_handler=None)
