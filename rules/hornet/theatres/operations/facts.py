"""The facts that a briefing or an ending can refer to, and the lines of story that they bring out."""

from collections.abc import Iterator, Mapping

from rules.hornet.theatres.operations.cards import WHO, OperationCard
from rules.hornet.theatres.operations.situation import Situation

WON, LOST = "won", "lost"
"""Known only at the end."""
NOBODY = ""

_OF_AN_OBJECTIVE = {"destroyed": True, "damaged": False, "standing": False, "repaired": True, "missed": False}
_OF_THE_ACE = {"ace-flying": False, "ace-met": False, "ace-scored": True, "ace-down": True}
_OF_AVIATORS = {"aviator-held": True, "aviator-freed": True, "aviator-lost": True, "all-home": False}


def possible_facts(card: OperationCard) -> dict[str, bool]:
    """Every fact that this operation may name before its end, and whether it is about any aviators."""
    facts = {f"{key}-{state}": named for key in card.objectives for state, named in _OF_AN_OBJECTIVE.items()}
    facts |= {f"{key}-struck": False for key in card.clocks}
    return facts | _OF_AVIATORS | (_OF_THE_ACE if card.ace else {})


def facts_of(situation: Situation) -> dict[str, str]:
    """The facts that hold, each with the call signs of those whom it is about."""
    struck = {f"{key}-struck": NOBODY for key in situation.board.struck}
    return dict(_objectives(situation)) | struck | dict(_ace(situation)) | dict(_aviators(situation))


def told(story: Mapping[str, str], facts: Mapping[str, str]) -> tuple[str, ...]:
    """A line that needs a name goes untold without one, as when the Tomcats got the ace."""
    true = [(line, facts[fact]) for fact, line in story.items() if fact in facts]
    return tuple(line.replace(WHO, who) for line, who in true if line and (who or WHO not in line))


def _objectives(situation: Situation) -> Iterator[tuple[str, str]]:
    board = situation.board
    for key in situation.card.objectives:
        if key in board.destroyed:
            yield f"{key}-destroyed", situation.call_signs([board.heroes[key]])
            continue
        yield f"{key}-standing", NOBODY
        if key in board.heroes:
            yield f"{key}-repaired", situation.call_signs([board.heroes[key]])
        elif key in board.damage:
            yield f"{key}-damaged", NOBODY
        if key in board.missed:
            yield f"{key}-missed", NOBODY


def _ace(situation: Situation) -> Iterator[tuple[str, str]]:
    ace = situation.board.ace
    if ace.down:
        yield "ace-down", situation.call_signs([ace.downed_by]) if ace.downed_by else NOBODY
    elif situation.card.ace:
        yield "ace-flying", NOBODY
        if ace.met:
            yield "ace-met", NOBODY
        if ace.victims:
            yield "ace-scored", situation.call_signs(ace.victims[-1:])


def _aviators(situation: Situation) -> Iterator[tuple[str, str]]:
    board, squadron = situation.board, situation.campaign.squadron
    held = [captive.aviator for captive in board.captives]
    lost = [career.id for career in squadron.aviators if career.lost and career.id not in held]
    freed = [aviator for aviator in board.freed if not squadron.career(aviator).lost]
    for fact, aviators in (("aviator-held", held), ("aviator-freed", freed), ("aviator-lost", lost)):
        if aviators:
            yield fact, situation.call_signs(aviators)
    if not held and not lost:
        yield "all-home", NOBODY
