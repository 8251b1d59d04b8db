from tests.bot.cli.conftest import program
from tests.bot.conftest import logged_errors, open_room, room, within_limits

__all__ = ["logged_errors", "open_room", "program", "room", "within_limits"]
