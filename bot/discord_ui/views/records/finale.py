"""The finale: the campaign's chronicle, the crew's awards and Next deployment."""

from collections.abc import Iterator, Sequence
from functools import partial

from discord import ButtonStyle, SelectOption, ui

from bot.campaigns.campaign import Campaign
from bot.campaigns.crew import AwardKind, Member
from bot.campaigns.records.story import TurningPoint, turning_points
from bot.campaigns.records.summary import Overruling, Summary
from bot.discord_ui.views.card import (
    MAX_CHOICES,
    MAX_TEXT,
    Accent,
    Block,
    Card,
    button,
    custom_id,
    line,
    paragraph,
    row,
    share_out,
)
from bot.discord_ui.views.people import name_of
from bot.discord_ui.views.records.wording import (
    crew_in_markdown,
    deeds_of,
    flown_by,
    marked,
    outcome_of,
    player_name,
    points,
)
from bot.narration.budget import clip, fit
from bot.narration.markup import bold, escape, small
from bot.narration.narrator import Picture
from images.records.chronicle import Bar, Chapter, ChronicleSheet, chronicle_picture, chronicle_picture_alt
from rules.core.deeds import Milestone, MilestoneKind
from rules.core.prose import counted, listed

MAX_TITLE_LENGTH = 60
MAX_LIST_TEXT = 600


def finale_card(campaign: Campaign, summary: Summary) -> Card:
    has_company = sum(not member.stranger for member in campaign.crew.members) > 1
    actions = row(
        button("Next deployment", custom_id("again", campaign.id), ButtonStyle.success),
        button("Give an award", custom_id("award", campaign.id)) if has_company else None,
        button("My record", custom_id("record", 0)),
    )
    return Card([*chronicle(summary), actions], Accent.REPORT)


def chronicle(summary: Summary) -> list[Block]:
    turns = turning_points(summary)
    sheet = chronicle_sheet(summary, turns)
    picture = Picture("chronicle.png", chronicle_picture_alt(sheet), partial(chronicle_picture, sheet))
    chapters = [
        paragraph(
            f"**{turn.turn.value}:** mission {turn.mission.number}, {escape(_title(turn))}.",
            escape(" ".join(_told(summary, turn))),
        )
        for turn in turns
    ]
    title = f"### The story of {escape(summary.squadron or summary.name)}"
    texts = share_out([_opening(summary), *chapters, _closing(summary)], MAX_TEXT - 400)
    return [title, picture, "\n\n".join(filter(None, texts))]


def chronicle_sheet(summary: Summary, turns: Sequence[TurningPoint]) -> ChronicleSheet:
    return ChronicleSheet(
        summary.squadron or summary.name,
        f"{summary.name} · {outcome_of(summary)}",
        [Bar(mission.number, mission.points, mission.job_done) for mission in summary.missions],
        [Chapter(turn.mission.number, turn.turn.value, _title(turn), list(_told(summary, turn))) for turn in turns],
        [(loss.call_sign, loss.fate) for loss in summary.losses],
        [summary.names[user] for user in summary.crew if user in summary.names],
        summary.ending,
    )


def _opening(summary: Summary) -> str:
    flown = [mission for mission in summary.missions if mission.sorties]
    result = f"{escape(marked(summary))}: {bold(outcome_of(summary))}, with {points(summary.points)}."
    if not flown:
        return result
    done = sum(mission.job_done for mission in flown)
    job = "" if len(flown) == 1 else f", and did the job on {'every one' if done == len(flown) else done or 'none'}"
    plans = "" if summary.overrulings or summary.unreviewed else " Every plan was the staff's."
    return f"{result} The squadron flew {counted(len(flown), 'mission')}{job}.{plans}"


def _title(turn: TurningPoint) -> str:
    return " · ".join(filter(None, (turn.mission.name, turn.mission.verdict)))


def _told(summary: Summary, turn: TurningPoint) -> Iterator[str]:
    """Whose plan, whose shot, and who was lost, in plain text."""
    if turn.plan:
        yield _plan(summary, turn.plan)
    elif turn.mission.sorties and summary.overrulings and turn.mission.number not in summary.unreviewed:
        yield "Flown as the staff advised."
    if star := turn.star:
        yield f"{flown_by(summary, star.call_sign, star.players)} {deeds_of(star)}."
    yield from filter(None, (_milestone(summary, turn, milestone) for milestone in turn.mission.milestones))
    if turn.losses:
        yield f"We lost {listed(flown_by(summary, loss.call_sign, loss.players) for loss in turn.losses)}."


def _milestone(summary: Summary, turn: TurningPoint, milestone: Milestone) -> str:
    """A captive who was never freed is told among the losses."""
    lost = {loss.aviator for loss in turn.losses}
    aviators = [who for who in milestone.aviators if milestone.kind is not MilestoneKind.CAPTURE or who.id not in lost]
    names = listed(flown_by(summary, who.name, summary.players_of(who.id, turn.mission.number)) for who in aviators)
    match milestone.kind:
        case MilestoneKind.ACE_DOWN:
            return f"{names} shot down {milestone.enemy}." if names else f"{milestone.enemy} was shot down."
        case MilestoneKind.CAPTURE:
            return names and f"{names} was taken prisoner."
        case MilestoneKind.RESCUE:
            return f"We went back for {names}, and left nobody behind."


def _plan(summary: Summary, plan: Overruling) -> str:
    gain, title = round(plan.gain or 0), clip(plan.title, MAX_TITLE_LENGTH)
    worth = f", {counted(abs(gain), 'point')} {'better' if gain > 0 else 'worse'} than the staff's" if gain else ""
    if plan.author is None:
        return f"The crew chose “{title}”{worth}{' choice' * bool(gain)}."
    author = player_name(summary, plan.author)
    is_titled = title.casefold() != clip(f"{author}'s orders", MAX_TITLE_LENGTH).casefold()
    return f"Flown to {author}'s plan{f' “{title}”' * is_titled}{worth}."


def _closing(summary: Summary) -> str:
    lost = [f"{bold(flown_by(summary, loss.call_sign, loss.players))}, {escape(loss.fate)}" for loss in summary.losses]
    has_flown = any(mission.sorties for mission in summary.missions)
    home = f"🕯️ Did not come home: {fit(lost, MAX_LIST_TEXT, '; ')}." if lost else "Everyone came home." * has_flown
    awards = [f"{bold(player_name(summary, award.to))}, {award.kind.value}" for award in summary.awards.values()]
    return paragraph(
        f"The ending: {bold(summary.ending)}." if summary.ending else "",
        home,
        f"🏅 {fit(list(dict.fromkeys(awards)), MAX_LIST_TEXT, '; ')}." if awards else "",
        small(f"The crew: {crew_in_markdown(summary)}") if summary.crew else "",
    )


def candidates_card(campaign: Campaign, members: Sequence[Member]) -> Card:
    """Of a crew too large for one menu, those who played most lately."""
    active = sorted(members, key=lambda member: -member.seen)[:MAX_CHOICES]
    options = [
        SelectOption(label=campaign.crew.names.get(member.user) or f"Member {place}", value=str(member.user))
        for place, member in enumerate(members, 1)
        if member in active
    ]
    menu = ui.Select[ui.LayoutView](custom_id=custom_id("awardto", campaign.id), placeholder="Who?", options=options)
    return line("You can name one other member for an award. It goes on their service record.", row(menu))


def awards_card(campaign: Campaign, to: int) -> Card:
    kinds = [button(kind.value, custom_id("awardgive", campaign.id, to, place)) for place, kind in enumerate(AwardKind)]
    return line(
        f"What is **{name_of(campaign.crew, to)}** to be named? The channel will be told.",
        row(*kinds[:2]),
        row(*kinds[2:]),
    )
