"""How the crew did: its judgement, apart from its luck."""

from collections.abc import Sequence

from bot.campaigns.reviews import Call, MissionReview
from bot.discord_ui.views.card import Accent, Card, paragraph
from bot.narration.budget import clip
from bot.narration.markup import escape, small
from rules.core.prose import counted, signed

MAX_CALLS_LISTED = 4
MAX_TITLE_LENGTH = 90
MIN_RISK_TOLD = 0.05


def review_card(review: MissionReview) -> Card:
    return Card([mission_review(review)], Accent.REPORT)


def final_review_card(reviews: Sequence[MissionReview]) -> Card:
    return Card([campaign_review(reviews)], Accent.REPORT)


def mission_review(review: MissionReview) -> str:
    overrulings = review.overrulings
    if overrulings:
        calls = f"You overruled the staff on {len(overrulings)} of {counted(review.votes, 'vote')}."
    else:
        calls = "You chose as the staff would have."
    return paragraph(
        f"**How you did on mission {review.mission}**",
        f"The staff expected about {_points(review.expected)}, and you scored {_figure(review.points or 0)}.",
        f"🧭 **Your calls: {signed(review.judgement)}.** {calls}",
        *map(small, list(dict.fromkeys(map(_call, overrulings)))[:MAX_CALLS_LISTED]),
        f"🎲 **The dice: {signed(review.luck)}.**",
    )


def campaign_review(reviews: Sequence[MissionReview]) -> str:
    """Empty until a mission has been reviewed."""
    complete = [review for review in reviews if review.is_complete]
    if not complete:
        return ""
    overrulings = [(review.mission, call) for review in complete for call in review.overrulings]
    votes, expected = sum(review.votes for review in complete), sum(review.expected for review in complete)
    scored = sum(review.points or 0 for review in complete)
    lines = [
        f"**How you did over {counted(len(complete), 'mission')}**",
        f"The staff expected about {_points(expected)}, and you scored {_figure(scored)}.",
        f"🧭 **Your calls: {signed(sum(review.judgement for review in complete))}.** "
        f"You overruled the staff on {len(overrulings)} of {counted(votes, 'vote')}.",
    ]
    ranked = sorted(overrulings, key=lambda overruling: overruling[1].gain)
    for word, (mission, call), sign in zip(("Best", "Costliest"), ranked[-1:] + ranked[:1], (1, -1), strict=False):
        if sign * round(call.gain) > 0:
            lines.append(small(f"{word}, on mission {mission}: {_call(call)}"))
    return paragraph(*lines, f"🎲 **The dice: {signed(sum(review.luck for review in complete))}.**")


def _call(call: Call) -> str:
    gain = round(call.gain)
    worth = f"{counted(abs(gain), 'point')} {'better' if gain > 0 else 'worse'}" if gain else "about even on points"
    risk = ""
    if abs(call.added_risk) >= MIN_RISK_TOLD:
        risk = f", and {abs(call.added_risk):.0%} {'more' if call.added_risk > 0 else 'less'} likely to cost a jet"
    return f"{clip(escape(call.title), MAX_TITLE_LENGTH)}: {worth}{risk}"


def _figure(points: int) -> str:
    return str(points).replace("-", "−")


def _points(points: int) -> str:
    return counted(points, "point").replace("-", "−")
