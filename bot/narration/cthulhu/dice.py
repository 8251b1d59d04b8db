"""The Dice button: every roll, with its arithmetic."""

from collections.abc import Iterator, Sequence

from bot.narration.arithmetic import dice_line
from bot.narration.cthulhu.tables import with_bands
from bot.narration.cthulhu.vocabulary import insanity_numbers, is_target, result_of
from bot.narration.markup import escape
from bot.narration.people import ours, theirs
from rules.core.events import Event
from rules.core.prose import counted
from rules.cthulhu.model import events as ev
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.vocabulary import Occasion
from rules.cthulhu.model.wording import harms, slashed


def dice(content: Content, events: Sequence[Event]) -> list[str]:
    return [line for event in with_bands(content, events) for line in _lines(event)]


def _lines(event: Event) -> Iterator[str]:
    match event:
        case ev.Fired(pilot, foe, weapon, occasion, hits, roll):
            verb = "to Suppress" if occasion is Occasion.SUPPRESSION else "at"
            outcome = "miss" if not hits else counted(hits, "hit") if is_target(foe) else "hit"
            numbers = f" (hits on {slashed(event.numbers)})" * (len(event.numbers) > 1)
            yield dice_line(f"{ours(pilot)}'s {escape(weapon)}{numbers} {verb} {theirs(foe)}", roll, outcome)
        case ev.EnemyRolled(enemy, _, victim, _, higher, roll):
            evading = "" if higher is None else f", who Evades (the other die was {higher})"
            what = f"{theirs(enemy)} at {ours(victim)}{evading}" if victim else f"{theirs(enemy)} summons"
            bands = f" ({harms(event.numbers)})" if event.harm else ""
            yield dice_line(what + bands, roll, result_of(event))
        case ev.Screened(pilot, enemy, screen, roll):
            outcome = "the attack is lost" if roll.made else "no help"
            yield dice_line(f"{ours(pilot)}'s {escape(screen)} against {theirs(enemy)}", roll, outcome)
        case ev.SanityTested(pilot, target, roll):
            outcome = "he withstands it" if roll.made else "Insanity Advances"
            yield dice_line(f"Insanity roll of {ours(pilot)} before {theirs(target)}", roll, outcome)
        case ev.Placed(pilot, area, displaced, roll):
            yield dice_line(f"{ours(pilot)} {'is Displaced' if displaced else 'arrives'}, on a d20", roll, area.label)
        case ev.InsanityRolled(pilot, roll):
            yield dice_line(
                f"Insanity roll ({insanity_numbers(event)})", roll, ours(pilot) if pilot else "nobody's number"
            )
        case ev.RescueRolled(pilot, roll):
            yield dice_line(f"The search for {ours(pilot)}", roll, "found" if roll.made else "missing")
        case ev.PilotJoined(pilot, _, rank, _, level, roll):
            yield dice_line(f"Replacement {ours(pilot)}", roll, f"{rank.label}, Insanity Level {level}")
