"""A database that has been damaged, or put back from a backup."""

import json

import pytest

from tests.loopback.channel import ANN

BAD_BYTE = "CAST(x'ff' AS TEXT)"


async def test_after_a_restore_the_vote_is_shown_though_discord_remembers_the_later_nonces(stage):
    await stage.channel.launch(mode="live")
    await stage.idle()
    [count_at_backup] = await stage.database.row("SELECT seq FROM sqlite_sequence WHERE name = 'outbox'")
    await stage.channel.command("vote status")
    await stage.channel.command("vote status")
    await stage.idle()
    await stage.database.write("UPDATE sqlite_sequence SET seq = ?", count_at_backup)
    await stage.bot.campaigns.stores.outbox.skip_used_nonces()
    before = stage.channel.paper.message.id
    await stage.channel.command("vote status")
    await stage.idle()
    assert stage.channel.paper.message.id > before
    assert stage.server.repeats == 0


@pytest.mark.parametrize(
    "damage",
    [
        f"UPDATE campaigns SET record = record || {BAD_BYTE}",
        f"UPDATE matches SET saves = {BAD_BYTE} || saves",
        f"UPDATE journal SET entry = {BAD_BYTE}",
        "DELETE FROM matches",
    ],
)
async def test_a_damaged_campaign_can_be_exported_and_ended_to_make_way(stage, logged_errors, damage):
    channel = stage.channel
    await channel.launch(mode="live")
    await stage.idle()
    await stage.database.write(damage)
    [file] = (await channel.command("campaign export")).files.values()
    assert json.loads(file)["status"] == "active"
    question = await channel.command("campaign end")
    await stage.idle(await channel.click(question.ids("end")[0], ANN, question))
    await channel.command("campaign start")
    assert await stage.database.rows("SELECT status FROM campaigns ORDER BY id") == [("finished",), ("lobby",)]
    logged_errors.take()
