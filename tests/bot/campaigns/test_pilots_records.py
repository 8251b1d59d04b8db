"""Adoption, standing orders, losses and ambitions, without Discord."""

from dataclasses import replace

import pytest

from bot.campaigns import voting
from bot.campaigns.crew import Member, Nerve
from bot.campaigns.pilots import aviators, deeds, preferences
from bot.campaigns.pilots.orders import _by_standing_orders
from bot.campaigns.playing import autoplay_of
from bot.campaigns.posts import Notice, PilotsReport, PrivateNotice
from bot.campaigns.refusals import Refused
from bot.campaigns.settings import PRESETS, DeciderKind, Mode
from bot.campaigns.vote import Proposal
from bot.games import built_in_definitions
from rules.core.decisions import Aim
from rules.core.deeds import Deed, DeedKind
from rules.core.events import Who
from rules.core.standing import ALWAYS, NEVER, STAFF
from rules.hornet.model.orders import Evade
from tests.bot.campaigns.offline_campaign import OfflineCampaign
from tests.bot.toy import TOY_GAME, LegFlown

GROUP = PRESETS[Mode.GROUP]
PILOTS = replace(GROUP, decider=DeciderKind.PILOTS)
HORNET = built_in_definitions()["hornet"]


def names(offline):
    game = offline.snapshot.game
    return dict(game.ruleset.roster(game.state))


def told(offline, kind):
    return [post for _, post in offline.posts if isinstance(post, kind)]


def test_a_second_adoption_says_whom_it_gives_up_and_gives_him_his_name_back():
    offline = OfflineCampaign(GROUP, crew=1)
    offline.do(aviators.adopt, 1, "ace", "Mine")
    offline.do(aviators.adopt, 1, "bandit", "Mine too")
    assert names(offline) == {"a": "Ace", "b": "Mine too"}
    assert "a player gives up Mine, and adopts **Bandit**." in [post.wording.render() for post in told(offline, Notice)]


@pytest.mark.parametrize(("name", "why"), [("Everyone", "whole flight"), ("all", "whole flight"), ("goose", "retired")])
def test_everyone_and_a_dead_aviators_name_are_no_call_signs(monkeypatch, name, why):
    monkeypatch.setattr(TOY_GAME.ruleset, "fallen", lambda state: [Who("g", "Goose")])
    with pytest.raises(Refused, match=why):
        OfflineCampaign(GROUP, crew=1).do(aviators.adopt, 1, "ace", name)


def test_a_new_name_reaches_every_text_of_the_open_vote():
    offline = OfflineCampaign(GROUP, 2, HORNET, HORNET.training)
    while not (named := [key for key, name in names(offline).items() if name in offline.campaign.vote.so_far]):
        for user in (1, 2):
            offline.do(voting.cast, user, offline.campaign.decision, 1)
    old = names(offline)[named[0]]
    offline.do(aviators.adopt, 1, named[0], "Goose")
    assert "Goose" in offline.campaign.vote.so_far
    assert old not in repr(offline.campaign.vote)


@pytest.mark.parametrize(
    ("nerve", "evasion", "is_evasion", "title"),
    [
        (Nerve.STEADY, "", False, "points"),
        (Nerve.CAUTIOUS, NEVER, False, "safety"),
        (Nerve.BOLD, ALWAYS, False, "job"),
        (Nerve.BOLD, ALWAYS, True, "safety"),
        (Nerve.CAUTIOUS, NEVER, True, "job"),
    ],
)
def test_standing_orders_choose_for_a_pilot_who_gives_none(nerve, evasion, is_evasion, title):
    vote = OfflineCampaign(GROUP, crew=1).campaign.vote
    aims = (Aim.JOB, Aim.POINTS, Aim.SAFETY)
    vote.proposals = {number: Proposal([{"aim": aim}], aim, aim=aim, pilot="a") for number, aim in enumerate(aims, 1)}
    vote.staff_first, vote.is_evasion = [{"aim": Aim.POINTS}], is_evasion
    assert _by_standing_orders(Member(1, aviator="a", nerve=nerve, evasion=evasion), vote).title == title


def test_a_pilots_own_order_on_evading_answers_for_his_jet_alone():
    scenario = next(each for each in HORNET.scenarios if each.id == "iran")
    offline, seen = OfflineCampaign(replace(PILOTS, standing={"evade-migs": NEVER}), 1, HORNET, scenario), set()
    offline.do(preferences.set_evasion, 1, ALWAYS)
    while len(seen) < 2 and (vote := offline.campaign.vote):
        offline.do(voting.cast, 1, offline.campaign.decision, min(vote.proposals))
        for entry in offline.journal:
            for kind, orders in entry.get("decisions", ()):
                evaded = [order["evasive"] for order in orders if order["type"] == Evade.__name__]
                if kind == "evade-migs":
                    assert evaded.count(True) <= 1
                    seen.update(evaded)
    assert seen == {True, False}


@pytest.fixture
def eventful(monkeypatch):
    """Both fly each toy mission. Ace is first over the Target and gets a kill; Bandit is shot down at speed 3."""

    def deeds_of(event):
        if not isinstance(event, LegFlown):
            return []
        leg = [
            [Deed("a", DeedKind.FLEW), Deed("b", DeedKind.FLEW), Deed("a", DeedKind.OVER_TARGET)],
            [Deed("b", DeedKind.OVER_TARGET), Deed("a", DeedKind.KILL), Deed("b", DeedKind.TARGET_HIT, 2)],
            [Deed("b", DeedKind.SHOT_DOWN)] * (event.knots == 3),
        ]
        return leg[(event.leg - 1) % 3]

    monkeypatch.setattr(TOY_GAME.ruleset, "deeds", deeds_of)
    return OfflineCampaign(PILOTS, 2, scenario=TOY_GAME.scenarios[1])


def fly(offline, *speeds):
    for speed in speeds:
        for user in (1, 2):
            offline.do(voting.cast, user, offline.campaign.decision, speed)


def test_the_debrief_says_what_each_pilot_did_and_the_one_shot_down_is_told_privately(eventful):
    fly(eventful, 1, 1, 3)
    assert [(line.call_sign, line.text) for line in told(eventful, PilotsReport)[0].lines] == [
        ("Ace", "was first over the Target, scored 1 kill and came home unhurt"),
        ("Bandit", "put 2 hits on the Target and was shot down"),
    ]
    [private] = told(eventful, PrivateNotice)
    assert (private.user, private.wording.render()[:26]) == (2, "Bandit has been shot down ")


def test_an_ambition_is_fixed_once_flown_and_judged_at_the_finale(eventful):
    eventful.do(preferences.set_ambition, 1, "first")
    fly(eventful, 1, 1, 1)
    with pytest.raises(Refused, match="stands until the finale"):
        eventful.do(preferences.set_ambition, 1, "kills")
    eventful.do(preferences.set_ambition, 2, "hits")
    assert deeds.progress_of(eventful.snapshot, eventful.campaign.crew.find(2)) == 0
    fly(eventful, 1, 1, 1)
    assert [(line.text, line.note[-6:]) for line in told(eventful, PilotsReport)[-1].lines] == [
        ("“First over the Target”: 🎖️ Pathfinder", "2 of 2"),
        ("“Bombs on target”: not this time", "2 of 8"),
    ]


def test_a_player_whose_aviator_is_lost_takes_a_replacement(eventful, monkeypatch):
    monkeypatch.setattr(TOY_GAME.ruleset, "roster", lambda state: [Who("a", "Ace"), Who("c", "Cub")])
    monkeypatch.setattr(TOY_GAME.ruleset, "fallen", lambda state: [Who("b", "Bandit")])
    fly(eventful, 1)
    assert eventful.campaign.crew.find(2).aviator == "c"
    assert [post.user for post in told(eventful, PrivateNotice)] == [2]
    assert "With **Bandit** gone, a player now flies as **Cub**." in [
        post.wording.render() for post in told(eventful, Notice)
    ]


def test_nobody_takes_a_replacement_when_there_is_no_mission_left_to_fly(eventful, monkeypatch):
    finished, ace, bandit, cub = TOY_GAME.ruleset.finished, Who("a", "Ace"), Who("b", "Bandit"), Who("c", "Cub")
    monkeypatch.setattr(TOY_GAME.ruleset, "roster", lambda state: [ace, cub if finished(state) else bandit])
    monkeypatch.setattr(TOY_GAME.ruleset, "fallen", lambda state: [bandit] * finished(state))
    while eventful.campaign.vote:
        fly(eventful, 1)
    assert eventful.campaign.crew.find(2).aviator == "b"
    assert not told(eventful, PrivateNotice)


def test_a_close_call_under_a_missile_is_left_to_each_pilots_own_standing_order():
    with OfflineCampaign(PILOTS, 1, HORNET).edit() as transaction:
        assert autoplay_of(transaction).choice(HORNET.ruleset.standing_orders["evade-sams"]) == STAFF
