"""Play-outs stop when the answer is clear."""

from bot.services.odds.sampling import sample
from rules.core.ruleset import MissionOutcome


class Formulas:
    """A runner whose plans are functions from a seed to an outcome."""

    async def play_out(self, game, plans, seeds):
        return [[plan(seed) for seed in seeds] for plan in plans]


def sure(seed):
    return MissionOutcome(True, 0, 20, wear=3)


def restful(seed):
    return MissionOutcome(seed % 11 > 0, 0, 15, wear=1)


def toss_up(seed):
    return MissionOutcome(seed % 2 == 0, 0, 20, wear=3)


def much_the_same(seed):
    return MissionOutcome(True, 0, 20 + (6 if seed % 2 else -5), wear=3)


async def counts(*plans, **options):
    return [len(outcomes) for outcomes in await sample(Formulas(), None, plans, 0, **options)]


async def test_a_plain_trade_takes_one_round():
    assert await counts(sure, restful) == [66, 66]


async def test_an_even_chance_is_played_on_and_the_first_plan_with_it():
    # The standard error of an even chance is 0.048 after 110 runs.
    assert await counts(sure, restful, toss_up) == [154, 66, 154]


async def test_a_gap_that_may_yet_show_is_played_on():
    # Half a point, with a standard error of 0.68 after 66 runs and 0.53 after 110.
    assert await counts(sure, much_the_same) == [154, 154]


async def test_plans_that_are_not_compared_stop_by_themselves():
    assert await counts(sure, much_the_same, toss_up, compared=False) == [66, 66, 154]


async def test_the_rounds_take_each_seed_once():
    [outcomes] = await sample(Formulas(), None, [lambda seed: MissionOutcome(seed % 2 == 0, 0, seed)], 308)
    assert [outcome.points for outcome in outcomes] == list(range(308, 462))
