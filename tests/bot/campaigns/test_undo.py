"""Orders can be taken back as far as the last die. In the toy game, none falls on a mission's first leg."""

import pytest

from bot.campaigns import commanding, journal, voting
from bot.campaigns.refusals import Refused
from bot.campaigns.settings import PRESETS, Mode
from tests.bot.campaigns.offline_campaign import OfflineCampaign
from tests.bot.toy import LegFlown, Toy


def flown(*speeds):
    """The staff proposes speeds 1, 2 and 3, under those numbers."""
    offline = OfflineCampaign(PRESETS[Mode.GROUP], crew=1)
    for knots in speeds:
        offline.do(voting.cast, 1, offline.campaign.decision, knots)
    return offline


def state(offline):
    with offline.edit() as transaction:
        return transaction.saved_game.game.state


def test_orders_that_rolled_a_die_stand_and_so_do_those_before_them():
    offline = flown(3, 2)
    with pytest.raises(Refused, match="nothing to take back"):
        offline.do(commanding.undo, 1)
    assert state(offline).speeds == [3, 2]


def test_undo_goes_back_to_the_last_die_and_no_further():
    offline = flown(1, 2, 3, 2)
    offline.do(commanding.undo, 1)
    with pytest.raises(Refused, match="nothing to take back"):
        offline.do(commanding.undo, 1)
    assert state(offline).speeds == [1, 2, 3]


def test_undo_leaves_a_renaming_be():
    offline = flown(3)
    offline.do(commanding.rename_squadron, 1, "Wasps")
    offline.do(commanding.undo, 1)
    assert (state(offline).speeds, state(offline).squadron) == ([], "Wasps")


@pytest.mark.parametrize(("since", "legs"), [(10, []), (11, [1]), (12, [1, 2])])
def test_the_journal_drops_every_event_from_the_position_taken_back(since, legs):
    entries = [Toy.events.dump(LegFlown(leg, 1)) for leg in (1, 2)]
    events = journal.events_of([*entries, journal.taken_back(since)], 10, Toy.events)
    assert [event.leg for event in events] == legs
