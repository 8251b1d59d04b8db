"""A word of warning about a name that the pictures cannot show."""

from bot.narration.markup import escape, small
from images.kit.lettering import undrawable


def lettering_warning(name: str | None) -> str:
    """Empty if the name can be drawn."""
    missing = undrawable(name or "")
    if not missing:
        return ""
    return small(
        f"⚠️ The pictures cannot draw {escape(' '.join(missing))}, so they will use a stand-in for this name. "
        "Messages show it as typed. Latin, Greek and Cyrillic letters can be drawn."
    )
