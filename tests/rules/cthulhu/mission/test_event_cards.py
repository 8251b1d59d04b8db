"""Every part of every Event card, and every Improvement, changes the game as its wording says."""

import pytest

from rules.core.dice import SeededDice
from rules.core.rolls import total_of
from rules.cthulhu.campaign.briefing import mission_against
from rules.cthulhu.mission import enemy_attacks, insanity, rescue, shots
from rules.cthulhu.mission.event_cards import choices
from rules.cthulhu.model import effects, events
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.effects import RollKind, Whom
from rules.cthulhu.model.orders import Choose
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import Occasion, Side, Timing, Track
from rules.cthulhu.model.wording import describe_happening
from rules.cthulhu.ruleset import CTHULHU
from tests.rules.cthulhu.positions import BUILT_IN, FAST, event_drawn, flier, on_deck, pilot, target

BRANCHES = [
    pytest.param(card.at(timing), timing, number, id=f"{card.at(timing).name}/{branch.label}")
    for card in BUILT_IN.events.values()
    for timing in Timing
    for number, branch in enumerate(card.at(timing).branches)
]


def each_roll(table):
    """What is added to each kind of roll, asked of the functions that the rolls use."""
    content, mission, otter = table.game.content, table.mission, table["otter"]
    site, bandit, cannon = *table.foes, "cannon"
    downed = flier("keel", fell=Timing.OVER_TARGET)
    ground = total_of(shots.modifiers(content, mission, otter, cannon, site, FAST))
    return {
        RollKind.AIR: total_of(shots.modifiers(content, mission, otter, cannon, bandit, FAST)),
        RollKind.GROUND: ground,
        RollKind.SUPPRESSION: total_of(shots.modifiers(content, mission, otter, cannon, site, Occasion.SUPPRESSION))
        - ground,
        RollKind.ENEMY: total_of(enemy_attacks.modifiers(content, mission, bandit)),
        RollKind.SANITY: total_of(insanity.sanity_modifiers(mission, otter.pilot)),
        RollKind.RESCUE: total_of(rescue.modifiers(content, mission, downed, 0)),
    }


def measure(table, effect):
    """The figure that an effect should move, and by how much for each pilot that it falls on."""
    mission, log, flight = table.mission, table.state.log, table.mission.flight
    match effect:
        case effects.Modify():
            return each_roll(table)[effect.roll], effect.value
        case effects.Attunement():
            return each_roll(table)[RollKind.GROUND], table["otter"].pilot.insanity
        case effects.Defenders():
            placed = sum(enemy.card.side is effect.side for enemy in mission.enemies)
            return placed + mission.center_draws[effect.side], effect.value
        case effects.MoveTrack():
            return log.tracks[effect.track], effect.value
        case effects.Ambush():
            return len(table.seen(events.EnemyRolled)), effect.count
        case effects.Expend():
            return sum(sum(one.load.values()) for one in flight), -effect.count
        case effects.Abort():
            return len(mission.flying), -1
        case effects.Displace():
            return sum(one.area is not Area.CENTER for one in flight), 1
    figures = {
        "turns": mission.turns,
        "insanity rolls": mission.insanity_rolls,
        "toughness": mission.hits_needed,
        "so points": log.so,
        "stress": sum(one.pilot.stress for one in flight),
        "insanity": sum(one.pilot.insanity for one in flight),
        "experience": sum(one.pilot.experience for one in flight),
        "awareness": sum(one.awareness for one in flight),
    }
    return figures[effect.effect], effect.value


@pytest.mark.parametrize(("happening", "timing", "number"), BRANCHES)
def test_each_branch_of_each_event_has_its_effect(happening, timing, number):
    pilots = [pilot(key, "kopophobia", 2, stress=5, okay=20, shaken=20, awareness=2) for key in ("otter", "gull")]
    flight = [flier(one, Area.CENTER, load={"aim-9": 2, "mk-82": 2}) for one in pilots]
    enemies = [("citadel", Area.N_APPROACH)] + [("shantak", Area.N_APPROACH)] * 2
    table = event_drawn(happening, flight, timing, enemies=enemies, cup=["tower-shantak"], band={"insanity_rolls": 1})
    table.foes = table.mission.enemies[:2]
    table.state.log.tracks = dict.fromkeys(Track, 2)
    branch = happening.branches[number]
    before = [measure(table, effect) for effect in branch.effects]
    untouched = table.game.snapshot()["state"]["mission"]["flight"]

    referee = table.game.referee(SeededDice(1))
    CTHULHU.proceed(referee.play, [Choose(timing, number, "gull" if branch.needs_a_pilot else None)])
    table.events += referee.play.events

    for effect, (figure, change) in zip(branch.effects, before, strict=True):
        assert change
        assert measure(table, effect)[0] == figure + change * (2 if getattr(effect, "who", None) is Whom.ALL else 1)
    if not branch.effects:
        assert table.game.snapshot()["state"]["mission"]["flight"] == untouched


def test_no_two_parts_share_a_name_or_do_the_same_at_the_same_time_in_one_set():
    parts = [(card.cthulhu, timing, card.at(timing)) for card in BUILT_IN.events.values() for timing in Timing]
    assert len({part.name for _, _, part in parts}) == len(parts)
    assert len({(kind, timing, describe_happening(part)) for kind, timing, part in parts}) == len(parts)


def test_a_price_that_nobody_can_pay_is_not_on_offer():
    toll = {"label": "Pay", "effects": [{"effect": "expend", "who": "chosen", "role": "air", "count": 2}]}
    table = event_drawn({"name": "Toll", "options": [toll, {"label": "Run"}]}, [flier("otter", load={"aim-9": 1})])
    assert choices(table.game.content, table.state) == [Choose(Timing.OVER_TARGET, 1)]


@pytest.mark.parametrize(("so", "branches"), [(1, [1]), (2, [0, 1])])
def test_an_option_that_costs_so_points_needs_them_all(so, branches):
    bribe = {"name": "Toll", "options": [{"effects": [{"effect": "so points", "value": -2}]}, {"label": "Run"}]}
    table = event_drawn(bribe, [flier("otter")], so=so)
    assert [choice.branch for choice in choices(table.game.content, table.state)] == branches


def test_a_loss_with_no_option_takes_what_so_points_there_are():
    fire = {"name": "Fire", "effects": [{"effect": "so points", "value": -2}]}
    assert event_drawn(fire, [flier("otter")], so=1).step().state.log.so == 0


def test_a_pilot_at_level_4_has_no_sanity_left_to_bargain_with():
    bargain = {"name": "Pages", "options": [{"effects": [{"effect": "insanity", "who": "chosen"}]}, {}]}
    table = event_drawn(bargain, [flier(pilot("otter", "kopophobia", 4)), flier("gull")])
    assert [choice.pilot for choice in choices(table.game.content, table.state)] == ["gull", None]


def test_a_cure_is_offered_only_to_the_afflicted():
    cure = {"name": "Talk", "options": [{"effects": [{"effect": "insanity", "who": "chosen", "value": -1}]}, {}]}
    table = event_drawn(cure, [flier("otter"), flier(pilot("gull", "kopophobia", 1))])
    assert [choice.pilot for choice in choices(table.game.content, table.state)] == ["gull", None]


def test_an_empty_event_deck_is_shuffled_again():
    table = event_drawn({"name": "Calm"}, [flier("otter")])
    table.state.phase = Phase.EVENT
    assert len(table.step().seen(events.EventDrawn)) == 2


@pytest.mark.parametrize("key", [key for key, card in BUILT_IN.targets.items() if card.stays])
def test_each_improvement_changes_other_missions_while_it_is_in_play(key):
    table = on_deck([pilot("otter")], card=target(), phase=Phase.TASKING)
    usual = mission_against(table.game.content, table.state, "t")
    table.state.in_play = [key]
    changed = mission_against(table.game.content, table.state, "t")

    def hardship(mission):
        rolls = sum(value if roll is RollKind.ENEMY else -value for roll, _, value in mission.in_force)
        return (
            rolls
            + mission.insanity_rolls
            + sum(mission.center_draws[side] for side in Side)
            - mission.turns
            - mission.payload
        )

    assert hardship(changed) > hardship(usual)
