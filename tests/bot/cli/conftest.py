import os

import pytest
from typer.testing import CliRunner

import bot.cli


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Runs `hornet-leader` in an empty folder, with only the settings given."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("HORNET_", "DISCORD_"))]:
        monkeypatch.delenv(name)
    return lambda *arguments, **settings: CliRunner().invoke(bot.cli.app, arguments, env=settings)
