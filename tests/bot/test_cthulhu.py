"""Cthulhu Conflict in a channel, on the same voting, storage and editor as the 1991 game."""

from rules.cthulhu.ruleset import CTHULHU
from tests.bot.test_whole_campaigns import MAX_VOTES

GRADES = ("Dismal", "Poor", "Adequate", "Good", "Great")


async def test_a_crew_plays_a_short_campaign_to_its_grade(room):
    await room.launch(room.bob, campaign="cthulhu-hawaii-short", squadron="*Deep* @everyone")
    assert "Who sails with the carrier?" in room.panel.text
    while room.panel:
        assert await room.decision() < MAX_VOTES
        await room.vote("A", room.ann, room.bob)

    record = await room.export()
    ended = record["journal"][-1]
    assert (record["status"], ended["type"]) == ("finished", "CampaignEnded")
    assert (grade := CTHULHU.events.load(ended).board.log.grade) in GRADES
    *_, verdict = (post for post in room.posts if post.files == ["campaign.png"])
    assert verdict.text.splitlines()[0].endswith(f": {grade}")
    assert {"overview.png", "loadouts.png", "squadron.png"} <= {name for post in room.posts for name in post.files}
    for command in ("campaign status", "campaign log", "squadron status", "mission debrief", "mission map"):
        assert (await room.command(room.bob, command)).text.startswith("### ")


async def test_a_reaction_asked_at_full_pace_survives_a_restart_and_takes_a_typed_order(room):
    await room.launch(campaign="cthulhu-rlyeh-short", mode="solo")
    while (await room.snapshot()).saved_game.game.decision.kind != "evade":
        await room.vote("A", room.ann)
    await room.restart()

    assert "lower" in (await room.press(room.ann, "Explain")).text
    assert "Mi-go" in (await room.command(room.ann, "rules", topic="mi-go")).text
    before = len((await room.export())["journal"])
    editor = await room.command(room.ann, "mission evade", who="everyone", order="evade")
    await room.press(room.ann, "Give orders", editor)
    rolled = next(entry for entry in (await room.export())["journal"][before:] if entry["type"] == "EnemyRolled")
    assert rolled["higher_die"] >= rolled["roll"]["die"]
