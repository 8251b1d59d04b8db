"""A campaign's journal holds every order given, whoever gave it."""

import json
from dataclasses import replace
from functools import partial

import pytest

from bot.campaigns import journal, voting
from bot.campaigns.refusals import Refused
from bot.campaigns.settings import PRESETS, Mode
from bot.services.transfer.document import upgrade
from rules.core.advisor import Advisor
from rules.core.decisions import Advice
from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.referee import completed
from rules.core.upgrades import Upgrade
from tests.bot.campaigns.offline_campaign import OfflineCampaign
from tests.bot.services.transfer.files import DEFINITIONS, exported, imported, shortest_campaign


class JournalledAdvisor(Advisor):
    """It knows nothing but the orders that the journal says were given unasked."""

    def __init__(self, orders):
        self.left = iter(orders)

    def advise(self, content, view):
        yield Advice("journal", "As journalled", "", next(self.left))

    def obey(self, content, view, choice):
        return next(self.left)


def of_type(entries, *types):
    return [entry for entry in entries if entry["type"] in types]


@pytest.mark.parametrize("game", [game for game, each in DEFINITIONS.items() if not each.ruleset.sides])
def test_a_campaign_of_skipping_ahead_replays_from_its_journal_alone(game):
    definition, scenario = DEFINITIONS[game], shortest_campaign(game)
    settings = PRESETS[Mode.GROUP]
    played = OfflineCampaign(settings, 1, definition, scenario)
    while played.campaign.vote:
        played.do(voting.propose_flying_on, 1, played.campaign.decision)
        played.wait(3600)
    entries, ruleset, content = played.journal, definition.ruleset, definition.content
    assert of_type(entries, journal.SKIPPED_AHEAD)

    def orders_of(*types):
        stored = [orders for entry in of_type(entries, *types) for orders in journal.orders_in(entry)]
        return [[ruleset.orders.load(order) for order in orders] for orders in stored]

    advisor = JournalledAdvisor(orders_of(journal.ORDERED_UNASKED))
    replay = Game(ruleset, advisor, content, ruleset.begin(content, scenario.id, "", ()), settings.autoplay)
    referee = replay.referee(SeededDice(0))
    held = iter(orders_of(journal.VOTE_CLOSED, journal.SKIPPED_AHEAD))
    for vote in of_type(entries, journal.VOTE_CLOSED, journal.SKIPPED_AHEAD, "StaffDecided"):
        referee.run_to_vote()
        if journal.is_event(vote):
            referee.play.events.append(ruleset.events.load(vote))
            referee.answer_vote(referee.staff)
        else:
            referee.answer_vote(partial(completed, draft=next(held)))
    assert referee.run_to_vote() is None
    assert [ruleset.events.dump(event) for event in referee.play.events] == list(filter(journal.is_event, entries))
    assert list(advisor.left) == []


@pytest.fixture
def document():
    """An export with both kinds of entry."""
    document = json.loads(exported())
    document["journal"].append(journal.skipped_ahead(of_type(document["journal"], journal.VOTE_CLOSED)[0]["orders"]))
    document["campaign"]["journal_length"] += 1
    assert any(any(journal.orders_in(entry)) for entry in of_type(document["journal"], journal.ORDERED_UNASKED))
    return document


def test_the_staffs_orders_survive_export_and_import(document):
    assert json.loads(json.dumps(imported(document).entries)) == document["journal"]


def test_an_import_with_an_unknown_order_of_the_staffs_is_refused(document):
    of_type(document["journal"], journal.ORDERED_UNASKED)[0]["decisions"][0][1] = [{"type": "Surrender"}]
    with pytest.raises(Refused, match="Surrender"):
        imported(document)


def test_an_upgrade_reaches_the_staffs_orders_as_orders_and_not_as_events(document):
    today, events = DEFINITIONS["hornet"], []

    class Later(type(today.ruleset)):
        format = today.ruleset.format + 1
        upgrades = {format - 1: Upgrade(order=lambda order: order.update(upgraded=True), event=events.append)}  # noqa: RUF012

    upgrade(document, {"hornet": replace(today, ruleset=Later())})
    [*unasked, skipped] = of_type(document["journal"], journal.ORDERED_UNASKED, journal.SKIPPED_AHEAD)
    assert all(order["upgraded"] for entry in unasked for _, orders in entry["decisions"] for order in orders)
    assert all(order["upgraded"] for order in skipped["orders"])
    assert not of_type(events, journal.ORDERED_UNASKED, journal.SKIPPED_AHEAD)


def test_undo_takes_back_the_events_on_both_sides_of_the_staffs_orders(document):
    entries, codec = document["journal"], DEFINITIONS["hornet"].ruleset.events
    since = entries.index(of_type(entries, journal.VOTE_CLOSED)[0])
    assert journal.events_of([*entries, journal.taken_back(since)], 0, codec) == journal.events_of(
        entries[:since], 0, codec
    )
