"""`/campaign export`, `import`, `end` and `delete`."""

import json

import discord
import pytest

from bot.campaigns import definition
from bot.discord_ui.commands import records
from bot.services.workers import WorkerLost

TABLES = ("campaigns", "matches", "journal", "drafts", "outbox", "panels", "contents")


async def counts(room):
    return {table: (await room.database.row(f"SELECT count(*) FROM {table}"))[0] for table in TABLES}


def as_file(document):
    return "campaign.json", json.dumps(document).encode()


def manager(room, permission):
    role = room.guild.create_role(permission, permissions=discord.Permissions(**{permission: True}))
    return room.newcomer(permission, [role])


async def test_a_campaign_moves_to_another_channel_with_its_ballots_and_its_record(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat, squadron="Jolly Rogers")
    for letter in "ABC":
        await room.vote(letter, *room.players)
    await room.vote("B", room.ann)
    before, original = await room.export(), room.channel

    room.channel = room.guild.create_text_channel("new-ready-room")
    assert "you are in command" in (await room.command(room.bob, "campaign import", file=as_file(before))).text
    after = await room.export()
    for part in ("status", "decision", "ballots", "journal", "saves", "content"):
        assert after[part] == before[part]
    assert room.pings == []
    assert "leg 1 at 1, leg 2 at 2, leg 3 at 3" in (await room.command(room.cat, "mission debrief")).text
    await room.vote("B", room.bob, room.cat)
    await room.command(room.bob, "vote close")
    assert (await room.snapshot()).saved_game.game.state.speeds == [1, 2, 3, 2]
    assert room.pinged == {room.bob.id, room.cat.id}

    room.channel = original
    assert await room.export() == before


async def test_an_importer_cannot_close_a_vote_on_other_peoples_old_ballots(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    await room.vote("B", room.bob, room.cat)
    file = as_file(await room.export())
    room.channel = room.guild.create_text_channel("elsewhere")
    await room.command(room.ann, "campaign import", file=file)
    assert "Before the import: bob, cat, not counted" in room.panel.text
    assert "Nobody has voted since the import" in (await room.command(room.ann, "vote close")).text
    await room.vote("B", room.ann)
    await room.wait(hours=1)
    assert await room.decision() == 1
    await room.vote("B", room.bob, room.cat)
    assert await room.decision() == 2


async def test_an_import_says_in_the_channel_and_the_log_how_far_back_it_goes(toy_room):
    room = toy_room
    await room.launch()
    await room.vote("A", room.ann)
    file = as_file(await room.export())
    for undone in (3, 4):
        for _ in range(undone):
            await room.vote("A", room.ann)
        await room.press(room.ann, "End it", await room.command(room.ann, "campaign end"))
        await room.command(room.ann, "campaign import", file=file)
        for text in (room.posts[-2].text, (await room.command(room.bob, "campaign log")).text):
            assert "mported" in text
            assert f"at vote 2, with 0 missions flown. That **goes back {undone} votes**." in text


async def test_an_export_of_a_hidden_tally_is_for_the_commander_and_is_announced(toy_room):
    room = toy_room
    await room.launch(room.bob)
    assert (await room.command(room.bob, "campaign export")).files
    assert not any("exported" in post.text for post in room.posts)
    await room.command(room.ann, "campaign settings", tally="hidden")
    refused = await room.command(room.bob, "campaign export")
    assert (refused.files, "shows the hidden tally" in refused.text) == ([], True)
    for player in (room.ann, manager(room, "manage_channels")):
        assert (await room.command(player, "campaign export")).files
        assert room.posts[-1].text.endswith("exported the campaign. The file shows the hidden tally.")


async def test_an_export_of_a_war_shows_hidden_forces_until_it_is_over(room):
    await room.launch(room.bob, campaign="north-atlantic-86-qr44")
    assert "the enemy's hidden forces" in (await room.command(room.bob, "campaign export")).text
    await room.press(room.ann, "End it", await room.command(room.ann, "campaign end"))
    assert (await room.command(room.bob, "campaign export")).files


@pytest.mark.parametrize("status", ["lobby", "paused", "finished"])
async def test_a_campaign_arrives_as_it_stood(toy_room, status):
    room = toy_room
    await (room.command(room.ann, "campaign start") if status == "lobby" else room.launch())
    if status == "paused":
        await room.command(room.ann, "campaign pause")
    for _ in range(6 * (status == "finished")):
        await room.vote("A", room.ann)
    file = as_file(await room.export())
    room.channel = room.guild.create_text_channel("elsewhere")
    await room.command(room.ann, "campaign import", file=file)
    assert (await room.export())["status"] == status
    assert (room.panel is None) == (status == "finished")


async def test_an_import_that_is_refused_changes_nothing(toy_room, monkeypatch):
    room = toy_room
    await room.launch()
    name, data = as_file(await room.export())
    before = await counts(room)

    async def refusal(data):
        return (await room.command(room.ann, "campaign import", file=(name, data))).text

    def hang(*arguments):
        raise WorkerLost

    assert "already has a campaign" in await refusal(data)
    room.channel = room.guild.create_text_channel("elsewhere")
    assert "nothing was changed. It is not JSON, or was cut short" in await refusal(data[:-9])
    monkeypatch.setattr("bot.services.transfer.service.import_file", hang)
    assert "too long to try out" in await refusal(data)
    monkeypatch.setattr(records, "MAX_BYTES", len(data) - 1)
    assert "an export is at most" in await refusal(data)
    assert (await counts(room), room.posts) == (before, [])


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE campaigns SET record = substr(record, 1, length(record) - 20)",
        "UPDATE campaigns SET format = 99",
        "UPDATE matches SET saves = 'garbage'",
        "UPDATE contents SET body = '{'",
        "UPDATE contents SET ruleset = 'withdrawn'",
    ],
)
async def test_a_campaign_that_will_not_load_can_be_exported_and_ended(toy_room, logged_errors, damage):
    room = toy_room
    await room.launch(room.bob)
    await room.vote("A", room.ann, room.bob)
    journal = (await room.export())["journal"]
    await room.database.write(damage)
    definition._content.cache_clear()
    await room.restart()

    reference = (await room.command(room.bob, "campaign status")).text.split("`")[1]
    assert reference in logged_errors.take()[-1]
    assert (await room.export())["journal"] == journal
    assert "Only the commander" in (await room.command(room.bob, "campaign end")).text
    await room.press(room.ann, "End it", await room.command(room.ann, "campaign end"))
    assert (await room.export())["journal"] == journal
    logged_errors.take()
    await room.launch()
    await room.vote("C", room.ann)
    assert (await room.snapshot()).saved_game.game.state.speeds == [3]


async def test_a_manager_deletes_a_channels_data_and_no_others(toy_room):
    room = toy_room
    await room.launch()
    kept, others = await counts(room), room.channel
    room.channel = room.guild.create_text_channel("doomed")
    await room.launch(room.bob)
    await room.press(room.ann, "End it", await room.command(room.ann, "campaign end"))
    await room.launch(room.bob)
    await room.press(room.bob, "Propose")
    assert "Only someone who can manage" in (await room.command(room.ann, "campaign delete")).text

    moderator = manager(room, "manage_channels")
    assert "manage this server" in (await room.command(moderator, "campaign delete", whole_server=True)).text
    question = await room.command(moderator, "campaign delete")
    await room.press(moderator, "Delete", question)
    assert "Deleted 2 campaigns" in room.see(question).text
    assert await counts(room) == kept
    assert "no campaign" in (await room.press(room.ann, "Vote A")).text

    room.channel, owner = others, manager(room, "manage_guild")
    await room.press(owner, "Delete", await room.command(owner, "campaign delete", whole_server=True))
    assert set((await counts(room)).values()) == {0}


async def test_a_gzipped_export_is_played_on_from_and_ends_with_its_whole_journal(toy_room, monkeypatch):
    room = toy_room
    await room.launch()
    await room.vote("A", room.ann)
    plain = await room.export_file()
    with monkeypatch.context() as patched:
        patched.setattr(records, "MAX_BYTES", len(plain) - 1)
        [zipped] = (await room.command(room.ann, "campaign export")).message.attachments
    assert zipped.filename.endswith(".json.gz")

    room.channel = room.guild.create_text_channel("elsewhere")
    await room.command(room.ann, "campaign import", file=(zipped.filename, await zipped.read()))
    past = json.loads(plain)["journal"]
    while (await room.snapshot()).campaign.vote:
        await room.vote("A", room.ann)
        later = await room.export()
        assert later["journal"][: len(past)] == past
        assert len(past) < len(later["journal"]) == later["campaign"]["journal_length"]
    assert await room.database.rows("SELECT 1 FROM journal WHERE campaign = ?", later["campaign"]["id"]) == []
