from statistics import median

import pytest

from rules.core.dice import SeededDice
from rules.core.standing import AutoplaySettings, Pace
from rules.cthulhu.model import events
from rules.cthulhu.model.state import Phase
from rules.cthulhu.ruleset import CTHULHU, CTHULHU_STAFF
from rules.simulation import Trial, random_policy, staff_policy
from tests.rules.cthulhu.positions import BUILT_IN
from tests.rules.invariants import play_checked, reloaded, stored


def positions(offering, seed, pace=Pace.FULL, policy=staff_policy):
    trial = Trial(CTHULHU, CTHULHU_STAFF, BUILT_IN, f"cthulhu-{offering}", policy, AutoplaySettings(pace))
    return (game for game, _ in trial.positions(seed) if game.decision)


@pytest.mark.parametrize("seed", range(3))
def test_a_campaign_half_led_by_the_staff_holds_the_invariants(seed):
    play_checked(CTHULHU, "cthulhu-rlyeh-short", seed, staff_share=0.6, twin=False)


def test_a_save_and_load_in_the_middle_of_a_reaction_changes_nothing():
    reactions = set()
    for game in positions("mediterranean-short", 1):
        if game.state.phase in (Phase.SUPPRESS, Phase.EVADE):
            reactions.add(game.state.phase)
            loaded = reloaded(game)
            assert loaded.state == game.state
            orders = game.proposals()[0].orders
            assert loaded.proposals()[0].orders == orders
            twin = reloaded(loaded)
            assert stored(twin, twin.play(orders, SeededDice(1))) == stored(loaded, loaded.play(orders, SeededDice(1)))
    assert reactions == {Phase.SUPPRESS, Phase.EVADE}


def test_brisk_pace_leaves_reactions_to_standing_orders_and_full_pace_asks_them():
    def kinds(pace):
        return {game.decision.kind for game in positions("mediterranean-short", 2, pace)}

    assert kinds(Pace.BRISK) <= {"muster", "tasking", "secondary", "plan", "card", "attack", "move", "withdraw"}
    assert kinds(Pace.FULL) >= {"enemy-order", "suppress", "evade", "entry"}


def test_the_median_brisk_mission_takes_at_most_12_votes():
    trial = Trial(CTHULHU, CTHULHU_STAFF, BUILT_IN, "cthulhu-mediterranean-medium", watched=False)
    assert median(votes for seed in range(4) for votes in trial.run(seed).votes) <= 12


def test_the_staff_far_outscores_random_play():
    def points(policy):
        trial = Trial(CTHULHU, CTHULHU_STAFF, BUILT_IN, "cthulhu-rlyeh-short", policy, watched=False)
        return sum(trial.run(seed).progress.points for seed in range(5))

    assert points(staff_policy) > points(random_policy) + 20


@pytest.mark.parametrize(("choice", "reacts"), [("always", True), ("never", False)])
def test_standing_orders_decide_whether_attacks_are_suppressed_and_evaded(choice, reacts):
    autoplay = AutoplaySettings(Pace.BRISK, {"suppress": choice, "evade": choice})
    journal = Trial(CTHULHU, CTHULHU_STAFF, BUILT_IN, "cthulhu-rlyeh-medium", autoplay=autoplay).run(1).events
    attacks = [one for one in journal if type(one) is events.EnemyRolled and one.victim and one.enemy.id != "event"]
    assert {attack.higher_die is not None for attack in attacks} == {reacts}
    assert any(type(event) is events.Suppressed for event in journal) == reacts
