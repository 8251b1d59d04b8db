"""Any proposal in full, a page at a time."""

from itertools import groupby
from typing import Any

from discord import SelectOption, ui

from bot.narration.budget import pages
from bot.narration.markup import bold, escape, small
from bot.odds.wording import ASSUMPTION, odds_line
from bot.table.sitting import Sitting
from bot.table.terms import Advising
from bot.table.vote import Vote, letter
from bot.views.card import LONGEST_CHOICE, Card, button, custom_id, pager, paragraph, row, shorten
from bot.views.vote import ballot_button, proposal_name, proposal_reason, proposal_summary
from rules.core.decisions import Topic
from rules.core.forms import Entry, Sheet
from rules.core.prose import tally

DETAILS_PAGE = 2800


def details_card(sitting: Sitting, vote: Vote, number: int, page: int) -> Card:
    campaign, match, proposal = sitting.campaign, sitting.match, vote.proposals[number]
    orders = match.read_orders(proposal.orders)
    advice = campaign.terms.advice
    with_odds = advice is not Advising.OFF
    texts = pages(_orders_in_full(match.game.questions(orders), with_odds), DETAILS_PAGE) or [""]
    page = min(max(page, 0), len(texts) - 1)
    changes = proposal_summary(proposal) if proposal.author else ""
    copy = custom_id("copy", campaign.id, campaign.decision, number)
    return Card(
        [
            paragraph(proposal_name(number, proposal), proposal_reason(proposal, advice), changes),
            _odds(vote, number) if with_odds else "",
            *match.box.narrator.draft(match.game, orders),
            texts[page],
            pager(custom_id("detailspage", campaign.id, campaign.decision, number), page, len(texts)),
            row(_chooser(sitting, vote, number)) if len(vote.proposals) > 1 else "",
            row(ballot_button(campaign, number), button("Edit a copy", copy)),
        ]
    )


def _odds(vote: Vote, number: int) -> str:
    if number not in vote.forecasts:
        return small("The odds are not in yet. Look again in a few seconds.")
    forecast = vote.forecasts[number]
    return paragraph(odds_line(forecast), small(ASSUMPTION)) if forecast else ""


def _chooser(sitting: Sitting, vote: Vote, shown: int) -> ui.Select[Any]:
    forecasts = {} if sitting.campaign.terms.advice is Advising.OFF else vote.forecasts
    options = [
        SelectOption(
            label=shorten(f"{letter(number)} · {proposal.title or 'From the crew'}", LONGEST_CHOICE),
            value=str(number),
            description=shorten(odds_line(forecast), LONGEST_CHOICE) if (forecast := forecasts.get(number)) else None,
            default=number == shown,
        )
        for number, proposal in vote.proposals.items()
    ]
    action = custom_id("detailspick", sitting.campaign.id, sitting.campaign.decision)
    return ui.Select(custom_id=action, options=options)


def _orders_in_full(sheet: Sheet, with_odds: bool) -> list[str]:
    subjects = list(dict.fromkeys(entry.subject.id for entry in sheet.entries))
    in_order = sorted(sheet.entries, key=lambda entry: subjects.index(entry.subject.id))
    lines = []
    for subject, group in groupby(in_order, key=lambda entry: entry.subject.id):
        entries = list(group)
        lines.append(
            paragraph(bold(entries[-1].subject.name), *_answers(entries, with_odds), *_remarks(sheet, subject))
        )
    return [*lines, *_remarks(sheet, "")]


def _answers(entries: list[Entry], with_odds: bool) -> list[str]:
    """Stores are counted on one line, since the picture shows where each hangs."""
    doing = [entry for entry in entries if not entry.answer.label.idle] or entries[:1]
    stores = [entry for entry in doing if entry.topic is Topic.ARM and not entry.answer.label.warning]
    load = escape(tally(entry.answer.label.text for entry in stores))
    return [*(_answer(entry, with_odds) for entry in doing if entry not in stores), load]


def _answer(entry: Entry, with_odds: bool) -> str:
    label = entry.answer.label
    odds = f" ({escape(label.odds)})" if label.odds and with_odds else ""
    warning = f" ⚠️ {escape(label.warning)}" if label.warning else ""
    return f"{escape(entry.prompt)}: {escape(label.text)}{odds}{warning}"


def _remarks(sheet: Sheet, subject: str) -> list[str]:
    about = [remark for remark in sheet.remarks if remark.subject == subject]
    return [f"{'⚠️' if remark.warning else '-#'} {escape(remark.text)}" for remark in about]
