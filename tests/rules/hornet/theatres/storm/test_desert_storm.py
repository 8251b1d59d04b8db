"""Each of Desert Storm's house rules, with values of the test's own."""

import pytest

from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.ruleset import Play, Tier
from rules.core.standing import AutoplaySettings
from rules.hornet.content import Content
from rules.hornet.maps.orders import StrikeSite
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import Area
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import Condition, Range
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.hornet.theatres.storm import counters, events
from rules.hornet.theatres.storm.staff import expected_launches
from rules.hornet.theatres.storm.supplier import DesertStorm
from tests.rules.dice import ScriptedDice
from tests.rules.invariants import play_checked

STORM = DesertStorm()


def content_with(**changes):
    tables = HORNET.built_in_content.model_dump(mode="json")
    card = tables["desert_storm"]
    card |= {
        "missions": 7,
        "target": {"cost": 2},
        "arming": {"needed": 6, "launch": 3, "cost": 5, "leaderless": -3},
        "high_profile": {"gain": 3, "cost": 1},
        "hussein": card["hussein"] | {"needed": 7, "per_site": 2, "gain": 4},
    } | changes
    for site in card["sites"].values():
        if site["target"]["hits"]:
            site["target"] |= {"hits": 8, "points": 2, "bonus": 4, "success": [5, 10, 15, 20]}
    return Content.model_validate(tables)


CONTENT = content_with()


@pytest.fixture
def play():
    play = Play(CONTENT, HORNET.begin(CONTENT, "desert-storm", "", ()), SeededDice(0))
    play.state.theatre.arming = {"scuds": 0, "chemical": 0, "missile-works": 0}
    return play


def setup_at(play, site):
    play.dice = SeededDice(0)
    return STORM.task(play, [StrikeSite(site)])


def fly(play, site, hits, lost=False, rolls=(), scrubbed=False):
    mission = play.state.mission = Mission(setup_at(play, site), hits=hits)
    condition = Condition.DESTROYED if lost else Condition.INTACT
    flight = [Hornet(300, mission.setup.aviators[0], 0, Area.TARGET, {}, condition=condition)]
    mission.hornets = [] if scrubbed else flight
    play.dice = ScriptedDice(rolls)
    STORM.settle(play)


def arm(play, *rolls):
    play.dice = ScriptedDice(rolls)
    counters.arm(play)


def choices(play):
    question = next(STORM.decision(play.content, play.state).form())
    return [order.site for order in question.options()]


def test_it_is_an_advanced_campaign_that_opens_with_a_vote_among_all_the_sites():
    offering = next(each for each in HORNET.scenarios(CONTENT) if each.id == "desert-storm")
    game, journal = Game.start(HORNET, HORNET_STAFF, CONTENT, "desert-storm", SeededDice(1), AutoplaySettings())
    assert offering.tier is Tier.ADVANCED
    assert [option.order.site for option in game.questions().entries[0].options] == list(CONTENT.desert_storm.sites)
    assert type(journal[-1]) is events.StormReported
    assert len({proposal.aim for proposal in game.proposals()}) == len(game.proposals()) > 1


def test_a_destroyed_site_cannot_be_chosen_again(play):
    fly(play, "bridges", hits=8)
    assert "bridges" not in choices(play)
    assert "guard" in choices(play)


def test_the_briefing_has_the_range_of_the_site(play):
    assert setup_at(play, "scuds").briefing.range is Range.LONG
    assert setup_at(play, "guard").briefing.range is Range.SHORT


def test_a_deck_with_no_briefing_of_that_range_gives_another(play):
    short = {key: card for key, card in CONTENT.briefings.items() if card.range is Range.SHORT}
    play.content = CONTENT.model_copy(update={"briefings": short})
    assert setup_at(play, "scuds").briefing.range is Range.SHORT


def test_a_site_keeps_half_of_its_hits_and_its_levels_of_success_come_down(play):
    fly(play, "guard", hits=5)
    target = setup_at(play, "guard").target
    # Five hits and the bonus are 14 points of the whole 20.
    assert (target.hits, target.success) == (5, (4, 7, 10, 14))


def test_a_reward_is_in_force_on_later_missions_only(play):
    assert setup_at(play, "radar").conditions == []
    fly(play, "radar", hits=8)
    assert setup_at(play, "guard").conditions == [CONTENT.desert_storm.sites["radar"].reward]


def test_each_target_counter_left_is_paid_for_at_the_end(play):
    fly(play, "guard", hits=8)
    fly(play, "bridges", hits=7)
    STORM.close(play)
    assert play.state.log.points == -4


def test_a_site_arms_on_the_roll_needed_and_fires_when_full(play):
    play.state.theatre.arming |= {"scuds": 2, "chemical": 2}
    arm(play, 6, 5, 6)
    assert play.state.theatre.arming == {"scuds": 0, "chemical": 2, "missile-works": 1}
    assert play.state.log.points == -5


def test_nothing_arms_before_the_first_mission(play):
    STORM.prepare(play)
    assert [type(event) for event in play.events] == [events.StormReported]


@pytest.mark.parametrize(("hits", "left"), [(3, 2), (4, 0)])
def test_half_of_the_hits_needed_clear_a_sites_arming(play, hits, left):
    play.state.theatre.arming["scuds"] = 2
    fly(play, "scuds", hits)
    assert play.state.theatre.arming["scuds"] == left


def test_a_destroyed_site_arms_no_more(play):
    fly(play, "scuds", hits=8)
    arm(play, 10, 10)
    assert play.state.theatre.arming == {"chemical": 1, "missile-works": 1}


@pytest.mark.parametrize(
    ("site", "result", "points"),
    [
        ("radar", {"hits": 8}, 3),
        ("radar", {"hits": 8, "lost": True}, -1),
        ("radar", {"hits": 7}, -1),
        ("radar", {"hits": 0, "scrubbed": True}, 0),
        ("navy", {"hits": 8}, 0),
    ],
)
def test_high_profile_pays_only_for_a_clean_job_on_its_own_site(play, site, result, points):
    play.state.theatre.high_profile = "radar"
    fly(play, site, **result)
    assert play.state.log.points == points


def test_hussein_hides_in_a_standing_command_site_and_never_under_high_profile(play):
    board, seen = play.state.theatre, set()
    board.destroyed.append("taji")
    for _ in range(60):
        counters.move_counters(play)
        seen.add(board.hussein)
        assert board.high_profile not in (board.hussein, "taji")
    assert seen == {"baghdad", "tikrit"}


def test_his_guard_is_only_where_he_is(play):
    play.state.theatre.hussein = "taji"
    assert setup_at(play, "taji").conditions == [CONTENT.desert_storm.hussein.guard]
    assert setup_at(play, "baghdad").conditions == []


@pytest.mark.parametrize(("ruins", "die", "points"), [([], 6, 0), ([], 7, 4), (["tikrit"], 4, 0), (["tikrit"], 5, 4)])
def test_each_command_site_in_ruins_helps_to_cut_him_off(play, ruins, die, points):
    play.state.theatre.hussein, play.state.theatre.destroyed = "taji", list(ruins)
    fly(play, "taji", hits=8, rolls=[die])
    assert (play.state.log.points, play.state.theatre.cut_off) == (points, bool(points))


def test_he_is_safe_in_a_site_that_survives(play):
    play.state.theatre.hussein = "taji"
    fly(play, "taji", hits=7, rolls=[10])
    assert not play.state.theatre.cut_off


def test_once_he_is_cut_off_he_leaves_the_map_and_arming_slows(play):
    play.state.theatre.cut_off = True
    counters.move_counters(play)
    arm(play, 8, 9, 6)
    assert play.state.theatre.hussein is None
    assert play.state.theatre.arming == {"scuds": 0, "chemical": 1, "missile-works": 0}


def test_the_staff_counts_the_launches_to_come(play):
    # One counter short, with two even chances to gain it.
    assert expected_launches(CONTENT.desert_storm, play.state.theatre, held=2, rolls=2) == 0.75


@pytest.mark.parametrize(
    ("stakes", "title"),
    [
        ({"target": {"cost": 200}}, "Prepare the ground war"),
        ({"arming": {"needed": 6, "launch": 3, "cost": 200, "leaderless": 0}}, "Stop the missiles"),
        ({"high_profile": {"gain": 200, "cost": 0}}, "Strike for the cameras"),
        ({"hussein": CONTENT.desert_storm.hussein.model_dump() | {"gain": 200}}, "Go after Hussein"),
    ],
)
def test_each_counter_can_decide_the_staffs_choice(stakes, title):
    game, _ = Game.start(
        HORNET, HORNET_STAFF, content_with(**stakes), "desert-storm", SeededDice(2), AutoplaySettings()
    )
    assert game.proposals()[0].title.startswith(f"{title}: ")


def test_a_map_with_fewer_sites_than_missions_is_refused():
    with pytest.raises(ValueError, match="16 missions need at least as many sites"):
        content_with(missions=16)


def test_a_campaign_ends_and_survives_saving_at_every_vote():
    game = play_checked(HORNET, "desert-storm", seed=2, staff_share=0.9)
    assert game.state.theatre.destroyed or game.state.theatre.damage
