"""The box has the printed counts, no card is another renamed, and every card does in flight what it says."""

from collections import Counter
from functools import cache

import pytest

from rules.core.rolls import Modifier
from rules.core.ruleset import ScenarioKind, Tier
from rules.hornet.model import effects, events
from rules.hornet.model.cards import EventCard
from rules.hornet.model.effects import RollKind
from rules.hornet.model.vocabulary import Density, Installation, MissionType
from rules.hornet.ruleset import HORNET
from tests.rules.hornet.mission.card_flights import BLANK, BOX, fly, fly_plain

SEEDS = range(60)
LEGS = ("outbound", "homebound")
HALVES = [(leg, getattr(card, leg)) for card in BOX.events.values() for leg in LEGS]


def branches(half):
    """Each way that a half can go: its label, and the effects that follow."""
    choice = next((effect for effect in half.effects if isinstance(effect, effects.Choice)), None)
    if choice is None:
        return [("", half.effects)]
    others = tuple(effect for effect in half.effects if effect is not choice)
    return [(option.label, others + option.effects) for option in choice.options]


def cases():
    for card in BOX.conditions.values():
        yield pytest.param(card, card.name, 0, card.effects, id=card.name)
    for leg, half in HALVES:
        card = EventCard(**dict.fromkeys(LEGS, BLANK) | {leg: half})
        for branch, (label, listed) in enumerate(branches(half)):
            yield pytest.param(card, half.name, branch, listed, id=f"{half.name}: {label or leg}")


@pytest.mark.parametrize(("card", "name", "branch", "listed"), list(cases()))
def test_a_card_changes_the_mission_as_it_says(card, name, branch, listed):
    flown = cache(lambda seed: fly(card, seed, branch))
    assert listed
    for effect in listed:
        assert any(shows(effect, name, flown(seed), fly_plain(seed)) for seed in SEEDS), effect


def shows(effect, name, flight, plain):
    """Whether this pair of missions shows the effect in full. Some need luck, such as a Hornet to rescue."""
    match effect:
        case effects.Modify():
            return all(modifies(effect, name, store, flight, plain) for store in effect.stores or [None])
        case effects.Shortage():
            return flight.carried.count(effect.store) == effect.left < plain.carried.count(effect.store)
        case effects.Payload():
            return heaviest_load(flight) == heaviest_load(plain) + effect.value
        case effects.Intelligence():
            with_card, without = (each.of(events.CertaintyRolled) for each in (flight, plain))
            changed = [roll.held for roll in with_card] != [roll.held for roll in without]
            return changed and with_card[0].certainty == without[0].certainty + effect.value
        case effects.Toughness():
            return flight.entry.hits == flight.entry.hits_needed == plain.entry.hits_needed + effect.value
        case effects.Points():
            earned = flight.entry.hits == flight.entry.hits_needed
            assert ((name, effect.value) in flight.entry.awards) == (earned or not effect.if_destroyed)
            return (name, effect.value) in flight.entry.awards and flight.entry.awards != plain.entry.awards
        case effects.NoHighVisibility():
            assert not flight.of(events.WentHighVisibility)
            return bool(plain.of(events.WentHighVisibility))
        case effects.Tomcats():
            return (len(tomcats(flight)), len(tomcats(plain))) == (effect.count, 0)
        case effects.SupportStrike():
            attacks = [attack for attack in flight.of(events.SupportAttacked) if attack.aircraft == effect.aircraft]
            hits = sum(attack.roll.die >= needed for attack in attacks for needed in effect.hits)
            worn = standing(plain, effect.aim) - standing(flight, effect.aim)
            return len(attacks) == effect.attacks and worn == hits > 0
        case effects.MoreMigs():
            return enemies(flight) == enemies(plain) + Counter(effect.enemies)
        case effects.FewerMigs():
            return enemies(flight).total() == enemies(plain).total() - effect.count
        case effects.MobileSams():
            return sam_sizes(flight) == sam_sizes(plain) + effect.levels
        case effects.GroundFire():
            shots = flight.of(events.GroundFireTaken)
            assert not plain.of(events.GroundFireTaken)
            assert all(shot.roll.total == shot.roll.die + effect.value for shot in shots)
            return len(shots) == effect.hornets and any(shot.result != "miss" for shot in shots)
        case effects.LoseStore():
            return len(flight.carried) == len(plain.carried) - effect.hornets
        case effects.TurnBack():
            return len(flight.arrival.flying) == len(plain.arrival.flying) - 1
        case effects.Dogfight():
            assert not plain.of(events.DogfightBegan)
            met = [mig.name.split()[0].casefold() for fight in flight.of(events.DogfightBegan) for mig in fight.migs]
            return met == list(effect.enemies) and bool(in_the_dogfight(flight, events.FirePositionRolled))
    raise AssertionError(f"No test knows the effect {effect.effect}")


def modifies(effect, name, store, flight, plain):
    """The same die gives a total that differs by the card's value, or the card's own dogfight is fought with it."""
    modifier = Modifier(name, effect.value)
    if any(modifier in shot.roll.modifiers for shot in in_the_dogfight(flight, events.FirePositionRolled)):
        return True
    pairs = zip(rolls(flight, effect.roll, store), rolls(plain, effect.roll, store), strict=False)
    return any(
        modifier in roll.modifiers and (roll.die, roll.total) == (other.die, other.total + effect.value)
        for roll, other in pairs
    )


def rolls(flight, kind, store):
    if kind is RollKind.GROUND_ATTACK:
        return [attack.roll for attack in flight.of(events.GroundAttacked) if store in (None, attack.store)]
    if kind in (RollKind.MIG_FIRE, RollKind.HORNET_LONG_RANGE, RollKind.HORNET_DOGFIGHT):
        return [shot.roll for shot in flight.of(events.FirePositionRolled) if kind_of(shot) is kind]
    event = {
        RollKind.POSITIONING: events.PositioningRolled,
        RollKind.FIGHTER_PRESENCE: events.FightersRolled,
        RollKind.LOCK_ON: events.LockOnRolled,
        RollKind.AAA: events.AaaFired,
        RollKind.LANDING: events.LandedDamaged,
        RollKind.RESCUE: events.RescueRolled,
        RollKind.PILOT_CHECK: events.PilotChecked,
        RollKind.HORNET_CHECK: events.HornetChecked,
    }[kind]
    return [each.roll for each in flight.of(event)]


def kind_of(shot):
    if shot.by_mig:
        return RollKind.MIG_FIRE
    return RollKind.HORNET_LONG_RANGE if "sparrow" in shot.missiles else RollKind.HORNET_DOGFIGHT


def in_the_dogfight(flight, kind):
    kinds = [type(event) for event in flight.events]
    if events.DogfightBegan not in kinds:
        return []
    fight = flight.events[kinds.index(events.DogfightBegan) : kinds.index(events.DogfightEnded)]
    return [event for event in fight if type(event) is kind]


def heaviest_load(flight):
    scene = flight.of(events.Arrived)[0].scene
    return max(hornet.weight for hornet in scene.hornets[4:])


def tomcats(flight):
    return {shot.shooter for shot in flight.of(events.FirePositionRolled) if shot.shooter.name.startswith("Tomcat")}


def enemies(flight):
    return Counter(mig.type.id for mig in flight.arrival.migs)


def sam_sizes(flight):
    return sum(each.site.size for each in flight.arrival.sites)


def standing(flight, aim):
    """The hits that it could still take when the flight arrived."""
    if aim is Installation.SAMS:
        return sam_sizes(flight)
    return flight.arrival.aaa.level if aim is Installation.AAA else flight.arrival.hits_needed - flight.arrival.hits


def test_the_decks_have_the_counts_in_the_rulebook():
    """§2.0"""
    campaigns = [offering for offering in HORNET.scenarios(BOX) if offering.id in (*BOX.campaigns, "desert-storm")]
    assert Counter(campaign.tier for campaign in campaigns) == dict(zip(Tier, (2, 2, 2, 3), strict=True))
    assert all(campaign.kind is ScenarioKind.CAMPAIGN for campaign in campaigns)
    assert list(BOX.targets) == [str(number) for number in range(1, 27)]
    decks = (BOX.conditions, BOX.events, BOX.briefings, BOX.squadron.hornets, BOX.aviators)
    assert [len(deck) for deck in decks] == [15, 18, 15, 12, 15]


def test_only_the_targets_that_the_rulebook_names_are_naval_or_free_of_approach_sams():
    """§2.6, §6.2"""
    strikes = {key: card for key, card in BOX.targets.items() if card.type is MissionType.STRIKE}
    assert [key for key, card in BOX.targets.items() if card.naval] == ["2", "8", "9", "10", "19"]
    assert [key for key, card in strikes.items() if card.approach_sams is Density.NONE] == ["16", "18"]
    assert Counter(card.type for card in BOX.targets.values()) == dict(zip(MissionType, (22, 2, 2), strict=True))


def test_no_campaign_flies_a_target_twice_and_every_target_is_flown_somewhere():
    decks = {key: BOX.targets.keys() - set(card.removed_targets) for key, card in BOX.campaigns.items()}
    assert all(len(decks[key]) >= card.missions for key, card in BOX.campaigns.items())
    assert set().union(*decks.values()) == BOX.targets.keys()


def test_every_support_aircraft_appears():
    """§2.6"""
    listed = [effect for case in cases() for effect in case.values[-1]]
    strikes = {effect.aircraft for effect in listed if isinstance(effect, effects.SupportStrike)}
    assert strikes == {"A-6", "A-10", "EA-6", "F-117"}
    assert any(isinstance(effect, effects.Tomcats) for effect in listed)


def mechanics(value):
    """A card without its words and its picture."""
    if isinstance(value, dict):
        cosmetic = ("name", "text", "label", "emblem", "carrier", "call_sign", "source", "printed", "inferred")
        return tuple((key, mechanics(inner)) for key, inner in value.items() if key not in cosmetic)
    return tuple(map(mechanics, value)) if isinstance(value, tuple) else value


@pytest.mark.parametrize("deck", ["campaigns", "tours", "targets", "briefings", "aviators"])
def test_no_card_is_another_renamed(deck):
    cards = getattr(BOX, deck).values()
    assert len({mechanics(card.model_dump()) for card in cards}) == len(cards)


def test_no_condition_or_event_half_is_another_renamed():
    cards = [*BOX.conditions.values(), *(half for _, half in HALVES)]
    assert len({frozenset(mechanics(effect.model_dump()) for effect in card.effects) for card in cards}) == len(cards)
    assert len({card.name for card in cards}) == len(cards)


def test_no_events_story_names_an_aircraft_that_a_campaign_may_swap_for_another():
    assert [half.name for _, half in HALVES if any(kind.name in half.text for kind in BOX.aircraft.values())] == []
