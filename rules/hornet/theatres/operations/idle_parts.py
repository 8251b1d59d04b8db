"""The parts of a playable operation that can never do what their author meant."""

from collections.abc import Iterator, Mapping

from rules.core.content import squash
from rules.core.flaws import Flaw, Place
from rules.hornet.model.content import BaseContent
from rules.hornet.theatres.operations.cards import OperationCard, operations_of


def idle_parts(content: BaseContent) -> Iterator[Flaw]:
    for key, card in operations_of(content).items():
        place = ("operations", key)
        yield from _objectives((*place, "objectives"), card)
        yield from _untold((*place, "rescue", "briefing"), card.rescue.briefing, _never_at_a_briefing(card))
        yield from _untold((*place, "epilogue"), card.epilogue, _never_at_the_end(card))
        for row, ending in enumerate(card.endings, start=1):
            whys = [why for fact, why in _never_at_the_end(card).items() if fact in ending.when]
            for why in [*whys, *_contradictions(card, ending.when)][:1]:
                yield Flaw((*place, "endings", row), f"This ending is never told. {why}")
        for each, clock in card.clocks.items():
            if clock.length >= card.missions:
                problem = f"It never strikes. A clock advances between missions, so at most {card.missions - 1} times."
                yield Flaw((*place, "clocks", each, "length"), problem)


def _objectives(place: Place, card: OperationCard) -> Iterator[Flaw]:
    named: dict[str, str] = {}
    for key, objective in card.objectives.items():
        over = "A briefing comes before the mission. Put the line in a later briefing, or in the epilogue."
        never = _never_at_a_briefing(card) | {f"{key}-destroyed": over, f"{key}-missed": over}
        yield from _untold((*place, key, "briefing"), objective.briefing, never)
        if objective.finale and objective.reward:
            yield Flaw((*place, key, "reward"), "It is never in force, because nothing is flown after a finale.")
        if (first := named.setdefault(squash(objective.name) or objective.name, key)) != key:
            yield Flaw((*place, key, "name"), f'"{first}" has this name too, so a crew cannot tell them apart.')


def _untold(place: Place, story: Mapping[str, str], never: Mapping[str, str]) -> Iterator[Flaw]:
    return (Flaw((*place, fact), f"This line is never told. {never[fact]}") for fact in story if fact in never)


def _never(card: OperationCard) -> dict[str, str]:
    """The facts that cannot hold at any time, each with the reason."""
    mended = {key for clock in card.clocks.values() for key in clock.repairs}
    return {f"{key}-repaired": f'No clock repairs "{key}".' for key in card.objectives if key not in mended}


def _never_at_a_briefing(card: OperationCard) -> dict[str, str]:
    why = "No briefing comes after a finale. Put the line in the epilogue."
    finales = [key for key, objective in card.objectives.items() if objective.finale]
    return _never(card) | {f"{key}-{state}": why for key in finales for state in ("destroyed", "damaged", "missed")}


def _never_at_the_end(card: OperationCard) -> dict[str, str]:
    return _never(card) | {"aviator-held": 'At the end, whoever is still held counts as "aviator-lost".'}


def _contradictions(card: OperationCard, facts: tuple[str, ...]) -> Iterator[str]:
    states = ("standing", "damaged", "repaired", "missed")
    opposites = [("won", "lost"), ("all-home", "aviator-lost")]
    opposites += [("ace-down", f"ace-{state}") for state in ("flying", "met", "scored")]
    opposites += [(f"{key}-destroyed", f"{key}-{state}") for key in card.objectives for state in states]
    for one, other in opposites:
        if one in facts and other in facts:
            yield f'It needs all of its facts, and "{one}" and "{other}" never hold together.'
