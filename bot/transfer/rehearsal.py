"""Before an import is taken in, a copy of it is shown, edited and played to its end."""

import time
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeVar

from bot.table import journal
from bot.table.box import AnyGame, Box
from bot.table.campaign import Campaign
from bot.table.match import Match
from bot.table.refusals import Refused
from bot.transfer.inspection import Inspected, unplayable
from rules.core.decisions import Orders
from rules.core.dice import SeededDice
from rules.core.events import Event
from rules.core.game import Game
from rules.simulation import random_policy, staff_policy

T = TypeVar("T")

SLOWEST_LOOK_SECONDS = 2
"""Of processor time, for a picture or for work that the bot would do on its event loop."""
MISSIONS_TOLD = 2
MOST_VOTES = 5000


def rehearse(inspected: Inspected) -> None:
    """Raises Refused if anything fails or drags."""
    try:
        _rehearse(inspected.campaign, inspected.match, inspected.journal)
    except Refused:
        raise
    except Exception as error:
        raise unplayable(error) from error


def _rehearse(campaign: Campaign, match: Match, entries: list[journal.Entry]) -> None:
    box = match.box
    if not match.saves:
        terms = (campaign.terms.conduct, campaign.squadron, campaign.rules)
        _play_on(box, *Game.start(box.ruleset, box.content, campaign.offering.id, SeededDice(0), *terms))
        return
    _recall(box, match.save.mission_ends, entries)
    for save in match.saves:
        game: AnyGame = Game.load(box.ruleset, box.content, save.snapshot)
        unreported = [box.ruleset.events.load(entry) for entry in save.unreported]
        _briskly(box.narrator.so_far, game, unreported)
        _play_on(box, game, journal.events_of(entries[save.report_start :], save.report_start, box.ruleset.events))


def _recall(box: Box, mission_ends: list[int], entries: list[journal.Entry]) -> None:
    def events(start: int, end: int) -> list[Event]:
        return _briskly(journal.events_of, entries[start:end], start, box.ruleset.events)

    past = events(0, len(entries))
    _briskly(box.narrator.catch_up, past)
    _briskly(box.narrator.dice, past)
    for start, end in pairwise([0, *mission_ends]):
        _briskly(box.narrator.debrief, box.content, events(start, end))


def _play_on(box: Box, game: AnyGame, unreported: list[Event]) -> None:
    _look_at(box, game)
    for picture in (*box.narrator.map(game).pictures, *box.narrator.squadron(game).pictures):
        _briskly(picture.draw)
    for policy in (staff_policy, random_policy):
        copy: AnyGame = Game.load(box.ruleset, box.content, game.snapshot())
        referee = copy.referee(SeededDice(1), watched=False)
        player = policy(referee, "rehearsal")
        for _ in range(MOST_VOTES):
            if referee.run_to_vote() is None:
                break
            referee.answer_vote(player)
        else:
            raise Refused("It is inconsistent: its saved game would never end.")
        _look_at(box, copy)
    _play_and_tell(box, game, unreported)


def _play_and_tell(box: Box, game: AnyGame, unreported: list[Event]) -> None:
    dice, last = SeededDice(2), game.ruleset.missions_flown(game.state) + MISSIONS_TOLD
    while game.decision and game.ruleset.missions_flown(game.state) < last:
        orders = game.proposals()[0].orders
        _draft(box, game, orders)
        for event in game.play(orders, dice):
            unreported.append(event)
            if box.narrator.ends_report(event):
                _briskly(_report, box, unreported)
                unreported = []
        box.narrator.so_far(game, unreported)


def _report(box: Box, events: Sequence[Event]) -> None:
    box.narrator.report(box.content, events)
    box.narrator.news(events)
    box.narrator.dice(events)


def _draft(box: Box, game: AnyGame, orders: Orders) -> None:
    _briskly(game.questions, orders)
    _briskly(box.narrator.draft, game, orders)
    _briskly(box.narrator.explain, game)


def _look_at(box: Box, game: AnyGame) -> None:
    narrator = box.narrator
    for look in (narrator.heading, narrator.status, narrator.log, narrator.squadron, narrator.briefing, narrator.map):
        _briskly(look, game)
    for who in game.ruleset.roster(game.state):
        _briskly(narrator.aviator, game, who.id)


def _briskly(work: Callable[..., T], *arguments: object) -> T:
    began = time.thread_time()
    result = work(*arguments)
    if time.thread_time() - began > SLOWEST_LOOK_SECONDS:
        raise Refused("It is inconsistent: its saved game is far slower to show than any real one.")
    return result
