"""Next deployment: a lobby for the crew of a finished campaign, with its name, settings, call signs and veterans."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from dataclasses import replace
from datetime import datetime

from bot.campaigns.campaign import Campaign, Deployment, Status
from bot.campaigns.crew import Crew, Member, Player
from bot.campaigns.definition import GameDefinition
from bot.campaigns.permissions import require_command, require_lobby
from bot.campaigns.posts import Panel
from bot.campaigns.refusals import Refused
from bot.campaigns.side import Side
from bot.campaigns.transaction import CampaignSnapshot, CampaignTransaction
from rules.core.ruleset import Scenario, ScenarioKind, Tier

MAX_SUGGESTIONS = 6


def next_deployment(
    last: CampaignSnapshot,
    definition: GameDefinition,
    player: Player,
    won_here: Collection[str],
    id: int,
    now: datetime,
) -> Campaign:
    """Whoever opens it has command, as with any start. `won_here` is the ids of campaigns that the server has won."""
    before, game = last.campaign, last.game
    if before.status is not Status.FINISHED:
        raise Refused("That campaign is not over yet.")
    if before.crew.find(player.id) is None and not player.manages_channel:
        raise Refused("Only those who were on that crew can deploy it again. `/campaign start` begins your own.")
    crew = _crew(last, player)
    suggestions = suggested(definition.scenarios, before.scenario, game.progress.won, won_here)
    veterans = [] if before.is_training else game.ruleset.veterans(game.state)
    in_use = {game.progress.squadron, *(who.name for who in game.ruleset.roster(game.state))}
    return Campaign(
        id=id,
        channel=before.channel,
        guild=before.guild,
        scenario=suggestions[0],
        content=definition.serialized.digest,
        squadron=before.squadron,
        settings=deepcopy(before.settings),
        crew=crew,
        opened=now,
        rules=before.rules,
        pack=before.pack,
        in_private_thread=before.in_private_thread,
        seat=before.seat,
        side=Side.of(definition.ruleset, before.seat) if before.has_sides else None,
        named={name: user for name, user in last.typed_names().items() if name in in_use},
        deployment=Deployment(
            before.scenario.name, tuple(suggestions), veterans, bool(veterans), before.owes_to_an_import
        ),
    )


def _crew(last: CampaignSnapshot, player: Player) -> Crew:
    before, game = last.campaign.crew, last.game
    serving, typed = dict(game.ruleset.roster(game.state)), last.typed_names()
    crew = Crew(player.id)
    for member in before.members:
        kept = ("away", "pings", "stranger", "visits", "nerve", "evasion")
        returning = Member(member.user, **{name: deepcopy(getattr(member, name)) for name in kept})
        if call_sign := serving.get(member.aviator or ""):
            returning.aviator, returning.former_call_sign = member.aviator, member.former_call_sign
            returning.call_sign = call_sign if call_sign in typed else ""
        crew.members.append(returning)
    if crew.find(player.id) is None:
        crew.add(player.id)
    crew.names = dict(before.names)
    crew.forget_guests()
    return crew


def suggested(scenarios: Sequence[Scenario], last: Scenario, won: bool, won_here: Collection[str]) -> list[Scenario]:
    """After a win, what is new and a step harder. After a defeat, the same again, and then what is no harder.

    Among equals, a series goes on: one "Operation" follows another.
    """
    tiers = list(Tier)
    steps_up = won and last.kind is not ScenarioKind.TRAINING
    aim = min(tiers.index(last.tier) + steps_up, len(tiers) - 1)

    def rank(scenario: Scenario) -> tuple[bool, bool, int, int, bool, bool]:
        step = tiers.index(scenario.tier) - aim
        is_rematch = scenario.id == last.id and not won
        return (
            not is_rematch,
            scenario.id in won_here or scenario.id == last.id,
            abs(step),
            step,
            scenario.name.split()[:1] != last.name.split()[:1],
            not scenario.recommended,
        )

    offered = [each for each in scenarios if each.kind is ScenarioKind.CAMPAIGN or each.id == last.id]
    offered = [each for each in offered if each.kind is not ScenarioKind.TRAINING] or list(scenarios)
    return sorted(offered, key=rank)[:MAX_SUGGESTIONS]


def _deployment_to_change(transaction: CampaignTransaction, player: Player, deed: str) -> Deployment:
    campaign = transaction.campaign
    require_lobby(campaign)
    require_command(campaign, player, deed)
    if campaign.deployment is None:
        raise Refused("This lobby does not follow another campaign.")
    transaction.note_activity(player)
    transaction.posts.append(Panel(campaign.decision))
    return campaign.deployment


def choose(transaction: CampaignTransaction, player: Player, scenario: str) -> None:
    deployment = _deployment_to_change(transaction, player, "choose the campaign")
    chosen = next((each for each in deployment.suggestions if each.id == scenario), None)
    if chosen is None:
        raise Refused("That campaign is not on this list. `/campaign start` takes any other, and keeps the crew.")
    if (side := transaction.campaign.side) and (side.invitation or side.opponent):
        raise Refused("The other side was invited to this war. `/campaign start` chooses another, and invites anew.")
    transaction.campaign.scenario = chosen


def choose_veterans(transaction: CampaignTransaction, player: Player, wanted: bool) -> None:
    deployment = _deployment_to_change(transaction, player, "choose the squadron")
    transaction.campaign.deployment = replace(deployment, with_veterans=wanted and bool(deployment.veterans))
