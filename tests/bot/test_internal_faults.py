"""What happens when Discord, the engine or a picture fails."""

import asyncio
import sqlite3

import pytest

from bot.campaigns import voting
from bot.campaigns.crew import Player
from bot.campaigns.refusals import Stale
from bot.services.scheduler import MAX_TRIES
from tests.bot.harness import BlankRenderer
from tests.bot.toy import TOY_GAME

POSTING = ("POST", "/channels/*/messages")


def fail(*arguments):
    raise RuntimeError("broken on purpose")


async def test_an_engine_fault_changes_nothing_and_gives_a_reference(toy_room, monkeypatch, logged_errors):
    room = toy_room
    await room.launch()
    before = await room.export()
    with monkeypatch.context() as patch:
        patch.setattr(TOY_GAME.narrator, "heading", fail)
        answer = await room.press(room.ann, "Vote B")
    [logged] = logged_errors.take()
    assert answer.text.split("`")[1] in logged
    assert await room.export() == before
    await room.vote("B", room.ann)
    assert await room.decision() == 2


async def test_a_campaign_that_cannot_go_on_is_not_retried_for_ever_and_can_be_ended(
    toy_room, monkeypatch, logged_errors
):
    room = toy_room
    await room.launch(room.bob, mode="live")
    await room.vote("A", room.ann)
    monkeypatch.setattr(TOY_GAME.ruleset, "proceed", fail)
    await room.wait(hours=1)
    assert len(logged_errors.take()) == 1
    commander = {player.id: player for player in room.players}[(await room.snapshot()).campaign.crew.commander]
    await room.press(commander, "End it", await room.command(commander, "campaign end"))
    logged_errors.take()
    assert (await room.export())["status"] == "finished"


def failing(monkeypatch, owner, method, times):
    """Makes a method of the store fail as on a full disk. Returns its calls."""
    calls, works = [], getattr(owner, method)

    async def on_a_full_disk(*arguments):
        calls.append(arguments)
        if len(calls) <= times:
            raise sqlite3.OperationalError("database or disk is full")
        await works(*arguments)

    monkeypatch.setattr(owner, method, on_a_full_disk)
    return calls


@pytest.mark.parametrize(("part", "method"), [("campaigns", "commit"), ("deadlines", "mark_seen")])
async def test_a_deadline_is_kept_if_the_database_soon_recovers(toy_room, monkeypatch, logged_errors, part, method):
    room = toy_room
    await room.launch(room.bob, mode="live")
    await room.vote("A", room.ann)
    failing(monkeypatch, getattr(room.bot.campaigns.stores, part), method, times=3)
    await room.wait(minutes=10)
    assert len(logged_errors.take()) == 1
    assert await room.decision() == 2


@pytest.mark.parametrize(("part", "method"), [("campaigns", "commit"), ("deadlines", "mark_seen")])
async def test_a_deadline_is_not_retried_for_ever_and_the_next_click_restarts_the_scheduler(
    toy_room, monkeypatch, logged_errors, part, method
):
    room = toy_room
    await room.launch(room.bob, room.cat, mode="live")
    await room.vote("A", room.ann)
    with monkeypatch.context() as patch:
        calls = failing(patch, getattr(room.bot.campaigns.stores, part), method, times=1000)
        await room.wait(hours=3)
    assert len(calls) == MAX_TRIES
    assert "restart the bot" in logged_errors.take()[-1]
    await room.press(room.bob, "Vote B")
    await room.vote("A", room.ann)
    await room.wait(minutes=4)
    assert (await room.snapshot()).saved_game.game.state.speeds == [1, 1]


async def test_a_report_goes_out_without_a_picture_that_cannot_be_drawn(toy_room, monkeypatch, logged_errors):
    room = toy_room
    await room.launch()
    monkeypatch.setattr(BlankRenderer, "draw", fail)
    for _ in range(2):
        await room.vote("A", room.ann)
    assert (room.posts[-2].text[:10], room.posts[-2].files) == ("### Report", [])
    assert "overview.png" in logged_errors.take()[0]


async def test_without_permission_to_attach_play_goes_on_in_text(toy_room):
    room = toy_room
    await room.launch()
    await room.vote("A", room.ann)
    room.env.inject_error(*POSTING, status=403, code=50013, times=1)
    await room.vote("A", room.ann)
    assert (room.posts[-2].text[:10], room.posts[-2].files) == ("### Report", [])


async def test_without_permission_to_post_the_campaign_parks_until_vote_status(toy_room):
    room = toy_room
    await room.launch(mode="live")
    room.env.inject_error(*POSTING, status=403, code=50013, times=1)
    await room.vote("A", room.ann)
    await room.wait(hours=1)
    assert room.panel is None
    assert "Send Messages" in (await room.command(room.ann, "campaign status")).text
    await room.command(room.ann, "vote status")
    assert "Closes" in room.panel.text
    assert sum(bool(post.ids("vote")) for post in room.posts) == 1


async def test_what_was_owed_at_a_stop_is_posted_after_the_restart(toy_room):
    room = toy_room
    await room.launch()
    await room.vote("A", room.ann)
    room.bot.campaigns.after_commit.remove(room.bot.outbox_sender.on_commit)
    await room.vote("B", room.ann)
    assert "Leg 2" in room.panel.text
    await room.restart()
    assert room.posts[-2].text == "### Report\nleg 1 at 1, leg 2 at 2"
    assert "Leg 3" in room.panel.text


async def test_simultaneous_ballots_and_double_clicks_decide_a_vote_once(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    room.bot.campaigns.after_commit.clear()

    async def click(player):
        async with room.bot.campaigns.edit(room.channel.id) as transaction:
            voting.cast(transaction, Player(player.id), 1, 2)

    with room.env.time_context():
        outcomes = await asyncio.gather(*map(click, room.players * 2), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None)] * 3 + [Stale] * 3
    assert (await room.snapshot()).saved_game.game.state.speeds == [2]


async def test_a_ballot_that_beats_the_scheduler_to_a_passed_deadline_is_too_late(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat, mode="live")
    await room.vote("A", room.ann)
    with room.env.time_context():
        await room.bot.scheduler.stop()
    await room.wait(minutes=3)
    assert "has closed" in (await room.press(room.bob, "Vote B")).text
    assert (await room.snapshot()).saved_game.game.state.speeds == [1]


@pytest.mark.parametrize(
    "custom_id",
    ["vote:{id}:1", "vote:{id}:1:x", "vote:9{id}{id}:1:1", "gone:{id}", "vote:7:1:1", "dice:7:0:9", "vote:{id}:1:9"],
)
async def test_a_button_that_makes_no_sense_here_is_refused_and_changes_nothing(toy_room, custom_id):
    room = toy_room
    await room.launch()
    before, panel = await room.export(), room.panel
    button = panel.controls[panel.ids("vote")[0]]
    button["custom_id"] = custom_id.format(id=before["campaign"]["id"])
    assert (await room.press(room.ann, "Vote A", panel)).message.flags.ephemeral
    assert await room.export() == before
