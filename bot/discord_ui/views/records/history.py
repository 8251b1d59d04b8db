"""The server's finished campaigns, one of them opened, and the campaigns now running."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from discord import SelectOption, ui
from discord.utils import format_dt

from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.records.summary import Summary
from bot.discord_ui.views.card import (
    MAX_CHOICE_LENGTH,
    MAX_CHOICES,
    MAX_TEXT,
    Block,
    Card,
    button,
    custom_id,
    pager,
    paragraph,
    row,
    share_out,
    shorten,
    when,
)
from bot.discord_ui.views.records.honours import record_buttons
from bot.discord_ui.views.records.wording import crew_in_markdown, marked, outcome_of, points
from bot.narration.markup import bold, escape, small
from rules.core.prose import counted

RUNNING_A_PAGE = 10


class Finished(NamedTuple):
    summary: Summary
    channel: int | None
    """None if it has been deleted."""
    is_dm: bool = False


def history_card(page: Sequence[Finished], older_than: int | None, is_first: bool) -> Card:
    """`older_than` is where the next page begins, if there is one."""
    lines = share_out([_finished(each) for each in page], MAX_TEXT - 200)
    nothing = "No campaign has finished in a channel that you can see." if is_first and not older_than else "None here."
    options = [_option(each.summary) for each in page]
    menu = ui.Select[ui.LayoutView](custom_id=custom_id("historyopen", 0), placeholder="Open one", options=options)
    turning = row(
        None if is_first else button("Latest", custom_id("history", 0, 0)),
        button("Older", custom_id("history", 0, older_than)) if older_than else None,
    )
    return Card(
        ["### Finished campaigns", paragraph(*lines) or nothing, row(menu) if page else "", turning, record_buttons()]
    )


def _finished(finished: Finished) -> str:
    summary = finished.summary
    result = f"{'🏆 ' * summary.won}{bold(marked(summary))}: {escape(outcome_of(summary))}, {points(summary.points)}"
    where = f"<#{finished.channel}>" if finished.channel else "a deleted channel"
    facts = [
        escape(summary.ending),
        format_dt(summary.opened, "d"),
        "" if finished.is_dm else where,
        escape(summary.squadron),
        crew_in_markdown(summary),
    ]
    return paragraph(result, small(" · ".join(filter(None, facts))))


def history_label(summary: Summary) -> str:
    return f"{summary.opened:%Y-%m-%d} {summary.name}: {outcome_of(summary)}"


def _option(summary: Summary) -> SelectOption:
    label, description = (shorten(text, MAX_CHOICE_LENGTH) for text in (history_label(summary), summary.squadron))
    return SelectOption(label=label, value=str(summary.campaign), description=description or None)


def past_controls(summary: Summary, has_sides: bool, mission: int = 0) -> list[Block]:
    """Under each page of a finished campaign. `mission` is the one on show. A long list of them follows it along.

    A war of two sides has no missions to tell of, and has its replay in their place.
    """
    missions = [] if has_sides else summary.missions
    first = min(max(mission - MAX_CHOICES // 2, 0), max(len(missions) - MAX_CHOICES, 0))
    options = [
        SelectOption(
            label=shorten(f"{each.number}. {each.name}", MAX_CHOICE_LENGTH),
            value=str(each.number),
            description=shorten(each.verdict, MAX_CHOICE_LENGTH) or None,
        )
        for each in missions[first : first + MAX_CHOICES]
    ]
    menu = ui.Select[ui.LayoutView](
        custom_id=custom_id("pastdebrief", summary.campaign), placeholder="A debrief and its replay", options=options
    )
    return [
        row(menu) if options else "",
        row(
            button("Log", custom_id("pastlog", summary.campaign)),
            button("Story", custom_id("paststory", summary.campaign)) if options else None,
            button("Replay", custom_id("pastreplay", summary.campaign)) if has_sides else None,
            button("Dice", custom_id("pastdice", summary.campaign)),
            button("Export", custom_id("pastexport", summary.campaign)),
        ),
        row(button("All campaigns", custom_id("history", 0, 0))),
    ]


def waits_for(campaign: Campaign, user: int) -> bool:
    vote = campaign.running_vote
    if vote is None:
        return campaign.status is Status.LOBBY and campaign.crew.in_command == user
    is_asked = user in vote.asked if vote.pilots else campaign.crew.find(user) is not None
    return is_asked and user not in vote.counted


def running_card(campaigns: Sequence[Campaign], user: int, page: int) -> Card:
    """Those that wait for the user come first, the most urgent on top, and then the rest of their own."""

    def urgency(campaign: Campaign) -> tuple[bool, bool, float]:
        closes = _closes(campaign, user)
        is_others = campaign.crew.find(user) is None
        return not waits_for(campaign, user), is_others, closes.timestamp() if closes else float("inf")

    pages = max(-(-len(campaigns) // RUNNING_A_PAGE), 1)
    page = min(page, pages - 1)
    shown = sorted(campaigns, key=urgency)[page * RUNNING_A_PAGE :][:RUNNING_A_PAGE]
    text = paragraph(*share_out([_running(campaign, user) for campaign in shown], MAX_TEXT - 200))
    nothing = "None is running in a channel that you can see. `/campaign start` begins one."
    history = row(button("Finished campaigns", custom_id("history", 0, 0)))
    return Card(["### Running campaigns", text or nothing, pager(custom_id("running", 0), page, pages), history])


def _is_secret_from(campaign: Campaign, user: int) -> bool:
    """Where a war stands for one side, and when that side votes, is not for the other to know."""
    return campaign.side is not None and user in campaign.side.opponents


def _closes(campaign: Campaign, user: int) -> datetime | None:
    vote = None if _is_secret_from(campaign, user) else campaign.running_vote
    return vote.timing.closes if vote else None


def _running(campaign: Campaign, user: int) -> str:
    closes, is_waiting = _closes(campaign, user), waits_for(campaign, user)
    if campaign.status is Status.LOBBY:
        state = "in its lobby"
    elif _is_secret_from(campaign, user):
        state = "your opponent"
    elif campaign.parked or campaign.status is Status.PAUSED:
        state = "paused"
    else:
        state = campaign.vote.heading if campaign.vote else "waiting for the other side"
    facts = [state, f"closes {when(closes)}" if closes else "", counted(len(campaign.crew.members), "player")]
    yours = ": **waiting for you**" if is_waiting else " (yours)" if campaign.crew.find(user) else ""
    where = f"<#{campaign.channel}> " if campaign.guild else ""
    name = f"{'⏳ ' * is_waiting}{where}{bold(campaign.scenario.name)}{yours}"
    return paragraph(name, small(" · ".join(filter(None, facts))))
