"""Any order of joins, leaves, ballots and deadlines resolves each vote once, on time, for the right proposal."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.campaigns import membership, voting
from bot.campaigns.posts import Reminder, Result
from bot.campaigns.refusals import Refused
from bot.campaigns.settings import PRESETS, DeciderKind, Mode
from tests.bot.campaigns.offline_campaign import START, OfflineCampaign
from tests.bot.toy import Speed

DEADLINE, GRACE, DRAFT_HOLD = 100, 10, 60
SETTINGS = replace(PRESETS[Mode.LIVE], deadline=timedelta(seconds=DEADLINE), grace=timedelta(seconds=GRACE))


class ReferenceModel:
    """The rules as docs/commanding.md gives them, applied second by second, with none of the bot's code."""

    def __init__(self, crew, commander_decides):
        self.crew, self.commander, self.commander_decides = list(range(1, crew + 1)), 1, commander_decides
        self.away, self.latecomers, self.silence = set(), set(), Counter()
        self.second, self.results = 0, []
        self.open()

    def open(self):
        self.opened, self.ballots, self.drafts = self.second, {}, {}
        self.agreed_at, self.overdue = None, False

    def tick(self):
        self.second += 1
        for user in set(self.crew) - self.away - set(self.ballots):
            self.silence[user] += 1
            if self.silence[user] >= 2 * DEADLINE:
                self.away.add(user)
        self.judge()

    def act(self, user):
        if user in self.crew:
            self.away.discard(user)
            self.silence[user] = 0
        if user == self.commander:
            self.latecomers = set()

    def join(self, user):
        if user not in self.crew:
            self.crew.append(user)
            if self.commander in self.away:
                self.latecomers.add(user)
            self.commander = self.commander or user
        self.act(user)

    def leave(self, user):
        if user in self.crew:
            self.crew.remove(user)
            for held in (self.away, self.latecomers):
                held.discard(user)
            self.ballots.pop(user, None)
            self.drafts.pop(user, None)
            if user == self.commander:
                in_line = sorted(self.crew, key=lambda other: (other in self.latecomers, other in self.away))
                self.commander = next(iter(in_line), None)
                if self.commander not in self.away:
                    self.latecomers = set()

    def go_away(self, user):
        if user in self.crew:
            self.away.add(user)

    def cast(self, user, number):
        self.act(user)
        self.ballots[user] = number
        self.drafts.pop(user, None)

    def withdraw(self, user):
        if self.ballots.pop(user, None):
            self.act(user)

    def draft(self, user):
        if user in self.crew:
            self.act(user)
            self.drafts[user] = self.second + DRAFT_HOLD

    @property
    def in_command(self):
        deputies = [user for user in self.crew if user not in self.away | self.latecomers]
        return deputies[0] if self.commander in self.away and deputies else self.commander

    def judge(self):
        self.overdue |= self.second >= self.opened + DEADLINE and not self.ballots
        if not self.ballots:
            self.agreed_at = None
            return
        present = [user for user in self.crew if user not in self.away]
        tally = Counter(self.ballots.values())
        leaders = sorted(number for number in tally if tally[number] == max(tally.values()))
        backed = [self.ballots.get(user) for user in present]
        may_hurry = bool((set(self.crew) - self.latecomers) & set(self.ballots))
        all_voted = may_hurry and None not in backed
        agreed = all_voted or (may_hurry and any(backed.count(number) > len(present) / 2 for number in tally))
        if not (self.overdue or (agreed and not self.commander_decides)):
            self.agreed_at = None
        elif self.agreed_at is None:
            self.agreed_at = self.second
        if self.commander_decides and self.in_command in self.ballots:
            self.close([self.ballots[self.in_command]])
        elif (
            (all_voted and len(leaders) == 1)
            or (self.agreed_at is not None and self.second >= max([self.agreed_at + GRACE, *self.drafts.values()]))
            or (not self.overdue and self.second >= self.opened + DEADLINE)
        ):
            self.close(leaders)

    def close(self, leaders):
        self.results.append((self.second, leaders))
        self.open()


def act_at_random(choices, offline, model):
    user, number, decision = choices.randint(1, 5), choices.randint(1, 3), offline.campaign.decision
    deeds = {
        "cast": (voting.cast, [decision, number], [number]),
        "draft": (voting.save_draft, [decision, [Speed(5)]], []),
        "join": (membership.join, [], []),
        "leave": (membership.leave, [], []),
        "withdraw": (voting.withdraw, [], []),
        "go_away": (membership.go_away, [], []),
    }
    [deed] = choices.choices(list(deeds), weights=[9, 1, 3, 2, 1, 1])
    action, arguments, model_arguments = deeds[deed]
    with suppress(Refused):
        offline.do(action, user, *arguments)
    getattr(model, deed)(user, *model_arguments)
    model.judge()


@pytest.mark.parametrize("decider", DeciderKind)
def test_every_vote_closes_once_at_the_right_second_for_the_right_proposal(decider):
    closed = ties = 0
    for seed in range(40):
        choices = random.Random(seed)
        crew = choices.randint(1, 5)
        offline, model = (
            OfflineCampaign(replace(SETTINGS, decider=decider), crew),
            ReferenceModel(crew, decider is DeciderKind.COMMANDER),
        )
        for _ in range(50):
            act_at_random(choices, offline, model)
            seconds = choices.choice([0, 0, 0, 1, 9, 10, 40, 99, 100, 250])
            offline.wait(seconds)
            for _ in range(seconds):
                model.tick()
            members = offline.campaign.crew.members
            assert [(member.user, member.away) for member in members] == [(u, u in model.away) for u in model.crew]
            assert (offline.campaign.crew.commander, offline.campaign.crew.in_command) == (
                model.commander,
                model.in_command,
            )

        results = [(when, post) for when, post in offline.posts if isinstance(post, Result)]
        assert [post.decision for _, post in results] == list(range(1, offline.campaign.decision))
        assert [
            ((when - START).total_seconds(), list(post.tied or [post.number])) for when, post in results
        ] == model.results
        with offline.edit() as transaction:
            assert transaction.saved_game.game.state.speeds == [post.number for _, post in results]
        assert all(post.number in post.tied for _, post in results if post.tied)
        reminded = [post.decision for _, post in offline.posts if isinstance(post, Reminder)]
        assert len(reminded) == len(set(reminded))
        closed += len(results)
        ties += sum(bool(post.tied) for _, post in results)
    assert closed > 300
    assert ties > 5


def test_a_ballot_for_a_closed_vote_is_refused():
    offline = OfflineCampaign(SETTINGS, crew=1)
    offline.do(voting.cast, 1, 1, 2)
    with pytest.raises(Refused, match="has closed"):
        offline.do(voting.cast, 1, 1, 2)
    assert offline.campaign.decision == 2
