"""`/rules`: every page, weapon, aircraft and card of a campaign's own content."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from bot.narration.beats import Beat, Passage, Weight, post
from bot.narration.budget import clip
from bot.narration.figures import Figures
from bot.narration.hornet.manual import counters, decks
from bot.narration.hornet.manual.forms import figures_of
from bot.narration.hornet.manual.pages import PAGES, RULINGS, Ruling, cite, major_rulings
from bot.narration.markup import escape, small
from bot.narration.narrator import Post, RuleTopic
from rules.core.content import Source
from rules.hornet.content import Content

MOST_TOPIC_NAME = 100
ALL_HOUSE = "The numbers here are house values: our own, where the rulebook gives none."
HOUSE_CHAPTER = "A house rule, where the surviving rulebook has little or nothing."

Writer = Callable[[Figures], Iterable[str]]


class Entry(NamedTuple):
    topic: RuleTopic
    make: Callable[[], Post]


def topics(content: Content) -> list[RuleTopic]:
    return [entry.topic for entry in _entries(content)]


def look_up(content: Content, topic: str) -> Post:
    for entry in _entries(content):
        if entry.topic.id == topic:
            return entry.make()
    return Post("No such topic", ("Start typing after `/rules`, and pick one from the list.",))


def _entries(content: Content) -> Iterator[Entry]:
    for key, page in PAGES.items():
        yield Entry(RuleTopic(key, page.name, (*page.aliases, *page.section.split(", "))), partial(_page, content, key))
    yield Entry(RuleTopic("rulings", "Rulings that change play", ("errata", "faq")), _rulings)
    for store, counter in content.stores.items():
        write = partial(counters.store_entry, content, store=store)
        yield _card(content, "Store", store, store.label, write, counter.aliases)
    for kind, aircraft in content.aircraft.items():
        yield _card(content, "Aircraft", kind, aircraft.name, partial(counters.aircraft_entry, content, kind=kind))
    for deck, names, entry in (
        ("Campaign", {key: card.name for key, card in content.campaigns.items()}, decks.campaign_entry),
        ("Tour", {key: card.name for key, card in content.tours.items()}, decks.tour_entry),
        ("Target", {key: card.name for key, card in content.targets.items()}, decks.target_entry),
        ("Briefing", {key: card.name for key, card in content.briefings.items()}, decks.briefing_entry),
        ("Condition", {key: card.name for key, card in content.conditions.items()}, decks.condition_entry),
        ("Aviator", {key: card.call_sign for key, card in content.aviators.items()}, decks.aviator_entry),
    ):
        for key, name in names.items():
            yield _card(content, deck, key, name, partial(entry, content, key=key))
    for key, event in content.events.items():
        halves = (event.outbound.name, event.homebound.name)
        yield _card(content, "Event", key, " / ".join(halves), partial(decks.event_entry, content, key=key), halves)


def _card(content: Content, deck: str, key: str, name: str, write: Writer, aliases: tuple[str, ...] = ()) -> Entry:
    def make() -> Post:
        lines, legend = _marked(content, write, uniform=ALL_HOUSE)
        return post(f"{deck}: {escape(name)}", [[Beat(line) for line in lines], _footer(legend)])

    return Entry(RuleTopic(f"{deck.lower()}:{key}", clip(f"{deck}: {name}", MOST_TOPIC_NAME), (name, *aliases)), make)


def _page(content: Content, key: str) -> Post:
    page = PAGES[key]
    paragraphs, legend = _marked(content, partial(page.paragraphs, content), uniform=ALL_HOUSE * page.house)
    text = [[Beat(paragraph, Weight.NOTABLE)] for paragraph in paragraphs]
    rulings = [Beat(f"⚖️ **Ruling: {ruling.title}.** {ruling.text}") for ruling in major_rulings(key)]
    return post(page.title, [*text, rulings, _footer(HOUSE_CHAPTER * page.house, legend)])


def _rulings() -> Post:
    def line(ruling: Ruling) -> Beat:
        return Beat(f"- **{ruling.title}** ({cite(ruling.section)}). {ruling.text}")

    preface = Beat("Where the rulebook can be read two ways, this is how the bot plays it.")
    return post("Rulings that change play", [[preface], [line(ruling) for ruling in RULINGS if ruling.major]])


def _marked(content: Content, write: Writer, uniform: str) -> tuple[list[str], str]:
    """Text and its legend. If all its values are house values, `uniform` may say so in place of a mark on each."""
    figures = figures_of(content)
    lines = list(write(figures))
    if uniform and figures.sources == {Source.HOUSE}:
        return list(write(figures_of(content, marked=False))), uniform
    return lines, figures.legend()


def _footer(*notes: str) -> Passage:
    return [Beat(small(note), Weight.VITAL) for note in notes if note]
