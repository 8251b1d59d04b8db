"""`python -m tests.loopback.launcher PORT MODULE:FUNCTION [ARGUMENTS]` runs a program against the stand-in."""

import signal
import sys
from pkgutil import resolve_name

MAX_LIFE_SECONDS = 3600
"""So that it does not run on for ever if whatever started it is killed."""

if __name__ == "__mp_main__":
    # A worker imports its parent's script again, and the installed one imports this.
    import bot.cli  # noqa: F401


def redirect(port, change=setattr):
    """Point discord.py at 127.0.0.1. Call it before any client is made."""
    import discord
    import yarl

    change(discord.http.Route, "BASE", f"http://127.0.0.1:{port}/api/v10")
    change(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://127.0.0.1:{port}/gateway"))
    change(discord.Asset, "BASE", f"http://127.0.0.1:{port}/cdn")


if __name__ == "__main__":
    if hasattr(signal, "alarm"):
        signal.alarm(MAX_LIFE_SECONDS)
    redirect(int(sys.argv.pop(1)))
    resolve_name(sys.argv.pop(1))()
