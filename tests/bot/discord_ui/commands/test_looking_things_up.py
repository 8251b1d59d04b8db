import json
import re
from dataclasses import replace

import pytest

from bot.discord_ui.registry import COMMANDS
from tests.bot.toy import TOY_GAME, ToyContent


async def test_status_catches_a_player_up_from_their_last_ballot(toy_room):
    room = toy_room
    await room.launch(room.bob)
    await room.vote("A", room.ann, room.bob)
    await room.vote("B", room.ann, room.bob)
    await room.vote("C", room.ann)
    await room.command(room.ann, "vote close")
    status = await room.command(room.bob, "campaign status")
    assert "**Since you last voted**\nleg 2 at 2, leg 3 at 3\n" in status.text
    assert status.text.endswith(f"/{room.panel.id})")


async def test_a_debrief_covers_one_mission(toy_room):
    room = toy_room
    await room.launch()
    assert "until the first mission is over" in (await room.command(room.ann, "mission debrief")).text
    for letter in "AAABBB":
        await room.vote(letter, room.ann)
    assert (await room.command(room.ann, "mission debrief")).text.endswith("\nleg 4 at 2, leg 5 at 2, leg 6 at 2")
    assert (await room.command(room.ann, "mission debrief", mission=1)).text.endswith("leg 3 at 1")
    assert "last one flown was mission 2" in (await room.command(room.ann, "mission debrief", mission=3)).text


async def test_answers_are_private_unless_shared_and_mistakes_always_are(toy_room):
    room = toy_room
    assert "no campaign" in (await room.command(room.ann, "mission map", share=True)).text
    assert room.posts == []
    await room.launch()
    assert (await room.command(room.ann, "mission map")).message.flags.ephemeral
    assert (await room.command(room.ann, "mission map", share=True)).id == room.posts[-1].id


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("KNOTS", "### Speed"),
        ("spa", "### Spares"),
        ("sp", "Speed, Spares"),
        ("sped", "? Speed"),
        ("zzz", "no such rule"),
    ],
)
async def test_rules_are_found_by_name_alias_or_near_miss(toy_room, typed, answer):
    assert answer in (await toy_room.command(toy_room.ann, "rules", topic=typed)).text


async def test_a_campaign_keeps_the_content_that_it_began_with(open_room):
    definitions = {"toy": replace(TOY_GAME, content=ToyContent(dice_a_leg=5))}
    room = await open_room(definitions)
    await room.launch()
    definitions["toy"] = TOY_GAME
    await room.restart()
    assert "5 dice" in (await room.command(room.ann, "rules", topic="dice")).text
    room.channel = room.guild.create_text_channel("elsewhere")
    assert "1 dice" in (await room.command(room.ann, "rules", topic="dice")).text


async def test_the_real_rules_autocomplete_and_every_suggestion_opens(room):
    choices = await room.suggestions(room.ann, "rules", "topic", "sam")
    assert choices
    for choice in choices:
        assert "No such topic" not in (await room.command(room.ann, "rules", topic=choice["value"])).text
    assert len(await room.suggestions(room.ann, "rules", "topic")) == 25


async def test_a_rule_is_not_found_by_the_middle_of_a_word(room):
    assert "Sundown" in (await room.command(room.ann, "rules", topic="sund")).text
    assert "/help" in (await room.command(room.ann, "rules", topic="undo")).text


@pytest.mark.parametrize(("typed", "section"), [("§10", "10.0"), ("1.0", "1.0"), ("7.3", "7.3"), ("§ 12.9", "12.")])
async def test_a_rule_is_found_by_its_number_in_the_rulebook(room, typed, section):
    assert f"(§{section}" in (await room.command(room.ann, "rules", topic=typed)).text.splitlines()[0]


async def test_help_names_every_command(toy_room):
    room = toy_room
    page, words = await room.command(room.ann, "help"), set()
    for label in ("Voting", "Commands", "Commanding", "Start"):
        await room.press(room.ann, label, room.see(page))
        words.update(re.findall(r"\w+", room.see(page).text))
    names = {command.name for top in COMMANDS for command in getattr(top, "commands", [top])}
    assert names - words <= {"help"}


@pytest.mark.parametrize(
    ("campaign", "fate"), [("iran", "killed"), ("iran", "captured"), ("cthulhu-hawaii-short", "missing")]
)
async def test_a_lost_aviator_can_be_looked_up_but_is_not_offered_for_adoption(room, campaign, fate):
    await room.launch(campaign=campaign)
    await room.vote("A", room.ann)
    record = await room.export()
    state = record["saves"][-1]["snapshot"]["state"]
    if campaign == "iran":
        state["squadron"]["aviators"][-1] |= {"call_sign": "Icarus", "lost": fate}
    else:
        state["pilots"][-1] |= {"name": "Icarus", "fate": fate}
    room.channel = room.guild.create_text_channel("elsewhere")
    await room.command(room.ann, "campaign import", file=("lost.json", json.dumps(record).encode()))

    [choice] = await room.suggestions(room.ann, "squadron aviator", "aviator", "icar")
    for typed in (choice["value"], "icarus"):
        card = (await room.command(room.ann, "squadron aviator", aviator=typed)).text
        assert card.startswith("### Icarus\n") and fate in card.lower()
    assert await room.suggestions(room.ann, "crew adopt", "aviator", "icar") == []
    assert await room.suggestions(room.ann, "crew adopt", "aviator") != []
