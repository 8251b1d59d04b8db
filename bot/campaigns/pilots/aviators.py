"""Whose aviator is whose, and what he is called."""

import re
from dataclasses import replace

from bot.campaigns.campaign import Status
from bot.campaigns.crew import Member, Player
from bot.campaigns.differences import differences
from bot.campaigns.membership import join, take_name
from bot.campaigns.posts import Panel, PrivateNotice
from bot.campaigns.refusals import Refused, unclear
from bot.campaigns.transaction import CampaignSnapshot, CampaignTransaction
from bot.campaigns.vote import Vote
from rules.core.content import squash
from rules.core.events import Who

MAX_CALL_SIGN_LENGTH = 20
RESERVED_NAMES = ("everyone", "everybody", "all")
"""What `/mission` takes to mean the whole flight."""


def roster_of(snapshot: CampaignSnapshot) -> list[Who]:
    """Before the launch, the aviators that the campaign will begin with, as their players have named them."""
    campaign, definition = snapshot.campaign, snapshot.saved_game.definition
    if snapshot.saved_game.saves:
        return definition.ruleset.roster(snapshot.game.state)
    chosen = {member.aviator: member.call_sign for member in campaign.crew.members if member.call_sign}
    return [Who(who.id, chosen.get(who.id, who.name)) for who in definition.ruleset.roster(_at_the_start(snapshot))]


def biographies_of(snapshot: CampaignSnapshot) -> dict[str, str]:
    state = snapshot.game.state if snapshot.saved_game.saves else _at_the_start(snapshot)
    return snapshot.saved_game.definition.ruleset.biographies(state)


def _at_the_start(snapshot: CampaignSnapshot) -> object:
    campaign, definition = snapshot.campaign, snapshot.saved_game.definition
    state = definition.ruleset.begin(definition.content, campaign.scenario.id, campaign.squadron, campaign.rules)
    if campaign.veterans:
        definition.ruleset.enlist(state, campaign.veterans)
    return state


def find_aviator(roster: list[Who], typed: str) -> Who:
    """By id, as autocomplete gives it, or else by name or the start of one."""
    by_id = [who for who in roster if who.id == typed]
    by_name = [who for who in roster if _plain(who.name) == _plain(typed)]
    by_start = [who for who in roster if _plain(who.name).startswith(_plain(typed))]
    if found := by_id or by_name or (by_start if len(by_start) == 1 else []):
        return found[0]
    raise unclear("The squadron has no such aviator.", [who.name for who in by_start or roster], typed)


def assign(transaction: CampaignTransaction) -> None:
    """Give every pilot an aviator who is with the squadron: a free one, or else the one with the fewest players.

    So too in a crew that only votes, for a member whose aviator of the last deployment is not with this one.
    """
    campaign, crew = transaction.campaign, transaction.campaign.crew
    if not (campaign.has_pilots or campaign.deployment) or campaign.status is Status.FINISHED:
        return
    roster = roster_of(transaction)
    fallen = dict(_fallen(transaction))
    awaited = dict(_awaiting_rescue(transaction))
    for member in crew.members:
        if member.captive and member.captive not in awaited:
            _end_wait(transaction, member, dict(roster), fallen)
    if transaction.saved_game.saves and transaction.game.finished:
        return
    for member in crew.members:
        needs_one = campaign.has_pilots or (member.aviator and member.aviator not in fallen)
        if needs_one and roster and member.aviator not in dict(roster):
            is_awaited = member.aviator in awaited and not member.captive
            if is_awaited:
                member.captive = member.aviator
            lost, successor = fallen.get(member.aviator or ""), min(roster, key=lambda who: len(crew.flying_as(who.id)))
            is_shared = bool(crew.flying_as(successor.id))
            if lost or is_shared:
                member.call_sign = ""
            member.aviator, member.former_call_sign = successor.id, ""
            if lost and is_awaited:
                _tell_of_capture(transaction, member, lost, successor.name)
            elif lost:
                _tell_of_replacement(transaction, member, lost, successor.name)
    if transaction.saved_game.saves:
        _apply_call_signs(transaction)


def _end_wait(transaction: CampaignTransaction, member: Member, roster: dict[str, str], fallen: dict[str, str]) -> None:
    """A freed aviator goes back to his player, and the stand-in to the squadron. Otherwise the stand-in stays."""
    own, member.captive = member.captive or "", None
    if own not in roster:
        names = {"lost": fallen.get(own, "Your aviator")}
        _notify(transaction, member, "Nobody reached {lost} in time. He is not coming back.", names)
        return
    if member.former_call_sign and member.aviator in roster:
        _rename(transaction, member.aviator or "", member.former_call_sign)
    member.aviator, member.call_sign, member.former_call_sign = own, "", ""
    who, names = transaction.campaign.crew.name(member.user), {"freed": roster[own]}
    transaction.announce("**{freed}** is back, and {who} flies him again.", who=who, **names)
    _notify(transaction, member, "The squadron went back for {freed}, and got him out. He is yours again.", names)


def _tell_of_capture(transaction: CampaignTransaction, member: Member, lost: str, successor: str) -> None:
    names = {"lost": lost, "successor": successor}
    who = transaction.campaign.crew.name(member.user)
    transaction.announce("While **{lost}** is a prisoner, {who} flies as **{successor}**.", who=who, **names)
    text = "{lost} is a prisoner, and the crew can vote to go back for him. Until then you fly as {successor}."
    _notify(transaction, member, text, names)


def _notify(transaction: CampaignTransaction, member: Member, text: str, names: dict[str, str]) -> None:
    if member.may_be_pinged:
        transaction.posts.append(PrivateNotice(member.user, text, names))


def _tell_of_replacement(transaction: CampaignTransaction, member: Member, lost: str, successor: str) -> None:
    names = {"lost": lost, "successor": successor}
    who = transaction.campaign.crew.name(member.user)
    transaction.announce("With **{lost}** gone, {who} now flies as **{successor}**.", who=who, **names)
    text = "{lost} is not coming back. You fly as {successor} from the next mission on."
    _notify(transaction, member, text, names)


def _apply_call_signs(transaction: CampaignTransaction) -> None:
    """Those that were chosen before the aviator was with the squadron. One that is taken meanwhile is dropped."""
    for member in transaction.campaign.crew.members:
        roster = roster_of(transaction) if member.call_sign else []
        present = dict(roster).get(member.aviator or "")
        if present and present != member.call_sign:
            if any(_plain(who.name) == _plain(member.call_sign) and who.id != member.aviator for who in roster):
                member.call_sign = ""
            else:
                member.former_call_sign = present
                _rename(transaction, member.aviator or "", member.call_sign)


def adopt(transaction: CampaignTransaction, player: Player, aviator: str, call_sign: str | None = None) -> None:
    """Tie a player to one aviator. The one whom they had goes back to the squadron, under his old name."""
    member, campaign = join(transaction, player), transaction.campaign
    roster = roster_of(transaction)
    who, former = find_aviator(roster, aviator), dict(roster).get(member.aviator or "")
    if who.id != member.aviator:
        _require_free(transaction, member, who, roster)
        if member.former_call_sign and former and transaction.saved_game.saves:
            _rename(transaction, member.aviator or "", member.former_call_sign)
        member.aviator, member.call_sign, member.former_call_sign = who.id, "", ""
        if campaign.status is not Status.LOBBY:
            news = "{who} gives up {former}, and adopts **{aviator}**." if former else "{who} adopts **{aviator}**."
            transaction.announce(news, who=player.name, aviator=who.name, former=former or "")
        transaction.posts.append(Panel(campaign.decision))
    if call_sign is not None:
        name_aviator(transaction, player, call_sign)


def _require_free(transaction: CampaignTransaction, member: Member, who: Who, roster: list[Who]) -> None:
    campaign, crew = transaction.campaign, transaction.campaign.crew
    if campaign.vote and {who.id, member.aviator} & set(campaign.vote.pilots):
        raise Refused("You cannot change aviators while orders are being given for them. Try at the next vote.")
    others = crew.flying_as(who.id)
    may_share = campaign.has_pilots and all(crew.flying_as(other.id) for other in roster)
    if others and not may_share:
        raise Refused("{owner} has already adopted {aviator}.", owner=crew.name(others[0].user), aviator=who.name)


def name_aviator(transaction: CampaignTransaction, player: Player, typed: str) -> None:
    """Where the squadron is yet to be chosen, the name is kept for whoever becomes theirs."""
    member, campaign = join(transaction, player), transaction.campaign
    name, roster = take_name(campaign, player, typed, MAX_CALL_SIGN_LENGTH), roster_of(transaction)
    if member.aviator and campaign.crew.flying_as(member.aviator)[0] is not member:
        raise Refused("You share this aviator, and whoever had him first names him.")
    if _plain(name) in RESERVED_NAMES:
        raise Refused("“{name}” means the whole flight in `/mission` commands, so it cannot be a call sign.", name=name)
    if any(_plain(who.name) == _plain(name) for who in _fallen(transaction)):
        raise Refused("{name} was lost with this squadron, and that call sign is retired.", name=name)
    taken = [who.name for who in roster if who.id != member.aviator]
    taken += [other.call_sign for other in campaign.crew.members if other is not member]
    if _plain(name) in map(_plain, taken):
        raise Refused("The squadron already has an aviator called {name}.", name=name)
    member.call_sign, present = name, dict(roster).get(member.aviator or "")
    if present and transaction.saved_game.saves:
        member.former_call_sign = member.former_call_sign or present
        _rename(transaction, member.aviator or "", name)
        transaction.announce("{who}'s aviator {old} now goes by **{name}**.", who=player.name, old=present, name=name)
    transaction.posts.append(Panel(campaign.decision))


def _fallen(snapshot: CampaignSnapshot) -> list[Who]:
    return snapshot.game.ruleset.fallen(snapshot.game.state) if snapshot.saved_game.saves else []


def _awaiting_rescue(snapshot: CampaignSnapshot) -> list[Who]:
    return snapshot.game.ruleset.awaiting_rescue(snapshot.game.state) if snapshot.saved_game.saves else []


def _rename(transaction: CampaignTransaction, aviator: str, name: str) -> None:
    old = dict(roster_of(transaction))[aviator]
    transaction.saved_game.amend(lambda game: game.ruleset.rename_aviator(game.state, aviator, name))
    if vote := transaction.campaign.vote:
        _reword(transaction, vote, aviator, old, name)


def _reword(transaction: CampaignTransaction, vote: Vote, aviator: str, old: str, name: str) -> None:
    """The game words each summary again. Texts that are written once have the name replaced in them."""

    def renamed(text: str) -> str:
        return re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: name, text)

    saved_game, game = transaction.saved_game, transaction.game
    vote.title, vote.question = renamed(vote.title), renamed(vote.question)
    vote.so_far = _so_far(transaction, aviator, name)
    if aviator in vote.pilots:
        vote.pilots[aviator] = name
    first = saved_game.read_orders(vote.staff_first)
    for number, proposal in vote.proposals.items():
        summary = [renamed(phrase) for phrase in proposal.summary]
        if not (proposal.fly_on or proposal.pilot):
            orders = saved_game.read_orders(proposal.orders)
            summary = list(differences(game, orders, first) if proposal.author else game.summary(orders))
        if not proposal.author:
            proposal = replace(proposal, title=renamed(proposal.title), why=renamed(proposal.why))
        vote.proposals[number] = replace(proposal, summary=tuple(summary))


def _so_far(transaction: CampaignTransaction, aviator: str, name: str) -> str:
    """Events keep the name that an aviator had at the time, so those still on show are given the new one."""

    def renamed(value: object) -> object:
        if isinstance(value, list):
            is_him = len(value) == len(Who._fields) and value[0] == aviator and isinstance(value[1], str)
            return [aviator, name] if is_him else list(map(renamed, value))
        return {key: renamed(inner) for key, inner in value.items()} if isinstance(value, dict) else value

    definition = transaction.saved_game.definition
    entries = [
        {key: renamed(value) for key, value in entry.items()} for entry in transaction.saved_game.save.unreported
    ]
    events = [
        event for event in map(definition.ruleset.events.load, entries) if event.is_seen_by(transaction.campaign.seat)
    ]
    return definition.narrator.so_far(transaction.game, events)


def _plain(name: str) -> str:
    # A name made only of symbols squashes to nothing.
    return squash(name) or name
