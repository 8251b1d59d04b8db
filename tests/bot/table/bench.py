"""A table with no Discord and no database: the campaign goes through JSON between sittings, as it would on disk."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from bot.table import closing, command, crewing
from bot.table.campaign import Campaign
from bot.table.crew import Crew, Member, Player
from bot.table.match import Match
from bot.table.moves import make_moves
from bot.table.settling import Baseline, settle
from bot.table.sitting import Sitting
from rules.core.codec import adapter
from rules.core.dice import SeededDice
from tests.bot.toy import TOY_BOX

START = datetime(2030, 1, 1, tzinfo=UTC)


class Bench:
    """A launched campaign whose crew is users 1 to `crew`. User 1 commands."""

    def __init__(self, terms, crew, box=TOY_BOX, offering=None):
        offering = offering or box.offerings[0]
        self.campaign = Campaign(1, 1, None, offering, "", "", terms, Crew(1, [Member(1)]), START)
        self.box, self.saves, self.dice = box, None, SeededDice(0)
        self.now, self.wake_at = START, None
        self.owed = []
        with self.sit() as sitting:
            for user in range(2, crew + 1):
                crewing.join(sitting, Player(user))
            command.launch(sitting, Player(1))

    @contextmanager
    def sit(self):
        campaign = adapter(Campaign).validate_json(adapter(Campaign).dump_json(self.campaign))
        sitting = Sitting(campaign, Match(self.box.sealed, self.saves), self.dice, self.now)
        before = Baseline.of(campaign)
        closing.catch_up(campaign, self.now)
        yield sitting
        settle(sitting, before)
        make_moves(sitting)
        self.campaign, self.saves, self.wake_at = campaign, sitting.match.stored(), closing.next_moment(campaign)
        self.owed += [(self.now, post) for post in sitting.owed]

    def do(self, action, user, *arguments):
        with self.sit() as sitting:
            return action(sitting, Player(user), *arguments)

    def wait(self, seconds):
        """The table is woken only when it asked to be."""
        until = self.now + timedelta(seconds=seconds)
        while self.wake_at and self.wake_at <= until:
            assert self.wake_at > self.now, "The alarm would ring for ever"
            self.now = self.wake_at
            with self.sit():
                pass
        self.now = until
