"""Summaries of a stretch of the journal: kills, hits and losses."""

from collections.abc import Iterator, Sequence

from bot.narration.budget import fit_latest
from bot.narration.hornet import vocabulary
from bot.narration.hornet.scoring import achievements, result
from bot.narration.markup import bold, escape
from bot.narration.narrator import MAX_SO_FAR_TEXT
from bot.narration.paragraphs import all_of, stretches
from bot.narration.people import news_of
from rules.core.events import Event, Who
from rules.core.prose import listed, signed
from rules.hornet.model import events as ev
from rules.hornet.model.aircraft import is_tomcat
from rules.hornet.model.vocabulary import Fate, Installation

_FATES = {
    Fate.RESCUED: "was rescued",
    Fate.WOUNDED: "was rescued, wounded",
    Fate.CAPTURED: "was captured",
    Fate.KILLED: "was killed",
}
_Harm = ev.HornetDamaged | ev.HornetDestroyed | ev.RescueRolled
_AIMS = {Installation.TARGET: "the Target", Installation.SAMS: "SAMs", Installation.AAA: "the AAA"}


def news(events: Sequence[Event]) -> dict[str, str]:
    deeds = (*_scores(events), *_fortunes(events))
    return news_of((who, deed) for who, deed in deeds if not is_tomcat(who))


def catch_up(events: Sequence[Event]) -> str:
    """A line for each finished mission, then the one in progress in more detail."""
    lines: list[str] = []
    for stretch in stretches(events, lambda event: isinstance(event, ev.Debriefed | ev.CampaignEnded)):
        match last := stretch[-1]:
            case ev.Debriefed(entry, log):
                mission = f"Mission {entry.number}, {escape(entry.target)}: {result(entry, log)}"
                lines.append(" · ".join([mission, *achievements(entry)]))
                lines += news([event for event in stretch if isinstance(event, _Harm)]).values()
                lines += _repairs(stretch)
            case ev.CampaignEnded():
                lines.append(f"{escape(last.log.name)} is over: {bold(last.log.outcome or '')}.")
            case _:
                lines += _under_way(stretch)
    return fit_latest(lines, MAX_SO_FAR_TEXT)


def _repairs(events: Sequence[Event]) -> Iterator[str]:
    checks = [event for event in events if isinstance(event, ev.LandedDamaged | ev.HornetChecked)]
    if jets := [f"Hornet {jet.number} ({vocabulary.missions(jet.repairs)})" for jet in checks if jet.repairs]:
        yield f"🔧 Down for repairs: {listed(jets)}."


def _under_way(events: Sequence[Event]) -> Iterator[str]:
    for briefed in all_of(events, ev.Briefed):
        yield f"Mission {briefed.scene.number} is {bold(briefed.scene.target.name)}."
    for launched in all_of(events, ev.Launched):
        yield f"{vocabulary.flight(launched.flight)} launched."
    if cards := [bold(card.name) for card in all_of(events, ev.CardDrawn)]:
        yield f"🃏 Drawn: {listed(cards)}."
    if migs := [mig for appeared in all_of(events, ev.MigsAppeared) for mig in appeared.migs]:
        yield f"The flight met {vocabulary.bandits(migs)}."
    yield from news(events).values()
    for hit in all_of(events, ev.TargetHit)[-1:]:
        yield (
            "The Target is destroyed."
            if hit.total >= hit.needed
            else f"The Target has {hit.total} of {hit.needed} hits."
        )


def _scores(events: Sequence[Event]) -> Iterator[tuple[Who, str]]:
    kills = all_of(events, ev.MigDestroyed)
    finished_off = [(kill.by, kill.mig) for kill in kills]
    cripples = [hit for hit in all_of(events, ev.MigDamaged) if (hit.by, hit.mig) not in finished_off]
    for verb, results in (("shot down", kills), ("damaged", cripples)):
        for who in dict.fromkeys(hit.by for hit in results):
            yield who, f"{verb} {vocabulary.bandits(hit.mig for hit in results if hit.by == who)}"
    attacks = [attack for attack in all_of(events, ev.GroundAttacked) if attack.hits]
    for who in dict.fromkeys(attack.hornet for attack in attacks):
        hits = {
            aim: sum(attack.hits for attack in attacks if (attack.hornet, attack.aim.at) == (who, at))
            for at, aim in _AIMS.items()
        }
        yield who, f"scored {listed(f'{vocabulary.hits(count)} on {aim}' for aim, count in hits.items() if count)}"


def _fortunes(events: Sequence[Event]) -> Iterator[tuple[Who, str]]:
    for event in events:
        match event:
            case ev.HornetDamaged():
                yield event.hornet, "was damaged"
            case ev.HornetDestroyed():
                yield event.hornet, "went down" if event.roll.made else "was killed in action"
            case ev.RescueRolled():
                yield event.aviator, _FATES[event.fate]
            case ev.SkillGained():
                yield event.aviator, f"earned the {signed(event.marker)} {event.skill} marker"
