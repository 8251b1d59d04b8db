"""Escapes and styles plain text as Discord markdown."""

import re
from functools import lru_cache

_BREAK = "\u200b"
"""A zero-width space. A backslash does not stop Discord from seeing a mention or a link; this does."""

_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_INLINE = re.compile(r"[\\*_~|`\[\]<]|:(?=[\w+-]+:)")
_BLOCK = re.compile(r"^(?:\d+(?=[.)](?: |$))|(?=>|#+(?: |$)|[-+](?!\w)))")
_MENTION_OR_LINK = re.compile(r"@|:(?=//)|(?<=\w)\.(?=[a-z]{2,}/)|(?<=www)\.", re.IGNORECASE)


@lru_cache(maxsize=512)
def escape(text: str) -> str:
    """One line that Discord shows as typed: no markdown, heading, list, link, emoji code or mention."""
    line = _BLANKS.sub(" ", _DIRECTION_MARKS.sub("", text)).strip()
    line = _INLINE.sub(r"\\\g<0>", line)
    line = _BLOCK.sub(r"\g<0>\\", line)
    return _MENTION_OR_LINK.sub(rf"\g<0>{_BREAK}", line)


def bold(text: str) -> str:
    """Plain text, escaped and in bold."""
    return f"**{escape(text)}**"


def small(markdown: str) -> str:
    """A line in Discord's small grey type."""
    return f"-# {markdown}"
