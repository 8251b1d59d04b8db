"""Erasing a person from one campaign: their id, their name and their own words. The game stays as it was played."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, filterfalse

from bot.campaigns import journal
from bot.campaigns.campaign import Campaign
from bot.campaigns.crew import FORGOTTEN, FORGOTTEN_NAME, CrewAward
from bot.campaigns.definition import AnyGame
from bot.campaigns.posts import Option, OutboxPost, PrivateNotice, Report, Result
from bot.campaigns.records import summarising
from bot.campaigns.records.summary import Summary
from bot.campaigns.saved_game import Save, SavedGame
from bot.campaigns.transaction import CampaignTransaction
from bot.campaigns.vote import Proposal, Vote
from bot.narration.markup import escape
from bot.services.privacy.rewording import Rewording, whole_words

THEIR_ORDERS = "A former player's orders"
SQUADRON = "The Squadron"


@dataclass(frozen=True, slots=True)
class WholeCampaign:
    """All that is stored of a campaign, but for its drafts."""

    transaction: CampaignTransaction
    journal: list[str]
    posts: Mapping[int, OutboxPost | None]
    """The outbox, by id. None is one to drop."""
    summaries: Mapping[int, Summary | None]
    """By seat."""


def without(user: int, whole: WholeCampaign) -> WholeCampaign:
    """Slow, so a worker does it."""
    transaction, saved_game = whole.transaction, whole.transaction.saved_game
    typed = _stand_ins(user, transaction)
    cards = saved_game.serialized.body
    # A call sign such as Maverick is also a word of the game's. It tells nothing of anyone, and stays in the journal.
    own_words = {name: stand_in for name, stand_in in typed.items() if not whole_words([name]).search(cards)}
    in_the_game = Rewording(own_words, cards)
    names = dict.fromkeys(_spellings([*_names_of(user, whole), f"<@{user}>"]), FORGOTTEN_NAME)
    at_the_table = Rewording(own_words | names, cards)
    entries = [_entry(user, json.loads(entry), saved_game, in_the_game) for entry in whole.journal]
    for save in saved_game.saves:
        _save(user, save, saved_game, in_the_game)
        saved_game.changed = True
    if saved_game.saves and typed:
        saved_game.amend(partial(_game, typed, in_the_game))
    summaries = {}
    for seat in transaction.seats:
        _campaign(user, seat.campaign, typed, in_the_game, at_the_table)
        if earlier := whole.summaries.get(seat.campaign.id):
            others = [other for other in earlier.crew if other != user]
            kept = replace(summarising.rewound(earlier), crew=others, names=_less(user, earlier.names))
            summaries[seat.campaign.id] = summarising.summarise(seat, kept, entries)
    posts = {number: post and at_the_table.of(_post(user, post, names)) for number, post in whole.posts.items()}
    return WholeCampaign(transaction, [journal.written(entry) for entry in entries], posts, summaries)


def _less(user: int, by_user: Mapping[int, str]) -> dict[int, str]:
    return {other: value for other, value in by_user.items() if other != user}


def _spellings(words: Iterable[str]) -> list[str]:
    """As typed, and as markdown has them."""
    return [spelling for typed in words for spelling in (typed, escape(typed)) if spelling]


def _stand_ins(user: int, transaction: CampaignTransaction) -> dict[str, str]:
    """An aviator takes back his own call sign where that is known, and otherwise gets a number."""
    stand_ins: dict[str, str] = {}
    for seat in transaction.seats:
        campaign, typed = seat.campaign, seat.typed_names()
        if not typed:
            continue
        taken = set(typed)
        if seat.saved_game.saves:
            taken.update(record.who.name for record in seat.game.ruleset.service_records(seat.game.state))
        numbered = filterfalse(taken.__contains__, (f"Aviator {number}" for number in count(1)))
        former = {member.call_sign: member.former_call_sign for member in campaign.crew.members}
        for name in [name for name, author in typed.items() if author == user]:
            own = former.get(name, "")
            stand_in = SQUADRON if name == campaign.squadron else own if own and own not in taken else next(numbered)
            stand_ins |= dict.fromkeys(_spellings([name]), stand_in)
    return stand_ins


def _names_of(user: int, whole: WholeCampaign) -> set[str]:
    crews = [seat.campaign.crew.names for seat in whole.transaction.seats]
    known = [*crews, *(summary.names for summary in whole.summaries.values() if summary)]
    calls = [call for save in whole.transaction.saved_game.saves for review in save.reviews for call in review.calls]
    return {names[user] for names in known if user in names} | {
        call.author_name for call in calls if call.author == user
    }


def _entry(user: int, entry: journal.Entry, saved_game: SavedGame, rewording: Rewording) -> journal.Entry:
    if journal.is_event(entry):
        codec = saved_game.definition.ruleset.events
        event = codec.load(entry)
        reworded = rewording.of(event)
        return entry if reworded == event else codec.dump(reworded)
    if entry["type"] == journal.CREWED:
        return journal.crewed(_less(user, journal.flying_in(entry)))
    if entry["type"] == journal.VOTE_CLOSED and str(user) in entry["ballots"]:
        ballots = entry["ballots"]
        nobody = next(key for number in count(1) if (key := f"forgotten-{number}") not in ballots)
        return entry | {"ballots": {nobody if key == str(user) else key: cast for key, cast in ballots.items()}}
    return entry


def _game(typed: Mapping[str, str], rewording: Rewording, game: AnyGame) -> None:
    for aviator, name in game.ruleset.roster(game.state):
        if name in typed:
            game.ruleset.rename_aviator(game.state, aviator, typed[name])
    if game.progress.squadron in typed:
        game.ruleset.rename_squadron(game.state, SQUADRON)
    game.state = rewording.of(game.state)


def _save(user: int, save: Save, saved_game: SavedGame, rewording: Rewording) -> None:
    save.unreported = [_entry(user, entry, saved_game, rewording) for entry in save.unreported]
    save.logbook.totals.pop(str(user), None)
    save.logbook.flying.pop(str(user), None)
    save.reviews = rewording.of(save.reviews)
    for call in [call for review in save.reviews for call in review.calls if call.author == user]:
        call.title, call.author, call.author_name = THEIR_ORDERS, FORGOTTEN, FORGOTTEN_NAME


def _campaign(
    user: int, campaign: Campaign, typed: Mapping[str, str], in_the_game: Rewording, at_the_table: Rewording
) -> None:
    crew = campaign.crew
    if member := crew.find(user):
        crew.remove(member)
    crew.commander = None if crew.commander == user else crew.commander
    crew.names, crew.members = _less(user, crew.names), in_the_game.of(crew.members)
    crew.awards = _awards(user, crew.awards)
    if campaign.squadron in typed:
        campaign.squadron = SQUADRON
    campaign.named = {name: author for name, author in campaign.named.items() if author != user}
    campaign.imports = [
        replace(arrival, by=FORGOTTEN_NAME, user=None) if arrival.user == user else arrival
        for arrival in campaign.imports
    ]
    if side := campaign.side:
        side.opponents = [other for other in side.opponents if other != user]
        side.invitation = at_the_table.of(side.invitation)
    if deployment := campaign.deployment:
        campaign.deployment = replace(deployment, veterans=in_the_game.of(deployment.veterans))
    if vote := campaign.vote:
        campaign.vote = _vote(user, vote, in_the_game, at_the_table)


def _awards(user: int, awards: Mapping[int, CrewAward]) -> dict[int, CrewAward]:
    """One that they gave belongs to its winner, so it stays, from a giver whose id nobody has."""
    nobody = next(giver for giver in count(FORGOTTEN, -1) if giver not in awards)
    return {nobody if giver == user else giver: award for giver, award in awards.items() if award.to != user}


def _vote(user: int, vote: Vote, in_the_game: Rewording, at_the_table: Rewording) -> Vote:
    vote.drop_ballot(user)
    vote.timing.drafting.pop(user, None)
    vote.timing.expected.pop(user, None)
    vote.asked = [other for other in vote.asked if other != user]
    vote.stop_asked_by = [other for other in vote.stop_asked_by if other != user]
    vote.proposals = {number: _proposal(user, proposal) for number, proposal in vote.proposals.items()}
    vote.preface = at_the_table.of(vote.preface)
    return in_the_game.of(vote)


def _proposal(user: int, proposal: Proposal) -> Proposal:
    """Others may have voted for it, so its orders stay."""
    return replace(proposal, author=FORGOTTEN, title="", why="") if proposal.author == user else proposal


def _post(user: int, post: OutboxPost, names: Mapping[str, str]) -> OutboxPost | None:
    def option(each: Option) -> Option:
        return replace(each, title="") if each.author_name in names else each

    match post:
        case PrivateNotice() if post.user == user:
            return None
        case Report():
            # A radio call does not say whose it is.
            return replace(post, radio=())
        case Result():
            return replace(post, proposal=_proposal(user, post.proposal), options=tuple(map(option, post.options)))
    return post
