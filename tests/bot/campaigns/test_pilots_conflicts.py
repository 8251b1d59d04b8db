"""Two pilots who want the same thing."""

from dataclasses import replace

import pytest

from bot.campaigns import voting
from bot.campaigns.pilots import orders
from bot.campaigns.posts import OrdersResult
from bot.campaigns.settings import PRESETS, DeciderKind, Mode
from bot.games import built_in_definitions
from rules.core.dice import SeededDice
from rules.core.standing import Pace
from rules.hornet.model.orders import Engage
from tests.bot.campaigns.offline_campaign import OfflineCampaign

PILOTS = replace(PRESETS[Mode.GROUP], decider=DeciderKind.PILOTS, pace=Pace.FULL)
HORNET = built_in_definitions()["hornet"]


def options(offline, user):
    return offline.campaign.vote.options_of(offline.campaign.crew.find(user).aviator)


def rivals(offline):
    """Two users, each with the number of an option that takes the same MiG, while there is a MiG for each Hornet."""
    wanted, mission = {}, offline.snapshot.game.state.mission
    if mission is None or len(mission.fight.present) < len(mission.escorts):
        return None
    for user in offline.campaign.vote.asked:
        for number, option in options(offline, user).items():
            for order in offline.snapshot.saved_game.read_orders(option.orders):
                if isinstance(order, Engage) and wanted.setdefault(order.mig, (user, number))[0] != user:
                    return wanted[order.mig], (user, number)
    return None


def answer(offline, but=()):
    vote, decision = offline.campaign.vote, offline.campaign.decision
    for user in vote.asked if vote.pilots else (1, 2, 3, 4):
        if user not in but and offline.campaign.decision == decision:
            action, number = (orders.choose, min(options(offline, user))) if vote.pilots else (voting.cast, 1)
            offline.do(action, user, decision, number)


@pytest.fixture
def dogfight():
    for seed in range(20):
        offline = OfflineCampaign(PILOTS, 4, HORNET, dice=SeededDice(seed))
        while offline.campaign.vote and not offline.snapshot.saved_game.save.mission_ends:
            if offline.campaign.vote.pilots and (found := rivals(offline)):
                return offline, *found
            answer(offline)
    pytest.fail("No two pilots were offered the same MiG")


def test_the_later_pilot_is_warned_before_he_chooses_and_told_when_he_has_yielded(dogfight):
    offline, (first, his), (second, same) = dogfight
    decision, crew = offline.campaign.decision, offline.campaign.crew
    wanted = {user: options(offline, user)[number].summary[0] for user, number in ((first, his), (second, same))}
    names = {user: offline.campaign.vote.pilots[crew.find(user).aviator] for user in wanted}

    def instead(user, number):
        return orders.instead_of(offline.snapshot, offline.campaign.vote, crew.find(user), number)

    assert instead(second, same) == ""
    offline.do(orders.choose, first, decision, his)
    assert (instead(first, his), instead(second, same) in ("", wanted[second])) == ("", False)
    offline.do(orders.choose, second, decision, same)
    if offline.campaign.decision == decision:
        answer(offline, but=wanted)
    [result] = [post for _, post in offline.posts if isinstance(post, OrdersResult) and post.decision == decision]
    lines = {line.call_sign: line for line in result.lines}
    assert (lines[names[first]].text, lines[names[first]].note) == (wanted[first], "")
    assert lines[names[second]].note == f"had to yield to an earlier order, and wanted {wanted[second]}"
