from datetime import timedelta

import pytest

from bot.campaigns.durations import read_span, spell_span
from bot.campaigns.refusals import Refused


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("90s", 90),
        (" 30 M ", 1800),
        ("5 mins", 300),
        ("1h30m", 5400),
        ("1,5 hrs", 5400),
        ("2 Days and 1 hour", 176400),
        ("1wk", 604800),
    ],
)
def test_lengths_of_time_are_read_as_people_type_them(typed, seconds):
    assert read_span(typed) == timedelta(seconds=seconds)


@pytest.mark.parametrize("typed", ["", "24", "-1h", "soon", "1 month", "5ms", "9" * 400 + "w", "1h" * 3000])
def test_anything_else_is_refused_with_examples(typed):
    with pytest.raises(Refused, match="12h"):
        read_span(typed)


def test_what_is_spelled_can_be_typed_back():
    assert spell_span(timedelta(hours=25, seconds=2)) == "1 day 1 hour 2 seconds"
    assert read_span("1 day 1 hour 2 seconds") == timedelta(hours=25, seconds=2)
    assert read_span(spell_span(None)) is None
