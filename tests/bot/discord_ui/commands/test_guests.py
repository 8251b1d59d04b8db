"""People who vote without joining the crew."""


async def campaign(room):
    return (await room.snapshot()).campaign


async def speeds(room):
    return (await room.snapshot()).saved_game.game.state.speeds


async def test_a_guests_ballot_counts_but_they_are_never_pinged_or_waited_for(toy_room):
    room, dan = toy_room, toy_room.newcomer("dan")
    await room.launch()
    await room.vote("C", room.bob, dan)
    assert "Guests: bob, dan" in room.panel.text
    await room.vote("A", room.ann)
    assert await speeds(room) == [3]
    assert room.pinged == {room.ann.id}
    await room.vote("B", room.ann)
    assert await speeds(room) == [3, 2]
    assert (await campaign(room)).crew.names == {room.ann.id: "ann"}


async def test_guests_cannot_hurry_a_vote_or_hold_it_up(toy_room):
    room = toy_room
    await room.launch(room.bob, room.newcomer("dan"), mode="live")
    await room.vote("C", room.cat, room.newcomer("eve"), room.newcomer("fay"))
    await room.wait(minutes=1)
    assert await speeds(room) == []
    assert "Only the crew" in (await room.press(room.cat, "+2 min")).text
    await room.press(room.cat, "Propose")
    await room.vote("A", room.ann, room.bob)
    await room.wait(seconds=10)
    assert await speeds(room) == [3]


async def test_a_guest_joins_by_the_votes_own_button_and_keeps_their_ballot(toy_room):
    room = toy_room
    await room.launch()
    await room.vote("B", room.bob)
    assert "Welcome aboard" in (await room.press(room.bob, "Join")).text
    await room.vote("B", room.ann)
    assert (await speeds(room), room.pinged) == ([2], {room.ann.id, room.bob.id})


async def test_those_without_the_role_vote_from_the_gallery_uncounted(toy_room):
    room, aviators = toy_room, toy_room.guild.create_role("Aviators")
    await room.launch()
    await room.command(room.ann, "campaign settings", role=aviators)
    for player in (room.bob, room.cat):
        assert "not counted" in (await room.press(player, "Vote C")).text
    assert "Quick**\n-# Gallery: 2, not counted" in room.panel.text
    for button in ("Join", "Propose", "Skip ahead"):
        assert aviators.mention in (await room.press(room.bob, button)).text
    await room.vote("A", room.newcomer("eve", roles=[aviators]), room.ann)
    assert await speeds(room) == [1]

    await room.command(room.ann, "campaign settings", role=room.guild.default_role)
    assert "Welcome aboard" in (await room.command(room.bob, "crew join")).text
