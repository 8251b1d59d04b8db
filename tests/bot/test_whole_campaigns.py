"""The real game, played through Discord's own buttons."""

import random
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from bot.campaigns.catalogue import listing
from bot.discord_ui.views.card import post_card
from bot.discord_ui.views.renderer import MessageRenderer
from bot.games import built_in_definitions
from bot.services.workers import WorkerPool
from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.standing import AutoplaySettings

MAX_VOTES = 400


async def play_a_vote(room, choices):
    """All three vote. Two agree, and the third may not."""
    letters = [label.removeprefix("Vote ") for label in room.panel.labels if label.startswith("Vote ")]
    first, second, third = choices.sample(room.players, 3)
    await room.vote(choices.choice(letters), first)
    await room.vote(choices.choice(["A", *letters]), second, third)


async def test_three_voters_play_a_whole_campaign_across_a_restart(room):
    choices = random.Random(1)
    await room.launch(room.bob, room.cat, campaign="iran", squadron="*Jolly* @everyone")
    for _ in range(5):
        await play_a_vote(room, choices)

    await room.vote("A", room.ann)
    before, old_report = await room.export(), next(post for post in room.posts if post.ids("dice"))
    await room.restart(down_for=600)
    after = await room.export()
    assert [after[key] for key in ("ballots", "journal", "saves")] == [
        before[key] for key in ("ballots", "journal", "saves")
    ]
    assert (await room.press(room.cat, old_report.ids("dice")[0], old_report)).text.startswith("### Dice")
    await room.vote("A", room.bob, room.cat)

    votes = 6
    while room.panel:
        assert await room.decision() == votes + 1 < MAX_VOTES
        await play_a_vote(room, choices)
        votes += 1

    record = await room.export()
    assert record["status"] == "finished"
    assert record["journal"][: len(before["journal"])] == before["journal"]
    assert sum(entry["type"] == "table.VoteClosed" for entry in record["journal"]) == votes
    assert sum("✅" in post.text and not post.controls for post in room.posts) == votes
    assert record["journal"][-1]["type"] == "CampaignEnded"
    for command in (
        "campaign status",
        "campaign log",
        "squadron status",
        "mission debrief",
        "mission map",
        "crew list",
    ):
        assert (await room.command(room.bob, command)).text.startswith("### ")


async def test_every_command_and_button_answers_at_every_vote_of_a_full_pace_mission(room):
    await room.launch(campaign="iran", mode="solo")
    while not (await room.snapshot()).saved_game.save.mission_ends:
        for label in ("Details", "Explain"):
            assert (await room.press(room.ann, label)).message.flags.ephemeral
        for command in ("mission briefing", "mission map", "campaign status"):
            assert (await room.command(room.ann, command)).text.startswith("### ")
        await room.vote("A", room.ann)
    assert (await room.command(room.ann, "campaign settings", pace="brisk")).ids("standing")


async def test_a_brisk_ground_strike_posts_only_its_votes_a_briefing_five_reports_and_a_debrief(open_room):
    with ThreadPoolExecutor(1) as drawing:
        room = await open_room(built_in_definitions(), renderer=MessageRenderer(drawing))
        await room.launch(room.bob, room.cat, campaign="training")
        votes = 0
        while room.panel:
            assert "\n> " in room.panel.text, "Each vote of the training flight explains itself"
            await room.vote("A", *room.players)
            votes += 1

    launched, *posts, verdict = room.posts
    briefing, *reports = [post for post in posts if post.text.startswith("### ")]
    assert "launched" in launched.text
    assert verdict.text.startswith("### ")
    assert len(posts) == votes + 1 + len(reports)
    assert votes <= 9
    assert briefing.text.startswith("### Mission 1 of 1")
    titles = [line.partition(":")[0] for post in reports for line in post.text.splitlines() if line.startswith("### ")]
    assert titles[:-1] == ["### Launch", *(f"### Step {step} of 4" for step in (1, 2, 3, 4)), "### Debrief"]
    assert titles[-1].startswith("### Training Flight · ")
    assert [name[:8] for name in reports[0].files] == ["overview", "loadouts"]
    for attachment in reports[0].message.attachments:
        assert Image.open(BytesIO(await attachment.read())).format == "PNG"


def one_of_each_kind():
    """Of each game: its shortest campaign, its shortest tour and its training flight."""
    scenarios = [scenario for _, scenario in listing(built_in_definitions().values())]
    longest_first = sorted(scenarios, key=lambda scenario: (-scenario.missions, -scenario.full_votes))
    return list({(scenario.ruleset, scenario.kind): scenario.id for scenario in longest_first}.values())


@pytest.mark.parametrize("scenario", one_of_each_kind())
async def test_the_staff_can_fly_every_kind_of_scenario_to_a_closing_report(room, scenario):
    # At full pace every mission opens with a vote, where Skip ahead must stop.
    await room.launch(campaign=scenario, mode="group", pace="full")
    assert (await room.command(room.ann, "campaign settings")).text.startswith("### Settings")
    flown = 0
    while room.panel:
        is_war = (await room.snapshot()).campaign.has_sides
        await room.press(room.ann, "Vote A" if is_war else "Skip ahead")
        snapshot = await room.snapshot()
        flown_before, flown = flown, len(snapshot.saved_game.save.mission_ends)
        assert flown - flown_before <= 1
    assert flown == snapshot.saved_game.game.progress.missions_flown
    assert not snapshot.saved_game.save.unreported


async def test_pictures_are_drawn_in_worker_processes():
    definition, scenario = listing(built_in_definitions().values())[0]
    game, _ = Game.start(
        definition.ruleset, definition.advisor, definition.content, scenario.id, SeededDice(0), AutoplaySettings()
    )
    with WorkerPool(1, seconds=60) as workers:
        rendering = await MessageRenderer(workers).render(post_card(definition.narrator.squadron(game)), channel=1)
    assert Image.open(BytesIO(rendering.uploads["squadron.png"])).format == "PNG"
