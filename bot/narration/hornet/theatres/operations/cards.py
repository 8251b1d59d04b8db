"""The operations' cards, for the manual. Their stories are left to be found in play."""

from collections.abc import Iterator

from bot.narration.figures import Figures
from bot.narration.markup import bold, escape
from rules.core.prose import counted, listed
from rules.hornet.content import Content


def operation_list(content: Content, figures: Figures) -> Iterator[str]:
    for key, card in content.operations.items():
        facts = f"{card.tier}, {counted(card.missions, 'mission')}"
        yield f"{bold(card.name)} (`{key}`): {facts}. {escape(card.text)}".rstrip()


def operation_entry(content: Content, figures: Figures, key: str) -> Iterator[str]:
    card, path = content.operations[key], f"operations.{key}"
    if card.text:
        yield f"*{escape(card.text)}*"
    missions = figures.mark(f"{path}.missions", counted(card.missions, "mission"))
    yield f"{card.tier.label} · {missions} · {escape(card.carrier)}"
    yield f"**Objectives** {listed(escape(it.name) for it in card.objectives.values() if not it.finale)}"
    yield f"**Finale** {' or '.join(escape(it.name) for it in card.objectives.values() if it.finale)}"
    if card.clocks:
        yield f"**Clocks** {listed(escape(clock.name) for clock in card.clocks.values())}"
    if card.ace:
        aircraft = content.aircraft[card.ace.aircraft].name
        yield f"**Ace** {escape(card.ace.name)}, “{escape(card.ace.call_sign)}”, in a {escape(aircraft)}"
    needed = figures.mark(f"{path}.outcomes", "/".join(map(str, card.outcomes)))
    yield f"**Outcomes** above the worst need {needed} points"
