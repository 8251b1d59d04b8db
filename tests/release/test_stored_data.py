"""What users stored with any release opens, whole, and plays on. store_release_data.py wrote it."""

import gzip
import json

import pytest

from bot.games import built_in_definitions
from bot.services.transfer.upgrading import upgrade_campaigns
from bot.storage.database import open_database
from bot.storage.shards import Shards
from bot.storage.stores import Stores
from hornet_leader import Game
from tests.bot.discord_ui.editor.editor_driver import EditorDriver
from tests.bot.records.playing import vote_once
from tests.release.store_release_data import IN_MID_MISSION, OTHER_SIDE, SAVED, enter_channel, enter_the_server, facts

RELEASES = sorted(folder.name for folder in SAVED.iterdir())
NOTES = {release: json.loads((SAVED / release / "notes.json").read_bytes()) for release in RELEASES}


def kept(*names):
    """Runs a test on these campaigns of every release, or on all of them."""
    pairs = [(release, name) for release in RELEASES for name in NOTES[release] if name in (names or [name])]
    return pytest.mark.parametrize(("release", "name"), pairs)


def unpacked(release, name):
    return gzip.decompress((SAVED / release / f"{name}.gz").read_bytes())


def rebuild_the_server(room, release, name):
    enter_the_server(room)
    enter_channel(room, NOTES[release][name]["channel"])


@pytest.fixture
async def restored(room, tmp_path, release, name):
    """The bot started on the release's database, as `hornet-leader run` starts."""
    path = tmp_path / "kept.db"
    path.write_bytes(unpacked(release, "database.db"))
    rebuild_the_server(room, release, name)
    async with open_database(path) as database:
        await upgrade_campaigns(Stores(database, Shards()).archive, built_in_definitions(), path)
        await room.restart(database=database)
        yield room
        with room.env.time_context():
            await room.bot.shut_down()


async def fly_to_the_end_of_the_mission(room, noted):
    for _ in range(60):
        if (await room.snapshot()).saved_game.game.progress.missions_flown > noted["missions_flown"]:
            return
        await room.vote("A", room.bob)
        await room.command(room.ann, "vote close")
    raise AssertionError("The mission does not end")


@kept(*IN_MID_MISSION)
async def test_a_stored_campaign_keeps_its_ballots_drafts_and_buttons_and_plays_on(restored, release, name):
    room, noted = restored, NOTES[release][name]
    assert await facts(room) == noted["facts"]
    await room.command(room.ann, "vote status")
    assert set(noted["buttons"]) <= set(room.panel.controls)
    assert "replay.gif" in (await room.command(room.ann, "mission debrief", mission=1)).files

    # A newcomer holds the vote open. Cat's draft is the same as Bob's proposal, so submitting it backs that.
    await room.command(room.newcomer("dan"), "crew join")
    bobs = noted["facts"]["ballots"][str(room.bob.id)]
    await (await EditorDriver(room, room.cat).open()).press("Submit")
    [ballot] = [button for button in noted["buttons"] if button.startswith("vote:") and button.endswith(f":{bobs}")]
    await room.press(room.ann, ballot)
    assert (await room.export())["ballots"] == {str(player.id): bobs for player in room.players}
    await room.command(room.ann, "vote close")
    assert await room.decision() == noted["facts"]["decision"] + 1
    await fly_to_the_end_of_the_mission(room, noted["facts"])


@kept("lobby", "paused", "owed-posts")
async def test_a_stored_campaign_that_was_waiting_goes_on(restored, release, name):
    room = restored
    assert await facts(room) == NOTES[release][name]["facts"]
    await room.command(room.ann, "campaign resume" if name == "paused" else "vote status")
    if name == "lobby":
        await room.press(room.ann, "Launch")
    if name == "owed-posts":
        assert "overview.png" in [file for post in room.posts for file in post.files]
    decision = await room.decision()
    crew = (await facts(room))["crew"]
    await room.vote("A", *(player for player in room.players if player.id in crew))
    assert await room.decision() == decision + 1


@kept("finished")
async def test_a_finished_campaign_keeps_its_record(restored, release, name):
    noted = NOTES[release][name]["facts"]
    assert await facts(restored) == noted
    assert noted["outcome"] in (await restored.command(restored.ann, "campaign log")).text


@kept("pilots", "naval", "deployment")
async def test_a_call_for_orders_a_war_and_a_next_deployment_go_on(restored, release, name):
    room, noted = restored, NOTES[release][name]["facts"]
    assert await facts(room) == noted
    await room.command(room.ann, "vote status")
    if name == "deployment":
        assert "Named Best Wingman" in (await room.command(room.bob, "crew record")).text
        await room.press(room.ann, "Launch")
        game = (await room.snapshot()).game
        assert sum(record.missions for record in game.ruleset.service_records(game.state)) > 0
        assert (await facts(room))["squadron"] == "Old Hands"
    await vote_once(room, *(player for player in room.players if player.id in noted["crew"]))
    assert await room.decision() > noted["decision"]


@kept("two-sides")
async def test_a_war_of_two_channels_keeps_its_sealed_orders(restored, release, name):
    room, noted, home = restored, NOTES[release][name]["facts"], restored.channel
    enter_channel(room, OTHER_SIDE)
    assert (await room.snapshot()).campaign.held_orders is not None
    room.channel = home
    await room.command(room.ann, "vote status")
    await room.vote("A", room.ann)
    assert (await room.snapshot()).campaign.journal_length > noted["journal"] + 1


@pytest.mark.parametrize("file", sorted(SAVED.glob("*/api-*.gz")), ids=lambda file: f"{file.parent.name}/{file.name}")
def test_a_game_saved_by_the_api_plays_to_its_end(file):
    game = Game.load(gzip.decompress(file.read_bytes()))
    assert game.finish(lambda game: game.proposals()[0]).outcome


@pytest.mark.parametrize("file", sorted(SAVED.glob("*/operation.toml")), ids=lambda file: file.parent.name)
def test_a_packs_operation_plays_as_it_was_written(file):
    result = Game("operation-kelp", seed=1, packs=[file]).finish(lambda game: game.proposals()[0])
    assert (result.missions, bool(result.outcome)) == (3, True)


@kept()
async def test_an_export_is_taken_in_whole_and_plays_on(room, release, name):
    rebuild_the_server(room, release, name)
    await room.command(room.ann, "campaign import", file=("campaign.json", unpacked(release, f"{name}.json")))
    noted = NOTES[release][name]["facts"]
    assert await facts(room) == noted
    if name in IN_MID_MISSION:
        await fly_to_the_end_of_the_mission(room, noted)


@pytest.mark.parametrize("release", RELEASES)
def test_doctor_finds_every_stored_campaign_sound(program, tmp_path, release):
    (tmp_path / "hornet-leader.db").write_bytes(unpacked(release, "database.db"))
    result = program("doctor", DISCORD_TOKEN="a.b.c", HORNET_PACKS=str(SAVED / release / "pack.toml"))
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("release", RELEASES)
def test_a_pack_plays_as_it_was_written(release):
    game = Game("strait", seed=1, packs=[SAVED / release / "pack.toml"])
    result = game.finish(lambda game: game.proposals()[0])
    assert (result.missions, result.missions_flown) == (3, 3)
