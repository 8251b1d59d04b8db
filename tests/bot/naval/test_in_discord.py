"""Atlantic Command through the real bot: its vote, its editor, its commands and its record."""

import random

import pytest

from tests.bot.discord_ui.editor.editor_driver import EditorDriver, draft_sheet
from tests.bot.discord_ui.editor.test_reach import reach
from tests.rules.invariants import random_orders

QR44 = "atlantic-command-qr44"
TYPED = [
    ("plan", "bristol", "reserve", "Bristol: Reserve"),
    ("plan", "invincible", "stay", "Invincible group · Mission: Stay in port"),
    ("plan", "iceland", "abandon", "Iceland · Garrison: Abandon"),
    ("plan", "", "every turn", "Next report: Every turn"),
    ("move", "nimitz", "faroes", "Nimitz group · Destination: Faroes"),
    ("move", "nimitz", "hunt", "Nimitz group · Posture: Hunt"),
    ("move", "american subs", "escort", "American submarines · Destination: Escort Convoy QR.44"),
    ("move", "convoy", "via iceland", "Convoy QR.44 · Route: Via Iceland"),
    ("arm", "convoy", "wait", "Convoy QR.44 · On arrival: Wait offshore"),
    ("arm", "america", "12 eagles", "America · Transfer: 12 Eagles"),
    ("move", "america", "scapa", "America · Transfer to: Scapa Flow"),
    ("arm", "", "airlift troops to scapa", "Airlift troops to Scapa Flow"),
    ("engage", "nimitz", "full cap", "USS Nimitz air wing · Fighters: Full CAP overhead"),
    ("engage", "iceland", "search faroes", "Iceland · Search: Search Faroes"),
    ("evade", "nimitz", "passive", "Nimitz group · EW mode: Passive EW"),
    ("attack", "nimitz", "stand down", "USS Nimitz air wing · Attack aircraft: Stand down"),
    ("attack", "faroes", "3", "Faroes · Land attack: Level 3"),
]
TYPED_BY_THE_SOVIETS = [
    ("plan", "ognevoy", "task group 1", "Ognevoy: Task Group 1"),
    ("plan", "task group 1", "bombard", "Task Group 1 · Mission: Bombardment"),
    ("move", "task group 1", "faroes", "Task Group 1 · Destination: Faroes"),
    ("arm", "northern", "land", "Northern invasion fleet · On arrival: Unload"),
    ("move", "kirov", "escort northern", "Kirov group · Destination: Escort Northern invasion fleet"),
    ("evade", "kirov", "off", "Kirov group · EW mode: Passive EW"),
    ("plan", "northern", "evacuate", "Northern invasion fleet · Mission: Evacuation"),
    ("move", "northern", "bergen", "Northern invasion fleet · Destination: Norwegian Sea (Bergen)"),
    ("plan", "attack subs", "dock", "Attack submarines · Mission: Return"),
    ("move", "attack subs", "riga", "Attack submarines · Destination: Baltic (Riga)"),
    ("attack", "bergen", "support faroes", "Support the troops on the Faroes"),
    ("attack", "bergen", "ground support", "Support the troops on the Faroes"),
    ("attack", "hamburg", "bombers strike any", "Hamburg · Bombers: Bombers strike any ships"),
    ("attack", "hamburg", "stand down", "Hamburg: Stand down"),
    ("attack", "iceland", "level 2", "Iceland · Land attack: Level 2"),
    ("arm", "bergen", "all fencers", "Bergen · Transfer: 40 Fencers"),
    ("arm", "", "airlift supplies to bergen", "Airlift supplies to Bergen"),
]


async def type_each(room, typed):
    for command, who, order, meaning in typed:
        reply = await room.command(room.ann, f"mission {command}", order=order, **({"who": who} if who else {}))
        assert meaning in reply.text.partition("✅")[2], reply.text


async def test_the_soviets_can_type_their_orders_too(room):
    await room.launch(room.bob, campaign="atlantic-command-war", side="soviet")
    await type_each(room, TYPED_BY_THE_SOVIETS)


async def test_every_kind_of_order_can_be_typed_as_a_player_would(room):
    await room.launch(room.bob, campaign=QR44)
    await type_each(room, TYPED)
    refusal = await room.command(room.ann, "mission plan", who="nimitz", order="B")
    assert "USS Nimitz cannot sail on a bombardment mission. (TF Missions)" in refusal.text


async def test_the_editor_opens_on_the_forces_and_gives_each_one_page(room):
    await room.launch(room.bob, campaign=QR44, side="soviet")
    driver = await EditorDriver(room, room.ann).open()
    assert {menu["placeholder"] for menu in driver.menus} == {
        "Quick orders…",
        "Change orders for…",
        "Start again from…",
    }
    await driver.pick("Change orders for", "Kirov group")
    await driver.pick("Posture", "Hold")
    await driver.pick("Destination", "Iceland")
    assert [menu["placeholder"] for menu in driver.menus] == ["Mission", "Destination", "Route", "Posture", "EW mode"]
    assert driver.screen.files == ["theatre.png"]
    sheet = await draft_sheet(room, room.ann)
    assert "iceland" in [getattr(order, "area", "") for order in sheet.orders]


@pytest.mark.parametrize(("war", "side"), [(QR44, "nato"), ("atlantic-command-war", "soviet")])
async def test_random_orders_are_reached_through_the_editors_components(room, war, side):
    await room.launch(room.bob, campaign=war, side=side)
    game = (await room.snapshot()).game
    orders = random_orders(game, random.Random(1))
    assert await reach(room, game, orders) == game.canonical(orders)


async def test_a_vote_says_once_what_every_plan_orders_and_in_a_fleets_words(room):
    await room.launch(room.bob, campaign=QR44)
    proposals = (await room.snapshot()).campaign.vote.proposals.values()
    shared = set.intersection(*(set(proposal.summary) for proposal in proposals))
    lines = [line.removeprefix("-# ") for line in room.panel.text.splitlines()]
    assert len(shared) > 1 and all(lines.count(phrase) == 1 for phrase in shared)
    assert {phrase for proposal in proposals for phrase in proposal.summary} <= set(lines)
    assert "Chief of staff" in room.panel.text and "Strike lead" not in room.panel.text


async def test_each_stop_is_one_report_with_one_map_and_the_history_offers_the_replay(room):
    await room.launch(campaign=QR44, side="soviet", pace="full")
    assert "one debrief, at its end" in (await room.command(room.ann, "mission debrief")).text
    votes = 0
    while room.panel:
        assert room.posts[-2].files == ["theatre.png"] and room.posts[-2].text.count("### ") == 1
        await room.vote("A", room.ann)
        votes += 1
    assert sum(bool(post.files) for post in room.posts) == votes + 1
    assert room.posts[-1].labels == ["Replay", "Next deployment"]
    assert (await room.command(room.ann, "mission debrief")).text.startswith("### Ceasefire")

    page = await room.command(room.bob, "campaign history")
    await room.pick(room.bob, page.ids("historyopen")[0], [str((await room.snapshot()).campaign.id)], page)
    page = room.see(page)
    assert "Story" not in page.labels and not page.ids("pastdebrief")
    await room.press(room.bob, "Replay", page)
    page = room.see(page)
    assert page.text.startswith("### The opening") and page.files == ["truth.png"]
    await room.press(room.bob, next(each for each in page.ids("pastreplaypage") if each.endswith(":1")), page)
    assert room.see(page).text.startswith("### Turn 1:")

    await room.press(room.ann, "Next deployment", room.posts[-1])
    assert (await room.snapshot()).campaign.seat == "soviet"
