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
    for key in content.operations:
        yield from _of_an_operation(content, key)


def _of_an_operation(content: Content, operation: str) -> Iterator[Entry]:
    """Its own entry is also found by its ace and its clocks."""
    card = content.operations[operation]
    ace = (card.ace.name, card.ace.call_sign) if card.ace else ()
    aliases = (*ace, *(clock.name for clock in card.clocks.values()))
    yield MANUAL.card(
        content, "Operation", operation, card.name, partial(operation_entry, content, key=operation), aliases
    )
    for key, objective in card.objectives.items():
        write = partial(decks.objective_entry, content, operation=operation, key=key)
        yield MANUAL.card(content, "Objective", f"{operation}.{key}", objective.name, write)
    for key, aviator in card.aviators.items():
        write = partial(decks.aviator_entry, content, key=key, deck=f"operations.{operation}.aviators")
        yield MANUAL.card(content, "Aviator", f"{operation}.{key}", aviator.call_sign, write)
