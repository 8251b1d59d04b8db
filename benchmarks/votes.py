"""Whether the votes at brisk pace are real choices, by playing every proposal out.

A proposal is clearly better than another on a count (job done, jets lost, points, wear) if it leads by over twice the
standard error of their paired play-outs, and by enough to matter. A proposal is clearly beaten if another is clearly
better on some count and clearly worse on none.
A vote is a trade-off if each proposal is clearly bettered on some count.
"""

import random
from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from statistics import fmean
from typing import Annotated

import typer

from bot.campaigns.catalogue import listing
from bot.games import built_in_definitions
from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.playout import Odds, play_out
from rules.core.standing import AutoplaySettings
from rules.simulation import on_all_cores

COUNTS = {"job_done": 0.02, "aircraft_lost": -0.02, "points": 0.2, "wear": -0.1}
"""The least lead that matters on each. It is negative where less is better."""


@dataclass(frozen=True)
class JudgedVote:
    kind: str
    ideas: tuple[str, ...]
    titles: tuple[str, ...]
    is_trade_off: bool
    beaten: tuple[bool, ...]


def start(scenario, seed):
    [definition] = [each for each, listed in listing(built_in_definitions().values()) if listed.id == scenario]
    dice = SeededDice(seed)
    game, _ = Game.start(definition.ruleset, definition.advisor, definition.content, scenario, dice, AutoplaySettings())
    return game, dice


def leads(outcomes, others):
    """The counts on which the first play-outs are clearly better."""
    gap = Odds.difference(outcomes, others)
    return {
        name
        for name, least in COUNTS.items()
        if getattr(gap, name).significant and getattr(gap, name).value / least >= 1
    }


def judge(game, proposals, play_outs):
    numbers = range(len(proposals))
    played = [play_out(game, each.orders, range(play_outs)) for each in proposals] if len(proposals) > 1 else []
    better = {(one, other): leads(played[one], played[other]) for one, other in permutations(numbers, 2)}
    rivals = [[other for other in numbers if other != one] for one in numbers]
    return JudgedVote(
        game.decision.kind,
        tuple(each.id for each in proposals),
        tuple(each.title for each in proposals),
        is_trade_off=all(any(better[other, one] for other in rivals[one]) for one in numbers),
        beaten=tuple(any(better[other, one] and not better[one, other] for other in rivals[one]) for one in numbers),
    )


def judged_campaign(scenario, play_outs, seed):
    """The crew follows the favourite."""
    (game, dice), votes = start(scenario, seed), []
    while game.decision:
        proposals = game.proposals()
        votes.append(judge(game, proposals, play_outs))
        game.play(proposals[0].orders, dice)
    return votes


def played_campaign(scenario, at_random, seed):
    """Whether it was won, its missions, its votes, and those with one proposal."""
    (game, dice), chance, offered = start(scenario, seed), random.Random(seed), []
    while game.decision:
        proposals = game.proposals()
        offered.append(len(proposals))
        game.play((chance.choice(proposals) if at_random else proposals[0]).orders, dice)
    return game.progress.won, game.progress.missions_flown, len(offered), offered.count(1)


def report_wins(scenario, seeds, run):
    won, missions, votes, lone = zip(*run(partial(played_campaign, scenario, False), seeds), strict=True)
    won_at_random = [result[0] for result in run(partial(played_campaign, scenario, True), seeds)]
    print(f"{scenario}, {len(seeds)} campaigns each way:")
    print(f"  votes with one proposal {sum(lone) / sum(votes):.1%}; votes a mission {sum(votes) / sum(missions):.2f}")
    share = sum(won_at_random) / max(sum(won), 1)
    print(
        f"  the favourite wins {fmean(won):.0%}; a random proposal {fmean(won_at_random):.0%}, or {share:.0%} of that"
    )


def report_choices(scenario, votes, by_kind):
    beaten = [flag for vote in votes for flag in vote.beaten]
    print(f"{scenario}, {len(votes)} votes, under {len({title for vote in votes for title in vote.titles})} titles:")
    print(
        f"  trade-offs {fmean(vote.is_trade_off for vote in votes):.0%}; proposals clearly beaten {fmean(beaten):.0%}"
    )
    for kind, count in Counter(vote.kind for vote in votes).most_common() if by_kind else ():
        own = [vote for vote in votes if vote.kind == kind]
        offered = Counter(idea for vote in own for idea in vote.ideas)
        lost = Counter(idea for vote in own for idea, flag in zip(vote.ideas, vote.beaten, strict=True) if flag)
        ideas = ", ".join(f"{idea} {lost[idea]}/{times}" for idea, times in offered.most_common())
        print(f"    {kind}: {sum(vote.is_trade_off for vote in own)}/{count} trade-offs. Beaten: {ideas}")


def main(
    scenarios: Annotated[list[str], typer.Argument(help="Campaign ids.")],
    campaigns: Annotated[int, typer.Option(help="Played for the wins and the counts of votes.")] = 100,
    judged: Annotated[int, typer.Option(help="Campaigns whose every proposal is played out.")] = 4,
    play_outs: int = 200,
    seed: str = "fresh",
    by_kind: Annotated[bool, typer.Option(help="Break the figures down by decision and idea.")] = False,
    one_core: bool = False,
) -> None:
    run = map if one_core else partial(on_all_cores, fewest=2)
    for scenario in scenarios:
        seeds = [f"{seed} {scenario} {number}" for number in range(max(campaigns, judged))]
        if campaigns:
            report_wins(scenario, seeds[:campaigns], run)
        if judged:
            results = run(partial(judged_campaign, scenario, play_outs), seeds[:judged])
            report_choices(scenario, [vote for votes in results for vote in votes], by_kind)


if __name__ == "__main__":
    typer.run(main)
