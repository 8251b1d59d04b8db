"""Phrases that the records share. They are plain text, for a picture as it is and for a message once escaped."""

from collections.abc import Sequence

from bot.campaigns.crew import FORGOTTEN, FORGOTTEN_NAME, UNNAMED
from bot.campaigns.records.summary import Mark, Sortie, Summary
from bot.discord_ui.views.people import mention
from bot.narration.markup import escape
from rules.core.deeds import DeedKind
from rules.core.prose import counted, listed

MAX_PLAYERS_NAMED = 2
MAX_CREW_NAMED = 8


def player_name(summary: Summary, user: int) -> str:
    return summary.names.get(user, FORGOTTEN_NAME if user == FORGOTTEN else UNNAMED)


def flown_by(summary: Summary, call_sign: str, players: Sequence[int]) -> str:
    names = [summary.names[user] for user in players if user in summary.names][:MAX_PLAYERS_NAMED]
    return f"{call_sign} ({', '.join(names)})" if names else call_sign


def crew_in_markdown(summary: Summary) -> str:
    """A mention is the best that there is for a player of release 1.0.0, which kept no names."""
    shown = [escape(summary.names.get(user, "")) or mention(user) for user in summary.crew[:MAX_CREW_NAMED]]
    rest = len(summary.crew) - len(shown)
    return ", ".join(shown) + (f" and {rest} more" if rest else "")


def score(kills: int, hits: int) -> str:
    """Empty for none of either."""
    parts = [counted(kills, "kill")] * bool(kills) + [f"{counted(hits, 'hit')} on Targets"] * bool(hits)
    return listed(parts)


def deeds_of(sortie: Sortie) -> str:
    kills, hits = sortie.deeds.get(DeedKind.KILL, 0), sortie.deeds.get(DeedKind.TARGET_HIT, 0)
    return listed(
        [f"put {counted(hits, 'hit')} on the Target"] * bool(hits) + [f"scored {counted(kills, 'kill')}"] * bool(kills)
    )


def points(count: int) -> str:
    return counted(count, "point").replace("-", "−")


def outcome_of(summary: Summary) -> str:
    return summary.outcome or ("Ended early" if summary.is_over else "Under way")


def marked(summary: Summary) -> str:
    """The campaign's name, with whatever sets it apart."""
    marks = [mark for mark in summary.marks if mark is not Mark.TRAINING or mark not in summary.name.lower()]
    return f"{summary.name} ({', '.join(marks)})" if marks else summary.name
