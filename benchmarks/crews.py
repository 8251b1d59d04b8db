"""Who gets to vote, and how fast a campaign goes, for simulated crews under a new campaign's settings.

Each player is online once or more a day, looks at the channel every few minutes meanwhile, and votes if they have not.
Every crew also plays with `grace:30m`, which waits for no time zone, on the same days and with the same opinions.
"""

import random
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import product
from statistics import fmean

from bot.campaigns import voting
from bot.campaigns.settings import PRESETS, Mode
from tests.bot.campaigns.offline_campaign import START, OfflineCampaign

CREWS = 20
DAYS = 14
LOOK_MINUTES = 10
DISSENT = (0, 0.3)
"""The chance that a ballot is not for A. With none, a majority forms fastest."""
GUESTS = range(100, 10_000)
AUTO = PRESETS[Mode.GROUP]
FIXED = replace(AUTO, waits_for_time_zones=False)


@dataclass(frozen=True)
class Habit:
    """Hours are counted from the launch, at which everyone is present."""

    starts: tuple[float, ...] = (0,)
    jitter: float = 0.5
    hours: float = 2
    turns_up: float = 1


def looks(habit, chance):
    """The hours at which one player looks at the channel."""
    for day in range(DAYS):
        for start in habit.starts:
            begins = 24 * day + start + chance.uniform(-habit.jitter, habit.jitter)
            if chance.random() < habit.turns_up:
                count = round(habit.hours * 60 / LOOK_MINUTES)
                yield from (begins + look * LOOK_MINUTES / 60 for look in range(count))


def play(habits, settings, seed, clicks_a_day, dissent):
    chance = random.Random(seed)
    visits = [(hour, user) for user, habit in enumerate(habits, 1) for hour in looks(habit, chance) if hour >= 0]
    visits += [(chance.uniform(0, 24 * DAYS), chance.choice(GUESTS)) for _ in range(clicks_a_day * DAYS)]
    offline, cast_by_last = OfflineCampaign(settings, len(habits)), set()
    for hour, user in sorted(visits):
        offline.wait((START + timedelta(hours=hour) - offline.now).total_seconds())
        campaign = offline.campaign
        if campaign.vote is None:
            break
        if user not in campaign.vote.ballots:
            backs = random.Random(f"{seed} {campaign.decision} {user}").choices(
                [1, 2, 3], [1 - dissent, dissent * 2 / 3, dissent / 3]
            )[0]
            offline.do(voting.cast, user, campaign.decision, backs)
            if user == len(habits):
                cast_by_last.add(campaign.decision)
    closed = offline.campaign.decision - 1
    share = len([decision for decision in cast_by_last if decision <= closed]) / closed
    hours = (offline.now - START).total_seconds() / 3600
    return hours / closed, share, len(offline.campaign.crew.members) - len(habits)


EVENING, SKIPS_SOME = Habit(), Habit(jitter=1, turns_up=0.85)
ANY_TIME = Habit(starts=(-9, -4, 1), jitter=2.5, hours=0.2, turns_up=0.7)
CASES = {
    "three together, one 8 hours later": ([EVENING] * 3 + [Habit(starts=(8,))], 0),
    "three together, one 8 hours earlier": ([EVENING] * 3 + [Habit(starts=(16,))], 0),
    "the same, each skipping 15% of days": ([SKIPS_SOME] * 3 + [replace(SKIPS_SOME, starts=(8,))], 0),
    "four together": ([EVENING] * 4, 0),
    "four together, each skipping 15% of days": ([SKIPS_SOME] * 4, 0),
    "four in one zone, at odd moments of the day": ([ANY_TIME] * 4, 0),
    "the same, with six passers-by a day": ([ANY_TIME] * 4, 6),
}


def main():
    print(f"{CREWS} crews each, for {DAYS} days or 120 votes. The last player's share of votes, and hours a vote:")
    print(f"{'':46}   {'all agree':35}   30% dissent")
    for name, (habits, clicks) in CASES.items():
        columns = []
        for dissent, (label, settings) in product(DISSENT, {"auto": AUTO, "30m": FIXED}.items()):
            runs = [play(habits, settings, seed, clicks, dissent) for seed in range(CREWS)]
            hours, shares, enrolled = zip(*runs, strict=True)
            assert not any(enrolled)
            columns.append(f"{label} {fmean(shares):4.0%} {fmean(hours):5.2f} h")
        print(f"{name:46}", *columns, sep="   ")


if __name__ == "__main__":
    main()
