"""The table that each roll was read on, so that it can be shown with its bands."""

from collections.abc import Iterable, Sequence

from bot.narration.arithmetic import with_tables
from bot.narration.hornet import vocabulary
from bot.narration.markup import escape
from rules.core.content import look_up
from rules.core.events import Event
from rules.core.prose import listed, signed, tallied
from rules.hornet.content import Content
from rules.hornet.model import events as ev
from rules.hornet.options.air_defence.events import DamageRolled
from rules.hornet.options.friction.events import BandRolled, LastingHarmRolled, PilotRated


def with_bands(content: Content, events: Sequence[Event]) -> list[Event]:
    return with_tables(events, lambda event: _in_combat(content, event) or _elsewhere(content, event))


def _in_combat(content: Content, event: Event) -> list[str]:
    match event:
        case ev.PositioningRolled():
            return [vocabulary.POSITIONING[result] for result in content.air_combat.positioning]
        case ev.ShotResolved():
            return [result.label for result in content.air_combat.results]
        case ev.SamFired() | ev.GroundFireTaken():
            return [result.label for result in content.sams.results]
        case ev.AaaFired():
            return [result.label for result in content.aaa.results]
        case DamageRolled():
            return [result.label for result in content.air_defence.damage.results]
        case BandRolled():
            return [band.label for band in content.friction.bands.fight]
        case PilotRated():
            return [pilot.value for pilot in content.friction.pilots.quality]
        case LastingHarmRolled():
            return [harm.value for harm in content.friction.engines.lasting_harm]
    return []


def _elsewhere(content: Content, event: Event) -> list[str]:
    match event:
        case ev.SamsRolled():
            return [sams.label for sams in content.sam_density.column(event.density)]
        case ev.FightersRolled() if event.column:
            return [_force(content, [*pairs, *pairs]) for pairs in content.fighter_presence.column(event.column)]
        case ev.FightersRolled():
            return [_force(content, row) for row in event.table]
        case ev.LandedDamaged():
            tables = content.post_flight
            landings = [vocabulary.repairs(look_up(tables.repairs, total)) for total in range(1, tables.crash)]
            return [*landings, "crash"]
        case ev.RescueRolled():
            return [fate.value for fate in content.post_flight.rescue]
        case ev.AviatorRated():
            return _ratings(content, event.rating)
    return []


def _force(content: Content, kinds: Iterable[str]) -> str:
    names = (content.aircraft[kind].name for kind in kinds if kind in content.aircraft)
    return escape(listed(tallied(names))) or "none"


def _ratings(content: Content, rating: str) -> list[str]:
    tables = content.random_aviators
    if rating == "Style":
        return [style.label for style in tables.style]
    skills = {"air-to-air skill": tables.air, "air-to-ground skill": tables.ground, "Cool": tables.cool}
    return [signed(value) for value in skills.get(rating, ())]
