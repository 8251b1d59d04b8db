"""`/crew forget`, looked for in every byte of the database."""

import json

import pytest

from bot.campaigns.crew import Player
from bot.campaigns.pilots import preferences
from bot.services.privacy import service
from bot.services.soundness import check_campaign
from tests.bot.records.playing import (
    all_stored,
    editing,
    finale,
    holds_id,
    play_on,
    play_toy,
    propose,
    summary,
    vote_once,
)
from tests.bot.test_operations import captured_on_the_first_mission, fly_a_mission
from tests.bot.toy import Speed


async def forget(room, player):
    question = await room.command(player, "crew forget")
    await room.press(player, "Forget me", question)
    return room.see(question).text


async def require_sound(room):
    campaigns = room.bot.campaigns
    for campaign, _ in await campaigns.stores.archive.every_campaign():
        await check_campaign(campaigns.stores, campaigns.definitions, campaign)


async def test_nothing_is_erased_without_the_confirmation(toy_room):
    room = toy_room
    await play_toy(room, room.bob)
    await room.press(room.bob, "Keep it all", await room.command(room.bob, "crew forget"))
    assert "**1** campaign" in (await room.command(room.bob, "crew record")).text
    assert await forget(room, room.cat) == "I had nothing stored of you."


async def test_a_player_goes_from_finished_running_and_imported_campaigns_in_every_server(toy_room, tmp_path):
    room, zed = toy_room, toy_room.newcomer("Zebedee_Q")
    await room.launch(zed, campaign="short")
    await propose(room, zed, [Speed(7)], "Xylophone gambit", "Quixotic reasons")
    await room.vote("D", room.ann)
    await play_on(room, room.ann, zed)
    file = await room.export_file()
    await room.command(zed, "campaign import", file=("old.json", file))

    await room.command(zed, "campaign start", campaign="long", squadron="Zanzibar Wing")
    await room.press(room.bob, "Join")
    await room.press(room.cat, "Join")
    await room.press(zed, "Launch")
    await room.command(zed, "crew adopt", aviator="a", name="Zugzwang")
    await propose(room, zed, [Speed(9)], "Xylophone encore", "Quixotic again")
    await room.vote("D", room.bob)
    words = [b"Zebedee", b"Xylophone", b"Quixotic", b"Zanzibar", b"Zugzwang"]
    assert all(word in all_stored(tmp_path / "test.db") for word in words)

    assert "erased from 3 campaigns" in await forget(room, zed)
    stored = all_stored(tmp_path / "test.db")
    assert [word for word in words if word in stored] == []
    assert not holds_id(stored, zed.id)
    assert holds_id(stored, room.bob.id)
    await require_sound(room)
    assert "Command passes to **bob**" in room.posts[-1].text
    assert "a former player" in room.panel.text
    await room.vote("D", room.cat)
    assert (await room.snapshot()).game.state.speeds == [9]
    assert "Nothing yet" in (await room.command(zed, "crew record")).text
    assert "**1** campaign · **0** wins · **2** missions" in (await room.command(room.ann, "crew record")).text


async def test_a_guests_ballot_still_counts_in_the_journal_under_no_id(toy_room, tmp_path):
    room = toy_room
    await room.launch(campaign="long")
    await room.vote("A", room.cat, room.ann)
    await forget(room, room.cat)
    assert not holds_id(all_stored(tmp_path / "test.db"), room.cat.id)
    [closed] = [entry for entry in (await room.export())["journal"] if entry["type"] == "table.VoteClosed"]
    assert closed["ballots"] == {"forgotten-1": 1, str(room.ann.id): 1}


async def test_posts_that_are_still_owed_lose_the_name_too(toy_room, tmp_path):
    room, zed = toy_room, toy_room.newcomer("Zebedee")
    await room.launch(zed, campaign="long")
    async with editing(room) as transaction:
        transaction.campaign.parked = "No permission."
        transaction.announce("{who} did something.", who="Zebedee")
    await forget(room, zed)
    assert b"Zebedee" not in all_stored(tmp_path / "test.db")
    await room.command(room.ann, "vote status")
    assert "a former player did something." in [post.text for post in room.posts]


@pytest.mark.parametrize(
    ("campaign", "call_sign"),
    [("iran", "zugzwang"), ("desert-storm", "Zug_Zwang"), ("cthulhu-hawaii-long", "zugzwang")],
)
async def test_a_call_sign_leaves_a_real_game_that_plays_on(room, tmp_path, campaign, call_sign):
    zed = room.newcomer("Zebedee")
    await room.launch(zed, campaign=campaign, decider="pilots")
    await vote_once(room, room.ann, zed)
    await room.command(zed, "squadron status")
    own = (await room.snapshot()).campaign.crew.flying[zed.id]
    await room.command(zed, "crew adopt", aviator=own, name=call_sign)
    flown = 0
    while not (await summary(room)) or not (await summary(room)).sorties_of(zed.id):
        flown += 1
        await play_on(room, room.ann, zed, missions=flown)
    async with editing(room) as transaction:
        preferences.call_on_radio(transaction, Player(zed.id, name=zed.name), "Xylophone")
    before = await room.export()
    assert call_sign in json.dumps(before["journal"])

    await forget(room, zed)
    stored = all_stored(tmp_path / "test.db").lower()
    assert [word for word in (b"zwang", b"zebedee", b"xylophone") if word in stored] == []
    assert not holds_id(stored, zed.id)
    after = await room.export()
    assert [entry.get("roll") for entry in after["journal"][: len(before["journal"])]] == [
        entry.get("roll") for entry in before["journal"]
    ]
    await require_sound(room)
    await play_on(room, missions=flown + 1)


@pytest.mark.parametrize("call_sign", ["target", "Maverick", "plan"])
async def test_a_call_sign_that_is_also_a_word_of_the_games_does_no_harm(room, call_sign):
    await room.launch(room.bob, campaign="libya")
    await room.command(room.bob, "crew adopt", aviator="Moose", name=call_sign)
    await play_on(room, missions=1)
    await forget(room, room.bob)
    assert "Moose" in (await room.command(room.ann, "squadron status")).text
    await require_sound(room)
    await play_on(room)
    assert finale(room).files == ["chronicle.png"]


async def test_a_damaged_campaign_is_reported_and_does_not_hold_up_the_others(toy_room, logged_errors):
    room = toy_room
    damaged = await play_toy(room, room.bob)
    await play_toy(room, room.bob)
    await room.database.write("UPDATE matches SET saves = 'rubbish' WHERE campaign = ?", damaged)
    answer = await forget(room, room.bob)
    assert "erased from 1 campaign." in answer
    assert f"I could not change 1 campaign. Try again, or show the host: `{damaged:x}`." in answer
    assert logged_errors.take()


@pytest.mark.parametrize("is_large", [False, True])
async def test_the_file_is_rebuilt_without_the_scraps_that_sqlite_leaves(toy_room, tmp_path, monkeypatch, is_large):
    room, zed = toy_room, toy_room.newcomer("Zebedee")
    monkeypatch.setattr(service, "REBUILT_AT_ONCE", 0 if is_large else 2**30)
    await play_toy(room, zed)
    # Scraps are left only now and then, so here they are left for certain.
    await room.database.write("PRAGMA secure_delete = OFF")
    await room.database.write("CREATE TABLE scraps AS SELECT printf('%.9000c', 'x') || 'Zebedee' || zeroblob(9000)")
    await room.database.write("DROP TABLE scraps")
    await forget(room, zed)
    if is_large:
        assert b"Zebedee" in all_stored(tmp_path / "test.db")
        await room.bot.privacy.sweep()
    assert b"Zebedee" not in all_stored(tmp_path / "test.db")


async def test_every_call_sign_goes_of_a_player_who_renamed_twice_and_left(room, tmp_path):
    zed = room.newcomer("Zebedee")
    await room.launch(zed, campaign="libya")
    for flown, call_sign in enumerate(("Quixote", "Zugzwang"), 1):
        await room.command(zed, "crew adopt", aviator="banzai", name=call_sign)
        await play_on(room, room.ann, zed, missions=flown)
    await room.command(zed, "crew leave")
    await room.press(room.ann, "End it", await room.command(room.ann, "campaign end"))
    await room.press(room.ann, "Next deployment", finale(room))
    words = [b"Zebedee", b"Quixote", b"Zugzwang"]
    assert all(word in all_stored(tmp_path / "test.db") for word in words)
    await forget(room, zed)
    assert [word for word in words if word in all_stored(tmp_path / "test.db")] == []
    await room.press(room.ann, "Launch")
    assert "**Aviator 1**" in (await room.command(room.ann, "squadron status")).text


@pytest.mark.parametrize("call_sign", ["zugzwang", "山田"])
async def test_a_call_sign_goes_from_the_story_of_an_operation(open_room, monkeypatch, tmp_path, call_sign):
    room = await captured_on_the_first_mission(open_room, monkeypatch, "{ gain = 20 }", call_sign)
    await fly_a_mission(room)
    assert (await summary(room)).missions[1].name == f"Rescue {call_sign}"
    await room.command(room.bob, "crew join")
    await forget(room, room.ann)
    stored = all_stored(tmp_path / "test.db")
    assert call_sign.encode() not in stored
    assert json.dumps(call_sign)[1:-1].encode() not in stored
    assert (await summary(room)).missions[1].name == "Rescue Aviator 1"
    await require_sound(room)


async def test_an_award_stays_with_its_winner_and_survives_an_export(toy_room):
    room = toy_room
    campaign = await play_toy(room, room.bob, room.cat)
    for giver in (room.bob, room.cat):
        menu = await room.press(giver, "Give an award", finale(room))
        await room.pick(giver, f"awardto:{campaign}", [str(room.ann.id)], menu)
        await room.press(giver, "Best Wingman", room.see(menu))
        await forget(room, giver)
    assert "Named Best Wingman by the crew ×2" in (await room.command(room.ann, "crew record")).text
    await room.command(room.ann, "campaign import", file=("old.json", await room.export_file()))
    assert [award.to for award in (await summary(room)).awards.values()] == [room.ann.id] * 2


@pytest.mark.parametrize("mode", ["solo", "group"])
async def test_a_lobby_that_its_only_player_was_erased_from_makes_way_for_the_next_start(toy_room, mode):
    room = toy_room
    await room.command(room.bob, "campaign start", campaign="long")
    await forget(room, room.bob)
    await room.command(room.ann, "campaign start", campaign="short", mode=mode)
    campaign = (await room.snapshot()).campaign
    assert (campaign.scenario.id, campaign.crew.commander) == ("short", room.ann.id)
