"""A pilot's private cards: the cockpit, where orders are given, and their aviator's own settings."""

from collections.abc import Mapping
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.campaigns.closing import yet_to_vote
from bot.campaigns.crew import Member, Nerve
from bot.campaigns.differences import WARNING
from bot.campaigns.pilots import orders
from bot.campaigns.pilots.ambitions import AMBITIONS, ambitions_for
from bot.campaigns.pilots.asking import mission_number
from bot.campaigns.pilots.aviators import biographies_of, roster_of
from bot.campaigns.pilots.deeds import progress_of
from bot.campaigns.settings import Advising
from bot.campaigns.transaction import CampaignSnapshot
from bot.campaigns.vote import Vote
from bot.discord_ui.views.card import (
    MAX_CHOICE_LENGTH,
    MAX_CHOICES,
    MAX_TEXT,
    Block,
    Card,
    button,
    custom_id,
    line,
    paragraph,
    row,
    share_out,
)
from bot.discord_ui.views.odds import odds_line
from bot.discord_ui.views.pilots import my_aviator_button, pilot_status
from bot.narration.budget import clip
from bot.narration.markup import bold, escape, small
from rules.core.standing import ALWAYS, NEVER, STAFF

MAX_OPTIONS_SHOWN = 5
WHO_YIELDS = "First come, first served: the staff's jets give way to you, and you to anyone who ordered earlier."
NERVES = {
    Nerve.CAUTIOUS: "If I give no orders: take the safest",
    Nerve.STEADY: "If I give no orders: as the staff advises",
    Nerve.BOLD: "If I give no orders: take the boldest",
}
EVASIONS = {
    STAFF: "Under fire: as the squadron does",
    ALWAYS: "Under fire: always evade",
    NEVER: "Under fire: never evade",
}


def cockpit_card(snapshot: CampaignSnapshot, vote: Vote, member: Member) -> Card:
    campaign, aviator = snapshot.campaign, member.aviator or ""
    merged = orders.merge(snapshot, vote)
    post = snapshot.narrator.cockpit(snapshot.game, merged.orders, aviator)
    shown = list(vote.options_of(aviator))[:MAX_OPTIONS_SHOWN]
    instead = {number: orders.instead_of(snapshot, vote, member, number) for number in shown}
    numbers = sorted(shown, key=lambda number: bool(instead[number]))
    mates = [pilot_status(campaign, vote, other) for other in vote.pilots if other != aviator]
    stock = [escape(remark.text) for remark in merged.sheet.remarks if not remark.subject and not remark.warning]
    texts = [
        paragraph(f"### {post.title or escape(vote.pilots[aviator])}", *post.paragraphs),
        paragraph(*map(small, [*mates, *stock]), small(WHO_YIELDS) if stock else ""),
        *(paragraph(_option(snapshot, vote, number, member), _yield_warning(instead[number])) for number in numbers),
    ]
    situation, flight, *options = share_out(texts, MAX_TEXT)
    ids = (campaign.id, campaign.decision)
    blocks: list[Block] = [*post.pictures[:1], situation, flight]
    for number, text in zip(numbers, options, strict=True):
        blocks += [
            ui.Separator(),
            ui.Section(text, accessory=button("Do this", custom_id("order", *ids, number), ButtonStyle.success)),
        ]
    lacks_odds = campaign.settings.advice is not Advising.OFF and any(
        number not in vote.forecasts for number in numbers
    )
    blocks.append(
        row(
            button("My own orders", custom_id("propose", *ids)),
            button("Radio call", custom_id("radio", campaign.id)),
            my_aviator_button(campaign),
            button("Show odds", custom_id("cockpit", *ids)) if lacks_odds else None,
        )
    )
    return Card(blocks)


def _option(snapshot: CampaignSnapshot, vote: Vote, number: int, member: Member) -> str:
    option, forecast = vote.proposals[number], vote.forecasts.get(number)
    phrase, *odds = option.summary
    advises = snapshot.campaign.settings.advice is not Advising.OFF
    return paragraph(
        ("✅ " if vote.ballots.get(member.user) == number else "") + bold(option.title),
        "" if phrase in option.title else escape(phrase),
        small(escape(option.why)) if advises and option.why else "",
        small(escape(" · ".join(odds))) if advises and odds else "",
        small(odds_line(forecast)) if advises and forecast else "",
    )


def _yield_warning(instead: str) -> str:
    return f"{WARNING} Someone ordered before you, so with this you get: {escape(instead)}." if instead else ""


def receipt_card(snapshot: CampaignSnapshot, vote: Vote, member: Member) -> Card:
    """For a pilot who has just given orders. If they were the last, the call is about to close."""
    campaign, number = snapshot.campaign, vote.ballots[member.user]
    given = f"✅ Orders given: {escape(vote.proposals[number].summary[0])}."
    text = paragraph(given, _yield_warning(orders.instead_of(snapshot, vote, member, number)))
    if not yet_to_vote(vote, campaign.crew):
        return line(text)
    change = button("Change them", custom_id("cockpit", campaign.id, campaign.decision))
    return line(text, row(change, button("Radio call", custom_id("radio", campaign.id))))


def aviator_card(snapshot: CampaignSnapshot, member: Member) -> Card:
    campaign, crew, roster = snapshot.campaign, snapshot.campaign.crew, roster_of(snapshot)
    name = dict(roster).get(member.aviator or "")
    biographies = biographies_of(snapshot)
    if name:
        heading = paragraph(f"### You fly as {escape(name)}", escape(biographies.get(member.aviator or "", "")))
    else:
        chosen = f" He will go by {bold(member.call_sign)}." if member.call_sign else ""
        heading = paragraph("### Your aviator", f"You get one when the squadron has been chosen.{chosen}")
    free = {who.id: who.name for who in roster if who.id == member.aviator or not crew.flying_as(who.id)}
    has_handed_over = bool(snapshot.saved_game.saves) and member.handed_over == mission_number(snapshot)
    hand_over = button(
        "Take my jet back" if has_handed_over else "Staff, fly this mission for me", custom_id("handover", campaign.id)
    )
    ambition = AMBITIONS.get(member.ambition)
    secret = "Your ambition is secret until the finale. It earns an honour, and never changes a roll."
    goal = f"{ambition.goal}: {progress_of(snapshot, member)} of {ambition.needs} so far." if ambition else ""
    ambitions = ambitions_for(campaign.scenario.missions)
    blocks = [
        heading,
        _menu(campaign.id, "aviator", free, member.aviator, "Fly as…", biographies) if len(free) > 1 else "",
        _menu(campaign.id, "nerve", {nerve.value: text for nerve, text in NERVES.items()}, member.nerve),
        _menu(campaign.id, "evasion", EVASIONS, member.evasion or STAFF),
        paragraph(goal, small(secret)),
        _menu(
            campaign.id,
            "ambition",
            {key: each.title for key, each in ambitions.items()},
            member.ambition,
            "Choose an ambition…",
            {key: each.goal for key, each in ambitions.items()},
        ),
        row(
            button("New call sign", custom_id("callsign", campaign.id)),
            hand_over if snapshot.saved_game.saves else None,
        ),
    ]
    return Card(blocks, secret=True)


def _menu(
    campaign: int,
    setting: str,
    choices: Mapping[str, str],
    chosen: str | None,
    placeholder: str | None = None,
    hints: Mapping[str, str] | None = None,
) -> Block:
    shown = sorted(choices, key=lambda value: value != chosen)[:MAX_CHOICES] if len(choices) > MAX_CHOICES else choices
    brief = {value: clip(hint, MAX_CHOICE_LENGTH) for value, hint in (hints or {}).items()}
    options = [
        SelectOption(label=choices[value], value=value, description=brief.get(value), default=value == chosen)
        for value in shown
    ]
    menu: ui.Select[Any] = ui.Select(
        custom_id=custom_id("pilot", campaign, setting), options=options, placeholder=placeholder
    )
    return row(menu)
