"""Players in messages. They are written by name, since a mention shows only to clients that have cached the user."""

from collections.abc import Sequence

from bot.campaigns.crew import FORGOTTEN, FORGOTTEN_NAME, Crew
from bot.narration.budget import length
from bot.narration.markup import escape

MAX_LIST_LENGTH = 1500


def mention(user: int) -> str:
    return FORGOTTEN_NAME if user == FORGOTTEN else f"<@{user}>"


def name_of(crew: Crew, user: int) -> str:
    """A mention is the best that there is for a member who has not acted since release 1.0.0, which kept no names."""
    return escape(crew.names.get(user, "")) or mention(user)


def names_of(crew: Crew, users: Sequence[int], most: int) -> str:
    shown: list[str] = []
    for user in users[:most]:
        if length(", ".join(shown)) < MAX_LIST_LENGTH:
            shown.append(name_of(crew, user))
    rest = len(users) - len(shown)
    return ", ".join(shown) + (f" and {rest} more" if rest else "")
