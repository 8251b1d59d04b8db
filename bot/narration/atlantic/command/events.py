"""All that happened between two stops, however many turns that was, in a few paragraphs."""

from collections.abc import Iterator, Sequence

from bot.narration.atlantic import combat
from bot.narration.atlantic.combat import cargo_words, some
from bot.narration.atlantic.command.situation import area_name
from bot.narration.lines import Line, Passage, Weight
from bot.narration.markup import bold, escape
from bot.narration.paragraphs import all_of
from rules.atlantic import events as war
from rules.atlantic.command.model import events as ev
from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.command.model.vocabulary import Homeward
from rules.atlantic.vocabulary import BaseId, Side, Weather
from rules.core.events import Event
from rules.core.prose import counted, grouped, listed


def side_told(events: Sequence[Event]) -> Side | None:
    """The side to which these events were told, if any of them says."""
    return next((event.side for event in reversed(events) if isinstance(event, ev.OwnEvent)), None)


def passages(content: NavalContent, events: Sequence[Event], us: Side | None) -> list[Passage]:
    """The fighting, then the fleet's comings and goings. With no side, it tells of both fleets."""
    told, plot = fighting(events, us), _last_plot(events)
    for side in (us,) if us else Side:
        own = [event for event in events if isinstance(event, ev.OwnEvent) and event.side is side]
        if lines := [*_contacts(content, own, plot or {}), *_homeward(own, plot), *_movements(content, own)]:
            told.append(lines if us else [Line(f"**{side.label} fleet**", Weight.NOTABLE), *lines])
    return told


def fighting(events: Sequence[Event], us: Side | None) -> list[Passage]:
    """Each side's blows and what they did, then the islands, then the home front."""
    first = us or Side.NATO
    fought = [retold for event in events if (retold := _as_the_war_tells_it(event, us))]
    told = [
        [*combat.attacks(fought, first), *combat.gun_battles(fought), *_toll(fought, first.enemy, us)],
        [*combat.attacks(fought, first.enemy), *_toll(fought, first, us)],
        [line for base in BaseId for line in (*_over(base, events), *combat.ashore(fought, base, us))],
        [*combat.home_front(fought, us), *_storms(events)],
    ]
    return [passage for passage in told if passage]


def _toll(events: Sequence[Event], side: Side, us: Side | None) -> Iterator[Line]:
    """A side's losses, led by the only ones that no attack above accounts for."""
    attacks = [attack for attack in all_of(events, war.TorpedoesFired) if attack.side is side]
    if boats := [escape(attack.boat_lost) for attack in attacks if attack.boat_lost]:
        yield Line(f"{side.enemy.label} ships under torpedo attack hit back at {some(boats)}.")
    yield from combat.harm(events, side, us)


def _as_the_war_tells_it(event: Event, us: Side | None) -> Event | None:
    """The rules split some of the war's events by who may know of them. They are worded as the war's."""
    match event:
        case ev.CargoUnloaded(side, base, troops, supplies, points):
            return war.CargoLanded(side, base, troops, supplies, points)
        case ev.EnemyLanded(side, base, troops, points):
            return war.CargoLanded(side.enemy, base, troops, 0, points) if us else None
        case ev.AircraftDiverted(side, ship, diverted, ditched):
            return war.DeckClosed(side, ship, diverted, ditched)
        case ev.ReinforcementsArrived(side, base, penalty):
            return war.Reinforced(side, base, penalty)
    return event


def _over(base: BaseId, events: Sequence[Event]) -> Iterator[Line]:
    for side in Side:
        for kind, errand in ((ev.AirfieldRaided, "raid"), (ev.GroundSupported, "support the troops on")):
            sorties: Sequence[ev.AirfieldRaided | ev.GroundSupported] = all_of(events, kind)
            if sorties := [sortie for sortie in sorties if (sortie.side, sortie.base) == (side, base)]:
                flown, lost = sum(each.aircraft for each in sorties), sum(each.shot_down for each in sorties)
                yield Line(f"{side.label} aircraft {errand} {base.place}, and lose {lost or 'none'} of {flown}.")


def _storms(events: Sequence[Event]) -> Iterator[Line]:
    if stormy := sum(turn.weather is Weather.STORM for turn in all_of(events, ev.TurnBegan)):
        yield Line(f"⛈️ Storm for {counted(stormy, 'turn')}: no aircraft or missiles fly.")


def _contacts(content: NavalContent, events: Sequence[Event], plot: dict[str, str]) -> Iterator[Line]:
    """Each is placed where the map shows it, which need not be where it was first found."""
    found = {each.force: plot.get(each.force, each.area) for each in all_of(events, ev.ContactMade)}
    if names := [f"{bold(name)} ({area_name(content, area)})" for name, area in found.items()]:
        yield Line(f"📡 Found: {some(names)}.", Weight.NOTABLE)


def _last_plot(events: Sequence[Event]) -> dict[str, str] | None:
    """The area of each force on the map that goes with these events, if they end with one."""
    for event in reversed(events):
        if isinstance(event, ev.SituationReported | ev.ResultReported):
            return {force.name: force.area for force in event.scene.forces}
        if isinstance(event, ev.TruthPlotted):
            return {fix.name: fix.area for fix in event.forces}
        if isinstance(event, ev.TurnBegan):
            break
    return None


def _is_plural(names: Sequence[str]) -> bool:
    """Several forces, or one such as "Diesel submarines". A ship's name, such as "Dallas", has a capital."""
    last_word = names[0].split()[-1]
    return len(names) > 1 or (last_word.islower() and last_word.endswith("s"))


def _homeward(events: Sequence[Event], plot: dict[str, str] | None) -> Iterator[Line]:
    """Every force that turned for home is named, with its reason, unless it has since been sunk."""
    docked = {each.force for each in all_of(events, ev.ForceDocked)}
    latest = {each.force: each for each in all_of(events, ev.ForceTurnedHome)}
    turned = [each for name, each in latest.items() if plot is None or name in plot or name in docked]
    for why in Homeward:
        if forces := [each for each in turned if each.why is why]:
            names = [
                f"{escape(each.force)} (from {escape(each.parent)})" if each.parent else bold(each.force)
                for each in forces
            ]
            is_plural = _is_plural([each.force for each in forces])
            words = f"turn for home, {why.value.replace(' its ', ' their ')}" if is_plural else f"turns for home, {why}"
            yield Line(f"⚓ {listed(names)} {words}.", Weight.VITAL)


def _movements(content: NavalContent, events: Sequence[Event]) -> Iterator[Line]:
    for abandoned in all_of(events, ev.IslandAbandoned):
        yield Line(f"🏳️ The order goes out to abandon {abandoned.base.place}.", Weight.VITAL)
    for sailed in all_of(events, ev.ForceSailed):
        cargo = cargo_words(sailed.troops, sailed.supplies)
        bound = f"from {sailed.port.label} for {area_name(content, sailed.destination)}"
        sails = "sail" if _is_plural([sailed.force]) else "sails"
        yield Line(f"{escape(sailed.force)} {sails} {bound}{f', with {cargo}' * bool(cargo)}.")
    for loaded in all_of(events, ev.CargoLoaded):
        cargo = cargo_words(loaded.troops, loaded.supplies) or "nothing"
        yield Line(f"{escape(loaded.force)} takes on {cargo} at {loaded.base.place}.", Weight.NOTABLE)
    left = {each.force for each in all_of(events, ev.ForceTurnedHome)}
    arrivals = {each.force: each.area for each in all_of(events, ev.ForceArrived) if each.force not in left}
    if places := [f"{escape(force)} ({area_name(content, area)})" for force, area in arrivals.items()]:
        yield Line(f"Arrived: {some(places)}.")
    for port, names in grouped((escape(each.force), each.port.label) for each in all_of(events, ev.ForceDocked)):
        yield Line(f"Docked at {port}: {some(names)}.", Weight.ROUTINE)
    flights = all_of(events, ev.AircraftTransferred)
    if flown := [f"{escape(counted(each.arrived, each.aircraft))} to {escape(each.destination)}" for each in flights]:
        yield Line(f"Flown in: {some(flown)}.", Weight.ROUTINE)
