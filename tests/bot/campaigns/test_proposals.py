from dataclasses import replace

import pytest

from bot.campaigns import catalogue, voting
from bot.campaigns.differences import differences
from bot.campaigns.refusals import Refused
from bot.campaigns.settings import PRESETS, Mode
from bot.campaigns.vote import letter
from bot.games import built_in_definitions
from rules.core.decisions import Topic, of_kind
from rules.hornet.model.areas import Area
from rules.hornet.model.orders import Fly, Hang
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Slot, Store
from tests.bot.campaigns.offline_campaign import OfflineCampaign
from tests.bot.toy import Speed
from tests.rules.hornet.position_builder import Position, hornet


@pytest.fixture
def offline():
    """The staff proposes speeds 1, 2 and 3, under those numbers."""
    return OfflineCampaign(PRESETS[Mode.GROUP], crew=20)


def propose(offline, user, knots):
    return offline.do(voting.propose, user, 1, [Speed(knots)])


def test_equal_proposals_merge(offline):
    assert [propose(offline, 1, 2), propose(offline, 2, 7), propose(offline, 3, 7)] == [2, 4, 4]
    assert offline.campaign.vote.ballots == {1: 2, 2: 4, 3: 4}
    assert offline.campaign.vote.proposals[4].author == 2


def test_a_revision_is_a_new_proposal_and_moves_only_its_authors_ballot(offline):
    propose(offline, 1, 7)
    offline.do(voting.cast, 2, 1, 4)
    propose(offline, 1, 8)
    assert offline.campaign.vote.ballots == {1: 5, 2: 4}


def test_a_players_unbacked_proposal_gives_way_first_and_its_number_is_not_reused(offline):
    for knots in range(4, 10):
        propose(offline, 1, knots)
    assert list(offline.campaign.vote.proposals) == [1, 2, 3, 5, 6, 7, 8, 9]
    with pytest.raises(Refused, match="D is no longer on the vote"):
        offline.do(voting.cast, 2, 1, 4)


def test_the_staffs_first_gives_way_last_and_then_the_paper_is_full(offline):
    for user in range(4, 11):
        propose(offline, user, user)
    assert list(offline.campaign.vote.proposals) == [1, *range(4, 11)]
    propose(offline, 11, 11)
    with pytest.raises(Refused, match="no room for another proposal"):
        propose(offline, 12, 12)
    assert propose(offline, 11, 12) == 12, "A proposal's only backer may replace it"


def test_illegal_orders_are_refused(offline):
    with pytest.raises(Refused, match="not one of the choices"):
        propose(offline, 1, 13)


def test_submitting_ends_the_drafting(offline):
    offline.do(voting.save_draft, 1, 1, [Speed(7)])
    assert list(offline.campaign.vote.timing.drafting) == [1]
    propose(offline, 1, 7)
    assert not offline.campaign.vote.timing.drafting


def test_letters_never_repeat():
    assert [letter(number) for number in (1, 26, 27, 53)] == ["A", "Z", "A2", "A3"]


def test_a_stripped_aircraft_is_said_to_carry_nothing_and_is_warned_of():
    definition, training = catalogue.choose(built_in_definitions().values(), "training", min)
    with OfflineCampaign(PRESETS[Mode.GROUP], 2, definition, training).edit() as transaction:
        game = transaction.saved_game.game
    base = game.proposals()[0].orders
    stations = [entry for entry in game.questions(base).entries if entry.topic is Topic.ARM]
    subject = stations[-1].subject
    emptied = [
        option.order for entry in stations if entry.subject == subject for option in entry.options if option.label.idle
    ]
    phrases = differences(game, game.canonical([*base, *emptied]), base)
    assert phrases == (
        f"⚠️ {subject.name}: nothing under the wings, so pick a loadout.",
        f"{subject.name}: Load → nothing",
    )
    assert differences(game, base, base) == ()


def test_a_weapon_keeps_its_whole_name_in_a_proposals_differences():
    bomber = hornet(300, Store.MK83, Store.MK82, Store.MK82, area=Area.TARGET, name="Viper")
    game = Position([bomber], phase=Phase.ATTACK).game
    [bombing] = [pick.orders for pick in game.questions().shortcuts if pick.label == "All bombs on the Target"]
    assert differences(game, game.canonical(bombing), game.canonical(())) == (
        "Viper: Mk.83 at Target, 2 Mk.82 at Target",
    )


def test_a_new_airframe_and_empty_wings_are_told_as_they_are():
    game = Position(phase=Phase.PLAN).game
    base = game.canonical([Hang(0, Slot.LEFT_1, Store.MK83), Hang(0, Slot.LEFT_2, Store.MK83)])
    [seat] = {order.seat for order in of_kind(base, Hang) if order.store is Store.MK83}
    emptied = [replace(order, store=None) for order in of_kind(base, Hang) if order.store is Store.MK83]
    phrases = differences(game, game.canonical([*base, Fly(seat, 311), *emptied]), base)
    assert phrases[-1].endswith(": Airframe → Hornet 311 · Load → 2 Sidewinder")
    assert "⚠️ Nobody carries a weapon for the Target." in phrases
