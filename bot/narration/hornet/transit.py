"""§8.0: cards, the flight out and home, and what waits at the target."""

from bot.narration.arithmetic import arithmetic
from bot.narration.beats import Beat, Weight
from bot.narration.hornet import words
from bot.narration.hornet.cards import call_beat, card_beat, stand_ins
from bot.narration.markup import bold, escape
from bot.narration.moments import Mention, Moment, Told, vary
from bot.narration.people import ours
from rules.core.prose import counted
from rules.hornet.content import Content
from rules.hornet.model import events as ev


def on_the_way(content: Content, moment: Moment) -> Told:
    match event := moment.event:
        case ev.Launched():
            return _launch(event)
        case ev.Scrubbed():
            return Beat(f"The mission against {bold(event.target)} is scrubbed. Nobody flies.", Weight.VITAL)
        case ev.CardDrawn() if not moment.after(ev.Briefed):
            return card_beat(content, event.name, event.text, event.effects)
        case ev.BranchChosen():
            return call_beat(content, event.label, moment.before(ev.CardDrawn))
        case ev.TurnedBack():
            return Beat(f"↩️ {ours(event.hornet)} turns back for the carrier.", Weight.VITAL)
        case ev.DogfightBegan():
            note = stand_ins(content, event.migs, moment.before(ev.CardDrawn))
            return Beat(f"Fight's on, against {words.bandits(event.migs)}.", Weight.VITAL, note)
    return None


def on_arrival(moment: Moment) -> Told:
    match event := moment.event:
        case ev.CertaintyRolled() if not moment.before(ev.CertaintyRolled):
            if all(rolled.sams == rolled.reported for rolled in moment.after(ev.SamsRolled)):
                wordings = ("Intelligence had the SAMs right.", "The SAMs are just where the briefing put them.")
                return Beat(moment.vary(*wordings))
        case ev.SamsRolled() if event.reported is not None and event.sams != event.reported:
            found = f"{words.side(event.area)} **{event.sams.label}** (briefed: {event.reported.label})"
            return Mention("📡 Intelligence had the SAMs wrong: {}.", found, Weight.NOTABLE)
        case ev.SamsReinforced():
            return Beat(f"📡 More launchers in {words.place(event.area)}: now **{event.sams.label}**.", Weight.NOTABLE)
        case ev.FightersRolled() if not any(appeared.migs for appeared in moment.after(ev.MigsAppeared)):
            return Beat(moment.vary("No MiGs come up.", "The radar picture is clean: no MiGs."))
        case ev.MigsAppeared() if event.migs:
            call = moment.vary("Heads up:", "Contacts, closing fast:", "The Hawkeye calls them out:")
            return Beat(f"{call} {words.bandits(event.migs)}.", Weight.NOTABLE)
        case ev.MigsDrawnOff() if event.migs:
            return Beat(f"{bold(event.card)} draws off {words.bandits(event.migs)}.", Weight.NOTABLE)
        case ev.SupportAttacked():
            text = f"{escape(event.aircraft)} attack on {words.aimed_at(event.aim)}: {words.hits(event.hits)}."
            return Beat(text, Weight.USEFUL if event.hits else Weight.ROUTINE, arithmetic(event.roll))
    return None


def _launch(event: ev.Launched) -> Beat:
    """In words that also fit a squadron which the war has put ashore."""
    hornets = counted(len(event.flight), "Hornet")
    text = vary(
        [who.id for who in event.flight],
        f"{hornets} off the deck and climbing.",
        f"Afterburners light, and {hornets} join up overhead.",
        f"{ours(event.flight[0])} takes {hornets} up through the haze.",
        f"Chocks out, and {hornets} launch into the wind.",
    )
    return Beat(text)
