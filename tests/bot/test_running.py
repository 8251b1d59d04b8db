"""`hornet-leader run`, up to the point where it would need Discord."""

import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.metadata import version
from pathlib import Path

import discord
import pytest
from typer.testing import CliRunner

import bot.cli
from bot.settings import Settings

PROJECT = str(Path(bot.__file__).parents[1])


class RejectsEveryToken(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(401)

    def log_message(self, *arguments):
        pass


@pytest.fixture(autouse=True)
def bare_host(tmp_path, monkeypatch):
    """An empty folder, no settings, and a Discord on this machine that lets nobody in."""
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "HORNET_DATABASE", "HORNET_PACKS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("signal.signal", lambda *arguments: None)
    monkeypatch.setattr("logging.basicConfig", lambda **arguments: None)
    with HTTPServer(("127.0.0.1", 0), RejectsEveryToken) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.server_port}/api/v10")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield
        server.shutdown()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "hush"}, "Discord rejected DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": "hush", "HORNET_DATABASE": "."}, "it names a folder"),
        ({"DISCORD_TOKEN": "hush", "HORNET_DATABASE": f"{__file__}/a.db"}, "Cannot use the database"),
        ({"DISCORD_TOKEN": "hush", "HORNET_DRAWING_WORKERS": "many"}, "WORKERS is wrong: it must be a whole number"),
    ],
)
def test_a_bad_setting_gets_one_line_and_a_failing_exit(settings, cause):
    result = CliRunner().invoke(bot.cli.app, ["run"], env=settings)
    [line] = result.output.splitlines()
    assert cause in line
    assert "hush" not in line
    assert result.exit_code == 1


def test_a_misspelt_setting_is_named_before_the_bot_logs_in():
    result = CliRunner().invoke(bot.cli.app, ["run"], env={"DISCORD_TOKEN": "hush", "HORNET_GUILD": "12"})
    assert result.output.splitlines()[0] == 'HORNET_GUILD is not a setting. Did you mean "HORNET_GUILDS"?'


def test_the_version_is_that_of_the_installed_release():
    result = CliRunner().invoke(bot.cli.app, ["--version"])
    assert (result.exit_code, result.output) == (0, f"hornet-leader {version('hornet-leader')}\n")


def test_with_no_command_it_runs_if_there_is_a_token_and_else_starts_the_demo(monkeypatch):
    started = []
    monkeypatch.setattr("bot.cli.run.run", lambda: started.append("run"))
    monkeypatch.setattr("bot.cli.demo.demo", lambda: started.append("demo"))
    assert "DISCORD_TOKEN is not set" in CliRunner().invoke(bot.cli.app, []).output
    CliRunner().invoke(bot.cli.app, [], env={"DISCORD_TOKEN": "hush"})
    assert started == ["demo", "run"]


def test_a_dot_env_from_windows_reads_like_a_clean_one(tmp_path):
    (tmp_path / ".env").write_bytes(b'\xef\xbb\xbfDISCORD_TOKEN = "hush"\r\nHORNET_DATABASE=\r\n')
    settings = Settings()
    assert (settings.token.get_secret_value(), settings.database.name) == ("hush", "hornet-leader.db")


def test_running_never_imports_simcord():
    script = "import sys, bot.cli.run, bot.hosting; sys.exit('simcord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=PROJECT, check=False).returncode == 0


def test_listing_the_campaigns_loads_no_game(tmp_path):
    script = "import sys, bot.cli; bot.cli.app(['campaigns'], standalone_mode=False); assert 'PIL' not in sys.modules"
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env={"PYTHONPATH": PROJECT}).returncode == 0
