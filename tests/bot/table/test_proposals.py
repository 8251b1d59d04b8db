import pytest

from bot.games import open_boxes
from bot.table import catalogue, voting
from bot.table.differences import differences
from bot.table.refusals import Refused
from bot.table.terms import PRESETS, Mode
from bot.table.vote import letter
from rules.core.decisions import Topic
from rules.hornet.model.areas import Area
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Store
from tests.bot.table.bench import Bench
from tests.bot.toy import Speed
from tests.rules.hornet.position_builder import Position, hornet


@pytest.fixture
def bench():
    """The staff proposes speeds 1, 2 and 3, under those numbers."""
    return Bench(PRESETS[Mode.GROUP], crew=20)


def propose(bench, user, knots):
    return bench.do(voting.propose, user, 1, [Speed(knots)])


def test_equal_proposals_merge(bench):
    assert [propose(bench, 1, 2), propose(bench, 2, 7), propose(bench, 3, 7)] == [2, 4, 4]
    assert bench.campaign.vote.ballots == {1: 2, 2: 4, 3: 4}
    assert bench.campaign.vote.proposals[4].author == 2


def test_a_revision_is_a_new_proposal_and_moves_only_its_authors_ballot(bench):
    propose(bench, 1, 7)
    bench.do(voting.cast, 2, 1, 4)
    propose(bench, 1, 8)
    assert bench.campaign.vote.ballots == {1: 5, 2: 4}


def test_a_players_unbacked_proposal_gives_way_first_and_its_number_is_not_reused(bench):
    for knots in range(4, 10):
        propose(bench, 1, knots)
    assert list(bench.campaign.vote.proposals) == [1, 2, 3, 5, 6, 7, 8, 9]
    with pytest.raises(Refused, match="D is no longer on the vote"):
        bench.do(voting.cast, 2, 1, 4)


def test_the_staffs_first_gives_way_last_and_then_the_paper_is_full(bench):
    for user in range(4, 11):
        propose(bench, user, user)
    assert list(bench.campaign.vote.proposals) == [1, *range(4, 11)]
    propose(bench, 11, 11)
    with pytest.raises(Refused, match="no room for another proposal"):
        propose(bench, 12, 12)
    assert propose(bench, 11, 12) == 12, "A proposal's only backer may replace it"


def test_illegal_orders_are_refused(bench):
    with pytest.raises(Refused, match="not one of the choices"):
        propose(bench, 1, 13)


def test_submitting_ends_the_drafting(bench):
    bench.do(voting.save_draft, 1, 1, [Speed(7)])
    assert list(bench.campaign.vote.timing.drafting) == [1]
    propose(bench, 1, 7)
    assert not bench.campaign.vote.timing.drafting


def test_letters_never_repeat():
    assert [letter(number) for number in (1, 26, 27, 53)] == ["A", "Z", "A2", "A3"]


def test_a_stripped_aircraft_is_one_phrase_in_a_proposals_differences():
    box, training = catalogue.choose(open_boxes().values(), "training", min)
    with Bench(PRESETS[Mode.GROUP], 2, box, training).sit() as sitting:
        game = sitting.match.game
    base = game.proposals()[0].orders
    stations = [entry for entry in game.questions(base).entries if entry.topic is Topic.ARM]
    subject = stations[-1].subject
    emptied = [
        option.order for entry in stations if entry.subject == subject for option in entry.options if option.label.idle
    ]
    [phrase] = differences(game, game.canonical([*base, *emptied]), base)
    assert phrase.startswith(f"{subject.name}: without ")
    assert differences(game, base, base) == ()


def test_a_weapon_keeps_its_whole_name_in_a_proposals_differences():
    bomber = hornet(300, Store.MK83, Store.MK82, Store.MK82, area=Area.TARGET, name="Viper")
    game = Position([bomber], phase=Phase.ATTACK).game
    [bombing] = [pick.orders for pick in game.questions().shortcuts if pick.label == "All bombs on the Target"]
    assert differences(game, game.canonical(bombing), game.canonical(())) == (
        "Viper: Mk.83 at Target, 2 Mk.82 at Target",
    )
