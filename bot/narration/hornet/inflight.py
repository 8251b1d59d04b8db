"""§8.0: cards, the flight out and home, and what waits at the target."""

from bot.narration.arithmetic import arithmetic, arithmetic_of_several
from bot.narration.hornet import vocabulary
from bot.narration.hornet.mission_events import call_line, card_line, stand_ins
from bot.narration.lines import Line, Weight
from bot.narration.markup import bold, escape
from bot.narration.paragraphs import EventContext, Mention, Told, vary
from bot.narration.people import ours
from rules.core.events import StaffDecided
from rules.core.prose import counted
from rules.hornet.content import Content
from rules.hornet.model import events as ev


def on_the_way(content: Content, context: EventContext) -> Told:
    match event := context.event:
        case ev.Launched():
            # The launch report lists the flight, but a vote on the way out comes before it.
            is_unseen = context.before(StaffDecided) and not context.after(ev.Arrived)
            return _launch(event, names_the_flight=bool(is_unseen))
        case ev.Scrubbed():
            return Line(f"The mission against {bold(event.target)} is scrubbed. Nobody flies.", Weight.VITAL)
        case ev.CardDrawn() if not context.after(ev.Briefed):
            return card_line(content, event.name, event.text, event.effects)
        case ev.BranchChosen():
            return call_line(content, event.label, context.before(ev.CardDrawn))
        case ev.TurnedBack():
            return Line(f"↩️ {ours(event.hornet)} turns back for the carrier.", Weight.VITAL)
        case ev.DogfightBegan():
            note = stand_ins(content, event.migs, context.before(ev.CardDrawn))
            return Line(f"Fight's on, against {vocabulary.bandits(event.migs)}.", Weight.VITAL, note)
    return None


def on_arrival(context: EventContext) -> Told:
    match event := context.event:
        case ev.CertaintyRolled() if not context.before(ev.CertaintyRolled):
            if all(rolled.sams == rolled.reported for rolled in context.after(ev.SamsRolled)):
                wordings = ("Intelligence had the SAMs right.", "The SAMs are just where the briefing put them.")
                return Line(context.vary(*wordings))
        case ev.SamsRolled() if event.reported is not None and event.sams != event.reported:
            found = f"{vocabulary.side(event.area)} **{event.sams.label}** (briefed: {event.reported.label})"
            return Mention("📡 Intelligence had the SAMs wrong: {}.", found, Weight.NOTABLE)
        case ev.SamsReinforced():
            return Line(
                f"📡 More launchers in {vocabulary.place(event.area)}: now **{event.sams.label}**.", Weight.NOTABLE
            )
        case ev.FightersRolled() if not any(appeared.migs for appeared in context.after(ev.MigsAppeared)):
            return Line(context.vary("No MiGs come up.", "The radar picture is clean: no MiGs."))
        case ev.MigsAppeared() if event.migs:
            call = context.vary("Heads up:", "Contacts, closing fast:", "The Hawkeye calls them out:")
            return Line(f"{call} {vocabulary.bandits(event.migs)}.", Weight.NOTABLE)
        case ev.MigsDrawnOff() if event.migs:
            return Line(f"{bold(event.card)} draws off {vocabulary.bandits(event.migs)}.", Weight.NOTABLE)
        case ev.SupportAttacked():
            text = (
                f"{escape(event.aircraft)} attack on {vocabulary.aimed_at(event.aim)}: {vocabulary.hits(event.hits)}."
            )
            rolled = arithmetic(event.roll)
            if event.thresholds:
                rolled = f"{arithmetic_of_several([event.roll])}, hits on {vocabulary.thresholds(event.thresholds)}"
            return Line(text, Weight.USEFUL if event.hits else Weight.ROUTINE, rolled)
    return None


def _launch(event: ev.Launched, names_the_flight: bool) -> Line:
    """The launch, in words that also suit a squadron based ashore."""
    hornets = counted(len(event.flight), "Hornet")
    text = vary(
        [who.id for who in event.flight],
        f"{hornets} off the deck and climbing.",
        f"Afterburners light, and {hornets} join up overhead.",
        f"{ours(event.flight[0])} takes {hornets} up through the haze.",
        f"Chocks out, and {hornets} launch into the wind.",
    )
    return Line(f"{text} The flight: {vocabulary.flight(event.flight)}." if names_the_flight else text)
