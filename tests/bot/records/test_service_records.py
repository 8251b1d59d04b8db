"""Service records, the roll of honour and the best results. In the toy game a leg scores its speed."""

import json
import sqlite3
from collections import Counter

import pytest

from bot.campaigns.records.credits import Credit
from bot.storage import campaigns as storage
from rules.core.ruleset import Progress
from rules.hornet.campaign import checks
from rules.hornet.model.vocabulary import Fate
from tests.bot.records.playing import finale, play_on, play_toy, propose, summary, vote_once
from tests.bot.services.odds.test_forecasts import HeldRunner
from tests.bot.test_operations import captured_on_the_first_mission, fly_a_mission
from tests.bot.toy import LEGS, TOY_GAME, Speed, Toy


@pytest.fixture
def with_a_verdict(monkeypatch):
    """The toy game is won with 8 points."""

    def progress(self, content, state):
        points, is_over = sum(state.speeds), self.finished(state)
        verdict = ("Won" if points >= 8 else "Lost") if is_over else None
        return Progress("Toy", state.squadron, len(state.speeds) // LEGS, 2, points, 0, verdict, verdict == "Won")

    monkeypatch.setattr(Toy, "progress", progress)


async def totals(room, player):
    return await room.bot.campaigns.stores.records.totals(room.guild.id, player.id)


async def test_a_plan_that_beats_the_staffs_earns_a_ribbon_and_a_place_in_the_story(open_room, with_a_verdict):
    runner = HeldRunner()
    room = await open_room({"toy": TOY_GAME}, odds=runner)
    runner.env = room.env
    await room.launch(room.bob, campaign="short")
    await propose(room, room.bob, [Speed(7)], "Flat *out*")
    await room.vote("D", room.ann)
    while room.panel:
        await room.vote("A", room.ann, room.bob)
    assert "Flown to bob's plan “Flat \\*out\\*”, 6 points better than the staff's." in finale(room).text
    record = await room.command(room.cat, "crew record", member=room.bob)
    assert "**1** campaign · **1** win · **2** missions" in record.text
    assert "1 plan flown: 1 beat the staff's, +6 in points" in record.text
    assert "A plan worth 6 points more than the staff's on mission 1" in record.text
    assert record.files == ["record.png"]
    await room.press(room.cat, "Roll of honour", record)
    assert "`1` **bob**: 2 ribbons" in room.see(record).text
    assert "`2` **ann**: 1 ribbon" in room.see(record).text
    assert "Nothing yet" in (await room.command(room.cat, "crew record")).text


async def test_the_best_result_is_the_highest_played_here(toy_room, with_a_verdict):
    room = toy_room
    for squadron, letter in (("Middling", "B"), ("Poor", "A")):
        await room.launch(campaign="short", squadron=squadron)
        while room.panel:
            await room.vote(letter, room.ann)
    document = await room.export()
    document["saves"][0]["snapshot"]["state"] |= {"speeds": [12] * 6, "squadron": "Forged"}
    await room.command(room.bob, "campaign import", file=("best.json", json.dumps(document).encode()))
    page = await room.command(room.bob, "campaign history")
    assert "**Short Hop (imported)**: Won, 72 points" in page.text
    await room.press(room.bob, "Best results", page)
    assert "**Short Hop**: Won, 12 points\n-# Middling" in room.see(page).text
    assert "Forged" not in room.see(page).text
    assert (await totals(room, room.ann))[Credit.CAMPAIGNS] == 2
    assert Credit.HONOURS not in await totals(room, room.bob)


async def test_a_record_grows_with_each_mission_and_shrinks_with_a_deletion(toy_room):
    room = toy_room
    await room.launch(campaign="long")
    await play_on(room, missions=2)
    assert await totals(room, room.ann) == {Credit.CAMPAIGNS: 1, Credit.MISSIONS: 2}
    await room.bot.campaigns.erase(room.channel.id)
    assert await room.database.rows("SELECT * FROM totals") == []


async def test_a_move_whose_summary_cannot_be_written_is_not_made(toy_room, monkeypatch, logged_errors):
    room = toy_room
    await room.launch(campaign="short")
    await vote_once(room)
    await vote_once(room)

    async def disk_full(*arguments):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(storage, "write_summary", disk_full)
    assert "nothing was changed" in (await room.press(room.ann, "Vote A")).text
    assert len(logged_errors.take()) == 1
    assert (await room.snapshot()).game.progress.missions_flown == 0


async def test_each_member_names_one_other_for_an_award_even_after_the_next_start(toy_room):
    room = toy_room
    campaign = await play_toy(room, room.bob)
    await room.command(room.ann, "campaign start")
    assert "Only those who were on this crew" in (await room.press(room.cat, "Give an award", finale(room))).text
    menu = await room.press(room.ann, "Give an award", finale(room))
    assert [option["label"] for option in menu.controls[f"awardto:{campaign}"]["options"]] == ["bob"]
    await room.pick(room.ann, f"awardto:{campaign}", [str(room.bob.id)], menu)
    await room.press(room.ann, "Best Wingman", room.see(menu))
    assert room.posts[-1].text == "🏅 ann names **bob** the Best Wingman of Short Hop."
    assert "Named Best Wingman by the crew" in (await room.command(room.bob, "crew record")).text
    assert "already named bob" in (await room.press(room.ann, "Give an award", finale(room))).text


@pytest.mark.parametrize("campaign", ["north-korea", "cthulhu-east-coast-short"])
async def test_the_record_and_the_wall_agree_with_the_squadrons_own_cards(room, campaign):
    await room.launch(room.bob, room.cat, campaign=campaign, decider="pilots")
    await play_on(room, *room.players, missions=3)
    game, told = (await room.snapshot()).game, await summary(room)
    careers = game.ruleset.service_records(game.state)
    flown = Counter()
    for sortie in [sortie for mission in told.missions for sortie in mission.sorties]:
        flown.update({(sortie.aviator, "flew"): 1, (sortie.aviator, "kill"): sortie.deeds.get("kill", 0)})
    assert sum(career.kills + career.hits for career in careers) > 0
    assert [(flown[each.who.id, "flew"], flown[each.who.id, "kill"]) for each in careers] == [
        (each.missions, each.kills) for each in careers
    ]
    logbook = (await room.snapshot()).saved_game.save.logbook.totals
    for player in room.players:
        own, logged = await totals(room, player), logbook[str(player.id)]
        assert (own.get("kills", 0), own.get("hits", 0)) == (logged.get("kill", 0), logged.get("target hit", 0))


async def test_an_aviator_who_is_lost_is_mourned_once_and_is_on_the_wall(room, monkeypatch):
    check_pilot, captured = checks._check_pilot, []

    def capture_the_first(sortie, career, hornet):
        if not captured:
            captured.append(career.call_sign)
            career.lost = Fate.CAPTURED
        check_pilot(sortie, career, hornet)

    monkeypatch.setattr(checks, "_check_pilot", capture_the_first)
    await room.launch(campaign="central-america")
    await play_on(room)
    plaque = f"🕯️ **{captured[0]}**: captured"
    [memorial] = [post for post in room.posts if plaque in post.text]
    assert f"{plaque}, mission 1, " in memorial.text
    assert "It was his first mission." in memorial.text
    assert f"{plaque} · 1 mission" in (await room.press(room.bob, "Memorial wall", memorial)).text
    assert f"Did not come home: **{captured[0]}**, captured" in finale(room).text


async def test_a_prisoner_is_called_one_until_he_is_freed_and_the_story_tells_of_it(open_room, monkeypatch):
    room = await captured_on_the_first_mission(open_room, monkeypatch, "{ gain = 20 }")
    assert "**Goose**, Small: a prisoner" in (await room.command(room.ann, "crew record")).text
    await fly_a_mission(room)
    assert "**Goose**, Small: still flying" in (await room.command(room.ann, "crew record")).text
    await room.press(room.ann, "End it", await room.command(room.ann, "campaign end"))
    assert "Goose (ann) was taken prisoner." in finale(room).text
    assert "We went back for Goose (ann), and left nobody behind." in finale(room).text
    assert "Everyone came home." in finale(room).text


async def test_an_operations_story_names_its_ending_and_a_commanders_record_counts_jobs(room):
    await room.launch(campaign="operation-lamplighter", mode="solo", pace="brisk")
    await play_on(room)
    state = (await room.snapshot()).game.state
    assert f"The ending: **{state.theatre.ending}**." in finale(room).text
    done = sum(entry.hits >= entry.hits_needed for entry in state.log.entries if entry.flight)
    record = await room.command(room.ann, "crew record")
    assert f"**4** missions · **{done}** job{'s' * (done != 1)} done · **1** ribbon" in record.text
