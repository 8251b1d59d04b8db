"""Who is asked what, when players fly their own jets in Cthulhu Conflict."""

from dataclasses import replace

from bot.campaigns import moves, voting
from bot.campaigns.pilots.asking import summary_of
from bot.campaigns.settings import PRESETS, DeciderKind, Mode
from bot.games import built_in_definitions
from rules.core.deeds import DeedKind
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.mission import Enemy, Flier
from rules.cthulhu.model.orders import Spend
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import Occasion, Timing
from tests.bot.campaigns.offline_campaign import OfflineCampaign
from tests.rules.cthulhu.positions import flier, over_target

SETTINGS = replace(PRESETS[Mode.GROUP], decider=DeciderKind.PILOTS)


def in_flight(phase, loads, arrange):
    """Two players' jets are one area from the Target, and the campaign has run on from this phase."""
    offline = OfflineCampaign(SETTINGS, 2, built_in_definitions()["cthulhu"])
    while offline.snapshot.game.state.phase is not Phase.PLAN:
        decision = offline.campaign.decision
        for user in (1, 2):
            offline.do(voting.cast, user, decision, 1)
    aviators = [member.aviator for member in offline.campaign.crew.members]

    def take_off(game):
        state = game.state
        if state.phase is Phase.PLAN:
            state.current.flight = [
                Flier(state.pilot(aviator), dict(load), dict(load), 8, 0, Area.N_APPROACH, fast=True)
                for aviator, load in zip(aviators, loads, strict=True)
            ]
            state.phase, state.airborne, state.current.turn, state.current.enemies = phase, True, 1, []
            arrange(game.content, state.current)

    with offline.edit() as transaction:
        transaction.saved_game.amend(take_off)
        for one in transaction.game.state.current.flight:
            transaction.saved_game.save.logbook.sortie[one.pilot.id] = {DeedKind.SHOT_DOWN: int(bool(one.fell))}
        moves.next_vote(transaction)
    return offline


def test_a_player_who_is_down_votes_on_his_own_rescue():
    def shoot_down(content, mission):
        mission.leg = Timing.HOME_BOUND
        mission.flight[0].present, mission.flight[0].fell = False, Timing.OVER_TARGET

    offline = in_flight(Phase.RESCUE, [{}, {"mk-82": 2}], shoot_down)
    vote = offline.campaign.vote
    assert vote.title == f"The search for {offline.snapshot.game.state.current.flight[0].name}"
    assert not vote.pilots
    offline.do(voting.cast, 1, offline.campaign.decision, 1)
    assert offline.campaign.vote.ballots == {1: 1}


def test_an_escort_is_asked_for_his_shot_at_a_bandit_and_is_told_its_weapon_and_one_chance():
    def intercept(content, mission):
        mission.leg, mission.on_display, mission.enemies_drawn = Timing.OVER_TARGET, True, 1
        mission.enemies = [Enemy(1, content.enemies["su-27"], "none-none", Area.N_PRE)]

    offline = in_flight(Phase.FAST, [{"aim-9": 1}, {"mk-82": 2}], intercept)
    vote, escort = offline.campaign.vote, offline.campaign.crew.find(1).aviator
    assert list(vote.pilots) == [escort]
    summaries = {option.title: option.summary for option in vote.options_of(escort).values()}
    phrase, odds = summaries["Fire on Su-27 #1"]
    assert phrase == "Attack at Su-27 #1, 1 AIM-9"
    assert odds.endswith("% to kill")
    assert "Save your weapons" in summaries


def test_keeping_the_bombs_in_a_dogfight_is_not_told_as_flying_unarmed():
    table = over_target([flier("otter", load={"mk-83": 4})], [("mig-29", Area.CENTER)], Phase.JETTISON)
    for count, phrase in ((0, "Keeps them: "), (4, "Drop 4 Mk.83")):
        entries = table.game.questions([Spend("otter", Occasion.JETTISON, "mk-83", count)]).entries
        assert summary_of(entries[:1])[0].startswith(phrase)
