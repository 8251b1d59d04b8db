"""Making a campaign's summary from its journal."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.campaigns import journal
from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.crew import FORGOTTEN
from bot.campaigns.posts import Imported, Memorial, PilotsReport, Report, Review
from bot.campaigns.records.summary import FlownMission, Loss, Mark, Overruling, Sortie, Summary
from bot.campaigns.transaction import CampaignSnapshot, CampaignTransaction
from rules.core.deeds import Debrief, DeedKind, Milestone, ServiceRecord
from rules.core.events import Who

NOT_KEPT = (DeedKind.FLEW, DeedKind.OVER_TARGET)


def has_a_game(campaign: Campaign) -> bool:
    """False for a lobby that was never launched, and for a side that left before it was first briefed."""
    return campaign.decision > 0


def is_due(transaction: CampaignTransaction, new: Sequence[journal.Entry]) -> bool:
    """Whether a commit with these entries changes the seat's summary. For a ballot, it does not parse the game."""
    campaign = transaction.campaign
    if campaign.status is Status.FINISHED:
        return has_a_game(campaign)
    if any(isinstance(post, Review) for post in transaction.posts):
        return True
    if not new:
        return False
    has_ended_one = max(transaction.saved_game.save.mission_ends, default=0) > campaign.journal_length - len(new)
    return has_ended_one or any(entry["type"] == journal.TAKEN_BACK for entry in new)


def takes_back(entries: Sequence[journal.Entry], summary: Summary) -> bool:
    """Whether they undo a mission that the summary has."""
    return any(entry["type"] == journal.TAKEN_BACK and entry["since"] < summary.through for entry in entries)


def blank(campaign: Campaign) -> Summary:
    return Summary(campaign.id, campaign.scenario.name, campaign.squadron, campaign.opened)


def rewound(summary: Summary) -> Summary:
    """To be made again from the journal's start. It keeps the people, whom the campaign may no longer name."""
    return replace(summary, missions=[], through=0, flying={})


def summarise(snapshot: CampaignSnapshot, earlier: Summary, entries: Sequence[journal.Entry]) -> Summary:
    """The summary as it now stands. `entries` is the journal from `earlier.through` on."""
    campaign, game = snapshot.campaign, snapshot.game
    summary = replace(earlier, missions=list(earlier.missions), names=earlier.names | campaign.crew.names)
    entries = entries[: max(campaign.known_length - earlier.through, 0)]
    records = game.ruleset.service_records(game.state)
    _add_missions(summary, snapshot, entries, dict(record.who for record in records))
    progress = game.progress
    summary.name, summary.squadron, summary.points = campaign.scenario.name, progress.squadron, progress.points
    summary.is_over, summary.outcome = campaign.status is Status.FINISHED, progress.outcome or ""
    summary.ending = progress.ending
    summary.won, summary.marks, summary.awards = progress.won, list(_marks(campaign)), campaign.crew.awards
    # Nobody is mourned while a mission could still bring him back.
    awaited = [] if summary.is_over else game.ruleset.awaiting_rescue(game.state)
    summary.prisoners = [who.id for who in awaited]
    summary.losses = [_loss(summary, record) for record in records if record.fate and record.who not in awaited]
    summary.losses.sort(key=lambda loss: loss.mission)
    _add_overrulings(summary, snapshot)
    summary.crew = _credited(summary, campaign)
    return summary


def _add_missions(
    summary: Summary, snapshot: CampaignSnapshot, entries: Sequence[journal.Entry], call_signs: dict[str, str]
) -> None:
    campaign, ruleset = snapshot.campaign, snapshot.saved_game.definition.ruleset
    flying = summary.flying
    if not summary.through and not any(entry["type"] == journal.CREWED for entry in entries):
        # Release 1.0.0 did not journal whose aviator was whose.
        flying = campaign.crew.flying
    deeds: defaultdict[str, Counter[str]] = defaultdict(Counter)
    voters: set[int] = set()
    milestones: list[Milestone] = []
    for position, entry in journal.still_counting(entries, summary.through):
        if entry["type"] == journal.CREWED:
            flying = journal.flying_in(entry)
        elif entry["type"] == journal.VOTE_CLOSED:
            voters.update(journal.users_in(entry))
        elif journal.is_event(entry) and (event := ruleset.events.load(entry)).is_seen_by(campaign.seat):
            for deed in ruleset.deeds(event):
                deeds[deed.aviator][deed.kind] += deed.times
            if milestone := ruleset.milestone(event):
                aviators = [Who(who.id, call_signs.get(who.id, who.name)) for who in milestone.aviators]
                milestones.append(milestone._replace(aviators=aviators))
            if event.ends_mission:
                number = len(summary.missions) + 1
                debrief = ruleset.debrief(event) or Debrief(f"Mission {number}", "", job_done=False, points=0)
                if campaign.has_sides:
                    # Its journal names nobody.
                    voters = {member.user for member in campaign.crew.members if not member.stranger}
                sorties = list(_sorties(deeds, flying, call_signs))
                summary.missions.append(FlownMission(number, *debrief, sorties, sorted(voters), milestones))
                summary.through, summary.flying = position + 1, flying
                deeds, voters, milestones = defaultdict(Counter), set(), []


def _sorties(deeds: dict[str, Counter[str]], flying: dict[int, str], call_signs: dict[str, str]) -> Iterator[Sortie]:
    for aviator, counts in deeds.items():
        if counts[DeedKind.FLEW] and aviator in call_signs:
            players = [user for user, theirs in flying.items() if theirs == aviator]
            kept = {str(kind): times for kind, times in counts.items() if kind not in NOT_KEPT}
            yield Sortie(aviator, call_signs[aviator], players, kept)


def _marks(campaign: Campaign) -> Iterator[Mark]:
    deployment = campaign.deployment
    marked = {
        Mark.IMPORTED: campaign.owes_to_an_import,
        Mark.PACK: campaign.pack,
        Mark.TRAINING: campaign.is_training,
        Mark.VETERANS: deployment and deployment.with_veterans,
    }
    return (mark for mark, applies in marked.items() if applies)


def _loss(summary: Summary, record: ServiceRecord) -> Loss:
    flown = [
        (mission.number, sortie.players)
        for mission in summary.missions
        for sortie in mission.sorties
        if sortie.aviator == record.who.id
    ]
    mission, players = flown[-1] if flown else (0, [])
    return Loss(*record.who, record.fate, record.missions, record.kills, record.hits, mission, players)


def _add_overrulings(summary: Summary, snapshot: CampaignSnapshot) -> None:
    reviewed = {review.mission for review in snapshot.saved_game.save.reviews}
    summary.unreviewed = [each.number for each in summary.missions if each.voters and each.number not in reviewed]
    summary.overrulings = []
    for review in snapshot.saved_game.save.reviews:
        for call in review.overrulings if review.mission <= len(summary.missions) else ():
            gain = None if call.staff_points is None else call.gain
            summary.overrulings.append(Overruling(review.mission, call.title, call.author, gain))
            if call.author and call.author_name:
                summary.names.setdefault(call.author, call.author_name)


def _credited(summary: Summary, campaign: Campaign) -> list[int]:
    """Anyone may have written an imported file, so it counts only for those who have played it here."""
    members = [member.user for member in campaign.crew.members if not member.stranger]
    others = [] if campaign.imports else [user for mission in summary.missions for user in sorted(mission.took_part)]
    return [user for user in dict.fromkeys([*summary.crew, *members, *others]) if user != FORGOTTEN]


def mark_losses(transaction: CampaignTransaction, earlier: Summary, summary: Summary) -> None:
    """Under the last debrief, and what is said of it."""
    mourned = {loss.aviator for loss in earlier.losses}
    lost = tuple(loss.aviator for loss in summary.losses if loss.aviator not in mourned)
    posts = transaction.posts
    debriefs = [place for place, post in enumerate(posts) if isinstance(post, Report) and post.end == summary.through]
    if not lost or any(isinstance(post, Imported) for post in posts):
        return
    place = debriefs[-1] + 1 if debriefs else 0
    while place < len(posts) and isinstance(posts[place], PilotsReport | Review):
        place += 1
    posts.insert(place, Memorial(lost))
