"""`/vote withdraw` takes back a ballot, with any proposal of the player's that nobody else backs."""

from bot.campaigns import voting
from bot.campaigns.settings import PRESETS, Mode
from tests.bot.campaigns.offline_campaign import OfflineCampaign
from tests.bot.toy import Speed


def test_a_vote_is_never_left_without_a_proposal():
    """Eight players' proposals push out the staff's three, and then seven of them are withdrawn."""
    offline = OfflineCampaign(PRESETS[Mode.GROUP], crew=20)
    for user in range(4, 12):
        offline.do(voting.propose, user, 1, [Speed(user)])
    withdrawn = [offline.do(voting.withdraw, user) for user in range(4, 12)]
    assert withdrawn == [[4], [5], [6], [7], [8], [9], [10], []]
    assert (list(offline.campaign.vote.proposals), offline.campaign.vote.ballots) == ([11], {})
