"""The three Events of a mission."""

from collections.abc import Sequence
from typing import assert_never

from rules.core.decisions import Orders, Refusal, of_kind
from rules.core.events import Who
from rules.core.prose import counted
from rules.core.rolls import Roll
from rules.cthulhu.mission import enemies, insanity, phobias, turns
from rules.cthulhu.mission.damage import apply_harm, harm_of
from rules.cthulhu.mission.experience import gain_experience
from rules.cthulhu.mission.placement import place_at_random
from rules.cthulhu.mission.spending import spend_without_rolling
from rules.cthulhu.mission.stress import stress_flier
from rules.cthulhu.model import effects, events
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.cards import Branch
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.effects import Whom
from rules.cthulhu.model.mission import Flier, InForce, Load, Mission
from rules.cthulhu.model.orders import Choose
from rules.cthulhu.model.so_points import change_so, so_refusal
from rules.cthulhu.model.state import Campaign, CampaignPlay, Phase
from rules.cthulhu.model.tracks import move_track
from rules.cthulhu.model.vocabulary import MAX_INSANITY, Power, Side, StressCause, Timing


def draw_event(play: CampaignPlay, orders: Orders) -> Phase:
    state, mission = play.state, play.state.current
    if not mission.flying or not state.event_cards:
        return _phase_after_event(play)
    state.event_deck = state.event_deck or list(state.event_cards)
    card = play.content.events[play.dice.draw(f"{mission.leg} event", state.event_deck)]
    mission.happening = card.at(mission.leg)
    play.events.append(events.EventDrawn(mission.leg, mission.happening))
    return Phase.CARD


def candidates(mission: Mission) -> list[Choose]:
    """Each option of the Event, legal or not. One that needs a chosen pilot is listed once for each pilot."""
    assert mission.happening is not None
    pilots = [flier.pilot.id for flier in mission.crewed]
    return [
        Choose(mission.leg, number, pilot)
        for number, branch in enumerate(mission.happening.branches)
        for pilot in (pilots if branch.needs_a_pilot else [None])
    ]


def branch_of(mission: Mission, choice: Choose) -> Branch:
    assert mission.happening is not None
    return mission.happening.branches[choice.branch]


def choice_refusal(content: Content, state: Campaign, choice: Choose) -> Refusal | None:
    """An option is open only to those who can pay its price."""
    mission = state.current
    assert mission.happening is not None
    branch = branch_of(mission, choice)
    cost = -sum(effect.value for effect in branch.effects if isinstance(effect, effects.SoPoints))
    if mission.happening.options and (refusal := so_refusal(cost, state.log.so)):
        return refusal
    return None if choice.pilot is None else _pilot_refusal(content, mission.flier(choice.pilot), branch)


def _pilot_refusal(content: Content, flier: Flier, branch: Branch) -> Refusal | None:
    """Why this pilot cannot be the chosen one, if he cannot."""
    pilot = flier.pilot
    for effect in branch.effects:
        if isinstance(effect, effects.Insanity):
            if effect.who is Whom.CHOSEN and pilot.insanity == MAX_INSANITY:
                return Refusal(f"{flier.name} is already insane for good.", "Insanity")
            only_a_cure = effect.value < 0 and len(branch.effects) == 1
            if only_a_cure and not pilot.insanity:
                return Refusal(f"{flier.name} has no Insanity to Retreat.", "Insanity")
        elif isinstance(effect, effects.Expend) and effect.who is Whom.CHOSEN:
            if effect.count > phobias.max_weapons_at_once(content, pilot):
                return phobias.forbids(pilot, f"will not let him spend {effect.count} weapons at once")
            if sum(payment(content, flier, effect).values()) < effect.count:
                price = counted(effect.count, f"{effect.role} weapon")
                return Refusal(f"{flier.name} does not have {price}.", "Events")
    return None


def choices(content: Content, state: Campaign) -> list[Choose]:
    return [choice for choice in candidates(state.current) if choice_refusal(content, state, choice) is None]


def payment(content: Content, flier: Flier, effect: effects.Expend) -> Load:
    """The counters with which he pays for an Event: his lightest of the kind, as far as Disposophobia allows."""
    owed = min(effect.count, phobias.max_weapons_at_once(content, flier.pilot))
    paid: Load = {}
    for key in sorted(flier.load, key=lambda key: (content.weapons[key].weight, content.weapons[key].range)):
        if owed and content.weapons[key].role is effect.role:
            paid[key] = min(owed, flier.load[key])
            owed -= paid[key]
    return paid


def resolve_card(play: CampaignPlay, orders: Orders) -> Phase:
    mission = play.state.current
    happening = mission.happening
    assert happening is not None
    if not happening.may_offer_a_choice:
        _apply_effects(play, happening.name, happening.effects, None)
    elif choice := next(iter(of_kind(orders, Choose) or choices(play.content, play.state)), None):
        branch = branch_of(mission, choice)
        chosen = mission.flier(choice.pilot) if choice.pilot else None
        play.events.append(events.BranchTaken(branch, chosen.who if chosen else None))
        _apply_effects(play, happening.name, branch.effects, chosen)
    mission.happening = None
    return _phase_after_event(play)


def _phase_after_event(play: CampaignPlay) -> Phase:
    leg = play.state.current.leg
    if leg is Timing.OVER_TARGET:
        return turns.arrive(play)
    return Phase.PLACEMENT if leg is Timing.TARGET_BOUND else Phase.RESCUE


def _apply_effects(play: CampaignPlay, card: str, listed: Sequence[effects.Effect], chosen: Flier | None) -> None:
    """Apply an option's effects. All those on "a random pilot" fall on the same one."""
    mission = play.state.current
    fliers = {Whom.ALL: mission.crewed, Whom.CHOSEN: [chosen] if chosen else []}
    for effect in listed:
        if not isinstance(effect, effects.Personal):
            _apply_general(play, card, effect)
            continue
        if effect.who not in fliers:
            fliers[Whom.RANDOM] = play.dice.sample("event's pilot", mission.crewed, 1)
        for flier in fliers[effect.who]:
            _apply_personal(play, effect, flier)


def _apply_personal(play: CampaignPlay, effect: effects.Personal, flier: Flier) -> None:
    match effect:
        case effects.Stress():
            stress_flier(play, flier, effect.value, StressCause.EVENT)
        case effects.Insanity() if effect.value < 0 and flier.pilot.insanity in (0, MAX_INSANITY):
            play.events.append(events.Unaffected(flier.who))
        case effects.Insanity():
            for _ in range(effect.value):
                insanity.advance(play, flier)
            for _ in range(-effect.value):
                insanity.retreat(play, flier.pilot)
        case effects.Experience():
            gain_experience(play, flier.pilot, effect.value)
        case effects.Awareness():
            change = max(effect.value, -flier.awareness)
            if change and not flier.damaged:
                flier.awareness += change
                play.events.append(events.AwarenessChanged(flier.who, change))
        case effects.Abort():
            flier.present = False
            play.events.append(events.Aborted(flier.who))
        case effects.Displace():
            if play.state.current.on_display:
                place_at_random(play, flier, displaced=True)
        case effects.Expend():
            if paid := payment(play.content, flier, effect):
                spend_without_rolling(play, flier, paid, None)
        case _:
            assert_never(effect)


def _apply_general(play: CampaignPlay, card: str, effect: effects.General) -> None:
    mission = play.state.current
    match effect:
        case effects.Defenders() if effect.side is Side.SITE or mission.leg is not Timing.TARGET_BOUND:
            _change_defenders(play, effect)
        case effects.Toughness() if mission.target.objective or mission.destroyed:
            play.events.append(events.Unaffected(mission.who(None)))
        case effects.Attunement():
            mission.attuned = card
        case effects.SoPoints():
            change_so(play, effect.value, card)
        case effects.MoveTrack():
            move_track(play, effect.track, effect.value)
        case effects.Ambush():
            for _ in range(effect.count):
                _ambush(play, card, effect)
        case _:
            adjust_mission(mission, card, effect)


def adjust_mission(mission: Mission, card: str, effect: effects.Improvement) -> None:
    """Apply an effect that only changes the mission's numbers."""
    match effect:
        case effects.Modify():
            mission.in_force.append(InForce(effect.roll, card, effect.value))
        case effects.Turns():
            mission.turns = max(1, mission.turns + effect.value)
        case effects.InsanityRolls():
            mission.insanity_rolls = max(0, mission.insanity_rolls + effect.value)
        case effects.Payload():
            mission.payload += effect.value
        case effects.Defenders():
            mission.center_draws[effect.side] += effect.value
        case effects.Toughness():
            mission.hits_needed = max(mission.hits + 1, mission.hits_needed + effect.value)
        case _:
            assert_never(effect)


def _change_defenders(play: CampaignPlay, effect: effects.Defenders) -> None:
    for _ in range(effect.value):
        enemies.reinforce(play, effect.side, Area.CENTER)
    for enemy in play.dice.sample("enemy removed", enemies.of_side(play.state.current, effect.side), -effect.value):
        enemies.remove_by_event(play, enemy)


def _ambush(play: CampaignPlay, card: str, effect: effects.Ambush) -> None:
    for victim in play.dice.sample("ambushed", play.state.current.flying, 1):
        roll = Roll.of(play.dice.roll("ambush"), "Events", needed=min(effect.numbers))
        harm = harm_of(effect.numbers, roll.total)
        attacker, numbers = Who("event", card), sorted(effect.numbers)
        play.events.append(events.EnemyRolled(attacker, Power.STRIKE, victim.who, harm, None, roll, numbers))
        apply_harm(play, victim, harm)
