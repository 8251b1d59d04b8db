import pytest

from bot.cli.games import host_boxes
from bot.settings import Settings
from rules.core.packs import MAX_BYTES

RENAMES_IRAN = b'[campaigns.iran]\nname = "Our *Own* Gulf"\n'


async def test_the_file_from_campaign_pack_can_be_edited_and_attached(room):
    [attachment] = (await room.command(room.ann, "campaign pack")).message.attachments
    edited = (await attachment.read()).replace(b'name = "Iran"', b'name = "Our *Own* Gulf"')
    await room.command(room.ann, "campaign start", campaign="iran", pack=(attachment.filename, edited))
    assert "### Our \\*Own\\* Gulf" in room.panel.text
    assert f"Pack: {attachment.filename}" in room.panel.text
    await room.restart()
    await room.press(room.ann, "Launch")
    assert "Our \\*Own\\* Gulf" in (await room.command(room.ann, "campaign status")).text
    assert not await room.suggestions(room.bob, "campaign start", "campaign", "Our Own")


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"[campaigns.iran]\nnmae = 1\n", "nmae"), (b"#" * (MAX_BYTES + 1), "too big")],
    ids=["typo", "size"],
)
async def test_a_bad_pack_is_refused_with_its_mistake(room, data, cause):
    assert cause in (await room.command(room.ann, "campaign start", pack=("mine.toml", data))).text
    assert room.posts == []


def test_the_hosts_packs_are_laid_one_over_another(tmp_path):
    (tmp_path / "a.toml").write_bytes(RENAMES_IRAN + b'[campaigns.cuba]\nname = "First"\n')
    (tmp_path / "b.toml").write_bytes(b'[campaigns.cuba]\nname = "Second"\n')
    definitions = host_boxes(Settings(_env_file=None, packs=f"{tmp_path / 'a.toml'} , {tmp_path / 'b.toml'},"))
    names = {scenario.id: scenario.name for scenario in definitions["hornet"].scenarios}
    assert (names["iran"], names["cuba"]) == ("Our *Own* Gulf", "Second")
