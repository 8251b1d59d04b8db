"""Any proposal in full, a page at a time."""

from collections import Counter
from dataclasses import replace
from typing import Any

from discord import SelectOption, ui

from bot.campaigns.differences import WARNING, deed
from bot.campaigns.settings import Advising
from bot.campaigns.transaction import CampaignSnapshot
from bot.campaigns.vote import Vote
from bot.discord_ui.views.card import MAX_CHOICE_LENGTH, Card, button, custom_id, pager, paragraph, row, shorten
from bot.discord_ui.views.odds import OddsWords, odds_line, odds_words
from bot.discord_ui.views.proposals import author_of, menu_name, proposal_name, proposal_reason, proposal_summary
from bot.discord_ui.views.traps import traps
from bot.discord_ui.views.vote import ballot_button
from bot.narration.budget import pages
from bot.narration.markup import bold, escape, small
from rules.core.decisions import Subject, Topic
from rules.core.forms import Entry, Questionnaire, subjects_of
from rules.core.prose import grouped, listed, tally

DETAILS_PAGE = 2800
ODDS_TO_COME = small("The odds take a few seconds to work out.")


def details_card(snapshot: CampaignSnapshot, vote: Vote, number: int, page: int) -> Card:
    """The odds stand by the menu, since a chat shows a long message's end."""
    campaign, saved_game, proposal = snapshot.campaign, snapshot.saved_game, vote.proposals[number]
    if proposal.fly_on:
        # Its orders and its odds are those of the staff's favourite.
        about = paragraph(proposal_name(number, proposal, ""), escape(proposal.why))
        return Card([about, row(_chooser(snapshot, vote, number)), row(ballot_button(campaign, number))])
    orders = saved_game.read_orders(proposal.orders)
    sheet = snapshot.game.questions(orders)
    advice = campaign.settings.advice
    with_odds = advice is not Advising.OFF
    texts = pages(orders_in_full(sheet, with_odds), DETAILS_PAGE) or [""]
    page = min(max(page, 0), len(texts) - 1)
    # The warnings are told with the orders.
    phrases = tuple(phrase for phrase in proposal.summary if not phrase.startswith(WARNING))
    changes = proposal_summary(replace(proposal, summary=phrases)) if proposal.author else ""
    topics = {None, *(entry.topic for entry in sheet.entries)}
    turn = custom_id("detailspage", campaign.id, campaign.decision, number)
    copy = custom_id("copy", campaign.id, campaign.decision, number)
    awaits_odds = with_odds and number not in vote.forecasts and campaign.running_vote
    return Card(
        [
            paragraph(
                proposal_name(number, proposal, author_of(campaign.crew, proposal)),
                proposal_reason(proposal, advice, campaign.has_sides),
                changes,
            ),
            *(
                picture
                for picture in saved_game.definition.narrator.draft(snapshot.game, orders)
                if picture.topic in topics
            ),
            texts[page],
            pager(turn, page, len(texts)),
            ui.Separator(),
            ui.Section(ODDS_TO_COME, accessory=button("Show odds", f"{turn}:{page}")) if awaits_odds else "",
            _odds(vote, number, odds_words(campaign)) if with_odds else "",
            row(_chooser(snapshot, vote, number)) if len(vote.proposals) > 1 else "",
            row(ballot_button(campaign, number), button("Edit a copy", copy)),
        ]
    )


def _odds(vote: Vote, number: int, words: OddsWords) -> str:
    forecast = vote.forecasts.get(number)
    return paragraph(odds_line(forecast, words), small(words.assumption)) if forecast else ""


def _chooser(snapshot: CampaignSnapshot, vote: Vote, shown: int) -> ui.Select[Any]:
    with_odds = snapshot.campaign.settings.advice is not Advising.OFF
    forecasts = {
        number: vote.forecasts.get(number) for number, each in vote.proposals.items() if with_odds and not each.fly_on
    }
    options = [
        SelectOption(
            label=shorten(menu_name(number, proposal, snapshot.campaign.crew), MAX_CHOICE_LENGTH),
            value=str(number),
            description=shorten(odds_line(forecast, odds_words(snapshot.campaign)), MAX_CHOICE_LENGTH)
            if (forecast := forecasts.get(number))
            else None,
            default=number == shown,
        )
        for number, proposal in vote.proposals.items()
    ]
    action = custom_id("detailspick", snapshot.campaign.id, snapshot.campaign.decision)
    return ui.Select(custom_id=action, options=options)


def orders_in_full(sheet: Questionnaire, with_odds: bool) -> list[str]:
    """Those with the same orders share a paragraph."""
    told = [(subject.name, _orders_for(sheet, subject, with_odds)) for subject in subjects_of(sheet.entries)]
    paragraphs = [paragraph(bold(listed(names)), orders) for orders, names in grouped(told) if orders]
    return [*paragraphs, *traps(sheet), *_notes(sheet, "")]


def _orders_for(sheet: Questionnaire, subject: Subject, with_odds: bool) -> str:
    """Stores are counted on one line, since the picture shows where each hangs."""
    own = [entry for entry in sheet.entries if entry.subject.id == subject.id]
    doing = [entry for entry in own if not entry.answer.label.idle and not entry.only_names(subject)]
    is_told_elsewhere = any(subject in entry.group for entry in sheet.entries if entry not in own)
    if not doing and not is_told_elsewhere:
        doing = [entry for entry in own if len(entry.options) > 1][:1]
    load = tally(entry.answer.label.text for entry in doing if entry.topic is Topic.ARM)
    told = Counter(_answer(entry, with_odds) for entry in doing if entry.topic is not Topic.ARM)
    answers = [text if count == 1 else f"{count} × {text}" for text, count in told.items()]
    return paragraph(*answers, escape(load), *_notes(sheet, subject.id))


def _answer(entry: Entry, with_odds: bool) -> str:
    label = entry.answer.label
    text = deed(entry, label, ": ") if entry.topic is Topic.ATTACK else f"{entry.prompt}: {label.text}"
    return escape(f"{text} ({label.odds})" if label.odds and with_odds else text)


def _notes(sheet: Questionnaire, subject: str) -> list[str]:
    return [small(escape(note.text)) for note in sheet.remarks if note.subject == subject and not note.warning]
