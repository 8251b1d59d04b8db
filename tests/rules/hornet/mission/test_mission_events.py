"""§8.0, §14.0: Mission Events on the way out and home."""

import pytest

from rules.core.decisions import of_kind
from rules.hornet.model import events
from rules.hornet.model.areas import Area
from rules.hornet.model.cards import ConditionCard, EventCard, EventHalf, Opposition
from rules.hornet.model.effects import Branch, Choice, Dogfight, GroundFire, LoseStore, Points, Tomcats, TurnBack
from rules.hornet.model.orders import Choose, Engage, Jettison
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Condition, Store, Style
from tests.rules.hornet.position_builder import (
    Position,
    briefing,
    campaign,
    content_with,
    flown_by_default,
    hornet,
    mig,
    target,
)

EVENTFUL = briefing(special=4)
LEGS = {"outbound": (Phase.OUTBOUND, Phase.ARRIVAL), "homebound": (Phase.HOMEBOUND, Phase.RECOVERY)}


def card(name, *effects):
    return EventCard(
        outbound=EventHalf(name=f"{name} out", effects=effects),
        homebound=EventHalf(name=f"{name} home", effects=effects),
    )


def flying(leg, *effects, flight=None, **values):
    content = content_with(events={"1": card("Card", *effects)})
    return Position(flight or [hornet(300)], phase=LEGS[leg][0], step=4, day=EVENTFUL, content=content, **values)


def drawn(at):
    return [event.name for event in at.seen(events.CardDrawn)]


@pytest.mark.parametrize(
    ("leg", "half", "section"), [("outbound", "Card out", "8.0"), ("homebound", "Card home", "14.0")]
)
def test_each_leg_rolls_against_the_special_range_for_its_half_of_a_card(leg, half, section):
    assert drawn(flying(leg).play(rolls=[5], until=LEGS[leg][1])) == []
    at = flying(leg).play(rolls=[4], until=LEGS[leg][1])
    assert drawn(at) == [half]
    assert at.seen(events.SpecialChecked)[0].roll.section == section


@pytest.mark.parametrize(
    ("kind", "suitable"),
    [
        ({}, ["any mission", "strikes", "land strikes"]),
        ({"naval": True}, ["any mission", "strikes"]),
        ({"type": "fighter sweep", "enemies": {"1-10": ["mig-21"]}}, ["any mission"]),
    ],
)
def test_a_card_is_drawn_only_on_the_missions_that_it_suits(kind, suitable):
    for occasion in ("any mission", "strikes", "land strikes"):
        marked = {"name": "Marked", "drawn_on": occasion, "effects": [Points(value=1)]}
        event = EventCard(outbound=marked, homebound=marked)
        content = content_with(
            conditions={"1": ConditionCard(**marked)},
            events={"1": event},
            targets={"1": target(**kind)},
            briefings={"1": briefing(special=10)},
            campaigns={"test": campaign(missions=1)},
        )
        decks = [card.deck for card in of_kind(flown_by_default(content), events.CardDrawn)]
        assert decks == (["condition", "outbound"] if occasion in suitable else [])


def test_the_way_home_draws_a_new_card_and_the_next_mission_has_the_whole_deck():
    content = content_with(
        events={"1": card("First"), "2": card("Second")},
        briefings={"1": briefing(special=10)},
        campaigns={"test": campaign(missions=2)},
    )
    cards = of_kind(flown_by_default(content), events.CardDrawn)
    assert [half.name for half in cards] == ["First out", "Second home"] * 2


def test_a_hornet_damaged_on_the_way_out_leaves_and_rolls_for_its_landing_at_the_end():
    flight = [hornet(300, Store.MK82, area=Area.NORTH), hornet(301, area=Area.NORTH)]
    at = flying("outbound", GroundFire(hornets=1), flight=flight).play(rolls=[1, 8], picks=[0], until=Phase.ARRIVAL)
    assert at.mission.sections() == [[flight[1]]]
    assert not at.seen(events.LandedDamaged)
    at.play(rolls=[*[1] * 5, 10, 1], until=Phase.DONE)
    assert [landing.number for landing in at.seen(events.LandedDamaged)] == [300]


def test_a_hornet_damaged_on_the_way_home_joins_the_damaged_landings():
    at = flying("homebound", GroundFire(hornets=1, value=2)).play(rolls=[1, 6, 5], until=Phase.DONE)
    assert [(landing.number, landing.repairs) for landing in at.seen(events.LandedDamaged)] == [(300, 2)]


def test_a_near_miss_on_the_way_out_is_over_by_the_target():
    at = flying("outbound", GroundFire(hornets=1)).play(rolls=[1, 5], until=Phase.ARRIVAL)
    assert (at.mission.hornet(300).near_miss, at.mission.hornet(300).close_call) == (False, True)


@pytest.mark.parametrize("leg", LEGS)
def test_an_event_brings_migs_to_a_target_that_lists_none_and_the_whole_flight_fights_one_round(leg):
    striker = hornet(300, Store.SIDEWINDER, Store.MK82, Store.MK83, area=Area.NORTH, style=Style.AGGRESSIVE)
    enemy = Opposition(quality="normal", migs={"MiG-29": "MiG-23"})
    at = flying(leg, Dogfight(enemies=["MiG-29"]), flight=[striker], enemy=enemy)
    at.play(Jettison(300, (Store.MK83,)), Engage(300, 1), rolls=[1, 1, 1], picks=[0], until=LEGS[leg][1])
    ours, theirs = at.seen(events.FirePositionRolled)
    # A Sidewinder, the cannon, the Defense Value and one bomb; then the Step 2 value and an Aggressive target.
    assert (ours.roll.total, theirs.roll.total) == (1 + 2 + 1 + 1 - 1, 1 + 4 + 1)
    assert theirs.shooter.name == "MiG-23 #1"
    assert not at.mission.battle.migs


def test_a_hornet_damaged_in_an_events_dogfight_leaves_with_the_card():
    at = flying("outbound", Dogfight(enemies=["MiG-23"]), flight=[hornet(300, style=Style.DEFENSIVE)])
    at.play(rolls=[1, 10, 6], picks=[0], until=Phase.ARRIVAL)
    assert (at.mission.hornet(300).condition, at.mission.flying) == (Condition.DAMAGED, [])


def test_the_crew_chooses_a_cards_branch():
    gain, loss = Points(value=1), Points(value=-1)
    choice = Choice(options=[Branch(label="Gain", effects=[gain]), Branch(label="Loss", effects=[loss])])
    at = flying("outbound", choice).play(Choose(1, 1), rolls=[1], until=Phase.ARRIVAL)
    assert at.mission.effects == [("Card out", loss)]


def test_a_hornet_that_turns_back_is_unharmed_and_leaves_its_mate_single():
    flight = [hornet(300), hornet(301)]
    at = flying("outbound", TurnBack(), flight=flight).play(rolls=[1], picks=[1], until=Phase.ARRIVAL)
    assert (at.mission.sections(), flight[1].condition) == ([[flight[0]]], Condition.INTACT)


def test_the_store_that_is_lost_is_the_heaviest_and_never_a_wingtips():
    tips = (Store.SIDEWINDER, Store.SIDEWINDER)
    flight = [hornet(300, *tips, Store.MK82, Store.MK83), hornet(301, *tips)]
    at = flying("outbound", LoseStore(hornets=1), flight=flight).play(rolls=[1], until=Phase.ARRIVAL)
    assert [(lost.hornet.id, lost.stores) for lost in at.seen(events.Jettisoned)] == [("300", (Store.MK83,))]


def test_a_hornet_damaged_over_the_ground_meets_the_event_on_the_way_home_and_a_second_hit_destroys_it():
    cripple = hornet(300, area=Area.NORTH, condition=Condition.DAMAGED)
    at = flying("homebound", GroundFire(hornets=1, value=2), flight=[cripple])
    at.mission.phase = Phase.STEP_END
    at.play(rolls=[1, 6, 10], until=Phase.RECOVERY)
    assert [fire.result for fire in at.seen(events.GroundFireTaken)] == ["damaged"]
    assert cripple.condition is Condition.DESTROYED


def test_the_event_is_rolled_for_a_hornet_removed_from_the_mission_but_nothing_fires_at_it():
    removed = hornet(300, condition=Condition.DAMAGED, present=False)
    at = flying("homebound", GroundFire(hornets=1), flight=[removed]).play(rolls=[1], until=Phase.RECOVERY)
    assert (drawn(at), at.seen(events.GroundFireTaken)) == (["Card home"], [])


def test_no_event_is_rolled_for_when_every_hornet_was_shot_down():
    lost = hornet(300, condition=Condition.DESTROYED, present=False)
    assert flying("homebound", Points(value=1), flight=[lost]).play(until=Phase.RECOVERY).events == []


def test_tomcats_wait_at_the_target_and_take_no_part_in_a_dogfight_on_the_way():
    at = flying("homebound", Dogfight(enemies=["MiG-23"]), migs=[mig()], effects=[Tomcats(count=2)])
    at.play(rolls=[1, 1, 1], picks=[0], until=Phase.RECOVERY)
    assert [shot.shooter.id for shot in at.seen(events.FirePositionRolled)] == ["#2", "300"]


def test_an_aviator_shot_down_on_the_way_is_rescued_from_there_and_not_from_his_start_area():
    at = flying("homebound", GroundFire(hornets=1), flight=[hornet(300, area=Area.NORTH)])
    assert at.play(rolls=[1, 10, 10, 5], until=Phase.DONE).totals(events.RescueRolled) == [5 + 2]
