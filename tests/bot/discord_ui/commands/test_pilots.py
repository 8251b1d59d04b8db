"""Players who fly their own jets, in the real games."""

import json

import pytest

from bot.campaigns.pilots.ambitions import AMBITIONS
from tests.bot.discord_ui.editor.editor_driver import EditorDriver


async def campaign(room):
    return (await room.snapshot()).campaign


def call(room):
    """The public call for orders, if one is open."""
    return next((post for post in reversed(room.posts) if post.ids("cockpit")), None)


async def asked(room):
    wanted = (await campaign(room)).vote.asked
    return [player for player in room.players if player.id in wanted]


async def order(room, player, option=0):
    cockpit = await room.press(player, "Give my orders", call(room))
    await room.press(player, cockpit.ids("order")[option], cockpit)
    return room.see(cockpit)


async def vote_for_the_most_pilots(room):
    snapshot = await room.snapshot()
    ours = {member.aviator for member in snapshot.campaign.crew.members}

    def flying(number):
        sheet = snapshot.game.questions(
            snapshot.saved_game.read_orders(snapshot.campaign.vote.proposals[number].orders)
        )
        return len(ours & {owner for entry in sheet.entries for owner in entry.owners})

    await room.vote("ABC"[max(snapshot.campaign.vote.proposals, key=flying) - 1], *room.players)


async def tap_through(room):
    if call(room) is None:
        await vote_for_the_most_pilots(room)
        return
    for player in await asked(room):
        await order(room, player)


async def aviator_card(room, player):
    return await room.press(player, "My aviator", call(room) or room.panel)


async def choose(room, player, setting, value):
    card = await aviator_card(room, player)
    [menu] = [each for each in card.ids("pilot") if each.endswith(setting)]
    return await room.pick(player, menu, [value], card) or room.see(card)


async def fill_in(room, player, label, screen, text):
    await player.submit_modal(await player.click(screen.message, label=label), {"text": text})


@pytest.fixture
async def loadouts(room):
    """Three pilots, all of whom are being asked for their loadouts."""
    await room.launch(room.bob, room.cat, campaign="iran", decider="pilots")
    await vote_for_the_most_pilots(room)
    assert await asked(room) == room.players
    return room


async def test_the_lobby_offers_it_in_one_tap_and_each_player_picks_and_names_an_aviator(room):
    await room.command(room.ann, "campaign start", campaign="iran")
    await room.press(room.bob, "Join")
    assert "Only the commander" in (await room.press(room.bob, "Everyone flies a jet")).text
    await room.press(room.ann, "Everyone flies a jet")
    assert "ann flies as **Leader**\n-# bob flies as **Wedge**" in room.panel.text
    card = await choose(room, room.bob, "aviator", "moose")
    await fill_in(room, room.bob, "New call sign", card, "Goose")
    assert "bob flies as **Goose**" in room.panel.text
    await room.press(room.ann, "Launch")
    await room.press(room.cat, "Join")
    snapshot = await room.snapshot()
    assert dict(snapshot.game.ruleset.roster(snapshot.game.state))["moose"] == "Goose"
    assert [member.aviator for member in snapshot.campaign.crew.members] == ["leader", "moose", "wedge"]


async def test_a_name_chosen_before_the_squadron_is_given_to_the_aviator_who_comes(room):
    await room.command(room.ann, "campaign start", campaign="cthulhu-hawaii-short", decider="pilots")
    await fill_in(room, room.ann, "New call sign", await aviator_card(room, room.ann), "Squid")
    await room.press(room.ann, "Launch")
    await room.vote("A", room.ann)
    assert (await aviator_card(room, room.ann)).text.startswith("### You fly as Squid")


async def test_a_campaign_of_two_missions_offers_no_ambition_that_takes_three(room):
    await room.command(room.ann, "campaign start", campaign="cthulhu-hawaii-short", decider="pilots")
    card = await aviator_card(room, room.ann)
    menu = card.controls[card.ids("pilot")[-1]]
    assert [option["value"] for option in menu["options"]] == ["kills", "hits", "first"]


async def test_one_tap_gives_orders_which_the_others_see_and_the_last_one_resolves_the_step(loadouts):
    room, decision = loadouts, await loadouts.decision()
    assert room.pings[0].text.startswith("Please give your orders within 24 hours: Loadouts")
    cockpit = await room.press(room.ann, "Give my orders", call(room))
    assert (cockpit.message.flags.ephemeral, len(cockpit.files), len(cockpit.ids("order")) in (2, 3)) == (True, 1, True)
    given = (await order(room, room.ann, option=1)).text.removeprefix("✅ Orders given: ").removesuffix(".")
    assert f"✅ **Leader** (ann): {given}\n" in call(room).text + "\n"
    assert "(bob): still to give orders" in call(room).text
    assert given in (await room.press(room.bob, "Give my orders", call(room))).text
    posted = call(room)
    await room.restart()
    for player in (room.bob, room.cat):
        await order(room, player)
    assert await room.decision() == decision + 1
    assert f"✅ **Leader** (ann): {given}" in room.see(posted).text


async def test_nobody_gives_orders_for_anothers_jet(loadouts):
    room, stranger = loadouts, loadouts.newcomer("dan")
    anns = await room.press(room.ann, "Give my orders", call(room))
    before = await room.export()
    state, number = await campaign(room), anns.ids("order")[0].rpartition(":")[2]
    forged = [f"{prefix}:{state.id}:{state.decision}:{number}" for prefix in ("order", "vote")]
    for player in (room.bob, stranger):
        for button in (*forged, f"flyon:{state.id}:{state.decision}", f"copy:{state.id}:{state.decision}:{number}"):
            room.env.backend.get_message(room.channel.id, call(room).id).components.append(
                {"type": 1, "components": [{"type": 2, "style": 1, "label": "x", "custom_id": button}]}
            )
            await room.press(player, button, call(room))
            assert (await room.export())["ballots"] == {}
    assert (
        "cannot be given such an order"
        in (await room.command(room.bob, "mission arm", who="Leader", order="mk82")).text
    )
    assert "nobody gives them for another's jet" in (await room.command(stranger, "mission arm", order="mk82")).text
    assert (await room.export())["saves"] == before["saves"]


async def test_the_editor_and_the_mission_commands_work_for_ones_own_jet(loadouts):
    room = loadouts
    editor = await room.command(room.bob, "mission arm", order="empty", station="left wingtip")
    assert not any(name in json.dumps(editor.controls) for name in ('"Leader"', '"Hunter"', "Flight size"))
    await EditorDriver(room, room.bob, editor).press("Give orders")
    vote = (await campaign(room)).vote
    given = vote.proposals[vote.ballots[room.bob.id]]
    assert (given.pilot, len({each.get("seat") for each in given.orders if "seat" in each})) == ("wedge", 1)
    assert [each["store"] for each in given.orders if each.get("slot") == "left wingtip"] == [None]


async def test_the_deadline_goes_ahead_on_standing_orders_and_says_so(loadouts):
    room, posted = loadouts, call(loadouts)
    await order(room, room.ann)
    await room.wait(hours=24)
    assert room.see(posted).text.count("by standing orders") == 2


@pytest.mark.parametrize("way", ["leave", "away", "removed", "hands over"])
async def test_a_pilot_who_is_gone_is_not_waited_for(loadouts, way):
    room, decision = loadouts, await loadouts.decision()
    for player in (room.ann, room.bob):
        await order(room, player)
    if way == "removed":
        await room.press(room.ann, "Remove", await room.command(room.ann, "crew remove", member=room.cat))
    elif way == "hands over":
        await room.press(room.cat, "Staff, fly this mission for me", await aviator_card(room, room.cat))
    else:
        await room.command(room.cat, f"crew {way}")
    assert await room.decision() == decision + 1


async def test_given_orders_outlast_a_pause_a_change_of_decider_and_an_import(loadouts):
    room = loadouts
    given = (await order(room, room.bob, option=1)).text.removeprefix("✅ Orders given: ").removesuffix(".")
    await room.command(room.ann, "campaign pause")
    await room.command(room.ann, "campaign resume")
    await room.command(room.ann, "campaign settings", decider="vote")
    file = ("campaign.json", await room.export_file())
    room.channel = room.guild.create_text_channel("elsewhere")
    await room.command(room.ann, "campaign import", file=file)
    posted = call(room)
    await room.command(room.ann, "vote close")
    assert f"✅ **Wedge** (bob): {given}" in room.see(posted).text
    assert call(room) is None


async def test_undo_goes_from_the_loadouts_back_to_the_plan(loadouts):
    await loadouts.command(loadouts.ann, "mission undo")
    assert (call(loadouts), "### The plan" in loadouts.panel.text) == (None, True)


async def test_with_more_players_than_aviators_people_share_one_and_most_votes_win(room):
    crowd = [room.newcomer(f"pilot{number}") for number in range(30)]
    await room.launch(*crowd, campaign="iran", decider="pilots")
    await room.vote("A", room.ann)
    await room.command(room.ann, "vote close")
    state = await campaign(room)
    sharing = [player for player in (room.ann, *crowd) if state.crew.find(player.id).aviator == "leader"]
    assert (len(sharing), "leader" in state.vote.pilots) == (3, True)
    posted, *_ = [call(room), await order(room, sharing[0], 0), await order(room, sharing[1], 1)]
    given = (await order(room, sharing[2], 1)).text.splitlines()[0].removeprefix("✅ Orders given: ").removesuffix(".")
    await room.command(room.ann, "vote close")
    assert f"**Leader** (ann, pilot14 and pilot29): {given}" in room.see(posted).text


async def test_a_radio_call_is_quoted_once_as_text(loadouts):
    room = loadouts
    await fill_in(room, room.bob, "Radio call", await order(room, room.bob), "Fox **two** @everyone")
    for _ in range(4):
        await tap_through(room)
    quote = "📻 **Wedge**: “Fox \\*\\*two\\*\\* @\u200beveryone”"
    assert sum(quote in post.text for post in room.posts) == 1


@pytest.mark.parametrize("scenario", ["central-america", "cthulhu-hawaii-short"])
async def test_three_players_fly_a_whole_campaign_by_taps_and_their_ambitions_are_told_at_the_end(room, scenario):
    await room.launch(room.bob, room.cat, campaign=scenario, decider="pilots")
    for player, ambition in zip(room.players, AMBITIONS, strict=False):
        await choose(room, player, "ambition", ambition)
    assert "the pilots' ambitions" in (await room.command(room.bob, "campaign export")).text
    while (await campaign(room)).vote:
        assert not any(each.title in post.text for each in AMBITIONS.values() for post in room.posts[-6:])
        await tap_through(room)
    debriefs = [post.text for post in room.posts if post.text.startswith("**Your pilots**")]
    assert debriefs
    assert all(f"({player.name}): " in debrief for debrief in debriefs for player in room.players)
    assert room.posts[-2].text.startswith("**Ambitions**")
    assert "(ann): “Three kills”" in room.posts[-2].text
