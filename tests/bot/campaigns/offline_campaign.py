"""A campaign with no Discord and no database. It goes through JSON between transactions, as it would on disk."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from bot.campaigns import closing, commanding, membership
from bot.campaigns.campaign import Campaign
from bot.campaigns.crew import Crew, Member, Player
from bot.campaigns.moves import make_moves
from bot.campaigns.saved_game import SavedGame
from bot.campaigns.settling import Baseline, settle
from bot.campaigns.side import Side
from bot.campaigns.transaction import CampaignSnapshot, CampaignTransaction
from rules.core.codec import adapter
from rules.core.dice import SeededDice
from tests.bot.toy import TOY_GAME

START = datetime(2030, 1, 1, tzinfo=UTC)


class OfflineCampaign:
    """A launched campaign whose crew is users 1 to `crew`. User 1 commands."""

    def __init__(self, settings, crew, definition=TOY_GAME, scenario=None, dice=None, rules=()):
        scenario = scenario or definition.scenarios[0]
        self.campaign = Campaign(1, 1, None, scenario, "", "", settings, Crew(1, [Member(1)]), START, rules)
        if sides := definition.ruleset.sides:
            self.campaign.seat = next(iter(sides))
            self.campaign.side = Side.of(definition.ruleset, self.campaign.seat)
        self.definition, self.saves, self.dice = definition, None, dice or SeededDice(0)
        self.now, self.wake_at = START, None
        self.posts, self.journal = [], []
        with self.edit() as transaction:
            for user in range(2, crew + 1):
                membership.join(transaction, Player(user))
            commanding.launch(transaction, Player(1))

    @contextmanager
    def edit(self):
        campaign = adapter(Campaign).validate_json(adapter(Campaign).dump_json(self.campaign))
        transaction = CampaignTransaction(
            campaign, SavedGame(self.definition.serialized, self.saves), self.dice, self.now
        )
        before = Baseline.of(campaign)
        closing.catch_up(campaign, self.now)
        yield transaction
        settle(transaction, before)
        make_moves(transaction)
        self.campaign, self.saves, self.wake_at = (
            campaign,
            transaction.saved_game.stored(),
            closing.next_moment(campaign),
        )
        self.posts += [(self.now, post) for post in transaction.posts]
        self.journal += transaction.entries

    @property
    def snapshot(self):
        return CampaignSnapshot(self.campaign, SavedGame(self.definition.serialized, self.saves))

    def do(self, action, user, *arguments):
        with self.edit() as transaction:
            return action(transaction, Player(user), *arguments)

    def wait(self, seconds):
        """The campaign is woken only when it asked to be."""
        until = self.now + timedelta(seconds=seconds)
        while self.wake_at and self.wake_at <= until:
            assert self.wake_at > self.now, "The scheduler would wake it for ever"
            self.now = self.wake_at
            with self.edit():
                pass
        self.now = until
