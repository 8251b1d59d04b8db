"""Fitting text into Discord's character limits."""

from collections.abc import Iterable, Sequence

_AND_MORE = "…and {} more"


def length(text: str) -> int:
    """A text's length in UTF-16 units, where an emoji counts twice: the stricter way that Discord might count."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def head(text: str, most: int) -> str:
    """The longest beginning whose `length` is at most `most`."""
    return text.encode("utf-16-le", "surrogatepass")[: 2 * max(most, 0)].decode("utf-16-le", "ignore")


def clip(text: str, most: int) -> str:
    """At most `most` characters, with an ellipsis if cut. Safe on escaped text: no escape is cut in half."""
    if length(text) <= most:
        return text
    kept = head(text, most - 1)
    backslashes = len(kept) - len(kept.rstrip("\\"))
    return kept[: len(kept) - backslashes % 2].rstrip() + "…"


def fit(lines: Sequence[str], most: int, separator: str = "\n") -> str:
    """As many whole lines as fit in `most` characters, from the first, then a count of the rest."""
    for kept in range(min(len(lines), most), 0, -1):
        rest = [_AND_MORE.format(len(lines) - kept)] if kept < len(lines) else []
        text = separator.join([*lines[:kept], *rest])
        if length(text) <= most:
            return text
    return clip(separator.join(lines), most)


def pages(lines: Iterable[str], most: int) -> list[str]:
    """Every line, in as few texts of `most` characters as will hold them."""
    texts: list[str] = []
    for line in lines:
        if texts and length(texts[-1]) + 1 + length(line) <= most:
            texts[-1] += f"\n{line}"
        else:
            texts.append(clip(line, most))
    return texts


def fit_latest(lines: Sequence[str], most: int) -> str:
    """Like `fit`, but it keeps the last lines, and an ellipsis stands for the earlier ones."""
    for first in range(len(lines)):
        text = "\n".join(["…", *lines[first:]] if first else lines)
        if length(text) <= most:
            return text
    return clip("".join(lines[-1:]), most)
