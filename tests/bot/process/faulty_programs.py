"""The real program with one thing wrong, for the launcher to run."""

import logging
import os
import time
from functools import partial
from pathlib import Path


def _draw_slowly(draw):
    """Five seconds of Python, and then for as long as the test holds it."""
    Path("drawing").touch()
    until = time.monotonic() + 5
    while time.monotonic() < until:
        pass
    while Path("hold").exists() and time.monotonic() < until + 120:
        time.sleep(0.05)
    return draw()


def with_a_slow_renderer():
    from dataclasses import replace

    import bot.cli
    from bot import hosting
    from bot.discord_ui.views import renderer
    from bot.discord_ui.views.renderer import MessageRenderer

    renderer.PATIENCE_SECONDS = hosting.PICTURE_SECONDS = 600
    draw = MessageRenderer.draw
    MessageRenderer.draw = lambda own, pictures: draw(
        own, [replace(picture, draw=partial(_draw_slowly, picture.draw)) for picture in pictures]
    )
    bot.cli.main()


def with_a_library_that_quotes_the_token():
    import bot.cli
    from bot import hosting
    from bot.app import HornetBot
    from bot.discord_ui.views import renderer
    from bot.storage import backups

    async def on_connect(client):
        logging.getLogger("discord.http").warning("Careless", exc_info=ValueError(os.environ["DISCORD_TOKEN"]))

    HornetBot.on_connect = on_connect
    backups.FIRST_LOOK_SECONDS = 0
    renderer.PATIENCE_SECONDS = hosting.PICTURE_SECONDS = 600
    bot.cli.main()
