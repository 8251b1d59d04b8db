"""Writes docs/commands.md from the real command tree, and PRIVACY.md from the policy that the bot shows.

Run `python -m bot.discord_ui.reference` in the repository after changing a command.
"""

from collections.abc import Iterator
from pathlib import Path

from discord.app_commands import Group, Parameter

from bot.discord_ui.registry import COMMANDS, Command
from bot.discord_ui.views.privacy import policy
from bot.services.privacy.retention import Retention

PATH = Path("docs", "commands.md")
PRIVACY_PATH = Path("PRIVACY.md")
PREFACE = """\
<!-- Written by `python -m bot.discord_ui.reference` from the commands themselves. Edit those, not this. -->

# Commands

Most of a campaign needs only the buttons on a vote; see [playing](playing.md). Options can be left out unless they are
in bold. For the host's command line, run `hornet-leader --help`."""


def reference() -> str:
    groups = [entry for entry in COMMANDS if isinstance(entry, Group)]
    sections = {f"/{group.name}": list(commands_in(group)) for group in groups}
    sections["Learning the game"] = [entry for entry in COMMANDS if not isinstance(entry, Group)]
    return "\n\n".join([PREFACE, *(f"## {title}\n\n{_table(commands)}" for title, commands in sections.items())]) + "\n"


def commands_in(entry: Group | Command) -> Iterator[Command]:
    if isinstance(entry, Group):
        yield from (command for child in entry.commands for command in commands_in(child))
    else:
        yield entry


def _table(commands: list[Command]) -> str:
    rows = ["| Command | Option | What it does |", "|---|---|---|"]
    for command in commands:
        rows.append(f"| `/{command.qualified_name}` | | {command.description} |")
        rows += (f"| | {_name(option)} | {option.description} |" for option in command.parameters)
    return "\n".join(rows)


def _name(option: Parameter) -> str:
    return f"**`{option.display_name}`**" if option.required else f"`{option.display_name}`"


if __name__ == "__main__":
    PATH.write_text(reference(), encoding="utf-8")
    PRIVACY_PATH.write_text(policy(Retention()), encoding="utf-8")
