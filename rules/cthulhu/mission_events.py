"""The three Events of a mission."""

from typing import assert_never

from rules.core.decisions import Orders, Refusal, of_kind
from rules.core.events import Who
from rules.core.prose import counted
from rules.core.rolls import Roll
from rules.cthulhu import effects, enemies, events, ledger, minds, movement, phobias
from rules.cthulhu.areas import Area
from rules.cthulhu.arming import so_refusal
from rules.cthulhu.cards import Branch
from rules.cthulhu.content import Content
from rules.cthulhu.damage import harm_of, scatter, suffer
from rules.cthulhu.effects import Whom
from rules.cthulhu.mission import Flier, InForce, Load, Mission
from rules.cthulhu.orders import Choose
from rules.cthulhu.state import Campaign, CampaignPlay, Phase
from rules.cthulhu.terms import MADNESS, Power, Side, Strain, Timing


def draw_event(play: CampaignPlay, orders: Orders) -> Phase:
    state, mission = play.state, play.state.current
    if not mission.flying or not state.event_cards:
        return _fly_on(play)
    state.event_deck = state.event_deck or list(state.event_cards)
    card = play.content.events[play.dice.draw(f"{mission.leg} event", state.event_deck)]
    mission.happening = card.at(mission.leg)
    play.events.append(events.EventDrawn(mission.leg, mission.happening))
    return Phase.CARD


def candidates(mission: Mission) -> list[Choose]:
    """Each branch, once for every pilot if it falls on a chosen one."""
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
    for effect in branch.effects:
        if isinstance(effect, effects.Insanity) and effect.who is Whom.CHOSEN and flier.pilot.insanity == MADNESS:
            return Refusal(f"{flier.name} is already insane for good.", "Insanity")
        if branch.effects == (effect,) and isinstance(effect, effects.Insanity) and effect.value < 0:
            return None if flier.pilot.insanity else Refusal(f"{flier.name} has no Insanity to Retreat.", "Insanity")
        if isinstance(effect, effects.Expend) and effect.who is Whom.CHOSEN:
            if effect.count > phobias.most_at_once(content, flier.pilot):
                return phobias.forbids(flier.pilot, f"will not let him spend {effect.count} weapons at once")
            if sum(payment(content, flier, effect).values()) < effect.count:
                return Refusal(
                    f"{flier.name} does not have {counted(effect.count, f'{effect.role} weapon')}.", "Events"
                )
    return None


def choices(content: Content, state: Campaign) -> list[Choose]:
    return [choice for choice in candidates(state.current) if choice_refusal(content, state, choice) is None]


def payment(content: Content, flier: Flier, effect: effects.Expend) -> Load:
    """His lightest counters of the kind, as far as they and his phobia go."""
    owed = min(effect.count, phobias.most_at_once(content, flier.pilot))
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
    for choice in of_kind(orders, Choose) or choices(play.content, play.state)[:1]:
        branch = branch_of(mission, choice)
        chosen = mission.flier(choice.pilot) if choice.pilot else None
        if happening.options or chosen:
            play.events.append(events.BranchTaken(branch, chosen.who if chosen else None))
        _apply_all(play, happening.name, branch, chosen)
    mission.happening = None
    return _fly_on(play)


def _fly_on(play: CampaignPlay) -> Phase:
    leg = play.state.current.leg
    if leg is Timing.OVER_TARGET:
        return movement.arrive(play)
    return Phase.PLACEMENT if leg is Timing.TARGET_BOUND else Phase.RESCUE


def _apply_all(play: CampaignPlay, card: str, branch: Branch, chosen: Flier | None) -> None:
    """All of a branch's effects on "a random pilot" fall on the same one."""
    mission = play.state.current
    fliers = {Whom.ALL: mission.crewed, Whom.CHOSEN: [chosen] if chosen else []}
    for effect in branch.effects:
        if not isinstance(effect, effects.Personal):
            _apply(play, card, effect)
            continue
        if effect.who not in fliers:
            fliers[Whom.RANDOM] = play.dice.sample("event's pilot", mission.crewed, 1)
        for flier in fliers[effect.who]:
            _befall(play, effect, flier)


def _befall(play: CampaignPlay, effect: effects.Personal, flier: Flier) -> None:
    match effect:
        case effects.Stress():
            minds.stress_flier(play, flier, effect.value, Strain.EVENT)
        case effects.Insanity() if effect.value < 0 and flier.pilot.insanity in (0, MADNESS):
            play.events.append(events.Unaffected(flier.who))
        case effects.Insanity():
            for _ in range(effect.value):
                minds.advance(play, flier)
            for _ in range(-effect.value):
                minds.retreat(play, flier.pilot)
        case effects.Experience():
            minds.gain_experience(play, flier.pilot, effect.value)
        case effects.Awareness():
            if change := 0 if flier.damaged else max(effect.value, -flier.awareness):
                flier.awareness += change
                play.events.append(events.AwarenessChanged(flier.who, change))
        case effects.Abort():
            flier.present = False
            play.events.append(events.Aborted(flier.who))
        case effects.Displace():
            if play.state.current.on_display:
                scatter(play, flier, displaced=True)
        case effects.Expend():
            if paid := payment(play.content, flier, effect):
                movement.give_up(play, flier, paid, None)
        case _:
            assert_never(effect)


def _apply(play: CampaignPlay, card: str, effect: effects.General) -> None:
    mission = play.state.current
    match effect:
        case effects.Defenders() if effect.side is Side.SITE or mission.leg is not Timing.TARGET_BOUND:
            _change_defenders(play, effect)
        case effects.Toughness() if mission.target.objective or mission.destroyed:
            play.events.append(events.Unaffected(mission.who(None)))
        case effects.Attunement():
            mission.attuned = card
        case effects.SoPoints():
            ledger.change_so(play, effect.value, card)
        case effects.MoveTrack():
            ledger.shift(play, effect.track, effect.value)
        case effects.Ambush():
            for _ in range(effect.count):
                _ambush(play, card, effect)
        case _:
            alter(mission, card, effect)


def alter(mission: Mission, card: str, effect: effects.Improvement) -> None:
    """The effects that only change the mission's figures."""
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
        enemies.vanish(play, enemy)


def _ambush(play: CampaignPlay, card: str, effect: effects.Ambush) -> None:
    for victim in play.dice.sample("ambushed", play.state.current.flying, 1):
        roll = Roll.of(play.dice.roll("ambush"), "Events", needed=min(effect.numbers))
        harm = harm_of(effect.numbers, roll.total)
        attacker, numbers = Who("event", card), sorted(effect.numbers)
        play.events.append(events.EnemyRolled(attacker, Power.STRIKE, victim.who, harm, None, roll, numbers))
        suffer(play, victim, harm)
