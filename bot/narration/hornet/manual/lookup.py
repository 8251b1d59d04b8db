"""`/rules`: every page, weapon, aircraft and card of a campaign's own content."""

from collections.abc import Iterator
from functools import partial

from bot.narration.hornet.manual import counters, decks
from bot.narration.hornet.manual.pages import MANUAL
from bot.narration.hornet.theatres.operations.cards import operation_entry
from bot.narration.manual import Entry
from rules.hornet.content import Content


def entries(content: Content) -> Iterator[Entry]:
    yield from MANUAL.entries(content)
    for store, counter in content.stores.items():
        write = partial(counters.store_entry, content, store=store)
        yield MANUAL.card(content, "Store", store, store.label, write, counter.aliases)
    for kind, aircraft in content.aircraft.items():
        yield MANUAL.card(
            content, "Aircraft", kind, aircraft.name, partial(counters.aircraft_entry, content, kind=kind)
        )
    for deck, names, entry in (
        ("Campaign", {key: card.name for key, card in content.campaigns.items()}, decks.campaign_entry),
        ("Operation", {key: card.name for key, card in content.operations.items()}, operation_entry),
        ("Tour", {key: card.name for key, card in content.tours.items()}, decks.tour_entry),
        ("Target", {key: card.name for key, card in content.targets.items()}, decks.target_entry),
        ("Briefing", {key: card.name for key, card in content.briefings.items()}, decks.briefing_entry),
        ("Condition", {key: card.name for key, card in content.conditions.items()}, decks.condition_entry),
        ("Aviator", {key: card.call_sign for key, card in content.aviators.items()}, decks.aviator_entry),
    ):
        for key, name in names.items():
            yield MANUAL.card(content, deck, key, name, partial(entry, content, key=key))
    for key, event in content.events.items():
        halves = (event.outbound.name, event.homebound.name)
        yield MANUAL.card(
            content, "Event", key, " / ".join(halves), partial(decks.event_entry, content, key=key), halves
        )
