"""The first thing that anyone plays."""

from bot.narration.paragraphs import all_of
from rules.hornet.model import events as ev
from rules.hornet.model.areas import Area
from tests.bot.narration.hornet.journals import BUILT_IN, NARRATOR, play
from tests.bot.narration.posts import text_of


def reports(scenario):
    return [text_of(NARRATOR.report(BUILT_IN, events)) for events in play(BUILT_IN, scenario, 0).reports]


def test_its_reports_teach_and_a_campaigns_do_not():
    briefing, launch, step_1, *_, debrief, end = reports("training")
    assert "**SAMs** (missile sites)" in briefing
    assert "four **Steps**" in launch
    assert "ten-sided die" in step_1
    assert "**position** roll" in step_1 and "**result** roll" in step_1
    assert "In a campaign" in debrief
    assert "**Next deployment**" in end
    assert not any("🎓" in text for text in reports("central-america"))


def test_following_the_staff_mostly_takes_the_flight_over_the_target_and_wins():
    flights = [play(BUILT_IN, "training", seed).events for seed in range(20)]
    assert sum(any(move.area is Area.TARGET for move in all_of(events, ev.Moved)) for events in flights) >= 15
    assert sum(events[-1].log.won for events in flights) >= 15


def test_the_lesson_on_moving_changes_once_the_target_is_destroyed():
    games = (game for game, _ in play(BUILT_IN, "training", 0).votes[:-1])
    game = next(game for game in games if game.decision.kind == "move")
    assert NARRATOR.explain(game).title == "Going in"
    game.state.mission.hits = game.state.mission.hits_needed
    assert NARRATOR.explain(game).title == "Getting home"
