"""The naval war's events in a few paragraphs, with the squadron's part in them."""

from collections.abc import Iterator, Sequence

from bot.narration.atlantic.combat import ashore, attacks, gun_battles, harm, home_front, some
from bot.narration.lines import Line, Passage, Weight
from bot.narration.markup import bold, escape
from bot.narration.paragraphs import all_of
from rules.atlantic.vocabulary import BaseId, Call, Side
from rules.core.events import Event
from rules.core.prose import counted
from rules.hornet.theatres.atlantic import events as ev

_SORTIES = {
    Call.RAID: ("You stop {} short of launching.", "bomber"),
    Call.SHIPS: ("You put {} into their ships.", "warhead"),
    Call.SUPPORT: ("Our troops have {} from you until your next mission.", "ground support point"),
    Call.AIRFIELD: ("You leave {} burning on the ground.", "wreck"),
    Call.SWEEP: ("With the fighters that follow you in, the sweep costs them {}.", "fighter"),
}


def passages_of(events: Sequence[Event]) -> list[Passage]:
    """Each side's blows and what they did, then the islands, then the home front."""
    us, them = Side.NATO, Side.SOVIET
    passages = [
        [*_sortie(events), *attacks(events, us), *gun_battles(events), *harm(events, them, us)],
        [*attacks(events, them), *harm(events, us, us), *_berth(events)],
        [line for base in BaseId for line in ashore(events, base, us)],
        [*home_front(events, us), *_sailings(events)],
    ]
    return [passage for passage in passages if passage]


def _sortie(events: Sequence[Event]) -> Iterator[Line]:
    for sortie in all_of(events, ev.SortieCounted):
        wording, noun = _SORTIES[sortie.call]
        effect = wording.format(bold(counted(sortie.amount, noun))) if sortie.amount else "The enemy is not held up."
        tempo = f"Air tempo: until your next mission, NATO's other aircraft fly {sortie.tempo}% of their sorties."
        yield Line(f"🗺️ {effect}", Weight.VITAL, tempo)


def _berth(events: Sequence[Event]) -> Iterator[Line]:
    for turned in all_of(events, ev.TurnedHome):
        yield Line(f"⚓ {escape(turned.force)} turns for home, {escape(turned.reason)}.", Weight.NOTABLE)
    if moves := all_of(events, ev.SquadronMoved):
        hornets = sum(move.ditched for move in moves)
        ditched = f" With nowhere to land, {counted(hornets, 'Hornet')} had to ditch." * bool(hornets)
        homes = ", then ".join(bold(move.to) for move in moves)
        yield Line(f"The squadron moves to {homes}.{ditched}", Weight.VITAL if hornets else Weight.NOTABLE)


def _sailings(events: Sequence[Event]) -> Iterator[Line]:
    if sailings := all_of(events, ev.Sailed):
        yield Line(f"Putting to sea: {some(escape(each.force) for each in sailings)}.", Weight.ROUTINE)
