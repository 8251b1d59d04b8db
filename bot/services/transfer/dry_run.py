"""Before an import is taken in, a copy of it is shown, edited and played to its end."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from bot.campaigns import journal
from bot.campaigns.campaign import Campaign
from bot.campaigns.definition import AnyGame, GameDefinition
from bot.campaigns.refusals import Refused
from bot.campaigns.saved_game import SavedGame
from bot.services.transfer.validation import ValidatedExport, unplayable
from rules.core.decisions import Orders
from rules.core.dice import SeededDice
from rules.core.events import Event
from rules.core.game import Game
from rules.core.standing import AutoplaySettings
from rules.simulation import random_policy, staff_policy

T = TypeVar("T")

MAX_LOOK_SECONDS = 1
"""Of processor time, for work that the bot would do on its event loop."""
MAX_WORK_SECONDS = 5
"""For a picture, or other work that a worker would do."""
MISSIONS_TOLD = 2
MAX_VOTES_A_MISSION = 1000
MAX_MISSIONS = 400
STOPS_TRIED = 3


def dry_run(validated: ValidatedExport) -> None:
    """Raises Refused if anything fails or drags."""
    try:
        _dry_run(validated.campaign, validated.saved_game, validated.journal)
    except Refused:
        raise
    except Exception as error:
        raise unplayable(error) from error


def _dry_run(campaign: Campaign, saved_game: SavedGame, entries: Sequence[journal.Entry]) -> None:
    definition = saved_game.definition
    if campaign.has_sides:
        _try_war(campaign, saved_game, entries)
        return
    if not saved_game.saves:
        settings = (campaign.settings.autoplay, campaign.squadron, campaign.rules)
        _play_on(
            definition,
            *Game.start(
                definition.ruleset,
                definition.advisor,
                definition.content,
                campaign.scenario.id,
                SeededDice(0),
                *settings,
                veterans=campaign.veterans,
            ),
        )
        return
    _recall(definition, saved_game.save.mission_ends, entries)
    for save in saved_game.saves:
        game: AnyGame = definition.load(save.snapshot)
        unreported = [definition.ruleset.events.load(entry) for entry in save.unreported]
        _timed(definition.narrator.so_far, game, unreported)
        if save is saved_game.save:
            since_report = journal.events_of(entries[save.report_start :], save.report_start, definition.ruleset.events)
            _play_on(definition, game, since_report)
        else:
            _try_undoing_to(definition, game)


def _try_undoing_to(definition: GameDefinition, game: AnyGame) -> None:
    """No die has fallen since, so playing on from the present save covers much the same ground."""
    _look_at(definition, game)
    if game.decision:
        orders = game.proposals()[0].orders
        _draft(definition, game, orders)
        game.play(orders, SeededDice(1), replace(game.autoplay, holds_every_vote=True))


def _try_war(campaign: Campaign, saved_game: SavedGame, entries: Sequence[journal.Entry]) -> None:
    """Each side is shown its view for the next few stops. A whole war would take too long."""
    definition, dice = saved_game.definition, SeededDice(0)
    narrator, content, ruleset = definition.narrator, definition.content, definition.ruleset
    past = [ruleset.events.load(entry) for entry in entries if journal.is_event(entry)]
    if saved_game.saves:
        game: AnyGame = definition.load(saved_game.save.snapshot)
    else:
        opening = (campaign.scenario.id, dice, AutoplaySettings())
        game, past = Game.start(ruleset, definition.advisor, content, *opening, rules=campaign.rules)
    for picture in narrator.map(game.view(campaign.seat)).pictures:
        _timed(picture.draw, in_worker=True)
    for _ in range(STOPS_TRIED):
        for view in map(game.view, game.seats):
            _look_at(definition, view)
            if view.decision:
                _draft(definition, view, view.proposals()[0].orders)
        past += game.play_sides({}, dice)
    for seat in game.seats:
        known = [event for event in past if event.is_seen_by(seat)]
        _timed(narrator.catch_up, known)
        _timed(narrator.dice, content, known, in_worker=True)
    _timed(narrator.replay, content, past, in_worker=True)


def _recall(definition: GameDefinition, mission_ends: list[int], entries: Sequence[journal.Entry]) -> None:
    """A mission at a time, as the bot reads it."""
    narrator = definition.narrator
    for mission, (start, end) in enumerate(pairwise([0, *mission_ends, len(entries)])):
        events = _timed(journal.events_of, entries[start:end], start, definition.ruleset.events)
        _timed(narrator.catch_up, events)
        _timed(narrator.dice, definition.content, events)
        if mission < len(mission_ends):
            _timed(narrator.debrief, definition.content, events)


def _play_on(definition: GameDefinition, game: AnyGame, unreported: list[Event]) -> None:
    _look_at(definition, game)
    for picture in (*definition.narrator.map(game).pictures, *definition.narrator.squadron(game).pictures):
        _timed(picture.draw, in_worker=True)
    for policy in (staff_policy, random_policy):
        copy: AnyGame = definition.load(game.snapshot())
        referee = copy.referee(SeededDice(1), watched=False)
        player = policy(referee, "rehearsal")
        votes: Counter[int] = Counter()
        while referee.run_to_vote() is not None:
            referee.answer_vote(player)
            mission = copy.ruleset.missions_flown(copy.state)
            votes[mission] += 1
            if votes[mission] > MAX_VOTES_A_MISSION or len(votes) > MAX_MISSIONS:
                raise Refused("It is inconsistent: its saved game would never end.")
        _look_at(definition, copy)
    _play_and_tell(definition, game, unreported)


def _play_and_tell(definition: GameDefinition, game: AnyGame, unreported: list[Event]) -> None:
    dice, last = SeededDice(2), game.ruleset.missions_flown(game.state) + MISSIONS_TOLD
    while game.decision and game.ruleset.missions_flown(game.state) < last:
        orders = game.proposals()[0].orders
        _draft(definition, game, orders)
        for event in game.play(orders, dice):
            unreported.append(event)
            if definition.narrator.ends_report(event):
                _timed(_report, definition, unreported)
                unreported = []
        definition.narrator.so_far(game, unreported)


def _report(definition: GameDefinition, events: Sequence[Event]) -> None:
    definition.narrator.report(definition.content, events)
    definition.narrator.news(events)
    definition.narrator.dice(definition.content, events)


def _draft(definition: GameDefinition, game: AnyGame, orders: Orders) -> None:
    _timed(game.questions, orders)
    _timed(definition.narrator.draft, game, orders)
    _timed(definition.narrator.explain, game)


def _look_at(definition: GameDefinition, game: AnyGame) -> None:
    narrator = definition.narrator
    for look in (narrator.heading, narrator.status, narrator.log, narrator.squadron, narrator.briefing, narrator.map):
        _timed(look, game)
    for who in game.ruleset.roster(game.state):
        _timed(narrator.aviator, game, who.id)


def _timed(work: Callable[..., T], *arguments: object, in_worker: bool = False) -> T:
    began = time.thread_time()
    result = work(*arguments)
    if time.thread_time() - began > (MAX_WORK_SECONDS if in_worker else MAX_LOOK_SECONDS):
        raise Refused("It is inconsistent: its saved game is far slower to show than any real one.")
    return result
