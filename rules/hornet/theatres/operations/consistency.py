"""The checks on an operation that validating each value alone cannot make."""

import re
from collections.abc import Collection, Iterator, Mapping

from rules.core.content import squash
from rules.core.flaws import Flaw, Place, choices, closest, not_rising
from rules.hornet.campaign.suppliers import ladder
from rules.hornet.model.consistency import ace_flaws, call_sign_flaws, effect_flaws, opposition_flaws, target_flaws
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import LastingEffect
from rules.hornet.theatres.operations.cards import (
    RESCUE,
    WHO,
    AceCard,
    Clock,
    Ending,
    Objective,
    OperationCard,
    Task,
    operations_of,
)
from rules.hornet.theatres.operations.facts import LOST, WON, possible_facts
from rules.hornet.theatres.operations.reachability import Effort, unreachable

MAP_CAMPAIGNS = ("desertstorm", "northatlantic")
"""The beginnings of the other theatres' ids, squashed."""
_BLANK = re.compile(r"\{ ?[A-Za-z]{1,20} ?\}")


def operation_flaws(content: BaseContent) -> Iterator[Flaw]:
    taken = [squash(key) for key in (*content.campaigns, *content.tours, *content.training)]
    effort = Effort()
    for key, card in operations_of(content).items():
        place = ("operations", key)
        if squash(key) in taken or squash(key).startswith(MAP_CAMPAIGNS):
            yield Flaw(place, "Its id is too like that of another campaign. Choose another.")
        taken.append(squash(key))
        yield from opposition_flaws(content, (*place, "enemy"), card.enemy)
        yield from not_rising((*place, "outcomes"), card.outcomes)
        yield from _objectives(content, (*place, "objectives"), card)
        yield from _task(content, (*place, "rescue"), card, card.rescue)
        yield from _blanks((*place, "rescue", "text"), card.rescue.text)
        yield from _clocks(content, (*place, "clocks"), card)
        yield from ace_flaws(content, (*place, "ace"), card.ace.aircraft) if card.ace else ()
        yield from _endings(place, card)
        yield from _plain_texts(place, card)
        yield from call_sign_flaws((*place, "aviators"), card.aviators)
        yield from unreachable(place, card, effort)
        yield from _out_of_reach((*place, "outcomes"), content, card)


def _out_of_reach(place: Place, content: BaseContent, card: OperationCard) -> Iterator[Flaw]:
    """A win that needs more points than the best result on every mission, at the richest objectives, would earn."""
    needed = min((rung.points for rung in ladder(content, card.outcomes) if rung.win), default=0)
    gains = sorted((objective.gain for objective in card.objectives.values() if not objective.finale), reverse=True)
    finale = max((objective.gain for objective in card.objectives.values() if objective.finale), default=0)
    flying = card.missions * max(grade.points for grade in content.scoring.success)
    most = flying + sum(gains[: card.missions - 1]) + finale + (card.ace.gain if card.ace else 0)
    if needed > most:
        problem = f"The operation cannot be won. A win needs {needed} points, and a perfect one would earn {most}."
        yield Flaw(place, problem, judges=place[:2])


def _objectives(content: BaseContent, place: Place, card: OperationCard) -> Iterator[Flaw]:
    if RESCUE in card.objectives:
        yield Flaw((*place, RESCUE), "This id belongs to the mission that a captured aviator makes. Choose another.")
    for key, objective in card.objectives.items():
        yield from _task(content, (*place, key), card, objective)
        yield from _effects(content, (*place, key, "reward"), objective.reward)
        yield from _named((*place, key, "after"), objective.after, card)
        yield from _named((*place, key, "after_any"), objective.after_any, card)
    late = [clock.opens for clock in card.clocks.values()]
    if not any(it.finale and not (it.after or it.after_any or key in late) for key, it in card.objectives.items()):
        problem = "The operation cannot be finished. One objective needs finale = true, and nothing that locks it."
        yield Flaw(place, problem, judges=place)


def _task(content: BaseContent, place: Place, card: OperationCard, task: Task) -> Iterator[Flaw]:
    if len(task.success) not in (0, 4):
        yield Flaw((*place, "success"), "This needs 4 numbers. Leave it out to have them worked out.")
    else:
        yield from target_flaws(content, place, task.card())
    yield from _story((*place, "briefing"), task.briefing, possible_facts(card))


def _clocks(content: BaseContent, place: Place, card: OperationCard) -> Iterator[Flaw]:
    for key, clock in card.clocks.items():
        if not (clock.cost or clock.damages or clock.repairs or clock.reinforces or clock.opens):
            problem = "It does nothing. Give it a cost, damages, repairs, reinforces or opens."
            yield Flaw((*place, key), problem, judges=(*place, key))
        yield from _effects(content, (*place, key, "reinforces"), clock.reinforces)
        yield from _named((*place, key, "repairs"), clock.repairs, card)
        yield from _named((*place, key, "stopped_by"), [clock.stopped_by] if clock.stopped_by else [], card)
        yield from _named((*place, key, "opens"), [clock.opens] if clock.opens else [], card)


def _effects(content: BaseContent, place: Place, effects: tuple[LastingEffect, ...]) -> Iterator[Flaw]:
    """As on a card, but the list has no `effects` in its path."""
    for flaw in effect_flaws(content, place, effects):
        yield flaw._replace(place=(*place, *flaw.place[len(place) + 1 :]))


def _named(place: Place, keys: Collection[str], card: OperationCard) -> Iterator[Flaw]:
    for key in keys:
        if key not in card.objectives:
            problem = f'There is no objective "{key}". {choices(key, card.objectives)}'
            yield Flaw(place, problem, missing=(*place[:2], "objectives", key))


def _endings(place: Place, card: OperationCard) -> Iterator[Flaw]:
    facts = possible_facts(card) | {WON: False, LOST: False}
    yield from _story((*place, "epilogue"), card.epilogue, facts)
    for row, ending in enumerate(card.endings, start=1):
        for fact in ending.when:
            yield from _fact((*place, "endings", row, "when"), fact, facts)
        if first := next((it for it in card.endings[: row - 1] if set(it.when) <= set(ending.when)), None):
            problem = f'This ending is never told, because "{first.name}" always comes first. Put it above that one.'
            yield Flaw((*place, "endings", row), problem)
    for verdict in (WON, LOST):
        if not any(all(fact == verdict for fact in ending.when) for ending in card.endings):
            problem = f'An operation that is {verdict} may have no ending. Add one with when = ["{verdict}"], last.'
            yield Flaw((*place, "endings"), problem, judges=(*place, "endings"))


def _story(place: Place, story: Mapping[str, str], facts: Mapping[str, bool]) -> Iterator[Flaw]:
    for fact, line in story.items():
        yield from _fact((*place, fact), fact, facts)
        if WHO in line and not facts.get(fact, True):
            yield Flaw((*place, fact), f'"{fact}" is about no aviator, so its line cannot have {WHO}.')
        yield from _blanks((*place, fact), line)


def _blanks(place: Place, line: str) -> Iterator[Flaw]:
    for blank in _BLANK.findall(line.replace(WHO, ""))[:1]:
        yield Flaw(place, f"{blank} would be shown as it is. Only {WHO} is filled in.")


def _plain_texts(place: Place, card: OperationCard) -> Iterator[Flaw]:
    """The texts that are about no fact, and so about no aviator."""
    cards: dict[Place, Objective | Clock | Ending | AceCard | OperationCard | None] = {(): card, ("ace",): card.ace}
    cards |= {("objectives", key): each for key, each in card.objectives.items()}
    cards |= {("clocks", key): each for key, each in card.clocks.items()}
    cards |= {("endings", row): each for row, each in enumerate(card.endings, start=1)}
    for within, each in cards.items():
        if each and WHO in each.text.casefold():
            problem = f"{WHO} is filled in only in a line of a briefing or of the epilogue. Move that sentence to one."
            yield Flaw((*place, *within, "text"), problem)


def _fact(place: Place, fact: str, facts: Collection[str]) -> Iterator[Flaw]:
    if fact not in facts:
        problem = f'"{fact}" is nothing that can have happened by then. {_facts_to_choose(fact, facts)}'
        yield Flaw(place, problem, missing=(*place[:2], "objectives", fact.rpartition("-")[0]))


def _facts_to_choose(typed: str, facts: Collection[str]) -> str:
    """There are too many to list, so give the nearest, those of the id that was typed, or else one of each kind."""
    if closest(typed, facts):
        return choices(typed, facts)
    if of_the_id := [fact for fact in facts if f"{typed}-".startswith(f"{fact.rpartition('-')[0]}-")]:
        return choices(typed, of_the_id)
    of_each_kind = {fact[fact.rfind("-") :] if "-" in fact else fact: fact for fact in facts}
    return f"A fact is written like these: {', '.join(of_each_kind.values())}."
