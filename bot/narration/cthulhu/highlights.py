"""Summaries of a stretch of the journal: kills, hits, Insanity and losses."""

from collections.abc import Iterator, Sequence

from bot.narration.budget import fit_latest
from bot.narration.cthulhu.situation import damage_done, log_line
from bot.narration.cthulhu.vocabulary import is_target
from bot.narration.markup import bold, escape
from bot.narration.narrator import MAX_SO_FAR_TEXT
from bot.narration.paragraphs import all_of, stretches
from bot.narration.people import news_of
from rules.core.events import Event, Who
from rules.core.prose import counted, tally
from rules.cthulhu.model import events as ev
from rules.cthulhu.model.vocabulary import Fate

_Harm = ev.AircraftDamaged | ev.AircraftDestroyed | ev.RescueRolled | ev.PilotLost


def news(events: Sequence[Event]) -> dict[str, str]:
    return news_of(_deeds(events))


def _deeds(events: Sequence[Event]) -> Iterator[tuple[Who, str]]:
    kills = all_of(events, ev.EnemyDestroyed)
    for who in dict.fromkeys(kill.pilot for kill in kills if kill.pilot):
        victims = [kill.enemy.name.removesuffix(f" {kill.enemy.id}") for kill in kills if kill.pilot == who]
        yield who, f"made {counted(len(victims), 'kill')} ({escape(tally(victims))})"
    strikes = [shot for shot in all_of(events, ev.Fired) if shot.hits and is_target(shot.foe)]
    for who in dict.fromkeys(shot.pilot for shot in strikes):
        yield who, f"scored {counted(sum(shot.hits for shot in strikes if shot.pilot == who), 'hit')} on the Target"
    for who, change in {change.pilot: change for change in all_of(events, ev.InsanityChanged)}.items():
        yield who, f"has {change.phobia.label} {change.level}" if change.level else "is himself again"
    for event in events:
        match event:
            case ev.Detonated():
                yield event.pilot, f"dropped the {escape(event.weapon)}"
            case ev.AircraftDamaged():
                yield event.pilot, "was Damaged"
            case ev.AircraftDestroyed():
                yield event.pilot, "went down"
            case ev.RescueRolled() if event.roll.made:
                yield event.pilot, "was rescued"
            case ev.PilotLost():
                yield event.pilot, "went insane" if event.fate is Fate.INSANE else "is missing"
            case ev.Promoted():
                yield event.pilot, f"was promoted to {event.rank.label}"


def catch_up(events: Sequence[Event]) -> str:
    """A line for each finished mission, with its damage and losses, and then all the news of the one in progress."""
    lines: list[str] = []
    for stretch in stretches(events, lambda event: isinstance(event, ev.Debriefed | ev.CampaignEnded)):
        lines += [f"🐙 {bold(rose.name)} rose." for rose in all_of(stretch, ev.OverlordRose)]
        match stretch[-1]:
            case ev.Debriefed(board):
                harm = [event for event in stretch if isinstance(event, _Harm)]
                lines += [log_line(board.log.entries[-1]).text, *news(harm).values()]
            case ev.CampaignEnded(board):
                lines.append(f"{escape(board.log.name)} ended: {bold(board.log.grade or '')}.")
            case _:
                lines += [f"The Target is {bold(one.scene.target.name)}." for one in all_of(stretch, ev.Briefed)]
                lines += news(stretch).values()
                scenes = [ended.scene for ended in all_of(stretch, ev.TurnEnded)[-1:]]
                lines += [damage_done(scene).text for scene in scenes if not scene.destroyed]
                lines += [f"{bold(one.target.name)} is destroyed." for one in all_of(stretch, ev.TargetDestroyed)]
    return fit_latest(lines, MAX_SO_FAR_TEXT)
