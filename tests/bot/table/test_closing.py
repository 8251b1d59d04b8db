"""Any order of joins, leaves, ballots and deadlines resolves each vote once, on time, for the right proposal."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.table import crewing, voting
from bot.table.posts import Reminder, Result
from bot.table.refusals import Refused
from bot.table.terms import PRESETS, Decider, Mode
from tests.bot.table.bench import START, Bench
from tests.bot.toy import Speed

DEADLINE, GRACE, DRAFT_HOLD = 100, 10, 60
TERMS = replace(PRESETS[Mode.LIVE], deadline=timedelta(seconds=DEADLINE), grace=timedelta(seconds=GRACE))


class Clerk:
    """The rules as docs/playing.md gives them, applied second by second, with none of the table's code."""

    def __init__(self, crew, commander_decides):
        self.crew, self.commander, self.commander_decides = list(range(1, crew + 1)), 1, commander_decides
        self.away, self.silence = set(), Counter()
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
        self.overdue |= self.second >= self.opened + DEADLINE and not self.ballots
        self.judge()

    def join(self, user):
        self.crew += [user] * (user not in self.crew)
        self.away.discard(user)
        self.silence[user] = 0

    def leave(self, user):
        if user in self.crew:
            self.crew.remove(user)
            self.ballots.pop(user, None)
            self.drafts.pop(user, None)

    def go_away(self, user):
        self.away.add(user)

    def cast(self, user, number):
        self.join(user)
        self.ballots[user] = number
        self.drafts.pop(user, None)

    def draft(self, user):
        self.drafts[user] = self.second + DRAFT_HOLD

    def judge(self):
        present = [user for user in self.crew if user not in self.away]
        if self.commander not in present and (present or self.commander not in self.crew):
            self.commander = next(iter(present or self.crew), None)
        if not self.ballots:
            self.agreed_at = None
            return
        tally = Counter(self.ballots.values())
        leaders = sorted(number for number in tally if tally[number] == max(tally.values()))
        backed = [self.ballots.get(user) for user in present]
        agreed = None not in backed or any(backed.count(number) > len(present) / 2 for number in tally)
        if not (self.overdue or (agreed and not self.commander_decides)):
            self.agreed_at = None
        elif self.agreed_at is None:
            self.agreed_at = self.second
        if self.commander_decides and self.commander in self.ballots:
            self.close([self.ballots[self.commander]])
        elif (
            (set(self.ballots) == set(self.crew) and len(leaders) == 1)
            or (self.agreed_at is not None and self.second >= max([self.agreed_at + GRACE, *self.drafts.values()]))
            or (not self.overdue and self.second >= self.opened + DEADLINE)
        ):
            self.close(leaders)

    def close(self, leaders):
        self.results.append((self.second, leaders))
        self.open()


def act_at_random(choices, bench, clerk):
    user, number, decision = choices.randint(1, 5), choices.randint(1, 3), bench.campaign.decision
    deeds = {
        "cast": (voting.cast, [decision, number], [number]),
        "draft": (voting.save_draft, [decision, [Speed(5)]], []),
        "join": (crewing.join, [], []),
        "leave": (crewing.leave, [], []),
        "go_away": (crewing.go_away, [], []),
    }
    [deed] = choices.choices(list(deeds), weights=[8, 1, 1, 2, 1])
    action, arguments, clerks_arguments = deeds[deed]
    with suppress(Refused):
        bench.do(action, user, *arguments)
    getattr(clerk, deed)(user, *clerks_arguments)
    clerk.judge()


@pytest.mark.parametrize("decider", Decider)
def test_every_vote_closes_once_at_the_right_second_for_the_right_proposal(decider):
    closed = ties = 0
    for seed in range(40):
        choices = random.Random(seed)
        crew = choices.randint(1, 5)
        bench, clerk = Bench(replace(TERMS, decider=decider), crew), Clerk(crew, decider is Decider.COMMANDER)
        for _ in range(50):
            act_at_random(choices, bench, clerk)
            seconds = choices.choice([0, 0, 0, 1, 9, 10, 40, 99, 100, 250])
            bench.wait(seconds)
            for _ in range(seconds):
                clerk.tick()
            members = bench.campaign.crew.members
            assert [(member.user, member.away) for member in members] == [(u, u in clerk.away) for u in clerk.crew]
            assert bench.campaign.crew.commander == clerk.commander

        results = [(when, post) for when, post in bench.owed if isinstance(post, Result)]
        assert [post.decision for _, post in results] == list(range(1, bench.campaign.decision))
        assert [
            ((when - START).total_seconds(), list(post.tied or [post.number])) for when, post in results
        ] == clerk.results
        with bench.sit() as sitting:
            assert sitting.match.game.state.speeds == [post.number for _, post in results]
        assert all(post.number in post.tied for _, post in results if post.tied)
        reminded = [post.decision for _, post in bench.owed if isinstance(post, Reminder)]
        assert len(reminded) == len(set(reminded))
        closed += len(results)
        ties += sum(bool(post.tied) for _, post in results)
    assert closed > 300
    assert ties > 5


def test_a_ballot_for_a_closed_vote_is_refused():
    bench = Bench(TERMS, crew=1)
    bench.do(voting.cast, 1, 1, 2)
    with pytest.raises(Refused, match="has closed"):
        bench.do(voting.cast, 1, 1, 2)
    assert bench.campaign.decision == 2
