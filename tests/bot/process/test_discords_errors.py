"""Each of Discord's error codes, and what the bot does about it."""

from dataclasses import replace
from datetime import timedelta
from unittest.mock import AsyncMock

import aiohttp
import discord
import pytest

import bot.discord_ui.delivery.outbox_sender
from bot.app import HornetBot
from bot.discord_ui.delivery.errors import ErrorKind
from bot.discord_ui.delivery.obstacles import DM_BLOCKED, obstacle
from bot.hosting import CannotHost, host
from bot.settings import Settings
from tests.bot.toy import TOY_GAME
from tests.loopback import payloads
from tests.loopback.channel import ANN, BOB, CAT, Channel
from tests.loopback.server import Refusal

POST, EDIT = r"POST /channels/10000/messages", r"PATCH /channels/10000/messages"
ACKNOWLEDGE, REPLY, FOLLOW_UP = r"POST /interactions/", r"PATCH /webhooks/", r"POST /webhooks/"
ALWAYS = 1000


def refuse(stage, *refusal, **how):
    stage.server.refusals.append(Refusal(*refusal, **how))
    return stage.server.refusals[-1]


def reports(channel):
    return [message for message in channel.messages if message.text.startswith("### Report")]


async def on_the_second_leg(stage):
    """The next vote to close brings a report with a picture."""
    await stage.channel.launch(mode="live")
    await stage.channel.play(1)
    await stage.idle()
    return stage.channel


@pytest.mark.parametrize(
    ("status", "code", "named"),
    [
        (404, 10003, "channel is gone"),
        (404, 10004, "channel is gone"),
        (403, 50001, "View Channel"),
        (403, 50013, "without the Send Messages"),
        (403, 160005, "thread is locked"),
        (400, 50083, "thread is locked"),
        (400, 40058, "forum"),
        (400, 40067, "forum"),
    ],
)
async def test_where_it_cannot_post_the_campaign_parks_until_vote_status(stage, status, code, named):
    channel = await on_the_second_leg(stage)
    refusal = refuse(stage, POST, status, code, ALWAYS)
    await channel.vote()
    await stage.parked()
    assert await stage.database.row("SELECT wake_at FROM campaigns") == (None,)
    for command in ("campaign status", "crew list", "help", "campaign pause"):
        assert (await channel.command(command)).text.count(named) == 1
    # Only a refused upload is worth a second request, without its picture.
    assert ALWAYS - refusal.times == (2 if code == 50013 else 1)

    refusal.times = 0
    stage.let_pass(days=30)
    await channel.command("vote status")
    await stage.idle()
    assert (len(reports(channel)), channel.paper.decision) == (1, 3)
    assert (await stage.snapshot()).campaign.vote.timing.closes > stage.now


async def test_vote_status_names_the_very_permission_that_is_still_missing(stage):
    await stage.channel.launch()
    granted = {"granted": discord.Permissions(view_channel=True).value}
    assert (await stage.channel.command("vote status", rights=granted)).text.endswith("permissions: Send Messages.")


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 50083)])
async def test_a_vote_that_cannot_be_edited_is_posted_anew(stage, status, code):
    channel = stage.channel
    first = await channel.launch(BOB)
    await stage.idle()
    refuse(stage, EDIT, status, code, ALWAYS)
    await stage.idle(*await channel.vote(ANN))
    assert channel.paper.message.id != first.message.id
    assert "🗳️ **1**" in channel.paper.message.text


async def test_a_deleted_vote_is_reposted_on_demand(stage):
    channel = stage.channel
    deleted = await channel.launch()
    await stage.idle()
    del stage.server.channels[channel.place.channel][deleted.message.id]
    await channel.command("vote status")
    assert (await channel.vote_number(1)).buttons == deleted.buttons


async def test_a_vote_posted_again_after_a_long_outage_works_from_either_copy(stage):
    channel = stage.channel
    first = await channel.launch(BOB)
    await stage.idle()
    # As a kill leaves things between the post and its striking off.
    await stage.database.write("DELETE FROM panels")
    await stage.database.write(
        "INSERT INTO outbox (campaign, channel, guild, post) SELECT id, channel, guild, ? FROM campaigns",
        '{"type": "Panel", "decision": 1}',
    )
    await stage.bot.outbox_sender.start()
    await stage.idle()
    second = channel.paper
    assert second.message.id != first.message.id
    await channel.click(first.buttons[0], ANN, first.message)
    await channel.click(second.buttons[0], BOB, second.message)
    await channel.vote_number(2)


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (413, 40005), (400, 50045), (400, 30015), (413, 0)])
async def test_where_pictures_are_refused_play_goes_on_in_text(stage, status, code):
    channel = await on_the_second_leg(stage)
    refuse(stage, "", status, code, ALWAYS, only_uploads=True)
    await channel.play(2)
    assert [report.files for report in reports(channel)] == [{}, {}]
    assert "Discord refused the file" in (await channel.command("campaign export")).text


@pytest.mark.parametrize("code", [50035, 50006])
async def test_a_post_that_is_our_own_mistake_is_logged_and_dropped(stage, code, logged_errors):
    channel = await on_the_second_leg(stage)
    refuse(stage, POST, 400, code)
    await channel.play(1)
    [logged] = logged_errors.take()
    assert reports(channel) == []
    assert str(code) in logged
    assert channel.messages[-2].text.split("`")[1] in logged


@pytest.mark.parametrize(("status", "code"), [(429, 20016), (429, 20028), (503, 0), (401, 0)])
async def test_a_post_that_must_wait_is_made_later_and_in_order(stage, monkeypatch, status, code):
    monkeypatch.setattr(bot.discord_ui.delivery.outbox_sender, "RETRY_SECONDS", (0,) * 20)
    channel = await on_the_second_leg(stage)
    # More than the five tries that discord.py makes by itself.
    refuse(stage, POST, status, code, times=7)
    paper = await channel.play(1)
    assert channel.messages[-2:] == [*reports(channel), paper.message]


async def test_no_retry_is_endless_and_other_channels_play_on_meanwhile(stage, monkeypatch):
    monkeypatch.setattr(bot.discord_ui.delivery.outbox_sender, "RETRY_SECONDS", (0, 0, 0))
    channel, other = await on_the_second_leg(stage), Channel(stage.server, 1)
    refusal = refuse(stage, POST, 503, 0, ALWAYS)
    await channel.vote()
    assert "not getting through" in await stage.parked()
    await other.launch()
    await other.play(2)
    assert ALWAYS - refusal.times == 4


async def test_vote_status_does_not_wait_out_a_retry(stage, monkeypatch):
    monkeypatch.setattr(bot.discord_ui.delivery.outbox_sender, "RETRY_SECONDS", (3600,))
    channel, other = await on_the_second_leg(stage), Channel(stage.server, 1)
    refusal = refuse(stage, POST, 503, 0)
    await channel.vote()
    await stage.server.until(lambda: refusal.times == 0)
    await other.launch()
    assert reports(channel) == []
    await channel.command("vote status")
    await channel.vote_number(3)


async def test_the_channel_is_told_of_a_report_that_automod_blocks(stage):
    channel = await on_the_second_leg(stage)
    refuse(stage, POST, 400, 200000)
    await channel.play(1)
    assert "AutoMod blocked" in channel.messages[-2].text


async def test_a_vote_that_automod_blocks_parks_the_campaign(stage):
    channel = stage.channel
    await channel.launch()
    await stage.idle()
    refuse(stage, POST, 403, 200000)
    await channel.vote()
    await stage.parked()
    assert "AutoMod blocked" in (await channel.command("squadron rename", name="Polite")).text


async def test_a_click_that_was_acknowledged_too_late_counts_for_nothing(stage):
    channel = stage.channel
    await channel.launch()
    refusal = refuse(stage, ACKNOWLEDGE, 404, 10062)
    [call] = await channel.vote()
    await stage.server.until(lambda: refusal.times == 0)
    await stage.idle()
    assert (await channel.export())["decision"] == 1
    assert stage.server.requests.count(f"POST /interactions/{call.id}/token{call.id}/callback") == 1


async def test_a_click_that_another_copy_of_the_bot_has_answered_is_left_to_it(stage, caplog):
    channel = stage.channel
    await channel.launch()
    refusal = refuse(stage, ACKNOWLEDGE, 400, 40060)
    await channel.vote()
    await stage.server.until(lambda: refusal.times == 0)
    await stage.idle()
    assert (await channel.export())["decision"] == 1
    assert "a second copy of the bot" in caplog.text


async def test_in_a_private_thread_it_asks_to_be_added_and_claims_nothing(stage):
    channel = stage.channel
    channel.place = replace(channel.place, is_private_thread=True)
    refusal = refuse(stage, POST, 403, 50001, ALWAYS)
    for command in ("campaign start", "vote status"):
        told = (await channel.command(command)).text
        assert told.count("private thread, because I am not a member of it. @mention me here") == 1
        assert not any(claim in told for claim in ("is open", "Reposted", "View Channel"))
    refusal.times = 0
    assert (await channel.command("vote status")).text == "Reposted below."
    assert channel.messages[-1].ids("launch")


@pytest.mark.parametrize("granted", [payloads.EVERYTHING, 0])
async def test_added_without_the_bot_scope_it_gives_the_link_that_mends_that(stage, granted):
    # Discord never sends the stand-in's servers, so the client would wait for them first.
    stage.bot._ready.set()
    refuse(stage, "POST /channels", 403, 50001, ALWAYS)
    told = (await Channel(stage.server, 9).command("campaign start", rights={"granted": granted})).text
    assert "the `bot` scope" in told
    assert "oauth2/authorize" in told


async def test_a_blocked_direct_message_is_not_blamed_on_a_permission(stage):
    refuse(stage, POST, 403, 50007, ALWAYS)
    assert "Unblock me" in (await stage.channel.command("campaign start", mode="solo")).text
    in_a_dm = replace((await stage.snapshot()).campaign, guild=None)
    assert obstacle(stage.bot, in_a_dm, ErrorKind.NO_ACCESS) == DM_BLOCKED


async def test_vote_status_does_not_claim_a_post_that_discord_is_putting_off(stage):
    await stage.channel.launch()
    await stage.idle()
    refuse(stage, POST, 503, 0)
    assert "I will keep trying" in (await stage.channel.command("vote status")).text


async def test_a_vote_that_closes_in_an_archived_thread_loses_its_buttons_and_its_ping(stage):
    channel = stage.channel
    await channel.launch(BOB)
    await stage.idle(*await channel.vote(ANN))
    [old_ping] = channel.pings
    refuse(stage, EDIT, 400, 50083)
    stage.let_pass(hours=24)
    await stage.run_scheduler()
    await channel.vote_number(2)
    await stage.idle()
    assert [message.ids("vote") for message in channel.messages if message.ids("vote")] == [channel.paper.buttons]
    assert old_ping not in channel.pings


async def test_a_ping_that_is_refused_does_not_hold_up_the_vote(stage):
    await stage.channel.launch(BOB)
    await stage.idle()
    refuse(stage, POST, 400, 200000)
    stage.let_pass(hours=12)
    await stage.run_scheduler()
    await stage.server.until(lambda: not stage.channel.pings)
    await stage.channel.play(1, ANN, BOB)


async def test_a_role_holder_can_join_before_the_server_is_cached(stage):
    channel, role = stage.channel, 77
    await channel.launch()
    async with stage.bot.campaigns.edit(channel.place.channel) as transaction:
        transaction.campaign.settings = replace(transaction.campaign.settings, role=role)
    assert "only for people with" in (await channel.command("crew join", BOB)).text
    assert "Welcome aboard" in (await channel.command("crew join", BOB, rights={"roles": [role]})).text


@pytest.mark.parametrize(("command", "option"), [("campaign start", "pack"), ("campaign import", "file")])
@pytest.mark.parametrize("fault", ["gone", "cut off"])
async def test_a_file_that_cannot_be_downloaded_is_asked_for_again(stage, monkeypatch, command, option, fault):
    file = stage.server.attachment("mine.toml", b"")
    file["url"] += "/gone"
    if fault == "cut off":
        monkeypatch.setattr(discord.Attachment, "read", AsyncMock(side_effect=aiohttp.ClientPayloadError))
    assert "Please attach it again" in (await stage.channel.command(command, **{option: file})).text


async def test_clocks_stand_still_while_the_gateway_is_down(stage):
    channel = stage.channel
    await channel.launch(BOB, CAT, mode="live")
    await stage.idle(*await channel.vote(ANN))
    stage.let_pass(minutes=1)
    shard = stage.bot.get_shard(0)
    await shard.disconnect()
    await stage.connected(shards_down=1)
    stage.let_pass(hours=1)
    await stage.bot.scheduler._wake_those_due()
    await stage.bot.campaigns.wake(channel.place.channel)
    await shard.connect()
    await stage.connected()
    campaign = (await stage.snapshot()).campaign
    assert (campaign.decision, len(campaign.crew.active)) == (1, 3)
    assert campaign.vote.timing.closes == stage.now + timedelta(minutes=2)
    stage.let_pass(minutes=2)
    await stage.run_scheduler()
    await channel.vote_number(2)


async def test_a_secret_is_not_posted_in_the_channel_when_its_answer_fails(stage):
    channel = stage.channel
    await channel.launch()
    await channel.command("campaign settings", tally="hidden")
    refuse(stage, REPLY, 404, 10015)
    await stage.idle(await stage.server.command(channel.place, ANN, "campaign export"))
    assert (channel.pings[-1].files, "ask again" in channel.pings[-1].text) == ({}, True)


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027)])
async def test_an_answer_whose_token_has_expired_goes_to_the_channel(stage, status, code):
    channel = stage.channel
    await channel.launch()
    await stage.idle()
    refuse(stage, REPLY, status, code)
    await stage.idle(await stage.server.command(channel.place, BOB, "campaign settings"))
    fallback = channel.pings[-1]
    assert fallback.text.startswith(f"<@{BOB}>\n### Settings")
    assert fallback.ids("standing") == []


async def test_an_answer_whose_message_is_gone_comes_as_a_new_one(stage):
    refuse(stage, REPLY, 404, 10008)
    answer = await stage.channel.command("help")
    assert answer.body["flags"] & discord.MessageFlags(ephemeral=True).value


async def test_past_the_cap_on_follow_ups_a_private_message_is_edited_but_a_vote_never_is(stage):
    channel = stage.channel
    paper = await channel.launch()
    [explain], private = paper.message.ids("explain"), await channel.command("help")
    private.body["flags"] = payloads.EPHEMERAL
    refuse(stage, FOLLOW_UP, 400, 40094, ALWAYS)
    assert "Faster scores more" in (await channel.answer(await channel.click(explain, ANN, private))).text
    on_the_vote = await channel.click(explain, ANN, paper.message)
    await stage.idle(on_the_vote)
    assert on_the_vote.replies == []
    assert "Faster scores more" in channel.pings[-1].text


async def test_with_the_days_commands_used_up_it_starts_all_the_same(stage, caplog):
    refuse(stage, "PUT /applications", 400, 30034)
    async with HornetBot(stage.database, {"toy": TOY_GAME}, stage.bot.services.renderer) as second:
        await second.login("token")
        await second.shut_down()
    assert "the old ones stay" in caplog.text


@pytest.mark.parametrize(
    ("code", "advice"),
    [(4004, "DISCORD_TOKEN"), (4010, "HORNET_SHARD_IDS"), (4011, "Raise"), (4013, "intents"), (4014, "intents")],
)
async def test_a_gateway_that_closes_for_good_ends_the_run_with_advice(server, tmp_path, monkeypatch, code, advice):
    monkeypatch.setattr("gc.freeze", lambda: None)
    server.close_code = code
    settings = Settings(_env_file=None, DISCORD_TOKEN="token", database=tmp_path / "test.db")
    with pytest.raises(CannotHost, match=advice):
        await host(settings, {"toy": TOY_GAME}, lambda link: None)
