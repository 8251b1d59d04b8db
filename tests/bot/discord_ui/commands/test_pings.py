"""Pings, and the hours that a crew keeps. The simulator's clock starts at midnight UTC on 1 January."""

import pytest


async def test_a_ping_is_plain_text_that_says_what_is_wanted_and_by_when(toy_room):
    room = toy_room
    await room.launch(room.bob)
    [ping] = room.pings
    assert ping.text.splitlines()[:2] == [
        "Please vote within 24 hours: Speed (Short Hop).",
        f"{room.ann.mention} {room.bob.mention}",
    ]
    assert ping.text.endswith(f"/{room.panel.id})")
    assert (ping.components, room.is_silent(ping)) == ([], False)


async def test_nothing_but_a_ping_notifies(toy_room):
    room = toy_room
    await room.launch(room.bob)
    await room.command(room.bob, "crew adopt", aviator="ace")
    for _ in range(2):
        await room.vote("C", room.ann, room.bob)
    assert any(post.text.startswith("### Report") for post in room.posts)
    assert all(room.is_silent(post) and not room.pinged_by(post) for post in room.posts)


async def test_a_ping_gives_way_to_the_next_and_goes_when_it_is_out_of_date(toy_room):
    room = toy_room
    await room.launch(room.bob)
    await room.vote("A", room.ann)
    await room.wait(hours=12)
    assert ([ping.text[:27] for ping in room.pings], room.pinged) == (["Please vote within 12 hours"], {room.bob.id})
    await room.vote("B", room.bob)
    assert room.pings == [], "The vote is tied and still open, but nobody is wanted"
    await room.vote("A", room.bob)
    await room.command(room.ann, "campaign pause")
    assert room.pings == []
    await room.command(room.ann, "campaign resume")
    await room.command(room.ann, "campaign settings", deadline="2h")
    assert [ping.text[:26] for ping in room.pings] == ["Please vote within 2 hours"]
    await room.press(room.ann, "End it", await room.command(room.ann, "campaign end"))
    assert room.pings == []


async def test_a_stalled_campaign_nudges_three_times_and_spares_those_who_said_they_are_away(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    await room.command(room.cat, "crew away")
    await room.wait(hours=13)
    seen = [room.pings[0].id]
    nudged_on = []
    for day in range(1, 15):
        await room.wait(hours=24)
        if room.pings and room.pings[0].id not in seen:
            seen.append(room.pings[0].id)
            nudged_on.append((day, room.pinged))
            assert room.pings[0].text.startswith(f"The campaign has waited {day} days")
    # The deadline fell after one day, and the nudges come one, three and seven days later.
    assert nudged_on == [(day, {room.ann.id, room.bob.id}) for day in (2, 4, 8)]


async def test_pings_wait_for_the_end_of_the_crews_quiet_hours(toy_room):
    room = toy_room
    await room.command(room.ann, "campaign start")
    told = await room.command(room.ann, "campaign settings", quiet="10pm-7", timezone="berlin")
    assert "Quiet hours: **22:00 to 07:00 Europe/Berlin**" in told.text
    await room.press(room.ann, "Launch")
    await room.wait(hours=5, minutes=59)
    assert room.pings == []
    await room.wait(minutes=1)
    assert room.pinged == {room.ann.id}


async def test_votes_can_close_at_a_fixed_hour_in_the_crews_time_zone(toy_room):
    room = toy_room
    await room.command(room.ann, "campaign start")
    await room.command(room.ann, "campaign settings", deadline="6pm", timezone="America/New York")
    assert "Votes close at 18:00 America/New\\_York each day" in room.panel.text
    await room.launch(room.bob, room.cat)
    for decision in (1, 2):
        await room.vote("A", room.ann, room.bob)
        # New York is five hours behind in January, so the first closes at 23:00 UTC.
        await room.wait(hours=21 + decision, minutes=58)
        assert await room.decision() == decision
        await room.wait(minutes=2)
        assert await room.decision() == decision + 1


@pytest.mark.parametrize(
    ("option", "typed", "told"),
    [("timezone", "Mars", "no time zone called “Mars”"), ("quiet", "22", "two different"), ("deadline", "20", "`8pm`")],
)
async def test_a_time_that_cannot_be_read_changes_nothing(toy_room, option, typed, told):
    room = toy_room
    await room.launch()
    before = await room.export()
    assert told in (await room.command(room.ann, "campaign settings", pings=False, **{option: typed})).text
    assert await room.export() == before
