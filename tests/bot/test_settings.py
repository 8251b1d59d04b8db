"""A `.env` as people write it."""

import re
from pathlib import Path

import pytest

from bot.settings import Settings

CLEAN = """DISCORD_TOKEN=a.b-c
HORNET_DATABASE=my games/a.db
HORNET_GUILDS=11,22,dm
HORNET_SHARD_COUNT=4
HORNET_SHARD_IDS=1,2
"""


@pytest.mark.parametrize(
    "written",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("=", " = ").replace(",", " , ").replace("\n", "  \n\n"),
        re.sub("=(.*)", r'="\1"', CLEAN),
        re.sub("=(.*)", r"='\1'  # why", CLEAN),
        re.sub("=(.*)", r"=“\1”", CLEAN),
        re.sub("(?m)^(?=.)", "export ", CLEAN),
        CLEAN.lower(),
        CLEAN.replace("=a.b", "=Bot a.b").replace("11,22,dm", '["11"; "22"; DM]').replace("1,2\n", "1 - 2"),
    ],
    ids=range(9),
)
def test_it_reads_like_a_clean_one(tmp_path, written):
    (tmp_path / ".env").write_bytes(written.encode())
    settings = Settings(_env_file=tmp_path / ".env")
    assert (settings.token.get_secret_value(), settings.database) == ("a.b-c", Path("my games/a.db"))
    assert (settings.guilds, settings.shard_count, settings.own_shards) == ({11, 22, 0}, 4, (1, 2))
    assert "a.b-c" not in repr(settings)


def test_the_example_names_every_setting_with_its_default(tmp_path):
    example = (Path(__file__).parents[2] / ".env.example").read_text(encoding="utf-8")
    named = re.findall(r"(?m)^#HORNET_(\w+)=", example)
    assert sorted(["token", *map(str.lower, named)]) == sorted(Settings.model_fields)
    (tmp_path / ".env").write_text(example.replace("#HORNET_", "HORNET_"), encoding="utf-8")
    assert Settings(_env_file=tmp_path / ".env") == Settings(_env_file=None)
